//! No acknowledged move is ever lost.

use std::collections::HashMap;
use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use baawa_engine::Random;
use baawa_rules::{Match, Pit, Record};
use serde_json::{Value, json};

use crate::client::{Client, Reply, Table, bearer, moves_of, text};
use crate::server::{Server, eventually};
use crate::tournaments::Tournament;

/// Plays both seats of one table after another, and remembers what the server acknowledged.
struct Witness {
    table: Table,
    acknowledged: Match,
    unanswered: Option<Pit>,
    random: Random,
}

impl Witness {
    fn new(client: &Client, seed: u64) -> Self {
        let table = client.open_full(json!({"goal": 12}));
        Self { acknowledged: client.record(&table).game().clone(), table, unanswered: None, random: Random::new(seed) }
    }

    /// Sends the unanswered move again if there is one. False once the match is over.
    fn play(&mut self, client: &Client) -> io::Result<bool> {
        let Some(seat) = self.acknowledged.to_move() else { return Ok(false) };
        let legal: Vec<Pit> = self.acknowledged.legal_moves().collect();
        let pit = *self.unanswered.get_or_insert_with(|| self.random.pick(&legal).unwrap());
        let body = json!({"pit": pit.to_string(), "turn": self.acknowledged.turn_count()});
        let reply = Reply::read(client.begin_act(&self.table, &seat.letter().to_string(), "moves", body)?)?;
        assert_eq!(reply.status, 200, "{}", String::from_utf8_lossy(&reply.body));
        self.acknowledged.play(pit).unwrap();
        self.unanswered = None;
        Ok(true)
    }

    fn check(&self, client: &Client) {
        let acknowledged: String = self.acknowledged.turns().map(|turn| turn.pit.letter()).collect();
        let found = moves_of(&client.record(&self.table));
        let rest = found.strip_prefix(&acknowledged).expect("an acknowledged move was lost");
        assert!(rest.is_empty() || Some(rest) == self.unanswered.map(|pit| pit.to_string()).as_deref(), "{rest}");
    }
}

#[test]
fn fifty_kills_at_random_moments_lose_no_acknowledged_move() {
    let mut server = Server::start();
    let mut random = Random::new(50);
    let mut witnesses: Vec<Witness> = Vec::new();
    let mut total = 0;
    for _ in 0..50 {
        while witnesses.iter().filter(|witness| witness.acknowledged.to_move().is_some()).count() < 6 {
            witnesses.push(Witness::new(&server, random.next_u64()));
        }
        let (client, played) = (*server, &AtomicUsize::new(0));
        std::thread::scope(|scope| {
            for witness in &mut witnesses {
                scope.spawn(move || {
                    while witness.play(&client).unwrap_or(false) {
                        played.fetch_add(1, Ordering::Relaxed);
                    }
                });
            }
            eventually("play is under way", || (played.load(Ordering::Relaxed) > 0).then_some(()));
            std::thread::sleep(Duration::from_micros(random.below(60_000) as u64));
            server.kill();
        });
        total += played.load(Ordering::Relaxed);
        server.resume();
        witnesses.iter().for_each(|witness| witness.check(&server));
    }
    println!("{total} acknowledged moves survived 50 kills");
}

/// Runs a tournament, and remembers what the server acknowledged and showed.
struct Director {
    tournament: Tournament,
    shown: Value,
    /// The moves at each table, by its id.
    moves: HashMap<String, u64>,
}

impl Director {
    /// Makes one move, enters one result or pairs one round. `None` if the server died meanwhile.
    fn step(&mut self, client: &Client, random: &mut Random) -> Option<()> {
        let ask = |request: String, header: &str, body: Value| {
            let reply = client.begin(&request, &[header], &body.to_string()).and_then(Reply::read).ok()?;
            let answer: Value = serde_json::from_slice(&reply.body).ok()?;
            assert_eq!(reply.status, 200, "{answer}");
            Some(answer)
        };
        let (path, organiser) = (self.tournament.path(""), self.tournament.organiser());
        self.shown = ask(format!("GET {path}"), &organiser, Value::Null)?;
        let rounds = self.shown["rounds"].as_array().unwrap();
        let pairings = rounds.last().into_iter().flat_map(|round| round.as_array().unwrap());
        let Some((board, pairing)) = (1..).zip(pairings).find(|(_, pairing)| pairing["points"].is_null()) else {
            self.shown = ask(format!("POST {path}/rounds"), &organiser, json!({"round": rounds.len() + 1}))?;
            return Some(());
        };
        if board > 1 {
            let result = json!({"round": rounds.len(), "board": board, "seeds": [52, 44]});
            self.shown = ask(format!("POST {path}/results"), &organiser, result)?;
            return Some(());
        }
        let table = self.tournament.table(pairing).unwrap();
        let view = ask(format!("GET /api/tables/{}", table.id), &organiser, Value::Null)?;
        let legal: Vec<Pit> = text(&view["record"]).parse::<Record>().unwrap().game().legal_moves().collect();
        let played = json!({"pit": random.pick(&legal).unwrap().to_string(), "turn": view["turn"]});
        let after =
            ask(format!("POST /api/tables/{}/moves", table.id), &bearer(table.token(&text(&view["toMove"]))), played)?;
        self.moves.insert(table.id, after["turn"].as_u64().unwrap());
        Some(())
    }

