//! Ending a tournament's round: adjudication, the countdown, and entering many results at once.

use baawa_engine::Solver;
use baawa_rules::{Position, Round, Seat};
use serde_json::json;

use crate::client::{Reply, bearer, text};
use crate::server::{Server, eventually};
use crate::tournaments::Tournament;

#[test]
fn time_is_up_scores_each_game_that_has_begun_as_the_preview_did_and_survives_a_kill() {
    let mut server = Server::start();
    let tournament = Tournament::open(&server, 11, json!({"clock": {"seconds": 600}}));
    let tables: Vec<_> = tournament.pair(&server, 1).iter().filter_map(|game| tournament.table(game)).collect();
    // The boards are in the first half, between the halves, in the second half, finished, and untouched.
    (0..3).for_each(|_| drop(server.play_any(&tables[0])));
    tables[1..4].iter().for_each(|table| drop(server.play_out(table)));
    let second =
        |server: &Server, board: usize| tournament.table(&tournament.view(server)["rounds"][0][board]).unwrap();
    (0..2).for_each(|_| drop(server.play_any(&second(&server, 2))));
    server.play_out(&second(&server, 3));

    let mut solver = Solver::new();
    let mut south = |round: &Round| solver.score(round).unwrap()[Seat::South];
    let round_at = |table| server.record(table).game().round().clone();
    let (north_starts, under_way) = (second(&server, 1), second(&server, 2));
    let halves = [(&tables[0], &north_starts), (&tables[1], &north_starts), (&tables[2], &under_way)];
    let seeds = halves
        .map(|(first, second)| south(&round_at(first)) + south(&round_at(second)))
        .map(|south| [south, 96 - south]);
    let before = tournament.view(&server);
    let preview = tournament.act(&server, "adjudication-preview", json!({"round": 1})).expect(200);
    let scored = |board: usize| json!({"board": board, "seeds": seeds.get(board - 1)});
    assert_eq!((&preview["games"], tournament.view(&server)), (&json!([1, 2, 3, 5].map(scored)), before.clone()));

    server.kill();
    server.resume();
    let after = tournament.act(&server, "adjudication", json!({"round": 1})).expect(200);
    server.kill();
    server.resume();
    assert_eq!(tournament.act(&server, "adjudication", json!({"round": 1})).expect(200), after);
    for (game, seeds) in after["rounds"][0].as_array().unwrap().iter().zip(seeds) {
        assert_eq!(
            [&game["seeds"], &game["entered"], &game["adjudicated"]],
            [&json!(seeds), &json!(true), &json!(true)]
        );
    }
    (3..6).for_each(|board| assert_eq!(after["rounds"][0][board], before["rounds"][0][board]));
    assert_eq!(server.view(&tables[0])["clock"]["running"], json!(null));
    server.play(&tables[0], "N", "a", 3).refused(409, "over");
    let records = String::from_utf8(tournament.fetch(&server, &tournament.path("/records.ogn")).body).unwrap();
    assert_eq!(records.matches("[Termination \"adjudication\"]").count(), 4);
    assert!(tournament.act(&server, "adjudication", json!({"round": 2})).refused(422, "invalid").contains("round 2"));

    let undone = tournament.act(&server, "results", json!({"round": 1, "board": 1})).expect(200);
    assert_eq!(undone["rounds"][0][0]["adjudicated"], false);
    assert!(server.view(&tables[0])["clock"]["running"].is_string());
}

#[test]
fn a_move_that_races_with_time_is_up_is_either_scored_or_refused() {
    let (server, mut solver) = (Server::start(), Solver::new());
    let begin_second_half = || {
        let tournament = Tournament::open(&server, 2, json!({}));
        let first = tournament.table(&tournament.pair(&server, 1)[0]).unwrap();
        let earlier = server.play_out(&first)["outcome"]["score"]["S"].as_u64().unwrap();
        let table = tournament.table(&tournament.view(&server)["rounds"][0][0]).unwrap();
        (tournament, table, earlier)
    };
    let mut game = begin_second_half();
    eventually("a move is sent during adjudication, and refused", || {
        // The moves can win every race until the game is over.
        if server.view(&game.1)["toMove"].is_null() {
            game = begin_second_half();
        }
        let (tournament, table, earlier) = &game;
        let request = format!("POST {}", tournament.path("/adjudication"));
        let view = server.view(table);
        let position: Position = text(&view["position"]).parse().unwrap();
        let pit = position.next_turns(Default::default()).next().unwrap().pit.to_string();
        let adjudication =
            server.begin(&request, &[&bearer(&text(&tournament.0["token"]))], r#"{"round": 1}"#).unwrap();
        let moving =
            server.begin_act(table, &text(&view["toMove"]), "moves", json!({"pit": pit, "turn": view["turn"]}));
        adjudication.set_nonblocking(true).unwrap();
        let has_overlapped = adjudication.peek(&mut [0]).is_err();
        adjudication.set_nonblocking(false).unwrap();
        let status = moving.and_then(Reply::read).unwrap().status;
        let scored = Reply::read(adjudication).unwrap().expect(200);
        let value = solver.score(server.record(table).game().round()).unwrap()[Seat::South];
        assert_eq!(scored["rounds"][0][0]["seeds"][0], earlier + u64::from(value));
        tournament.act(&server, "results", json!({"round": 1, "board": 1})).expect(200);
        (has_overlapped && status == 409).then_some(())
    });
}

#[test]
fn a_round_of_results_is_entered_whole_or_not_at_all() {
    let server = Server::start();
    let tournament = Tournament::open(&server, 4, json!({"woodenBoards": true}));
    let games = tournament.pair(&server, 1);
    let enter = |first, second| tournament.act(&server, "round-results", json!({"results": [first, second]}));
    let (before, won) = (tournament.view(&server), json!({"round": 1, "board": 1, "seeds": [60, 36]}));
    let refusal = enter(won.clone(), json!({"round": 1, "board": 2, "seeds": [60, 30]})).refused(422, "invalid");
    assert!(refusal.starts_with("board 2: "), "{refusal}");
    enter(won.clone(), won.clone()).refused(422, "invalid");
    assert_eq!(tournament.view(&server), before);
    assert_eq!(enter(won, json!({"round": 1, "board": 2, "outcome": "draw"})).expect(200)["phase"], "ready");

    enter(json!({"round": 1, "board": 1, "outcome": "draw"}), json!({"round": 1, "board": 2})).expect(200);
    let status = |game| text(&server.view(&tournament.table(game).unwrap())["status"]);
    assert_eq!([status(&games[0]), status(&games[1])], ["closed", "playing"]);
}

#[test]
fn a_countdown_survives_a_kill_and_ends_with_its_round() {
    let mut server = Server::start();
    let tournament = Tournament::open(&server, 2, json!({"rounds": 2}));
    tournament.act(&server, "countdown", json!({"round": 1, "minutes": 10})).refused(422, "invalid");
    tournament.pair(&server, 1);
    tournament.act(&server, "countdown", json!({"round": 1, "minutes": 0})).refused(422, "invalid");
    let ends =
        tournament.act(&server, "countdown", json!({"round": 1, "minutes": 10})).expect(200)["countdownEnds"].clone();
    let now = std::time::UNIX_EPOCH.elapsed().unwrap().as_secs();
    assert!((now + 540..=now + 600).contains(&ends.as_u64().unwrap()));
    server.kill();
    server.resume();
    assert_eq!(tournament.view(&server)["countdownEnds"], ends);
    let over = tournament.act(&server, "results", json!({"round": 1, "board": 1, "outcome": "draw"})).expect(200);
    assert_eq!(over["countdownEnds"], json!(null));
}
