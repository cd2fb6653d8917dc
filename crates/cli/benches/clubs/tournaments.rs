//! What a tournament costs while it is played: its reviews, and the messages to its followers.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use baawa_engine::Random;
use baawa_rules::{Pit, Players, Position, Round, Rules};
use futures_util::StreamExt;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::time::sleep;

use crate::follower::Follower;
use crate::hosted::{Http, Server, data_folder, follow};

const LONG_HALF: usize = 150;
const BETWEEN_RESULTS: Duration = Duration::from_millis(175);

/// A server with one tournament.
struct Club {
    server: Server,
    http: Http,
    slips: Value,
    rules: Rules,
    random: Random,
    _data: TempDir,
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn random_round(start: Position, rules: Rules, random: &mut Random) -> Result<Round> {
    let mut round = Round::new(start, rules);
    while let Some(pit) = random.pick(&round.legal_moves().collect::<Vec<Pit>>()) {
        round.play(pit)?;
    }
    Ok(round)
}

impl Club {
    async fn open(program: &str, players: usize, rules: &str) -> Result<Self> {
        let data = data_folder()?;
        let server = Server::of(program, data.path())?;
        let mut http = Http::to(server.port);
        let names: Vec<_> = (0..players).map(|number| format!("Player {number}")).collect();
        let slips = http.ask("POST /api/tournaments", "", json!({"names": names, "rules": rules})).await?;
        Ok(Self { server, http, slips, rules: rules.parse()?, random: Random::new(1), _data: data })
    }

    /// Asks as the organiser. `ID` in the request stands for the tournament's id.
    async fn ask(&mut self, request: &str, body: Value) -> Result<Value> {
        self.http.ask(&request.replace("ID", text(&self.slips["id"])), text(&self.slips["token"]), body).await
    }

    async fn pair(&mut self, round: usize) -> Result<Vec<Value>> {
        let view = self.ask("POST /api/tournaments/ID/rounds", json!({"round": round})).await?;
        view["rounds"][round - 1].as_array().cloned().context("no pairings")
    }

    /// Plays random moves, in a half of at least `fewest_moves`. Returns the id of the next table.
    async fn play_half(&mut self, pairing: &Value, table: &str, fewest_moves: usize) -> Result<String> {
        let mut view = self.ask(&format!("GET /api/tables/{table}"), Value::Null).await?;
        let start = text(&view["position"]).parse()?;
        let mut round = Round::new(Position::start(Players::Two), self.rules);
        while round.turns().len() < fewest_moves {
            round = random_round(start, self.rules, &mut self.random)?;
        }
        for (number, turn) in round.turns().iter().enumerate() {
            let player = pairing["players"][usize::from(view["toMove"] == "N")].as_u64().context("no player")?;
            let token = text(&self.slips["players"][player as usize]["token"]);
            let ask = json!({"pit": turn.pit.to_string(), "turn": number});
            view = self.http.ask(&format!("POST /api/tables/{table}/moves"), token, ask).await?;
        }
        ensure!(view["toMove"].is_null(), "the half is not over");
        Ok(text(&view["rematch"]["id"]).to_owned())
    }

    async fn lessons_from(&mut self, tables: usize) -> Result<Value> {
        let started = Instant::now();
        loop {
            let lessons = self.ask("GET /api/app/tournaments/ID/lessons", Value::Null).await?;
            if lessons["reviewed"] == tables {
                return Ok(lessons);
            }
            ensure!(started.elapsed() < Duration::from_secs(600), "the reviews do not end");
            sleep(Duration::from_millis(100)).await;
        }
    }

    /// Fields 14 and 15 of `stat` are the time in the program and in the kernel, in hundredths of a second.
    fn processor_time(&self) -> Result<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.server.process.id()))?;
        let ticks = stat.split(' ').skip(13).take(2).map(str::parse::<u64>).sum::<Result<u64, _>>()?;
        Ok(Duration::from_millis(10 * ticks))
    }
}

