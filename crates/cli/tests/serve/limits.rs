//! Each limit gives a prompt refusal, and leaves the server working.

use std::io::{Read, Write};

use serde_json::json;

use crate::client::{Reply, Table, bearer, text};
use crate::server::{Server, eventually};
use crate::tournaments::Tournament;

#[test]
fn a_large_request_is_refused_before_it_has_all_arrived() {
    let server = Server::start();
    server.post("/api/tables", json!({"name": "x".repeat(1 << 20)})).refused(413, "too-large");
    let endless_chunk = format!("transfer-encoding: chunked\r\n\r\nffffff\r\n{}", " ".repeat(17 << 10));
    for rest in ["content-length: 1000000000\r\n\r\n", &endless_chunk] {
        let mut stream = server.connect().unwrap();
        write!(stream, "POST /api/tables HTTP/1.1\r\nhost: x\r\nconnection: close\r\n{rest}").unwrap();
        Reply::read(stream).unwrap().refused(413, "too-large");
    }
}

#[test]
fn the_request_rate_is_limited_for_each_address_that_the_proxy_names() {
    let server = Server::with(&["--people-per-address", "1", "--behind-proxy"]);
    let from = |chain: &str| server.send("GET /api/app/network", &[&format!("x-forwarded-for: {chain}")], "");
    let mut replies = (0..2000).map(|forged| (forged, from(&format!("198.51.100.{}, 192.0.2.1", forged % 256))));
    let (allowed, refusal) = replies.find(|(_, reply)| reply.status != 200).unwrap();
    assert!(allowed >= 100);
    refusal.refused(429, "too-many-requests");
    assert_eq!(refusal.header("retry-after"), Some("1"));
    assert_eq!((from("192.0.2.2").status, server.get("/healthz").status), (200, 200));
    eventually("the allowance returns", || (from("192.0.2.1").status == 200).then_some(()));
}

#[test]
fn new_tables_are_limited_by_address_whatever_a_header_claims() {
    let server = Server::with(&["--people-per-address", "1"]);
    let plan = json!({"count": 10, "key": "0123456789abcdefghijklmn"});
    server.post("/api/classes", plan.clone()).expect(201);
    server.send("POST /api/tables", &["x-forwarded-for: 192.0.2.1"], "{}").refused(429, "too-many-tables");
    server.post("/api/classes", plan).expect(201);
}

#[test]
fn at_the_limit_on_tables_none_is_opened_or_deleted_and_play_goes_on() {
    let server = Server::with(&["--max-tables", "3"]);
    let table = server.open_full(json!({}));
    server.post("/api/classes", json!({"count": 3})).refused(503, "no-room");
    server.post("/api/classes", json!({"count": 2})).expect(201);
    server.post("/api/tables", json!({})).refused(503, "no-room");
    server.play_any(&table).unwrap();
}

#[test]
fn connections_are_limited_in_all_and_by_address() {
    for (options, status, error) in
        [(["--max-connections", "10"], 503, "busy"), (["--people-per-address", "1"], 429, "too-many-connections")]
    {
        let server = Server::with(&options);
        let mut sockets: Vec<_> = (0..10).map(|_| server.follow(json!({"tables": []}))).collect();
        server.get("/").refused(status, error);
        sockets.pop();
        eventually("there is room again", || (server.get("/healthz").status == 200).then_some(()));
    }
}

#[test]
fn clients_that_send_slowly_hold_up_nobody() {
    let server = Server::start();
    let table = server.open_full(json!({"maxRounds": 1}));
    let half_a_move = format!(
        "POST /api/tables/{}/moves HTTP/1.1\r\nhost: x\r\nauthorization: Bearer {}\r\ncontent-length: 99\r\n\r\n{{",
        table.id,
        table.token("S")
    );
    let halves = ["GET / HT", "POST /api/engine HTTP/1.1\r\nhost: x\r\ncontent-length: 99\r\n\r\n{", &half_a_move];
    let stall =
        |half: &&str| server.connect().inspect(|mut stream| stream.write_all(half.as_bytes()).unwrap()).unwrap();
    let stalled: Vec<_> = halves.iter().cycle().take(90).map(stall).collect();
    server.play_out(&table);
    server.post("/api/engine", json!({"position": {"text": "start"}})).expect(200);
    for stream in stalled {
        stream.set_nonblocking(true).unwrap();
        assert!(stream.peek(&mut [0]).is_err(), "the others had to wait until the slow clients were cut off");
    }
}

