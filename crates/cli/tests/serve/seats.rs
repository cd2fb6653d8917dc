//! Opening tables and classes, and taking seats.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::client::{Reply, Table, bearer, text};
use crate::server::Server;

const KEY: &str = "0123456789abcdefghijklmn";

fn at_once(count: usize, send: impl Fn() -> Reply + Sync) -> Vec<Reply> {
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..count).map(|_| scope.spawn(&send)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn the_maker_sits_south_and_the_invite_fills_the_rest_in_order() {
    let server = Server::start();
    let seats = |plan| server.open_full(plan).tokens.into_iter().map(|(seat, _)| seat).collect::<String>();
    assert_eq!(seats(json!({"players": 2, "goal": 10})), "SN");
    assert_eq!(seats(json!({"players": 3})), "SEN");
    assert_eq!(seats(json!({"players": 3, "seat": "north"})), "NSE");
    assert_eq!(seats(json!({"players": 3, "computers": {"S": "easy"}})), "EN");
    assert_eq!(server.send("POST /api/tables", &[], "").expect(201)["seat"], "S");
}

#[test]
fn the_id_alone_lets_one_watch_but_not_sit() {
    let server = Server::start();
    let (table, other) = (server.open(json!({})), server.open(json!({})));
    let view = server.view(&table);
    assert_eq!((&view["position"], &view["turn"]), (&json!("4-4-4-4-4-4-4-4-4-4-4-4/SSSSSSNNNNNN/0-0/S/S"), &json!(0)));
    for request in [json!({}), json!({"invite": ""}), json!({"invite": table.id}), json!({"invite": other.invite})] {
        server.post(&format!("/api/tables/{}/seats", table.id), request).refused(403, "wrong-invite");
    }
    server.sit(&table, json!({"seat": "S"})).refused(409, "full");
    server.sit(&table, json!({"seat": "E"})).refused(422, "invalid");
    server.sit(&table, json!({})).expect(201);
    server.sit(&table, json!({})).refused(409, "full");
    server.get("/api/tables/nothing").refused(404, "no-table");
    server.get("/api/tables/%ff").refused(404, "no-table");
}

#[test]
fn a_bad_plan_is_refused_with_its_cause() {
    let server = Server::start();
    for (plan, cause) in [
        (json!({"players": 4}), "2 or 3 players"),
        (json!({"goal": 13}), "7 to 12"),
        (json!({"maxRounds": 0}), "at least one round"),
        (json!({"max_rounds": 1}), "unknown field"),
        (json!({"seat": "E"}), "no East"),
        (json!({"first": "E"}), "no East"),
        (json!({"computers": {"E": "easy"}}), "no East"),
        (json!({"computers": {"N": "clever"}}), "not a level"),
        (json!({"computers": {"S": "easy", "N": "easy"}}), "a person's"),
        (json!({"seat": "N", "computers": {"N": "easy"}}), "both"),
        (json!({"rules": "last-eight=sometimes"}), "sometimes"),
        (json!({"players": 3, "rules": "nam-nam"}), "Nam-Nam is for two players only"),
        (json!({"key": "short"}), "22"),
        (json!({"count": 2}), "/api/classes"),
        (json!([]), "JSON object"),
    ] {
        let message = server.post("/api/tables", plan.clone()).refused(422, "invalid");
        assert!(message.contains(cause), "{plan}: {message}");
    }
}

#[test]
fn a_repeated_request_gets_the_same_table_and_the_same_seat_even_after_a_restart() {
    let mut server = Server::start();
    let answers = |replies: Vec<Reply>| replies.iter().map(|reply| reply.expect(201)).collect::<HashSet<Value>>();
    let plan = json!({"players": 3, "key": KEY});
    assert_eq!(answers(at_once(6, || server.post("/api/tables", plan.clone()))).len(), 1);
    let table = server.open(plan.clone());
    let request = json!({"key": KEY.to_uppercase()});
    let east = answers(at_once(6, || server.sit(&table, request.clone())));
    assert_eq!(east.len(), 1);
    assert_eq!(server.sit(&table, json!({})).expect(201)["seat"], "N");

    server.kill();
    server.resume();
    assert_eq!(server.open(plan).tokens, table.tokens);
    assert!(east.contains(&server.sit(&table, request).expect(201)));
    assert_ne!(server.open(json!({"players": 2, "key": KEY})).id, table.id);
}

#[test]
fn of_many_racing_for_the_last_seat_one_gets_it() {
    let server = Server::start();
    let table = server.open(json!({}));
    let mut statuses: Vec<u16> =
        at_once(6, || server.sit(&table, json!({}))).iter().map(|reply| reply.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [201, 409, 409, 409, 409, 409]);
}

#[test]
fn a_token_finds_its_seat_and_a_typed_invite_its_table() {
    let server = Server::start();
    let table = server.open_full(json!({}));
    let route = format!("GET /api/tables/{}/seat", table.id);
    let ticket = server.send(&route, &[&bearer(table.token("N"))], "").expect(200);
    assert_eq!(ticket, json!({"id": table.id, "invite": table.invite, "seat": "N", "token": table.token("N")}));
    server.send(&route, &[], "").refused(401, "no-token");

    let typed = table.invite.to_uppercase().replace('-', " ");
    assert_eq!(server.post("/api/invites", json!({"invite": typed})).expect(200)["id"], table.id);
    server.post("/api/invites", json!({"invite": table.id})).refused(404, "no-table");
}

#[test]
fn names_stay_text_in_the_view_and_the_record() {
    let server = Server::start();
    let name = "Ɔ \"] [Goal \"7\"] <b>{ɛ}\\";
    let table = server.open(json!({"name": format!(" {name} ")}));
    server.sit(&table, json!({"name": "ɛ".repeat(41)})).refused(413, "long-name");
    server.sit(&table, json!({"name": "a\n\u{1b}[2Jb"})).expect(201);
    let record = server.record(&table);
    assert_eq!((record.tag("South"), record.tag("North")), (Some(name), Some("a �[2Jb")));
    assert_eq!(record.game().settings().goal, 10);
    assert_eq!(server.view(&table)["seats"][0]["name"], name);
}

#[test]
fn a_class_is_many_tables_with_open_seats_that_its_token_finds_again() {
    let server = Server::start();
    let plan = json!({"count": 20, "title": "Class 4", "maxRounds": 1, "key": KEY});
    let class = server.post("/api/classes", plan.clone()).expect(201);
    assert_eq!(server.post("/api/classes", plan).expect(201), class);
    assert_eq!(server.send("GET /api/class", &[&bearer(&text(&class["token"]))], "").expect(200), class);
    server.send("GET /api/class", &[&bearer(KEY)], "").refused(404, "no-table");

    let tables = class["tables"].as_array().unwrap();
    assert_eq!(tables.iter().map(|table| &table["invite"]).collect::<HashSet<_>>().len(), 20);
    let last = Table { id: text(&tables[19]["id"]), invite: text(&tables[19]["invite"]), tokens: Vec::new() };
    assert_eq!(server.sit(&last, json!({})).expect(201)["seat"], "S");
    let record = server.record(&last);
    assert_eq!((record.tag("Event"), record.tag("Board")), (Some("Class 4"), Some("20")));
    for plan in [json!({}), json!({"count": 0}), json!({"count": 51}), json!({"count": 1, "seat": "S"})] {
        server.post("/api/classes", plan).refused(422, "invalid");
    }
}
