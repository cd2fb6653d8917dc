//! One address's uploads leave memory for everyone else's. The fairness of the engine's queue is tested in the server's
//! `routes/tests.rs`, where the queue can be held still.

use std::io::Write;
use std::net::TcpStream;

use serde_json::json;

use crate::client::Reply;
use crate::server::{Server, eventually};

const CROWD: &str = "x-forwarded-for: [2001:db8::1]";
const OTHER: &str = "x-forwarded-for: [2001:db8:1::1]";

fn is_answered(stream: &TcpStream) -> bool {
    stream.set_nonblocking(true).unwrap();
    let is_answered = stream.peek(&mut [0]).is_ok();
    stream.set_nonblocking(false).unwrap();
    is_answered
}

#[test]
fn stalled_uploads_give_way_to_one_that_arrives() {
    let server = Server::with(&["--behind-proxy"]);
    let stall = |_| {
        let mut stream = server.connect().unwrap();
        let head = format!(
            "POST /api/engine HTTP/1.1\r\nhost: x\r\nconnection: close\r\n{CROWD}\r\ncontent-length: {}",
            4 << 20
        );
        stream.write_all(format!("{head}\r\n\r\n{}", " ".repeat((4 << 20) - 1)).as_bytes()).unwrap();
        stream
    };
    let mut stalled: Vec<_> = (0..17).map(stall).collect();
    let first = eventually("one is refused", || stalled.iter().position(is_answered));
    Reply::read(stalled.remove(first)).unwrap().refused(503, "busy");

    let large = json!({"read": {"text": format!("A{}a", " ".repeat(20 << 10))}}).to_string();
    for address in [CROWD, OTHER] {
        assert_eq!(
            server.send("POST /api/engine", &[address], &large).expect(200)["records"][0]["saved"]["game"]["moves"],
            "Aa"
        );
    }
}
