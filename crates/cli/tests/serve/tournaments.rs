//! Tournaments, from the names to the standings.

use baawa_rules::{Seat, record};
use serde_json::{Value, json};

use crate::client::{Client, Reply, Table, bearer, text};
use crate::follower::Follower;
use crate::server::{Server, eventually};

/// What the organiser was given.
pub struct Tournament(pub Value);

impl Tournament {
    pub fn open(client: &Client, players: usize, mut request: Value) -> Self {
        request["names"] = (0..players).map(|number| format!("Player {number}")).collect();
        Self(client.post("/api/tournaments", request).expect(201))
    }

    pub fn path(&self, rest: &str) -> String {
        format!("/api/tournaments/{}{rest}", text(&self.0["id"]))
    }

    pub fn organiser(&self) -> String {
        bearer(&text(&self.0["token"]))
    }

    pub fn act(&self, client: &Client, action: &str, body: Value) -> Reply {
        client.send(&format!("POST {}/{action}", self.path("")), &[&self.organiser()], &body.to_string())
    }

    pub fn fetch(&self, client: &Client, path: &str) -> Reply {
        client.send(&format!("GET {path}"), &[&self.organiser()], "")
    }

    pub fn view(&self, client: &Client) -> Value {
        client.get(&self.path("")).expect(200)
    }

    pub fn pair(&self, client: &Client, round: usize) -> Vec<Value> {
        self.act(client, "rounds", json!({"round": round})).expect(200)["rounds"][round - 1].as_array().unwrap().clone()
    }

    /// The last table that a pairing lists, with its players' tokens.
    pub fn table(&self, pairing: &Value) -> Option<Table> {
        let token =
            |index: usize| text(&self.0["players"][pairing["players"][index].as_u64().unwrap() as usize]["token"]);
        let id = text(pairing["tables"].as_array().unwrap().last()?);
        Some(Table { id, invite: String::new(), tokens: vec![("S".into(), token(0)), ("N".into(), token(1))] })
    }

    /// Plays both tables of every game in a round.
    pub fn play(&self, client: &Client, round: usize) {
        for _ in 0..2 {
            let view = self.view(client);
            let tables = view["rounds"][round - 1].as_array().unwrap().iter().filter_map(|pairing| self.table(pairing));
            tables.for_each(|table| drop(client.play_out(&table)));
        }
    }
}