#[test]
fn a_class_of_forty_behind_one_address_stays_within_the_limits() {
    let server = Server::start();
    let class = server.post("/api/classes", json!({"count": 20, "maxRounds": 1})).expect(201);
    let mut connections = Vec::new();
    let mut sockets = Vec::new();
    for opened in class["tables"].as_array().unwrap() {
        let mut table = Table { id: text(&opened["id"]), invite: text(&opened["invite"]), tokens: Vec::new() };
        for _ in 0..2 {
            // A browser opens six connections, and asks for each of the app's files.
            connections.extend((0..6).map(|_| server.connect().unwrap()));
            (0..150).for_each(|_| assert_eq!(server.get("/app.webmanifest").status, 200));
            let ticket = server.sit(&table, json!({})).expect(201);
            sockets.push(server.follow(json!({"tables": [{"id": table.id, "token": ticket["token"]}]})));
            table.tokens.push((text(&ticket["seat"]), text(&ticket["token"])));
        }
        server.play_out(&table);
    }
}

#[test]
fn a_flood_of_engine_requests_is_refused_past_the_queue_and_starves_no_computer_seat() {
    let server = Server::start();
    let ask =
        |seed| server.begin("POST /api/engine", &[], &json!({"puzzle": {"grade": "hard", "seed": seed}}).to_string());
    let mut flood: Vec<_> = (0..400).map(|seed| ask(seed).unwrap()).collect();
    flood.iter().for_each(|stream| stream.set_nonblocking(true).unwrap());
    let refused = eventually("a request is refused", || {
        let mut status = [0; 12];
        flood.iter().position(|stream| stream.peek(&mut status).is_ok() && status.ends_with(b"503"))
    });
    let refused = flood.swap_remove(refused);
    refused.set_nonblocking(false).unwrap();
    Reply::read(refused).unwrap().refused(503, "busy");

    let table = server.open_full(json!({"computers": {"S": "perfect"}}));
    eventually("the computer moves", || (server.view(&table)["turn"] == 1).then_some(()));
    assert!(flood.iter().any(|stream| stream.peek(&mut [0]).is_err()), "the computer waited for the whole queue");
}

#[test]
fn clients_that_fall_silent_are_let_go() {
    let server = Server::start();
    let table = server.open_full(json!({}));
    let mut socket = server.follow(json!({"tables": [{"id": table.id, "token": table.token("S")}]}));
    assert_eq!(socket.next()["table"]["seats"][0]["connected"], true);
    let (mut headless, mut bodiless) = (server.connect().unwrap(), server.connect().unwrap());
    headless.write_all(b"GET / HT").unwrap();
    bodiless
        .write_all(b"POST /api/tables HTTP/1.1\r\nhost: x\r\nconnection: close\r\ncontent-length: 9\r\n\r\n{")
        .unwrap();

    Reply::read(bodiless).unwrap().refused(408, "too-slow");
    assert_eq!(headless.read(&mut [0]).unwrap(), 0);
    eventually("the seat shows as away", || (server.view(&table)["seats"][0]["connected"] == false).then_some(()));
}