    fn check(&self, client: &Client) {
        let found = self.tournament.view(client);
        for (round, pairings) in self.shown["rounds"].as_array().unwrap().iter().enumerate() {
            for (board, shown) in pairings.as_array().unwrap().iter().enumerate() {
                let found = &found["rounds"][round][board];
                assert_eq!((&found["players"], &found["tables"][0]), (&shown["players"], &shown["tables"][0]));
                let is_kept = ["tables", "seeds", "points", "entered"].iter().all(|field| shown[field] == found[field]);
                assert!(shown["points"].is_null() || is_kept, "{shown} became {found}");
            }
        }
        for pairing in
            found["rounds"].as_array().unwrap().last().into_iter().flat_map(|round| round.as_array().unwrap())
        {
            for id in pairing["tables"].as_array().unwrap().iter().map(text) {
                let turn = client.get(&format!("/api/tables/{id}")).expect(200)["turn"].as_u64().unwrap();
                assert!(self.moves.get(&id).is_none_or(|&moves| turn >= moves), "an acknowledged move was lost");
            }
        }
    }
}

#[test]
fn kills_at_random_moments_lose_no_round_result_or_move_of_a_tournament() {
    let mut server = Server::start();
    let mut random = Random::new(13);
    let tournament = Tournament::open(&server, 49, json!({"system": "all-play-all"}));
    let mut director = Director { shown: tournament.view(&server), tournament, moves: HashMap::new() };
    let mut kills = 0;
    while kills < 20 || director.shown["rounds"].as_array().unwrap().len() < 4 {
        let (client, wait) = (*server, Duration::from_micros(random.below(80_000) as u64));
        std::thread::scope(|scope| {
            scope.spawn(|| while director.step(&client, &mut random).is_some() {});
            std::thread::sleep(wait);
            server.kill();
        });
        server.resume();
        director.check(&server);
        kills += 1;
        assert!(kills < 2000, "the tournament makes no headway");
    }
}

#[test]
fn a_client_that_hangs_up_in_mid_move_leaves_memory_and_disk_agreed() {
    let mut server = Server::start();
    let tables: Vec<Table> = (0..30).map(|_| server.open_full(json!({}))).collect();
    for (wait, table) in (0..).zip(&tables) {
        let sent = server.begin_act(table, "S", "moves", json!({"pit": "A", "turn": 0})).unwrap();
        std::thread::sleep(Duration::from_micros(wait * 100));
        drop(sent);
        server.play(table, "S", "A", 0).expect(200);
        server.play(table, "N", "a", 1).expect(200);
    }
    server.kill();
    server.resume();
    tables.iter().for_each(|table| assert_eq!(moves_of(&server.record(table)), "Aa"));
}

#[test]
fn a_computer_that_was_due_at_a_restart_moves_unasked() {
    let mut server = Server::start();
    server.open_full(json!({"computers": {"N": "easy"}}));
    server.kill();
    // As if the server had died just after saving South's move.
    let database = rusqlite::Connection::open(server.database()).unwrap();
    database.execute(r#"INSERT INTO events VALUES (1, 3, 0, '{"moved":"A"}')"#, []).unwrap();
    server.resume();
    let moves = || database.query_row("SELECT count(*) FROM events WHERE event LIKE '%moved%'", [], |row| row.get(0));
    eventually("the computer moves", || (moves() == Ok(2)).then_some(()));
}

/// A limit of zero on the size of the server's files fails its writes as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_gives_an_error_and_corrupts_nothing() {
    let mut server = Server::start();
    let pid = server.pid() as i32;
    let allow = |bytes| rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some((bytes, rlimit::INFINITY)), None).unwrap();
    let table = server.open_full(json!({"goal": 12}));
    let open_seat = server.open(json!({}));
    server.play_any(&table);

    // Room for a few more moves, and then for part of one.
    allow(std::fs::metadata(server.data().join("tables.sqlite-wal")).unwrap().len() + 10_000);
    let refusal = (0..100).filter_map(|_| server.try_any(&table)).find(|reply| reply.status != 200).unwrap();
    assert!(refusal.refused(503, "storage").contains("disk may be full"));

    allow(0);
    let before = server.view(&table);
    server.try_any(&table).unwrap().refused(503, "storage");
    server.act(&table, "S", "resignation", json!({})).refused(503, "storage");
    server.sit(&open_seat, json!({})).refused(503, "storage");
    server.post("/api/tables", json!({})).refused(503, "storage");
    assert_eq!(server.view(&table), before);

    allow(rlimit::INFINITY);
    server.play_any(&table);
    server.sit(&open_seat, json!({})).expect(201);
    let after = server.view(&table);
    allow(0);
    server.try_any(&table).unwrap().refused(503, "storage");
    server.kill();
    server.resume();
    assert_eq!(server.view(&table), after);
}