fn column(view: &Value, field: &str) -> Vec<Value> {
    let mut standings = view["standings"].as_array().unwrap().clone();
    standings.sort_by_key(|row| row["player"].as_u64());
    standings.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn five_players_play_three_rounds_and_the_standings_follow_from_the_records() {
    let mut server = Server::with(&["--log", "debug"]);
    let request = json!({"rounds": 3, "title": "Club", "key": "0123456789abcdefghijklmn"});
    let tournament = Tournament::open(&server, 5, request.clone());
    assert_eq!(Tournament::open(&server, 5, request).0, tournament.0);
    for round in 1..=3 {
        let pairings = tournament.pair(&server, round);
        assert_eq!(tournament.pair(&server, round), pairings);
        let shape: Vec<_> =
            pairings.iter().map(|it| ["players", "tables"].map(|list| it[list].as_array().unwrap().len())).collect();
        assert_eq!(shape, [[2, 1], [2, 1], [1, 0]]);
        tournament.act(&server, "rounds", json!({"round": round + 1})).refused(409, "unfinished");
        tournament.play(&server, round);
    }
    tournament.act(&server, "rounds", json!({"round": 4})).refused(409, "no-more-rounds");

    let records = String::from_utf8(tournament.fetch(&server, &tournament.path("/records.ogn")).body).unwrap();
    let records = record::read_str(&records).unwrap().records;
    assert_eq!((records.len(), records[11].tag("Round"), records[11].tag("Event")), (12, Some("3.2"), Some("Club")));
    let view = tournament.view(&server);
    let ids: std::collections::HashSet<_> = records.iter().filter_map(|record| record.tag("MatchId")).collect();
    assert_eq!(ids.len(), records.len());
    assert!(ids.iter().all(|id| !view.to_string().contains(id)), "a record's id is not its table's id");
    let mut points = [0.0; 5];
    for pair in records.chunks(2) {
        assert_eq!([0, 1].map(|leg| pair[leg].game().settings().first.letter()), ['S', 'N']);
        let south: u8 = pair.iter().map(|record| record.game().position().stores().to_vec()[0]).sum();
        let won = (f64::from(south.cmp(&48) as i8) + 1.0) / 2.0;
        for (seat, won) in [("South", won), ("North", 1.0 - won)] {
            points[pair[0].tag(seat).unwrap()["Player ".len()..].parse::<usize>().unwrap()] += won;
        }
    }
    (0..3).for_each(|round| points[view["rounds"][round][2]["players"][0].as_u64().unwrap() as usize] += 1.0);
    assert_eq!((column(&view, "points"), &view["phase"]), (points.map(Value::from).to_vec(), &json!("over")));

    let csv = String::from_utf8(server.get(&tournament.path("/standings.csv")).body).unwrap();
    assert!(csv.lines().nth(1).unwrap().contains(&text(&view["standings"][0]["name"])), "{csv}");
    let public = format!("{view}{csv}{}", server.view(&tournament.table(&view["rounds"][0][0]).unwrap()));
    server.stop();
    let slips = tournament.0["players"].as_array().unwrap().iter().flat_map(|slip| [&slip["token"], &slip["code"]]);
    for secret in slips.chain([&tournament.0["token"]]).map(text) {
        assert!(!public.contains(&secret) && !server.log().contains(&secret));
    }
    assert!(!server.log().contains(&text(&view["id"])));
    server.resume();
    assert_eq!(tournament.view(&server), view);
}

#[test]
fn only_the_organiser_changes_anything_or_sees_the_slips() {
    let server = Server::start();
    let (tournament, other) = (Tournament::open(&server, 2, json!({})), Tournament::open(&server, 2, json!({})));
    let table = tournament.table(&tournament.pair(&server, 1)[0]).unwrap();
    let before = tournament.view(&server);
    let changes = [
        "rounds",
        "results",
        "round-results",
        "adjudication",
        "adjudication-preview",
        "countdown",
        "players",
        "player",
        "length",
    ]
    .map(|action| format!("POST {}/{action}", tournament.path("")));
    let lessons = tournament.path("/lessons").replace("/api/", "/api/app/");
    let reads = [tournament.path("/slips"), tournament.path("/records.ogn"), lessons].map(|path| format!("GET {path}"));
    for route in changes.iter().chain(&reads) {
        server.send(route, &[&bearer(table.token("S"))], "").refused(403, "not-organiser");
        server.send(route, &[&other.organiser()], "").refused(401, "no-token");
        server.send(route, &[], "").refused(401, "no-token");
    }
    for (action, body) in
        [("closure", json!({})), ("vacancy", json!({})), ("token", json!({})), ("name", json!({"name": "x"}))]
    {
        server.act(&table, "S", action, body).refused(403, "in-tournament");
    }
    assert_eq!(tournament.view(&server), before);
    tournament.play(&server, 1);
    let second = tournament.table(&tournament.view(&server)["rounds"][0][0]).unwrap();
    server.act(&second, "S", "rematch", json!({})).refused(403, "in-tournament");
}

#[test]
fn the_organiser_enters_and_corrects_results_which_close_their_tables() {
    let server = Server::start();
    let tournament = Tournament::open(&server, 5, json!({}));
    let pairings = tournament.pair(&server, 1);
    let table = tournament.table(&pairings[0]).unwrap();
    let set = |board: usize, mut result: Value| {
        (result["round"], result["board"]) = (json!(1), json!(board));
        tournament.act(&server, "results", result)
    };
    let points = |reply: Reply| reply.expect(200)["rounds"][0][0]["points"].clone();
    assert_eq!(points(set(1, json!({"seeds": [48, 48]}))), json!([0.5, 0.5]));
    assert_eq!(points(set(1, json!({}))), Value::Null);
    server.play_any(&table).unwrap();
    for (board, result, cause) in [
        (1, json!({"seeds": [28, 20]}), "96, not 48"),
        (1, json!({"seeds": [200, 152]}), "96, not 352"),
        (1, json!({"seeds": [48, 48], "outcome": "draw"}), "not both"),
        (3, json!({"outcome": "draw"}), "a bye"),
        (0, json!({}), "no board 0"),
    ] {
        assert!(set(board, result).refused(422, "invalid").contains(cause));
    }
    set(1, json!({"outcome": "second-wins"})).expect(200);
    set(2, json!({"outcome": "both-lose"})).expect(200);
    tournament.act(&server, "rounds", json!({"round": 3})).refused(409, "wrong-round");
    tournament.pair(&server, 2);
    assert_eq!(server.view(&table)["status"], "closed");
    let pairing = &tournament.view(&server)["rounds"][0][0];
    assert_eq!((&pairing["outcome"], &pairing["mayRemove"]), (&json!("second-wins"), &json!(false)));
    set(1, json!({})).refused(422, "invalid");
    assert_eq!(points(set(1, json!({"seeds": [52, 44]}))), json!([1.0, 0.0]));
    tournament.act(&server, "length", json!({"rounds": 1})).refused(422, "invalid");
    assert_eq!(tournament.act(&server, "length", json!({"rounds": 2})).expect(200)["plannedRounds"], 2);
}

#[test]
fn an_entered_result_stops_play_in_either_half_until_it_is_removed() {
    let mut server = Server::start();
    let tournament = Tournament::open(&server, 2, json!({}));
    tournament.pair(&server, 1);
    for (seat, pit) in [("S", "A"), ("N", "a")] {
        let table = tournament.table(&tournament.view(&server)["rounds"][0][0]).unwrap();
        let entered = json!({"round": 1, "board": 1, "outcome": "first-wins"});
        let view = tournament.act(&server, "results", entered).expect(200);
        assert_eq!((&view["phase"], &view["rounds"][0][0]["mayRemove"]), (&json!("over"), &json!(true)));
        let view = server.view(&table);
        assert_eq!((&view["status"], &view["toMove"]), (&json!("closed"), &Value::Null));
        server.play(&table, seat, pit, 0).refused(409, "over");

        tournament.act(&server, "results", json!({"round": 1, "board": 1})).expect(200);
        server.kill();
        server.resume();
        let view = server.play(&table, seat, pit, 0).expect(200);
        let foretold = &view["seats"][0]["seedsOnResigning"];
        let before = &view["twoRounds"]["seeds"];
        let after = server.act(&table, "S", "resignation", json!({})).expect(200)["twoRounds"]["seeds"].clone();
        assert_eq!(
            *foretold,
            json!(["S", "N"].map(|seat| after[seat].as_u64().unwrap() - before[seat].as_u64().unwrap()))
        );
    }
}

#[test]
fn a_corrected_result_reaches_both_tables_and_the_records_which_have_every_game() {
    let mut server = Server::start();
    let tournament = Tournament::open(&server, 4, json!({}));
    let first_half = tournament.table(&tournament.pair(&server, 1)[0]).unwrap();
    assert_eq!(server.play_out(&first_half)["outcome"]["scope"], "first-round");
    let second_half = tournament.table(&tournament.view(&server)["rounds"][0][0]).unwrap();
    let played = server.act(&second_half, "N", "resignation", json!({})).expect(200)["outcome"].clone();
    assert_eq!((&played["scope"], &played["winner"]), (&json!("both-rounds"), &json!("S")));

    // The first game is corrected, and the second was played on a wooden board.
    tournament.act(&server, "results", json!({"round": 1, "board": 1, "seeds": [44, 52]})).expect(200);
    tournament.act(&server, "results", json!({"round": 1, "board": 2, "outcome": "draw"})).expect(200);
    let entered = json!({"scope": "both-rounds", "cause": "entry", "winner": "N", "score": {"S": 44, "E": 0, "N": 52}});
    for _ in 0..2 {
        for table in [&first_half, &second_half] {
            assert_eq!(server.view(table)["outcome"], entered);
        }
        let text = String::from_utf8(tournament.fetch(&server, &tournament.path("/records.ogn")).body).unwrap();
        let reading = record::read_str(&text).unwrap();
        let tags = |name| reading.records.iter().map(|record| record.tag(name).unwrap()).collect::<Vec<_>>();
        assert_eq!(tags("EnteredResult"), ["44-52", "44-52", "1/2-1/2"]);
        assert_eq!((tags("Round"), tags("Board")), (vec!["1.1", "1.2", "1.1"], vec!["1", "1", "2"]));
        assert!(tags("Date").iter().all(|date| jiff::civil::Date::strptime("%Y.%m.%d", date).is_ok()), "{text}");
        assert_eq!(reading.records[1].game().status().winner(), Some(Seat::South), "the result as played stays");
        assert!(reading.warnings.is_empty());
        server.kill();
        server.resume();
    }
    tournament.act(&server, "results", json!({"round": 1, "board": 1})).expect(200);
    assert_eq!(server.view(&second_half)["outcome"], played);
    assert_eq!(server.record(&first_half).tag("EnteredResult"), None);
}

#[test]
fn players_come_late_stay_away_are_misspelt_and_lose_their_slips() {
    let server = Server::start();
    let mut tournament = Tournament::open(&server, 4, json!({"rounds": 9}));
    let find = |code: &Value| server.post("/api/slips", json!({"code": text(code).to_uppercase().replace('-', " ")}));
    let pairing = tournament.pair(&server, 1).remove(0);
    let (table, south) = (tournament.table(&pairing).unwrap(), pairing["players"][0].as_u64().unwrap() as usize);
    let lost = tournament.0["players"][south].clone();
    assert_eq!(
        find(&lost["code"]).expect(200),
        json!({"id": tournament.0["id"], "player": south, "token": lost["token"]})
    );
    find(&json!("0000-0000-0000")).refused(404, "no-tournament");
    for _ in 0..2 {
        tournament.act(&server, "player", json!({"player": south, "name": "Spelt Well", "slip": 1})).expect(200);
        tournament.0 = tournament.act(&server, "players", json!({"name": "spelt well", "player": 4})).expect(201);
    }
    find(&lost["code"]).refused(401, "no-token");
    server.play(&table, "S", "A", 0).refused(401, "no-token");
    assert_eq!(find(&tournament.0["players"][south]["code"]).expect(200)["player"], south);
    assert_eq!(server.record(&table).tag("South"), Some("Spelt Well"));
    assert_eq!(column(&tournament.view(&server), "label")[4..], [json!("spelt well (2)")]);
    tournament.play(&server, 1);

    for (player, attendance) in [(0, "absent"), (1, "withdrawn")] {
        tournament.act(&server, "player", json!({"player": player, "attendance": attendance})).expect(200);
    }
    for (round, expected) in [(2, vec![2, 3, 4]), (3, vec![0, 2, 3, 4])] {
        let pairings = tournament.pair(&server, round);
        let mut seated: Vec<_> =
            pairings.iter().flat_map(|it| it["players"].as_array().unwrap()).flat_map(Value::as_u64).collect();
        seated.sort_unstable();
        assert_eq!(seated, expected);
        assert_eq!(column(&tournament.view(&server), "absentIn")[..2], [json!((round == 2).then_some(2)), Value::Null]);
        tournament.play(&server, round);
    }
}

#[test]
fn a_swiss_tournament_says_when_no_round_is_left() {
    let server = Server::start();
    let tournament = Tournament::open(&server, 2, json!({"rounds": 2}));
    let roster = server.post("/api/app/roster", json!({"names": ["A", "B", "C", "D"], "system": "swiss"}));
    assert_eq!(roster.expect(200)["schedule"]["mostRounds"], 3);
    tournament.pair(&server, 1);
    let mut page = server.follow(json!({"tables": [], "tournaments": [tournament.0["id"]]}));
    assert_eq!(page.next()["tournament"]["phase"], "playing");
    tournament.act(&server, "results", json!({"round": 1, "board": 1, "outcome": "draw"})).expect(200);
    assert_eq!(page.next()["tournament"]["phase"], "ready");
    assert!(tournament.act(&server, "rounds", json!({"round": 2})).refused(409, "no-pairing").contains("again"));
}

#[test]
fn a_bad_tournament_is_refused_with_its_cause_and_the_largest_is_not() {
    let server = Server::start();
    let long = "𝔸".repeat(40);
    assert_eq!(
        server.post("/api/tournaments", json!({"names": vec![&long; 200]})).expect(201)["players"][199]["slip"],
        0
    );
    for (request, cause) in [
        (json!({"names": ["One"]}), "at least two"),
        (json!({"names": vec!["One"; 201]}), "at most 200"),
        (json!({"names": vec!["One"; 51], "system": "all-play-all"}), "at most 50"),
        (json!({"names": ["One", " "]}), "blank"),
        (json!({"names": ["One", "Two"], "rounds": 0}), "from 1 to 100"),
        (json!({"names": ["One", "Two"], "rules": "oware"}), "oware"),
        (json!({"names": ["One", "Two"], "round": 1}), "unknown field"),
    ] {
        let message = server.post("/api/tournaments", request).refused(422, "invalid");
        assert!(message.contains(cause), "{message}");
    }
    server.get("/api/tournaments/nothing").refused(404, "no-tournament");
}

#[test]
fn the_same_mistake_from_either_side_of_the_board_is_one_lesson() {
    let mut server = Server::start();
    let tournament = Tournament::open(&server, 2, json!({}));
    tournament.pair(&server, 1);
    for (seat, pit) in [("S", "B"), ("N", "b")] {
        let table = tournament.table(&tournament.view(&server)["rounds"][0][0]).unwrap();
        server.play(&table, seat, pit, 0).expect(200);
        server.act(&table, seat, "resignation", json!({})).expect(200);
    }
    let route = tournament.path("/lessons").replace("/api/", "/api/app/");
    let is_whole = |lessons: &Value| lessons["reviewed"] == 2;
    let reviewed = |server: &Server| {
        eventually("all is reviewed", || Some(tournament.fetch(server, &route).expect(200)).filter(is_whole))
    };
    let lessons = reviewed(&server);
    server.kill();
    server.resume();
    assert_eq!(reviewed(&server), lessons);
    let position = "4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S";
    let lesson =
        json!({"position": position, "times": 2, "players": [0, 1], "seedsLost": 8, "played": [[1, 2]], "best": [0]});
    assert_eq!(lessons["mistakes"], json!([lesson]));
    assert_eq!(lessons["players"][1], json!({"player": 1, "choices": 1, "best": 0, "seedsLost": 4}));
}

#[cfg(target_os = "linux")]
#[test]
fn a_finished_half_is_reviewed_unasked_on_a_thread_of_the_lowest_priority() {
    let server = Server::start();
    // Fields 14 and 19 of a thread's `stat` are its processor time and its niceness.
    let time_at_lowest_priority = || -> Vec<u64> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", server.pid())).unwrap();
        let stats = threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("stat")).ok());
        let time = |stat: String| {
            let fields: Vec<&str> = stat.rsplit_once("(reviewer) ")?.1.split(' ').collect();
            (fields[19 - 3] == "19").then(|| fields[14 - 3].parse().unwrap())
        };
        stats.filter_map(time).collect()
    };
    eventually("the reviewer is idle", || (time_at_lowest_priority() == [0]).then_some(()));
    let tournament = Tournament::open(&server, 2, json!({"rules": "nam-nam"}));
    let table = tournament.table(&tournament.pair(&server, 1)[0]).unwrap();
    (0..8).for_each(|_| drop(server.play_any(&table)));
    server.act(&table, "S", "resignation", json!({})).expect(200);
    eventually("the reviewer works", || (time_at_lowest_priority()[0] > 0).then_some(()));
}