/// Five rounds of Nam-Nam for 20 players, with no pause between moves. The same games are played for every program,
/// so their totals must be those in `expected`, if it has any.
pub async fn what_to_teach(program: &str, expected: &mut Option<[u64; 3]>) -> Result<String> {
    let mut club = Club::open(program, 20, "nam-nam").await?;
    for round in 1..=5 {
        for pairing in club.pair(round).await? {
            let second = club.play_half(&pairing, text(&pairing["tables"][0]), 1).await?;
            club.play_half(&pairing, &second, 1).await?;
        }
    }
    let started = Instant::now();
    let lessons = club.lessons_from(100).await?;
    let players = lessons["players"].as_array().context("no players")?;
    let totals =
        ["choices", "best", "seedsLost"].map(|field| players.iter().filter_map(|row| row[field].as_u64()).sum());
    ensure!(players.len() == 20 && totals == *expected.get_or_insert(totals), "the lessons differ: {totals:?}");
    let (wait, processor) = (started.elapsed(), club.processor_time()?);
    Ok(format!(
        "100 halves are reviewed {wait:.1?} after the last result, for {processor:.1?} of processor time in all"
    ))
}

pub async fn move_during_review(program: &str) -> Result<String> {
    let mut club = Club::open(program, 2, "nam-nam").await?;
    let mut http = Http::to(club.server.port);
    let ticket = http.ask("POST /api/tables", "", json!({"computers": {"N": "easy"}})).await?;
    let pairing = club.pair(1).await?.remove(0);
    club.play_half(&pairing, text(&pairing["tables"][0]), LONG_HALF).await?;
    let reviewing = async {
        let started = Instant::now();
        club.lessons_from(1).await.map(|_| started.elapsed())
    };
    let moving = async {
        sleep(Duration::from_millis(20)).await;
        let (table, started) = (format!("/api/tables/{}", text(&ticket["id"])), Instant::now());
        http.ask(&format!("POST {table}/moves"), text(&ticket["token"]), json!({"pit": "A", "turn": 0})).await?;
        while http.ask(&format!("GET {table}"), "", Value::Null).await?["turn"] == 1 {
            ensure!(started.elapsed() < Duration::from_secs(60), "the computer never moved");
            sleep(Duration::from_millis(1)).await;
        }
        Ok(started.elapsed())
    };
    let (review, reply) = tokio::try_join!(reviewing, moving)?;
    Ok(format!("`easy` replies in {reply:.1?} while a half of {LONG_HALF} moves or more is reviewed in {review:.1?}"))
}

pub async fn bytes_to_followers(program: &str) -> Result<String> {
    let (few, many) = (bytes_for_a_round(program, 40).await?, bytes_for_a_round(program, 200).await?);
    Ok(format!("one round for 40 players: {:.2} MB; for 200: {:.1} MB", few as f64 / 1e6, many as f64 / 1e6))
}

/// Every player follows as the app does, and the first message on each socket counts too.
async fn bytes_for_a_round(program: &str, players: usize) -> Result<usize> {
    let mut club = Club::open(program, players, "ba-awa").await?;
    let pairings = club.pair(1).await?;
    let (bytes, follower) = (Arc::new(AtomicUsize::new(0)), Arc::new(Mutex::new(Follower::default())));
    for player in 0..players {
        let request = json!({"tables": [], "tournaments": [club.slips["id"]], "patches": true});
        let mut socket = follow(club.server.port, request).await?;
        let (bytes, follower) = (Arc::clone(&bytes), Arc::clone(&follower));
        tokio::spawn(async move {
            while let Some(Ok(message)) = socket.next().await {
                bytes.fetch_add(message.len(), Ordering::Relaxed);
                if let Some(Ok(update)) = (player == 0).then(|| serde_json::from_slice(&message.into_data())) {
                    follower.lock().unwrap().receive(&update);
                }
            }
        });
    }
    let mut tables: Vec<String> = pairings.iter().map(|pairing| text(&pairing["tables"][0]).to_owned()).collect();
    let mut pace = tokio::time::interval(BETWEEN_RESULTS);
    for _half in 0..2 {
        for (pairing, table) in pairings.iter().zip(&mut tables) {
            pace.tick().await;
            *table = club.play_half(pairing, table, 1).await?;
        }
    }
    sleep(Duration::from_secs(2)).await;
    let view = club.ask("GET /api/tournaments/ID", Value::Null).await?;
    ensure!(view["phase"] == "ready" && follower.lock().unwrap().tournament == view, "a follower is out of date");
    Ok(bytes.load(Ordering::Relaxed))
}
