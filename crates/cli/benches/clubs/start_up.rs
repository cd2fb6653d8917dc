//! A start with many long matches on disk.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use baawa_engine::Random;
use baawa_rules::{Match, Pit, Settings};
use rusqlite::Connection;
use serde_json::{Value, json};

use crate::hosted::{Http, Server, data_folder};

const TABLES: u32 = 10_000;
const MOVES: usize = 300;

/// A match that is still in play after [`MOVES`] moves, with South to move.
fn long_match() -> Result<Match> {
    let mut random = Random::new(1);
    loop {
        let mut settings = Settings::default();
        settings.goal = 12;
        let mut game = Match::new(settings)?;
        while let Some(pit) =
            random.pick(&game.legal_moves().collect::<Vec<Pit>>()).filter(|_| game.turn_count() < MOVES)
        {
            game.play(pit)?;
        }
        if game.to_move() == Some(baawa_rules::Seat::South) {
            return Ok(game);
        }
    }
}

/// Every table is a copy of one match. South is a computer only at the oldest table, which is replayed last.
pub async fn measure(program: &str) -> Result<String> {
    let (data, game) = (data_folder()?, long_match()?);
    let server = Server::of(program, data.path())?;
    let mut http = Http::to(server.port);
    http.ask("POST /api/tables", "", json!({"goal": 12, "computers": {"S": "easy"}, "first": "N"})).await?;
    let ticket = http.ask("POST /api/tables", "", json!({"goal": 12})).await?;
    drop(server);
    let database = Connection::open(data.path().join("tables.sqlite"))?;
    database.execute_batch("BEGIN; UPDATE events SET event = (SELECT event FROM events WHERE table_key = 2 AND number = 0) WHERE number = 0")?;
    for (number, turn) in (2..).zip(game.turns()) {
        let event = json!({"moved": turn.pit.to_string()}).to_string();
        database.execute("INSERT INTO events VALUES (1, ?1 + 1, 0, ?2), (2, ?1, 0, ?2)", (number, event))?;
    }
    database.execute_batch(&format!(
        "WITH RECURSIVE keys (key) AS (SELECT 3 UNION SELECT key + 1 FROM keys WHERE key < {TABLES})
         INSERT INTO tables SELECT key, key, key FROM keys;
         INSERT INTO events SELECT key, number, time, event FROM tables CROSS JOIN events WHERE key > 2 AND table_key = 2;
         COMMIT; PRAGMA wal_checkpoint(TRUNCATE)"
    ))?;
    let started = Instant::now();
    database.execute_batch("PRAGMA integrity_check(1)")?;
    let check = started.elapsed();

    let started = Instant::now();
    let server = Server::of(program, data.path())?;
    let [id, token] = ["id", "token"].map(|field| ticket[field].as_str().unwrap_or_default());
    let ask = json!({"pit": game.legal_moves().next().context("no move")?.to_string(), "turn": MOVES});
    let view: Value = Http::to(server.port).ask(&format!("POST /api/tables/{id}/moves"), token, ask).await?;
    let answered = started.elapsed();
    ensure!(view["turn"] == MOVES + 1, "the move was not played");
    let sql = "SELECT count(*) FROM events WHERE table_key = 1";
    while database.query_row(sql, [], |row| row.get::<_, u32>(0))? as usize == MOVES + 3 {
        ensure!(started.elapsed() < Duration::from_secs(120), "the computer never moved");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    Ok(format!(
        "{TABLES} matches of {MOVES} moves: a move is saved after {answered:.2?}, and the last computer moves after \
         {:.2?}; SQLite's check alone takes {check:.2?}",
        started.elapsed()
    ))
}
