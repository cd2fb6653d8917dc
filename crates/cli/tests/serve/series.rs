//! Tables that follow one another, and putting a seat right.

use serde_json::{Value, json};

use crate::client::{Client, Reply, Table, bearer, text};
use crate::server::{Server, eventually};

const KEY: &str = "0123456789abcdefghijklmn";

fn next_of(table: &Table, view: &Value) -> Table {
    Table { id: text(&view["rematch"]["id"]), ..table.clone() }
}

fn rematch(client: &Client, table: &Table, seat: &str) -> Table {
    next_of(table, &client.act(table, seat, "rematch", json!({})).expect(200))
}

fn resign(client: &Client, table: &Table, seat: &str) -> Value {
    client.act(table, seat, "resignation", json!({})).expect(200)
}

fn wins(view: &Value) -> Value {
    json!([view["seats"][0]["wins"], view["seats"][1]["wins"]])
}

#[test]
fn rematches_keep_a_running_score_and_one_can_be_declined() {
    let mut server = Server::start();
    let first = server.open_full(json!({}));
    let mut table = first.clone();
    for loser in ["S", "N", "N"] {
        resign(&server, &table, loser);
        table = rematch(&server, &table, "N");
    }
    server.play_any(&table);
    server.kill();
    server.resume();
    let view = server.view(&table);
    assert_eq!((wins(&view), &view["series"]["first"]), (json!([2, 1]), &json!(first.id)));

    server.act(&table, "N", "closure", json!({})).refused(409, "under-way");
    for _ in 0..2 {
        let closed = server.act(&table, "S", "closure", json!({})).expect(200);
        assert_eq!(
            (&closed["status"], &closed["toMove"], wins(&closed)),
            (&json!("closed"), &Value::Null, json!([2, 1]))
        );
    }
    assert_eq!(server.view(&table)["declinedBy"], "S");
    let earlier = Table { id: text(&view["series"]["earlier"]), ..first };
    assert_eq!(server.view(&earlier)["rematch"]["declinedBy"], "S");
    server.play(&table, "S", "A", 1).refused(409, "over");
    assert_eq!(server.view(&rematch(&server, &table, "S"))["toMove"], "N");
}

#[test]
fn a_table_whose_guest_never_came_is_closed_with_no_winner() {
    let server = Server::start();
    let (table, full) = (server.open(json!({})), server.open_full(json!({})));
    server.play_any(&table);
    assert_eq!([0, 1].map(|seat| server.view(&table)["seats"][seat]["mayClose"].clone()), [true, false]);
    let closed = server.act(&table, "S", "closure", json!({})).expect(200);
    assert_eq!((&closed["status"], &closed["winner"]), (&json!("closed"), &Value::Null));
    server.sit(&table, json!({})).refused(409, "over");
    server.act(&full, "S", "closure", json!({})).refused(409, "under-way");
    assert_eq!(resign(&server, &server.open(json!({})), "S")["winner"], "N", "resigning stays as released");
}

#[test]
fn two_rounds_with_a_head_start_are_two_tables_and_one_result() {
    let server = Server::with(&["--max-tables", "1"]);
    let first = server.open_full(json!({"twoRounds": true, "headStart": {"seat": "N", "pits": 2}}));
    assert_eq!(server.view(&first)["position"], "4-4-4-4-4-4-4-4-4-4-4-4/NNSSSSNNNNNN/0-0/S/S");
    let after_one = server.play_out(&first);
    assert_eq!((&after_one["twoRounds"]["isOver"], wins(&after_one)), (&json!(false), json!([0, 0])));
    let second = next_of(&first, &after_one);
    assert_eq!(server.view(&second)["position"], "4-4-4-4-4-4-4-4-4-4-4-4/NNSSSSNNNNNN/0-0/N/N");
    for action in ["closure", "vacancy"] {
        server.act(&second, "S", action, json!({})).refused(409, "under-way");
    }

    let after_two = resign(&server, &second, "N");
    let south = after_one["twoRounds"]["seeds"]["S"].as_u64().unwrap() + 48;
    let total = json!({"round": 2, "seeds": {"S": south, "E": 0, "N": 96 - south}, "isOver": true, "winner": "S"});
    assert_eq!(
        (&after_two["twoRounds"], wins(&after_two), &after_two["rematch"]),
        (&total, json!([1, 0]), &Value::Null)
    );
    for plan in [json!({"twoRounds": true, "players": 3}), json!({"twoRounds": true, "maxRounds": 6})] {
        assert!(server.post("/api/tables", plan).refused(422, "invalid").contains("twoRounds"));
    }
    server.post("/api/classes", json!({"count": 1, "headStart": {"seat": "S", "pits": 4}})).refused(422, "invalid");
}

