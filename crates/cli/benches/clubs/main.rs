//! The server's largest single jobs, on loopback: `cargo bench -p baawa --bench clubs`.
//!
//! Name parts after `--` to run only those: `teach`, `move`, `followers`, `names`, `start` and `limits`. All but the
//! last are also measured for the program that `BAAWA_BESIDE` names.

#[path = "../../tests/serve/follower.rs"]
mod follower;
#[path = "../hosted/mod.rs"]
mod hosted;
mod start_up;
mod tournaments;

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use baawa_engine::Random;
use baawa_rules::{Match, Pit, Settings};
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use hosted::{Http, Server, data_folder, follow};
use serde_json::{Value, json};
use tokio::time::timeout;

const TARGET_PAIRING: Duration = Duration::from_secs(1);
const TARGET_GROWTH: f64 = 20.0;
const TARGET_MIB: u64 = 150;
const MOST_EVENTS: u32 = 200_000;

/// The slowest of twelve Swiss rounds, from the request to its answer, with the tables on disk.
async fn slowest_pairing(players: usize) -> Result<Duration> {
    let data = data_folder()?;
    let server = Server::start(data.path())?;
    let (mut http, mut random, mut slowest) = (Http::to(server.port), Random::new(1), Duration::ZERO);
    let request = json!({"names": vec!["Player"; players], "rounds": 12});
    let opened = http.ask("POST /api/tournaments", "", request).await?;
    let [id, token] = ["id", "token"].map(|field| opened[field].as_str().unwrap_or_default());
    for round in 1..=12 {
        let started = Instant::now();
        let view = http.ask(&format!("POST /api/tournaments/{id}/rounds"), token, json!({"round": round})).await?;
        slowest = slowest.max(started.elapsed());
        ensure!(view["rounds"][round - 1].as_array().map(Vec::len) == Some(players.div_ceil(2)), "someone is unpaired");
        for board in 1..=players / 2 {
            let seeds = 40 + 4 * random.below(5);
            let result = json!({"round": round, "board": board, "seeds": [seeds, 96 - seeds]});
            http.ask(&format!("POST /api/tournaments/{id}/results"), token, result).await?;
        }
    }
    Ok(slowest)
}

/// All that a crowd is sent as it gathers at one table, one after another.
async fn bytes_to_crowd(spectators: usize) -> Result<usize> {
    let data = data_folder()?;
    let server = Server::start(data.path())?;
    let table = Http::to(server.port).ask("POST /api/tables", "", json!({})).await?;
    let mut readers = Vec::new();
    for _ in 0..spectators {
        let mut socket = follow(server.port, json!({"tables": [{"id": table["id"]}]})).await?;
        let mut bytes = socket.next().await.context("the socket closed")??.len();
        readers.push(tokio::spawn(async move {
            while let Ok(Some(Ok(message))) = timeout(Duration::from_secs(3), socket.next()).await {
                bytes += message.len();
            }
            bytes
        }));
    }
    Ok(try_join_all(readers).await?.into_iter().sum())
}

/// The peak memory when forty ask at once for a table that is as long as it may be, and not yet in memory.
async fn mib_for_longest_table() -> Result<u64> {
    let data = data_folder()?;
    let server = Server::start(data.path())?;
    let table = Http::to(server.port).ask("POST /api/tables", "", json!({"goal": 12})).await?;
    drop(server);
    let mut settings = Settings::default();
    settings.goal = 12;
    let (mut game, mut random) = (Match::new(settings)?, Random::new(1));
    let mut database = rusqlite::Connection::open(data.path().join("tables.sqlite"))?;
    let rows = database.transaction()?;
    while game.turn_count() < MOST_EVENTS as usize - 2 {
        let legal: Vec<Pit> = game.legal_moves().collect();
        game.play(random.pick(&legal).context("no move")?)?;
        // A match that ends goes back a few rounds, and on from there.
        if game.to_move().is_none() {
            (0..40).for_each(|_| _ = game.undo());
        }
    }
    for (number, turn) in (2..).zip(game.turns()) {
        rows.execute(
            "INSERT INTO events VALUES (1, ?, 0, ?)",
            (number, json!({"moved": turn.pit.to_string()}).to_string()),
        )?;
    }
    rows.commit()?;

    let server = Server::start(data.path())?;
    let request = format!("GET /api/tables/{}", table["id"].as_str().context("no id")?);
    let look = async |_| Http::to(server.port).ask(&request, "", Value::Null).await;
    ensure!(
        try_join_all((0..40).map(look)).await?.iter().all(|view| view["turn"] == MOST_EVENTS - 2),
        "moves are missing"
    );
    server.peak_mib()
}

/// The time to read each of several very long lists that hold only two names.
async fn long_lists(program: &str) -> Result<String> {
    let data = data_folder()?;
    let server = Server::of(program, data.path())?;
    let (mut http, mut times) = (Http::to(server.port), Vec::new());
    for filler in ["\n".repeat(32_000), "7,".repeat(6_000), "7 ".repeat(32_000), "\"7\",7,7,7,7,7,7,7\n".repeat(997)] {
        let started = Instant::now();
        let list = http.ask("POST /api/app/names", "", json!({"text": format!("Ama\n{filler}\nKofi")})).await;
        times.push(started.elapsed());
        let list = list?;
        let ticked = list["candidates"].as_array().into_iter().flatten().filter(|found| found["isTicked"] == true);
        // The last release answers with a plain list of names.
        let names = ticked.map(|found| &found["name"]).chain(list["names"].as_array().into_iter().flatten());
        ensure!(names.eq(["Ama", "Kofi"].iter()), "the names are wrong");
    }
    Ok(format!("32,000 line breaks: {:.1?}; other long lists: {:.1?}", times[0], &times[1..]))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    rlimit::increase_nofile_limit(2000)?;
    let parts: Vec<String> = std::env::args().skip(1).filter(|part| !part.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let beside = std::env::var("BAAWA_BESIDE").ok();
    let programs = [("this", Some(env!("CARGO_BIN_EXE_baawa"))), ("beside", beside.as_deref())];
    let mut lessons = None;
    for part in ["teach", "move", "followers", "names", "start"].into_iter().filter(|part| is_wanted(part)) {
        for (label, program) in programs.into_iter().filter_map(|(label, program)| Some((label, program?))) {
            let figures = match part {
                "teach" => tournaments::what_to_teach(program, &mut lessons).await?,
                "move" => tournaments::move_during_review(program).await?,
                "followers" => tournaments::bytes_to_followers(program).await?,
                "names" => long_lists(program).await?,
                _ => start_up::measure(program).await?,
            };
            println!("{part}, {label}: {figures}");
        }
    }
    if is_wanted("limits") { limits().await } else { Ok(()) }
}

async fn limits() -> Result<()> {
    let pairing = slowest_pairing(200).await?.max(slowest_pairing(199).await?);
    println!("pairing 199 or 200 players, the slowest round: {pairing:.0?}");
    let (few, many) = (bytes_to_crowd(90).await?, bytes_to_crowd(900).await?);
    println!("sent to 90 spectators as they join: {:.1} MB; to 900: {:.1} MB", few as f64 / 1e6, many as f64 / 1e6);
    let mib = mib_for_longest_table().await?;
    println!("peak memory for 40 requests at once for a table of {MOST_EVENTS} events: {mib} MiB");
    ensure!(
        pairing < TARGET_PAIRING && many as f64 / (few as f64) < TARGET_GROWTH && mib < TARGET_MIB,
        "a target was missed"
    );
    Ok(())
}
