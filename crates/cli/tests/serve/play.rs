//! Moves, computer seats, take-backs, resignations and rematches.

use baawa_rules::{Seat, Status};
use serde_json::{Value, json};

use crate::client::{Client, Reply, Table, bearer, moves_of, text};
use crate::server::{Server, eventually};

fn take_back(client: &Client, table: &Table, seat: &str, step: &str, turn: u64) -> Reply {
    client.act(table, seat, "take-back", json!({"step": step, "turn": turn}))
}

fn after_moves(client: &Client, plan: Value, moves: usize) -> Table {
    let table = client.open_full(plan);
    (0..moves).for_each(|_| drop(client.play_any(&table).unwrap()));
    table
}

#[test]
fn a_match_is_played_to_its_end_and_its_record_agrees() {
    let server = Server::start();
    for players in [2, 3] {
        let table =
            server.open_full(json!({"players": players, "goal": 8, "maxRounds": 6, "rules": "last-eight=turn-end"}));
        let view = server.play_out(&table);
        let record = server.record(&table);
        let game = record.game();
        assert_ne!(game.status(), Status::Playing);
        assert_eq!(game.settings().rules, "last-eight=turn-end".parse().unwrap());
        assert_eq!(view["position"], game.position().to_string());
        assert_eq!((&view["turn"], &view["status"]), (&json!(game.turn_count()), &json!(game.status().name())));
        server.play(&table, "S", "A", game.turn_count() as u64).refused(409, "over");
    }
}