#[test]
fn a_head_start_that_forms_do_not_offer_is_still_accepted() {
    let server = Server::start();
    let table = server.open_full(json!({"goal": 8, "headStart": {"seat": "S", "pits": 3}}));
    assert_eq!(server.play_any(&table).unwrap()["headStart"], json!({"seat": "S", "pits": 3}));
}

#[test]
fn a_rematch_for_three_keeps_the_computer_that_took_over_unless_its_person_asks() {
    let server = Server::start();
    for (asker, computer) in [("E", json!("easy")), ("S", Value::Null)] {
        let table = server.open_full(json!({"players": 3, "maxRounds": 1}));
        server.play_any(&table);
        assert_eq!(resign(&server, &table, "S")["seats"][0]["handedOverAt"], 1);
        server.play_out(&table);
        let next = server.play_out(&rematch(&server, &table, asker));
        assert_eq!(server.view(&table)["seats"][0]["isInRematch"], computer.is_null());
        assert_eq!((&next["seats"][0]["computer"], &next["toMove"]), (&computer, &Value::Null));
    }
}

#[test]
fn a_replaced_token_and_its_key_hold_nothing_anywhere_in_the_series() {
    let mut server = Server::start();
    let plan = json!({"key": KEY});
    let first = server.open(plan.clone());
    resign(&server, &first, "S");
    let second = rematch(&server, &first, "S");
    resign(&server, &second, "S");
    let third = rematch(&server, &second, "S");
    let mut thief = server.follow(json!({"tables": [{"id": third.id, "token": third.token("S")}]}));
    thief.next();

    server.act(&second, "S", "token", json!({"key": KEY})).refused(422, "invalid");
    let request = json!({"key": KEY.to_uppercase()});
    let ticket = server.act(&second, "S", "token", request.clone()).expect(200);
    assert_eq!(thief.next()["error"], "no-token");
    server.kill();
    server.resume();
    assert_eq!(server.act(&second, "S", "token", request).expect(200), ticket);
    server.act(&second, "S", "token", json!({})).refused(401, "no-token");
    server.post("/api/tables", plan).refused(401, "no-token");
    server.sit(&first, json!({"key": KEY})).refused(401, "no-token");
    for table in [&first, &second, &third] {
        let route = format!("GET /api/tables/{}/seat", table.id);
        server.send(&route, &[&bearer(table.token("S"))], "").refused(401, "no-token");
        assert_eq!(server.send(&route, &[&bearer(&text(&ticket["token"]))], "").expect(200)["seat"], "S");
    }
}

#[test]
fn a_request_begun_with_a_token_that_is_then_replaced_does_nothing() {
    let server = Server::start();
    let table = server.open_full(json!({}));
    let mut stream = server.connect().unwrap();
    let head = format!("POST /api/tables/{}/resignation HTTP/1.1\r\nhost: x\r\nconnection: close", table.id);
    let begun = format!("{head}\r\n{}\r\ncontent-length: 2\r\n\r\n{{", bearer(table.token("S")));
    std::io::Write::write_all(&mut stream, begun.as_bytes()).unwrap();
    server.act(&table, "S", "token", json!({})).expect(200);
    std::io::Write::write_all(&mut stream, b"}").unwrap();
    Reply::read(stream).unwrap().refused(401, "no-token");
}

