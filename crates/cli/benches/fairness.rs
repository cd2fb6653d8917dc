//! How long a move waits while one address keeps the engine busy: `cargo bench -p baawa --bench fairness`.
//!
//! Every request of a load is sent again as soon as it is answered. Meanwhile the `easy` level is asked for
//! moves, from another address and from the same one.

mod server;

use std::cell::Cell;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use server::Server;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep, timeout};

const CROWD: &str = "192.0.2.1";
const OTHER: &str = "192.0.2.2";
/// It takes far longer than a quick search may.
const HARD: &str = "4-3-4-3-2-6-3-5-4-4-5-5/NNSESSNESSSN/0-0-0/N/E";
const MOVES: usize = 12;
const PAUSE: Duration = Duration::from_millis(30);
const LONGEST_WAIT: Duration = Duration::from_millis(250);
const LONGEST_RUN: Duration = Duration::from_secs(60);

struct Load {
    name: String,
    requests: Vec<String>,
    /// The bytes that each request promises and never sends.
    withheld: usize,
    /// Spaces after each move, which make it a large request.
    padding: usize,
}

fn game(position: Option<&str>, moves: &str) -> Value {
    let settings =
        json!({"players": 2, "goal": 10, "first": "S", "rules": "last-eight=turn-end", "position": position});
    json!({"settings": settings, "moves": moves, "resigned": []})
}

fn loads() -> Vec<Load> {
    let load = |name: &str, requests: Vec<String>| Load {
        name: format!("{} {name}", requests.len()),
        requests,
        withheld: 0,
        padding: 0,
    };
    // A solver remembers its answers, so the seats are turned round the board from one request to the next.
    let hard = |index: usize| {
        let mut fields: Vec<String> = HARD.split('/').map(str::to_owned).collect();
        fields[1] = fields[1].chars().cycle().skip(index).take(12).collect();
        game(Some(&fields.join("/")), "")
    };
    let reviews = |count| {
        (0..count).map(|it| json!({"review": {"game": hard(it), "round": 1, "skipped": 0}}).to_string()).collect()
    };
    let analyses = (0..300).map(|it| json!({"analyse": {"game": hard(it)}}).to_string()).collect();
    let long_record = json!({"read": {"text": "[Goal \"7\"] EaDaEfDeC\n".repeat(19_000)}}).to_string();
    vec![
        Load { name: "none".to_owned(), ..load("", Vec::new()) },
        load("reviews", reviews(40)),
        load("reviews", reviews(200)),
        load("analyses", analyses),
        load("long records", vec![long_record; 16]),
        Load { withheld: 1, padding: 20 << 10, ..load("stalled uploads", vec![" ".repeat((4 << 20) - 1); 16]) },
    ]
}

/// The answer's status and body.
async fn ask(port: u16, address: &str, body: &str, withheld: usize) -> Result<(u16, String)> {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).await?;
    stream.set_nodelay(true)?;
    let head = format!("connection: close\r\nx-forwarded-for: {address}\r\ncontent-length: {}", body.len() + withheld);
    stream
        .write_all(format!("POST /api/engine HTTP/1.1\r\nhost: localhost\r\n{head}\r\n\r\n{body}").as_bytes())
        .await?;
    let mut answer = String::new();
    stream.read_to_string(&mut answer).await?;
    let (head, body) = answer.split_once("\r\n\r\n").context("the server hung up")?;
    Ok((head[9..12].parse()?, body.to_owned()))
}

async fn keep_asking(port: u16, request: &str, withheld: usize, refused: &Cell<u32>) -> Result<()> {
    loop {
        let (status, body) = ask(port, CROWD, request, withheld).await?;
        ensure!([200, 503].contains(&status), "the load was answered with {body}");
        if status == 503 {
            refused.set(refused.get() + 1);
            // As its `Retry-After` asks.
            sleep(Duration::from_secs(1)).await;
        }
    }
}

/// The waits of the other address and of the crowd's own, shortest first.
async fn time_moves(port: u16, padding: usize) -> Result<[Vec<Duration>; 2]> {
    let request =
        json!({"choose": {"game": game(None, "A"), "level": "easy", "seed": 1}}).to_string() + &" ".repeat(padding);
    let mut waits = [Vec::new(), Vec::new()];
    sleep(Duration::from_millis(500)).await;
    for _ in 0..MOVES {
        for (address, waits) in [OTHER, CROWD].into_iter().zip(&mut waits) {
            sleep(PAUSE).await;
            let asked = Instant::now();
            let (status, body) = ask(port, address, &request, 0).await?;
            waits.push(asked.elapsed());
            ensure!(status == 200 && body.parse().is_ok_and(|pit: u8| (6..12).contains(&pit)), "a move got {body}");
        }
    }
    waits.iter_mut().for_each(|waits| waits.sort());
    Ok(waits)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    println!(
        "| Load from one address | Another's move: median, longest | Its own move | Refusals of the load |\n|---|---|---|---|"
    );
    let mut longest = Duration::ZERO;
    for Load { name, requests, withheld, padding } in loads() {
        let data = tempfile::tempdir()?;
        let server = Server::start(data.path(), &["--behind-proxy"])?;
        let refused = Cell::new(0);
        let load = try_join_all(requests.iter().map(|request| keep_asking(server.port, request, withheld, &refused)));
        let waits = tokio::select! {
            waits = timeout(LONGEST_RUN, time_moves(server.port, padding)) => waits??,
            Err(fault) = load => return Err(fault),
        };
        longest = longest.max(waits[0][MOVES - 1]).max(waits[1][MOVES - 1]);
        let [other, own] =
            waits.map(|waits| format!("{} ms, {} ms", waits[MOVES / 2].as_millis(), waits[MOVES - 1].as_millis()));
        println!("| {name} | {other} | {own} | {} |", refused.get());
    }
    ensure!(longest < LONGEST_WAIT, "a move waited {longest:?}");
    Ok(())
}
