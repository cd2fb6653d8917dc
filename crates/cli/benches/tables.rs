//! The server under load, on loopback: `cargo bench -p baawa --bench tables [-- TABLES:MOVES_A_SECOND …]`.
//!
//! Both players of every table listen on a WebSocket and move over HTTP. Moves are due on a fixed
//! schedule, and each is timed from when it was due, so a stall cannot hide by delaying the next.

mod hosted;

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use baawa_engine::Random;
use baawa_rules::{Match, Pit, Record, Seat, Settings};
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use hosted::{Http, Server, data_folder, follow};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::Message;

const PLAY: Duration = Duration::from_secs(20);
const LONGEST_RUN: Duration = Duration::from_secs(180);
const MOST_TABLES: u32 = 10_000;
/// Beyond each player's WebSocket. With no more than these, every move takes a new connection.
const SPARE_FILES: u64 = 1000;
const MOST_MOVES_A_SECOND: u32 = 20_000;
const TARGET_P99: Duration = Duration::from_millis(100);
const TARGET_MIB: u64 = 400;

impl Server {
    /// In user and system mode together. Linux counts them in hundredths of a second.
    fn processor_time(&self) -> Result<Duration> {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.process.id()))?;
        let ticks: Result<u64, _> = stat.split(' ').skip(13).take(2).map(str::parse::<u64>).sum();
        Ok(Duration::from_millis(ticks? * 10))
    }
}

struct Player {
    token: String,
    http: Http,
    socket: WebSocketStream<TcpStream>,
}

impl Player {
    async fn listen(port: u16, id: &str, ticket: &Value) -> Result<Self> {
        let token = ticket["token"].as_str().context("no token")?.to_owned();
        let socket = follow(port, json!({"tables": [{"id": id, "token": token}]})).await?;
        Ok(Self { token, http: Http::to(port), socket })
    }
}

