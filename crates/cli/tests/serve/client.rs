//! A bare HTTP client, which can also send what a proper one would not.

use std::io::{self, Read, Write};
use std::net::TcpStream;

use baawa_rules::{Position, Record};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

use crate::server::{PATIENCE, eventually};

#[derive(Clone, Copy)]
pub struct Client {
    pub port: u16,
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    head: String,
    pub body: Vec<u8>,
}

/// A table, with the tokens of its people in the order in which they sat.
#[derive(Clone)]
pub struct Table {
    pub id: String,
    pub invite: String,
    pub tokens: Vec<(String, String)>,
}

pub struct Socket(pub WebSocket<TcpStream>);

impl Reply {
    pub fn read(mut stream: TcpStream) -> io::Result<Self> {
        let mut bytes = Vec::new();
        stream.read_to_end(&mut bytes)?;
        let end = bytes.windows(4).position(|four| four == b"\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        let head = String::from_utf8(bytes[..end].to_vec()).unwrap();
        Ok(Self { status: head[9..12].parse().unwrap(), head, body: bytes.split_off(end + 4) })
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    #[track_caller]
    pub fn expect(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", String::from_utf8_lossy(&self.body));
        serde_json::from_slice(&self.body).unwrap()
    }

    /// The refusal's message.
    #[track_caller]
    pub fn refused(&self, status: u16, error: &str) -> String {
        let refusal = self.expect(status);
        assert_eq!(refusal["error"], error);
        text(&refusal["message"])
    }
}

impl Client {
    pub fn connect(&self) -> io::Result<TcpStream> {
        let stream = TcpStream::connect(("127.0.0.1", self.port))?;
        stream.set_read_timeout(Some(PATIENCE))?;
        Ok(stream)
    }

    /// Sends a request, such as `GET /healthz`, without waiting for its reply.
    pub fn begin(&self, request: &str, headers: &[&str], body: &str) -> io::Result<TcpStream> {
        let headers: String = headers.iter().map(|header| format!("{header}\r\n")).collect();
        let head = format!("{request} HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n{headers}");
        let mut stream = self.connect()?;
        stream.write_all(format!("{head}content-length: {}\r\n\r\n{body}", body.len()).as_bytes())?;
        Ok(stream)
    }

    pub fn send(&self, request: &str, headers: &[&str], body: &str) -> Reply {
        self.begin(request, headers, body).and_then(Reply::read).unwrap()
    }

    pub fn get(&self, path: &str) -> Reply {
        self.send(&format!("GET {path}"), &[], "")
    }

    pub fn post(&self, path: &str, body: Value) -> Reply {
        self.send(&format!("POST {path}"), &["content-type: application/json"], &body.to_string())
    }

    /// Opens a table, with only its maker seated.
    pub fn open(&self, plan: Value) -> Table {
        let ticket = self.post("/api/tables", plan).expect(201);
        let tokens = vec![(text(&ticket["seat"]), text(&ticket["token"]))];
        Table { id: text(&ticket["id"]), invite: text(&ticket["invite"]), tokens }
    }

    /// Opens a table and fills its open seats.
    pub fn open_full(&self, plan: Value) -> Table {
        let mut table = self.open(plan);
        loop {
            let reply = self.sit(&table, json!({}));
            if reply.status == 409 {
                return table;
            }
            let ticket = reply.expect(201);
            table.tokens.push((text(&ticket["seat"]), text(&ticket["token"])));
        }
    }

    pub fn sit(&self, table: &Table, mut request: Value) -> Reply {
        request["invite"] = json!(table.invite);
        self.post(&format!("/api/tables/{}/seats", table.id), request)
    }

    pub fn begin_act(&self, table: &Table, seat: &str, action: &str, body: Value) -> io::Result<TcpStream> {
        self.begin(&format!("POST /api/tables/{}/{action}", table.id), &[&bearer(table.token(seat))], &body.to_string())
    }

    pub fn act(&self, table: &Table, seat: &str, action: &str, body: Value) -> Reply {
        self.begin_act(table, seat, action, body).and_then(Reply::read).unwrap()
    }

    pub fn play(&self, table: &Table, seat: &str, pit: &str, turn: u64) -> Reply {
        self.act(table, seat, "moves", json!({"pit": pit, "turn": turn}))
    }

    pub fn view(&self, table: &Table) -> Value {
        self.get(&format!("/api/tables/{}", table.id)).expect(200)
    }

    pub fn record(&self, table: &Table) -> Record {
        text(&self.view(table)["record"]).parse().unwrap()
    }

    /// Waits for any computers, then tries the first legal pit. `None` once the match is over.
    pub fn try_any(&self, table: &Table) -> Option<Reply> {
        let awaits_person = |view: &Value| {
            view["seats"]
                .as_array()
                .unwrap()
                .iter()
                .all(|seat| seat["seat"] != view["toMove"] || seat["computer"].is_null())
        };
        let view = eventually("a person is to move", || Some(self.view(table)).filter(awaits_person));
        let seat = view["toMove"].as_str()?;
        let pit =
            text(&view["position"]).parse::<Position>().unwrap().next_turns(Default::default()).next().unwrap().pit;
        Some(self.play(table, seat, &pit.to_string(), view["turn"].as_u64().unwrap()))
    }

    pub fn play_any(&self, table: &Table) -> Option<Value> {
        self.try_any(table).map(|reply| reply.expect(200))
    }

    pub fn play_out(&self, table: &Table) -> Value {
        assert!((0..1000).any(|_| self.play_any(table).is_none()), "the match goes on and on");
        self.view(table)
    }

    pub fn follow(&self, request: Value) -> Socket {
        let (mut socket, _) = tungstenite::client("ws://localhost/api/live", self.connect().unwrap()).unwrap();
        socket.send(Message::text(request.to_string())).unwrap();
        Socket(socket)
    }
}

impl Table {
    pub fn token(&self, seat: &str) -> &str {
        &self.tokens.iter().find(|(held, _)| held == seat).unwrap().1
    }
}

impl Socket {
    /// The next update that is not a beat.
    pub fn next(&mut self) -> Value {
        let updates =
            (0..10).filter_map(|_| serde_json::from_str::<Value>(self.0.read().unwrap().to_text().ok()?).ok());
        updates.into_iter().find(|update| update["kind"] != "beat").expect("an update comes")
    }
}

pub fn bearer(token: &str) -> String {
    format!("authorization: Bearer {token}")
}

#[track_caller]
pub fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not a string")).to_owned()
}

pub fn moves_of(record: &Record) -> String {
    record.line().pits().map(|pit| pit.letter()).collect()
}