#[test]
fn a_pupil_stands_up_before_playing_and_the_teacher_frees_adds_and_ends() {
    let server = Server::start();
    let teacher = server.post("/api/classes", json!({"count": 1, "title": "Class 4", "goal": 8})).expect(201);
    let stranger = server.post("/api/classes", json!({"count": 1})).expect(201);
    let opened = &teacher["tables"][0];
    let mut table = Table { id: text(&opened["id"]), invite: text(&opened["invite"]), tokens: Vec::new() };
    let sit = |table: &mut Table, name: &str| {
        let ticket = server.sit(table, json!({"name": name})).expect(201);
        table.tokens.insert(0, (text(&ticket["seat"]), text(&ticket["token"])));
    };
    table.tokens.extend([("teacher".into(), text(&teacher["token"])), ("stranger".into(), text(&stranger["token"]))]);
    sit(&mut table, "Wrong table");
    server.act(&table, "teacher", "closure", json!({})).refused(409, "seat-empty");
    server.act(&table, "S", "closure", json!({})).refused(409, "under-way");
    assert_eq!(server.act(&table, "S", "vacancy", json!({})).expect(200)["seats"][0]["person"], false);
    server.play(&table, "S", "A", 0).refused(401, "no-token");
    sit(&mut table, "Playr");
    sit(&mut table, "player");
    let renamed = server.act(&table, "S", "name", json!({"name": "Player"})).expect(200);
    assert_eq!((&renamed["seats"][0]["name"], &renamed["seats"][1]["hasNamesake"]), (&json!("Player"), &json!(true)));

    server.play_any(&table);
    server.act(&table, "S", "vacancy", json!({})).refused(409, "under-way");
    resign(&server, &table, "S");
    let mut table = rematch(&server, &table, "S");
    server.play_any(&table);
    for (who, action, body) in [
        ("S", "vacancy", json!({"seat": "N"})),
        ("stranger", "vacancy", json!({"seat": "N"})),
        ("stranger", "closure", json!({})),
    ] {
        server.act(&table, who, action, body).refused(401, "no-token");
    }
    assert_eq!(wins(&server.act(&table, "teacher", "vacancy", json!({"seat": "N"})).expect(200)), json!([0, 0]));
    let view = server.view(&table);
    assert_eq!([&view["mayEnd"], &view["seats"][1]["mayClose"], &view["seats"][1]["isOffered"]], [false; 3]);
    for who in ["teacher", "S"] {
        server.act(&table, who, "closure", json!({})).refused(409, "seat-empty");
    }
    sit(&mut table, "With the printed code");
    assert_eq!(server.view(&table)["mayEnd"], true);
    (0..2).for_each(|_| drop(server.play_any(&table).unwrap()));
    assert_eq!(server.act(&table, "teacher", "closure", json!({})).expect(200)["status"], "closed");

    let add = |number: u32| {
        server.send(
            "POST /api/class/tables",
            &[&bearer(table.token("teacher"))],
            &json!({"number": number}).to_string(),
        )
    };
    let class = add(2).expect(201);
    assert_eq!((add(2).expect(201), class["tables"].as_array().unwrap().len()), (class.clone(), 2));
    let added = server.record(&Table { id: text(&class["tables"][1]["id"]), ..table.clone() });
    assert_eq!((added.tag("Event"), added.tag("Board"), added.game().settings().goal), (Some("Class 4"), Some("2"), 8));
    add(51).refused(422, "invalid");
}

#[test]
fn the_second_round_opens_after_a_computers_last_move_too() {
    let server = Server::start();
    let first = server.open_full(json!({"twoRounds": true, "computers": {"N": "beginner"}}));
    let second = next_of(&first, &server.play_out(&first));
    eventually("the computer starts the second round", || (server.view(&second)["turn"] == 1).then_some(()));
}

#[test]
fn a_teacher_frees_a_table_so_that_its_code_seats_new_people() {
    let server = Server::start();
    let class =
        server.post("/api/classes", json!({"count": 1, "maxRounds": 1, "computers": {"N": "beginner"}})).expect(201);
    let (id, invite) = (text(&class["tables"][0]["id"]), text(&class["tables"][0]["invite"]));
    let mut table = Table { id, invite, tokens: Vec::new() };
    let free = |table: &Table, token: &str| {
        server.send(&format!("POST /api/tables/{}/reuse", table.id), &[&crate::client::bearer(token)], "")
    };
    let (teacher, listed) = (text(&class["token"]), table.clone());
    assert_eq!(free(&table, &teacher).expect(200)["rematch"], json!(null));
    for (is_finished, status) in [(true, ["won", "drawn"]), (false, ["closed"; 2])] {
        table.tokens = vec![("S".to_owned(), text(&server.sit(&table, json!({})).expect(201)["token"]))];
        assert_eq!(server.view(&table)["seats"][0]["isOffered"], false);
        if is_finished {
            server.play_out(&table);
            table.id = text(&server.act(&table, "S", "rematch", json!({})).expect(200)["rematch"]["id"]);
            server.play_out(&table);
        }
        free(&table, table.token("S")).refused(401, "no-token");
        let freed = free(&listed, &teacher).expect(200);
        assert_eq!(freed["id"], table.id);
        assert_eq!(free(&table, &teacher).expect(200), freed);
        assert!(status.contains(&freed["status"].as_str().unwrap()) && freed["seats"][0]["isInRematch"] == false);
        table.id = text(&freed["rematch"]["id"]);
        let next = server.view(&table);
        assert_eq!(
            [&next["toMove"], &next["seats"][0]["person"], &next["seats"][1]["computer"]],
            [&json!("S"), &json!(false), &json!("beginner")]
        );
        server.play(&table, "S", "A", 0).refused(401, "no-token");
    }
}