/// Reads, and so answers pings, until a move comes. Returns when it came, and its update.
async fn next_move(socket: &mut WebSocketStream<TcpStream>) -> Result<(Instant, String)> {
    loop {
        if let Message::Text(update) = socket.next().await.context("the socket closed")??
            && update.starts_with(r#"{"kind":"move""#)
        {
            return Ok((Instant::now(), update.as_str().to_owned()));
        }
    }
}

struct Table {
    id: String,
    players: [Player; 2],
    game: Match,
}

impl Table {
    async fn open(port: u16, http: &mut Http) -> Result<Self> {
        let south = http.ask("POST /api/tables", "", json!({"goal": 12})).await?;
        let id = south["id"].as_str().context("no id")?.to_owned();
        let north = http.ask(&format!("POST /api/tables/{id}/seats"), "", json!({"invite": south["invite"]})).await?;
        let players = [Player::listen(port, &id, &south).await?, Player::listen(port, &id, &north).await?];
        let mut settings = Settings::default();
        settings.goal = 12;
        Ok(Self { id, players, game: Match::new(settings)? })
    }

    /// Plays a move at each moment that is due, and times its way to the opponent.
    async fn play(mut self, mut random: Random, schedule: Vec<Instant>) -> Result<(Self, Vec<Duration>)> {
        let mut delays = Vec::new();
        for due in schedule {
            let [south, north] = &mut self.players;
            let (mover, opponent) =
                if self.game.to_move() == Some(Seat::South) { (south, north) } else { (north, south) };
            let goes_on = |pit: &Pit| {
                self.game
                    .round()
                    .preview(*pit)
                    .is_ok_and(|turn| turn.after.stores().iter().all(|(_, seeds)| seeds < 48))
            };
            let legal: Vec<Pit> = self.game.legal_moves().filter(goes_on).collect();
            let Some(pit) = random.pick(&legal) else { break };
            let body = json!({"pit": pit.to_string(), "turn": self.game.turn_count()});
            self.game.play(pit)?;

            let send = async {
                sleep_until(due).await;
                mover.http.ask(&format!("POST /api/tables/{}/moves", self.id), &mover.token, body).await
            };
            let (_, (heard, update), _) =
                tokio::try_join!(send, next_move(&mut opponent.socket), next_move(&mut mover.socket))?;
            ensure!(update.contains(&format!(r#""position":"{}""#, self.game.position())), "a wrong update: {update}");
            delays.push(heard - due);
        }
        Ok((self, delays))
    }
}

/// Prints a row, and says whether it met the targets.
async fn measure(count: u32, rate: u32) -> Result<bool> {
    let data = data_folder()?;
    let server = Server::start(data.path())?;
    let port = server.port;
    let open_every_fiftieth = async |first| {
        let mut http = Http::to(port);
        let mut tables = Vec::new();
        for _ in (first..count).step_by(50) {
            tables.push(Table::open(port, &mut http).await?);
        }
        anyhow::Ok(tables)
    };
    let tables = try_join_all((0..50).map(open_every_fiftieth)).await?.into_iter().flatten();

    let busy_before = server.processor_time()?;
    let start = Instant::now() + Duration::from_secs(1);
    let gap = Duration::from_secs(1) / rate;
    let games = (0..).zip(tables).map(|(number, table)| {
        let schedule = (number..rate * PLAY.as_secs() as u32).step_by(count as usize).map(|slot| start + gap * slot);
        tokio::spawn(table.play(Random::new(number.into()), schedule.collect()))
    });
    let played = try_join_all(games).await?.into_iter().collect::<Result<Vec<_>>>()?;
    let (elapsed, mib) = (start.elapsed(), server.peak_mib()?);
    let cores = (server.processor_time()? - busy_before).div_duration_f64(elapsed);

    drop(server);
    let killed = Instant::now();
    let server = Server::start(data.path())?;
    let restart = killed.elapsed();
    let mut http = Http::to(server.port);
    for (table, _) in &played {
        let view = http.ask(&format!("GET /api/tables/{}", table.id), "", json!({})).await?;
        ensure!(
            view["record"].as_str().context("no record")?.parse::<Record>()?.game() == &table.game,
            "a move was lost"
        );
    }

    let mut delays: Vec<Duration> = played.into_iter().flat_map(|(_, delays)| delays).collect();
    delays.sort_unstable();
    let [median, p99, worst] = [50, 99, 100].map(|percent| delays[(delays.len() - 1) * percent / 100]);
    let achieved = delays.len() as f64 / elapsed.as_secs_f64();
    let is_met = p99 < TARGET_P99 && mib < TARGET_MIB && achieved >= 0.99 * f64::from(rate);
    let verdict = if is_met { "met" } else { "MISSED" };
    println!(
        "{count:>6} {achieved:>8.0} {median:>9.1?} {p99:>9.1?} {worst:>9.1?} {mib:>9} {cores:>6.2} {restart:>8.0?}  {verdict}"
    );
    Ok(is_met)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let loads = if asked.is_empty() { ["200:100", "200:1000", "2000:1000"].map(String::from).into() } else { asked };
    println!(
        "tables  moves/s    median       p99     worst  peak MiB  cores  restart  p99 < {TARGET_P99:?} in < {TARGET_MIB} MiB"
    );
    let mut all_met = true;
    for load in loads {
        let (tables, rate) = load.split_once(':').context("a load is TABLES:MOVES_A_SECOND")?;
        let (tables, rate): (u32, u32) = (tables.parse()?, rate.parse()?);
        ensure!((1..=MOST_TABLES).contains(&tables), "from 1 to {MOST_TABLES} tables");
        ensure!((1..=MOST_MOVES_A_SECOND).contains(&rate), "from 1 to {MOST_MOVES_A_SECOND} moves a second");
        let files = u64::from(tables) * 2 + SPARE_FILES;
        ensure!(rlimit::increase_nofile_limit(u64::MAX)? >= files, "{tables} tables need `ulimit -n {files}`");
        all_met &= timeout(LONGEST_RUN, measure(tables, rate)).await.context("the run took too long")??;
    }
    ensure!(all_met, "a target was missed");
    Ok(())
}
