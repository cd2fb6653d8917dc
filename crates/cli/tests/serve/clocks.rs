//! Clocks at tables.

use std::thread::sleep;
use std::time::Duration;

use baawa_engine::sitting::{Cause, Sitting};
use serde_json::{Value, json};

use crate::client::{Client, Socket, Table, text};
use crate::server::{Server, eventually};
use crate::tournaments::Tournament;

fn left(view: &Value, seat: &str) -> u64 {
    view["clock"]["left"][seat].as_u64().unwrap()
}

/// Opens a table, and plays until the clocks run.
fn started(client: &Client, plan: Value) -> Table {
    let table = client.open_full(plan);
    while client.play_any(&table).unwrap()["clock"]["running"].is_null() {}
    table
}

fn page_at(client: &Client, table: &Table, seat: &str) -> Socket {
    let mut page = client.follow(json!({"tables": [{"id": table.id, "token": table.token(seat)}]}));
    page.next();
    page
}

fn delay(view: &Value) -> u64 {
    view["clock"]["delay"].as_u64().unwrap_or(0)
}

fn take_back_last_move(client: &Client, table: &Table, asker: &str, other: &str) -> Value {
    let turn = client.view(table)["turn"].clone();
    client.act(table, asker, "take-back", json!({"step": "ask", "turn": turn})).expect(200);
    client.act(table, other, "take-back", json!({"step": "accept", "turn": turn})).expect(200)
}

#[test]
fn no_time_runs_until_everyone_has_moved_or_while_a_move_is_sown() {
    let server = Server::start();
    assert_eq!(server.view(&server.open(json!({})))["clock"], Value::Null);
    let table = server.open_full(json!({"clock": {"seconds": 300, "increment": 5}}));
    let _page = page_at(&server, &table, "S");
    assert_eq!(server.view(&table)["clock"], json!({"left": {"S": 300_000, "N": 300_000}, "running": null}));
    assert_eq!(
        server.play_any(&table).unwrap()["clock"],
        json!({"left": {"S": 305_000, "N": 300_000}, "running": null})
    );
    let clock = server.play_any(&table).unwrap()["clock"].clone();
    assert_eq!((&clock["running"], &clock["left"]), (&json!("S"), &json!({"S": 305_000, "N": 305_000})));
    assert!((2000..60_000).contains(&clock["delay"].as_u64().unwrap()), "{clock}");
    assert_eq!(left(&server.play_any(&table).unwrap(), "S"), 310_000);
    assert_eq!(server.record(&table).tag("TimeControl"), Some("300+5"));
}

#[test]
fn the_clock_waits_for_a_sowing_only_while_a_page_is_at_the_seat() {
    let server = Server::start();
    let table = started(&server, json!({"clock": {"seconds": 300}}));
    let _opponent = page_at(&server, &table, "N");
    sleep(Duration::from_millis(300));
    let alone = server.view(&table);
    assert!(delay(&alone) == 0 && left(&alone, "S") <= 299_700, "{alone}");

    let page = page_at(&server, &table, "S");
    let watching = left(&server.view(&table), "S");
    sleep(Duration::from_millis(300));
    assert_eq!(left(&server.view(&table), "S"), watching);
    drop(page);
    let gone = eventually("the page leaves", || {
        Some(server.view(&table)).filter(|view| view["seats"][0]["connected"] == false)
    });
    assert_eq!(delay(&gone), 0);
    sleep(Duration::from_millis(300));
    assert!((watching - 5000..=watching - 300).contains(&left(&server.play_any(&table).unwrap(), "S")));
}

#[test]
fn a_turn_is_charged_from_the_end_of_the_sowing() {
    let server = Server::start();
    let table = server.open_full(json!({"clock": {"seconds": 4}}));
    let _page = page_at(&server, &table, "S");
    server.play_any(&table);
    sleep(Duration::from_millis(delay(&server.play_any(&table).unwrap()) + 500));
    assert!((1500..=3500).contains(&left(&server.play_any(&table).unwrap(), "S")));
}

#[test]
fn a_quick_reply_waits_for_both_sowings_and_fast_players_pile_up_no_time() {
    let server = Server::start();
    let waits = |seats: &[&str]| {
        let table = server.open_full(json!({"clock": {"seconds": 600}}));
        let _pages: Vec<_> = seats.iter().map(|seat| page_at(&server, &table, seat)).collect();
        (0..8).map(|_| delay(&server.play_any(&table).unwrap())).collect::<Vec<_>>()
    };
    // The first two moves take about 8 and 13 seconds to sow, and the last two take 5 together.
    let both = waits(&["S", "N"]);
    assert!((17_000..21_000).contains(&both[1]) && both[7] < 5300, "{both:?}");
    assert_eq!(waits(&[]), [0; 8]);
}