#[test]
fn at_the_cap_on_events_a_table_takes_only_a_resignation() {
    let mut server = Server::start();
    let table = server.open_full(json!({}));
    server.stop();
    let fill = r#"WITH RECURSIVE n (i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < 199998)
        INSERT INTO events SELECT 1, i, 0, '{"take-back-declined":"S"}' FROM n"#;
    rusqlite::Connection::open(server.database()).unwrap().execute(fill, []).unwrap();
    server.resume();
    server.play(&table, "S", "A", 0).expect(200);
    server.play(&table, "S", "A", 0).expect(200);
    server.play(&table, "N", "a", 1).refused(409, "too-long");
    for (action, body) in [
        ("take-back", json!({"step": "ask", "turn": 1})),
        ("name", json!({"name": "x"})),
        ("vacancy", json!({})),
        ("token", json!({})),
    ] {
        server.act(&table, "N", action, body).refused(409, "too-long");
    }
    assert_eq!(server.act(&table, "N", "resignation", json!({})).expect(200)["winner"], "S");
}

#[test]
fn a_crowded_server_keeps_its_last_places_for_pages_and_none_for_idle_connections() {
    let server = Server::with(&["--max-connections", "20"]);
    let table = server.open(json!({}));
    let _idle: Vec<_> = (0..16).map(|_| server.connect().unwrap()).collect();
    let mut stream = server.connect().unwrap();
    stream.write_all(b"GET /healthz HTTP/1.1\r\nhost: x\r\n\r\n").unwrap();
    assert_eq!(Reply::read(stream).unwrap().header("connection"), Some("close"));
    assert_eq!(server.follow(json!({"tables": [{"id": table.id}]})).next()["kind"], "table");
}

/// Sends each kind of request that opens a table more often than the address's allowance has room for, while the server
/// must refuse it. Then it checks that exactly the unused part of the allowance is left.
fn assert_refusals_cost_no_allowance(options: &[&str], error: &str, fill: impl Fn(&Server)) {
    let server = Server::with(&[&["--people-per-address", "1"], options].concat());
    let table = server.open_full(json!({}));
    server.act(&table, "S", "resignation", json!({})).expect(200);
    let class = bearer(&text(&server.post("/api/classes", json!({"count": 1})).expect(201)["token"]));
    let [tournament, _] = [(); 2].map(|()| Tournament::open(&server, 4, json!({})));
    fill(&server);
    for _ in 0..7 {
        server.post("/api/tables", json!({})).refused(503, error);
        server.post("/api/classes", json!({"count": 2})).refused(503, error);
        server.send("POST /api/class/tables", &[&class], r#"{"number": 2}"#).refused(503, error);
        server.act(&table, "S", "rematch", json!({})).refused(503, error);
        server.post("/api/tournaments", json!({"names": ["A", "B"]})).refused(503, error);
        tournament.act(&server, "rounds", json!({"round": 1})).refused(503, error);
    }
    server.post("/api/classes", json!({"count": 6})).refused(503, error);
    server.post("/api/classes", json!({"count": 7})).refused(429, "too-many-tables");
}

#[test]
fn a_refusal_at_the_limit_on_tables_costs_none_of_the_allowance() {
    assert_refusals_cost_no_allowance(&["--max-tables", "2"], "no-room", |_| {});
}

#[cfg(target_os = "linux")]
#[test]
fn a_refusal_for_a_full_disk_costs_none_of_the_allowance() {
    assert_refusals_cost_no_allowance(&[], "storage", |server| {
        let limits = (0, rlimit::INFINITY);
        rlimit::prlimit(server.pid() as i32, rlimit::Resource::FSIZE, Some(limits), None).unwrap();
    });
}

#[test]
fn a_rematch_and_a_pairing_count_against_the_allowance_once() {
    let server = Server::with(&["--people-per-address", "1"]);
    let table = server.open_full(json!({}));
    server.act(&table, "S", "resignation", json!({})).expect(200);
    let tournament = Tournament::open(&server, 4, json!({}));
    for _ in 0..2 {
        server.act(&table, "S", "rematch", json!({})).expect(200);
        tournament.pair(&server, 1);
    }
    server.post("/api/classes", json!({"count": 6})).refused(429, "too-many-tables");
    server.post("/api/classes", json!({"count": 5})).expect(201);
}
