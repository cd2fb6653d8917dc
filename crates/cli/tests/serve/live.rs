//! Following tables over a WebSocket.

use serde_json::{Value, json};
#[cfg(unix)]
use tokio_tungstenite::tungstenite::{Message, protocol::frame::coding::CloseCode};

use crate::server::Server;

fn presence(update: &Value) -> Value {
    let table = &update["table"];
    json!([table["seats"][0]["connected"], table["seats"][1]["connected"], table["spectators"]])
}

#[test]
fn everyone_at_a_table_hears_of_each_move_and_of_who_is_there() {
    let server = Server::start();
    let table = server.open_full(json!({}));
    let mut spectator = server.follow(json!({"tables": [{"id": table.id}]}));
    assert_eq!(presence(&spectator.next()), json!([false, false, 1]));
    let mut north = server.follow(json!({"tables": [{"id": table.id, "token": table.token("N")}]}));
    assert_eq!(presence(&north.next()), json!([false, true, 1]));
    assert_eq!(presence(&spectator.next()), json!([false, true, 1]));

    let position = server.play(&table, "S", "A", 0).expect(200)["position"].clone();
    for update in [spectator.next(), north.next()] {
        assert_eq!((&update["kind"], &update["table"]["position"]), (&json!("move"), &position));
        assert!(!update.to_string().contains(table.token("N")) && !update.to_string().contains(&table.invite));
    }
    drop(north);
    assert_eq!(presence(&spectator.next()), json!([false, false, 1]));
}

#[test]
fn one_socket_follows_many_tables_unseen_and_names_those_it_cannot() {
    let server = Server::start();
    let (first, second) = (server.open_full(json!({})), server.open_full(json!({})));
    let tables = json!([{"id": first.id}, {"id": second.id}, {"id": "none"}, {"id": first.id, "token": "wrong"}]);
    let mut socket = server.follow(json!({"tables": tables, "unseen": true}));
    let updates = [(); 4].map(|()| socket.next());
    assert_eq!(updates.iter().filter(|update| presence(update) == json!([false, false, 0])).count(), 2);
    for (id, error) in [("none", "no-table"), (&first.id, "no-token")] {
        assert!(updates.iter().any(|update| update["id"] == id && update["error"] == error), "{error}");
    }
    server.play_any(&second);
    assert_eq!(socket.next()["table"]["id"], second.id);
}

#[test]
fn a_socket_that_names_a_table_twice_is_one_spectator() {
    let server = Server::start();
    let table = server.open_full(json!({}));
    let mut socket = server.follow(json!({"tables": [{"id": table.id}, {"id": table.id}]}));
    assert_eq!(socket.next()["table"]["spectators"], 1);
}

#[test]
fn a_bad_request_to_follow_is_refused() {
    let server = Server::start();
    for request in [json!({}), json!({"tables": vec![json!({"id": "x"}); 101]})] {
        assert_eq!(server.follow(request).next()["error"], "invalid");
    }
    assert!(server.get("/api/live").refused(422, "invalid").contains("WebSocket"));
}

#[test]
fn a_page_that_stops_reading_holds_up_nobody_and_catches_up_later() {
    let server = Server::start();
    let table = server.open_full(json!({"goal": 12}));
    // A hundred copies of each update soon fill the socket's buffers.
    let mut asleep = server.follow(json!({"tables": vec![json!({"id": table.id}); 100], "unseen": true}));
    asleep.next();
    let mut awake = server.follow(json!({"tables": [{"id": table.id}], "unseen": true}));
    awake.next();
    for turn in 1..=60 {
        server.play_any(&table).unwrap();
        assert_eq!(awake.next()["table"]["turn"], turn);
    }
    let mut caught_up = 0;
    let mut received = 0;
    while caught_up < 100 {
        caught_up += usize::from(asleep.next()["table"]["turn"] == 60);
        received += 1;
    }
    assert!(received < 6000, "the server kept every update for it");
}

#[cfg(unix)]
#[test]
fn a_shutdown_tells_the_pages_and_does_not_wait_for_a_stuck_request() {
    let mut server = Server::start();
    let table = server.open_full(json!({}));
    let mut stuck = server.connect().unwrap();
    std::io::Write::write_all(&mut stuck, b"POST /api/tables HTTP/1.1\r\nhost: x\r\ncontent-length: 9\r\n\r\n{")
        .unwrap();
    let mut socket = server.follow(json!({"tables": [{"id": table.id}]}));
    socket.next();
    server.stop();
    assert!(matches!(socket.0.read(), Ok(Message::Close(Some(frame))) if frame.code == CloseCode::Restart));
}