#[test]
fn only_the_seat_to_move_may_move_and_only_legally() {
    let server = Server::start();
    let (table, other) = (server.open_full(json!({})), server.open_full(json!({})));
    let before = server.view(&table);
    let route = format!("POST /api/tables/{}/moves", table.id);
    for header in [bearer(other.token("S")), bearer(&table.invite), bearer(&table.id), bearer(""), "accept: */*".into()]
    {
        server.send(&route, &[&header], r#"{"pit": "A", "turn": 0}"#).refused(401, "no-token");
    }
    server.play(&table, "N", "A", 0).refused(403, "not-your-turn");
    server.play(&table, "N", "a", 0).refused(403, "not-your-turn");
    server.play(&table, "S", "A", 1).refused(409, "wrong-turn");
    assert!(server.play(&table, "S", "a", 0).refused(422, "illegal-move").contains("belongs to North"));
    for body in ["", "{", r#"{"pit": "A"}"#, r#"{"pit": "G", "turn": 0}"#, r#"{"pit": "A", "turn": -1}"#, r#"["A", 0]"#]
    {
        server.send(&route, &[&bearer(table.token("S"))], body).refused(422, "invalid");
    }
    assert_eq!(server.view(&table), before);
}

#[test]
fn a_repeated_move_is_played_once() {
    let server = Server::start();
    let table = server.open_full(json!({}));
    for _ in 0..2 {
        assert_eq!(server.play(&table, "S", "A", 0).expect(200)["turn"], 1);
    }
    server.play(&table, "N", "a", 1).expect(200);
    assert_eq!(server.play(&table, "S", "A", 0).expect(200)["turn"], 2);
    server.play(&table, "S", "B", 0).refused(409, "wrong-turn");
    server.play(&table, "N", "A", 0).refused(409, "wrong-turn");
    assert_eq!(moves_of(&server.record(&table)), "Aa");
}

#[test]
fn of_racing_moves_one_wins() {
    let server = Server::start();
    for _ in 0..10 {
        let table = server.open_full(json!({}));
        let begin = |pit| (pit, server.begin_act(&table, "S", "moves", json!({"pit": pit, "turn": 0})).unwrap());
        let replies = ["A", "B", "C", "D", "E", "F"].map(begin).map(|(pit, sent)| (pit, Reply::read(sent).unwrap()));
        let with_status = |status| replies.iter().filter(move |(_, reply)| reply.status == status).map(|(pit, _)| *pit);
        assert_eq!(with_status(409).count(), 5);
        assert_eq!(with_status(200).collect::<String>(), moves_of(&server.record(&table)));
    }
}

#[test]
fn a_perfect_computer_opens_at_once_and_wins() {
    let server = Server::start();
    let table = server.open_full(json!({"maxRounds": 1, "computers": {"S": "perfect"}}));
    assert_eq!(server.play_out(&table)["winner"], "S");
    let record = server.record(&table);
    assert!(moves_of(&record).starts_with('A'));
    assert_eq!(record.tag("South"), Some("Computer (perfect)"));
}

#[test]
fn a_take_back_needs_every_other_person_and_raises_the_turn() {
    let server = Server::start();
    let table = after_moves(&server, json!({"players": 3}), 2);
    take_back(&server, &table, "N", "ask", 2).refused(409, "no-take-back");
    take_back(&server, &table, "E", "accept", 2).refused(409, "no-take-back");
    let asked = take_back(&server, &table, "S", "ask", 2).expect(200);
    assert_eq!(asked["takeBack"], json!({"by": "S", "awaiting": ["E", "N"], "declined": false, "moves": 2}));
    take_back(&server, &table, "E", "ask", 2).refused(409, "no-take-back");
    for seat in ["S", "E", "E"] {
        assert_eq!(take_back(&server, &table, seat, "accept", 2).expect(200)["turn"], 2);
    }
    for _ in 0..2 {
        let view = take_back(&server, &table, "N", "accept", 2).expect(200);
        assert_eq!((&view["turn"], &view["takeBack"], &view["toMove"]), (&json!(3), &Value::Null, &json!("S")));
    }
    server.play(&table, "S", "A", 0).refused(409, "wrong-turn");
    server.play(&table, "S", "B", 3).expect(200);
    assert_eq!(moves_of(&server.record(&table)), "B");
}

#[test]
fn a_take_back_can_be_withdrawn_or_declined_and_lapses_at_a_move() {
    let server = Server::start();
    let table = after_moves(&server, json!({}), 1);
    let step = |seat, step| take_back(&server, &table, seat, step, 1).expect(200)["takeBack"].clone();
    step("S", "ask");
    assert_eq!(step("S", "decline"), Value::Null);
    step("S", "ask");
    assert_eq!(step("N", "decline")["declined"], true);
    assert_eq!(step("S", "ask")["declined"], true, "no one can be pestered");
    take_back(&server, &table, "N", "accept", 1).refused(409, "no-take-back");

    server.play_any(&table);
    take_back(&server, &table, "N", "ask", 2).expect(200);
    assert_eq!(server.play_any(&table).unwrap()["takeBack"], Value::Null);
    take_back(&server, &table, "S", "accept", 2).refused(409, "wrong-turn");
}

#[test]
fn a_computer_always_grants_a_take_back() {
    let server = Server::start();
    let table = after_moves(&server, json!({"computers": {"N": "beginner"}}), 1);
    eventually("the computer replies", || (server.view(&table)["turn"] == 2).then_some(()));
    assert_eq!(take_back(&server, &table, "S", "ask", 2).expect(200)["turn"], 3);
    assert_eq!(moves_of(&server.record(&table)), "");
}

#[test]
fn resigning_ends_a_match_for_two_and_is_in_the_record() {
    let server = Server::start();
    let table = after_moves(&server, json!({}), 1);
    for _ in 0..2 {
        assert_eq!(server.act(&table, "S", "resignation", json!({})).expect(200)["winner"], "N");
    }
    server.act(&table, "N", "resignation", json!({})).refused(409, "over");
    take_back(&server, &table, "S", "ask", 1).refused(409, "over");
    assert_eq!(server.record(&table).game().resigned(), [Seat::South]);
}

#[test]
fn with_three_seats_a_computer_takes_over_from_whoever_resigns() {
    let server = Server::start();
    let table = after_moves(&server, json!({"players": 3, "maxRounds": 1, "name": "Player 1"}), 3);
    let view = server.act(&table, "S", "resignation", json!({"successor": "medium"})).expect(200);
    assert_eq!((&view["status"], &view["seats"][0]["computer"]), (&json!("playing"), &json!("medium")));
    eventually("the computer moves", || (server.view(&table)["turn"] == 4).then_some(()));
    server.play(&table, "S", "A", 4).refused(403, "not-playing");

    let written = text(&server.play_out(&table)["record"]);
    assert!(written.contains("{South resigns, and Computer (medium) plays on}"), "{written}");
    let record = server.record(&table);
    assert_eq!((record.game().resigned(), record.tag("South")), (&[Seat::South][..], Some("Player 1")));
}

#[test]
fn a_rematch_keeps_the_people_and_their_tokens_and_passes_the_start() {
    let server = Server::start();
    let table = server.open_full(json!({"goal": 8, "name": "Player 1"}));
    server.act(&table, "S", "rematch", json!({})).refused(409, "not-over");
    server.act(&table, "S", "resignation", json!({})).expect(200);
    let rematch = server.act(&table, "N", "rematch", json!({})).expect(200)["rematch"].clone();
    assert_eq!(rematch["by"], "N");
    assert_eq!(server.act(&table, "S", "rematch", json!({})).expect(200)["rematch"], rematch);

    let next = Table { id: text(&rematch["id"]), ..table };
    server.play(&next, "N", "a", 0).expect(200);
    let record = server.record(&next);
    assert_eq!((record.tag("South"), record.game().settings().goal), (Some("Player 1"), 8));
}