#[test]
fn patches_give_the_same_tournament_for_a_tenth_of_the_bytes() {
    for (players, results) in [(40, 20), (200, 4)] {
        let server = Server::start();
        let tournament = Tournament::open(&server, players, json!({}));
        tournament.pair(&server, 1);
        let follow =
            |patches| server.follow(json!({"tables": [], "tournaments": [tournament.0["id"]], "patches": patches}));
        let (mut whole, mut patches, mut follower) = (follow(false), follow(true), Follower::default());
        whole.next();
        follower.receive(&patches.next());
        let (mut whole_bytes, mut patch_bytes) = (0, 0);
        for board in 1..=results {
            let seeds = 28 + 4 * (board * 7 % 11);
            let result = json!({"round": 1, "board": board, "seeds": [seeds, 96 - seeds]});
            let view = tournament.act(&server, "results", result).expect(200);
            let (message, patch) = (whole.next(), patches.next());
            follower.receive(&patch);
            assert_eq!(message, json!({"kind": "tournament", "tournament": view}));
            assert_eq!(follower.tournament, view);
            whole_bytes += message.to_string().len();
            patch_bytes += patch.to_string().len();
        }
        assert!(10 * patch_bytes < whole_bytes, "{patch_bytes} of {whole_bytes} bytes for {players} players");
    }
}

#[test]
fn a_page_that_is_sent_many_changes_at_once_ends_with_the_true_tournament() {
    let server = Server::start();
    let tournament = Tournament::open(&server, 41, json!({}));
    let mut page = server.follow(json!({"tables": [], "tournaments": [tournament.0["id"]], "patches": true}));
    let mut follower = Follower::default();
    follower.receive(&page.next());
    for round in 1..=2 {
        tournament.pair(&server, round);
        for board in 1..=20 {
            let outcome = ["first-wins", "second-wins", "draw"][board % 3];
            tournament.act(&server, "results", json!({"round": round, "board": board, "outcome": outcome})).expect(200);
        }
        tournament.act(&server, "players", json!({"name": "Late"})).expect(201);
        tournament.act(&server, "player", json!({"player": round, "attendance": "withdrawn"})).expect(200);
    }
    tournament.act(&server, "results", json!({"round": 2, "board": 1})).expect(200);
    let view = tournament.view(&server);
    while follower.tournament != view {
        follower.receive(&page.next());
    }
}