#[test]
fn a_take_back_returns_no_time_and_a_kill_returns_the_time_of_the_present_turn() {
    let mut server = Server::start();
    let table = started(&server, json!({"clock": {"seconds": 300}}));
    assert_eq!(take_back_last_move(&server, &table, "N", "S")["clock"]["running"], "N");
    eventually("North's time falls", || (left(&server.view(&table), "N") < 299_800).then_some(()));
    server.play_any(&table);
    let began = left(&take_back_last_move(&server, &table, "N", "S"), "N");
    assert!(began < 299_800);
    let souths = left(&server.view(&table), "S");
    eventually("North's time falls again", || (left(&server.view(&table), "N") < began - 3000).then_some(()));
    server.kill();
    sleep(Duration::from_secs(2));
    server.resume();
    let view = server.view(&table);
    assert!((began - 2000..299_800).contains(&left(&view, "N")), "{view}");
    assert_eq!((left(&view, "S"), &view["clock"]["running"]), (souths, &json!("N")));
}

#[test]
fn time_runs_out_with_no_one_connected_and_also_after_a_kill() {
    let mut server = Server::with(&["--log", "info"]);
    let plan = json!({"maxRounds": 1, "clock": {"seconds": 1}});
    let matches_over = |server: &Server, count| {
        eventually("time runs out", || (server.log().matches("match over").count() == count).then_some(()));
    };
    let before_kill = started(&server, plan.clone());
    matches_over(&server, 1);
    let after_kill = started(&server, plan);
    server.kill();
    server.resume();
    matches_over(&server, 2);
    for table in [before_kill, after_kill] {
        let view = server.view(&table);
        assert_eq!(view["outcome"], json!({"scope": "round", "cause": "time", "winner": "N", "score": null}));
        assert_eq!(view["clock"], json!({"left": {"S": 0, "N": 1000}, "running": null}));
        server.play(&table, "S", "B", 2).refused(409, "over");
        assert_eq!(Sitting::from_record(server.record(&table)).outcome().unwrap().cause, Cause::Time);
    }
}

#[test]
fn with_three_seats_a_computer_plays_on_and_a_computer_has_no_clock() {
    let server = Server::start();
    let table = server.open_full(json!({"players": 3, "computers": {"N": "beginner"}, "clock": {"seconds": 1}}));
    (0..2).for_each(|_| drop(server.play_any(&table)));
    let is_over = |view: &Value| view["seats"][0]["outOfTime"] == true && view["seats"][1]["outOfTime"] == true;
    let view = eventually("both people run out of time", || Some(server.view(&table)).filter(is_over));
    assert_eq!((&view["seats"][0]["computer"], left(&view, "N")), (&json!("easy"), 1000));
    server.play(&table, "S", "B", view["turn"].as_u64().unwrap()).expect(409);
}

#[test]
fn classes_and_both_halves_of_a_tournament_game_have_the_clock() {
    let server = Server::start();
    let clock = json!({"seconds": 1, "increment": 0});
    let class = server.post("/api/classes", json!({"count": 1, "clock": clock})).expect(201);
    assert_eq!(
        server.get(&format!("/api/tables/{}", text(&class["tables"][0]["id"]))).expect(200)["timeControl"],
        clock
    );
    let tournament = Tournament::open(&server, 2, json!({"clock": clock}));
    let first = tournament.table(&tournament.pair(&server, 1)[0]).unwrap();
    (0..2).for_each(|_| drop(server.play_any(&first)));
    let game = eventually("the second half opens", || {
        Some(tournament.view(&server)["rounds"][0][0].clone()).filter(|game| !game["seeds"].is_null())
    });
    assert!(game["seeds"][0].as_u64().unwrap() <= 20);
    assert_eq!(server.view(&tournament.table(&game).unwrap())["clock"]["left"], json!({"S": 1000, "N": 1000}));
}

#[test]
fn a_bad_clock_is_refused() {
    let server = Server::start();
    for clock in
        [json!({"seconds": 0}), json!({"seconds": -1}), json!({"seconds": 4_000_000_000_u32}), json!({"minutes": 5})]
    {
        server.post("/api/tables", json!({"clock": clock})).refused(422, "invalid");
        server.post("/api/tournaments", json!({"names": ["A", "B"], "clock": clock})).refused(422, "invalid");
    }
}
