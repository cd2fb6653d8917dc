//! The fixed limits. `docs/hosting.md` lists them for operators.

use std::time::Duration;

/// The largest request line with its headers, in bytes.
pub const HEAD_BYTES: usize = 16 << 10;
/// The largest body of any request but one to the engine, in bytes.
pub const BODY_BYTES: usize = 16 << 10;
/// The largest request to the engine, in bytes. It holds a record of well over 100,000 moves.
pub const ENGINE_BYTES: usize = 4 << 20;
/// All the bodies that are larger than [`BODY_BYTES`] may hold this many bytes together.
pub const LARGE_BODIES_BYTES: usize = 64 << 20;
/// How long a client may take to send a request's head, to send its body, or to take more of an answer.
pub const PATIENCE: Duration = Duration::from_secs(30);
/// How long requests in progress may take to finish at a shutdown.
pub const SHUTDOWN: Duration = Duration::from_secs(3);

/// How many requests may wait for the quick solvers, and for the slow ones.
pub const QUICK_QUEUE: usize = 256;
pub const SLOW_QUEUE: usize = 64;
/// A request moves to the slow solvers after it has searched for this long.
pub const QUICK_SEARCH: Duration = Duration::from_millis(100);
/// How long a request to the engine may take, its wait included.
pub const ENGINE_TIME: Duration = Duration::from_secs(20);

/// What each person behind an address may use.
pub const REQUESTS_AT_ONCE: u32 = 100;
pub const REQUESTS_A_SECOND: u32 = 5;
pub const TABLES_AN_HOUR: u32 = 10;
pub const CONNECTIONS: u32 = 10;

/// The most characters in a name or a title.
pub const NAME: usize = baawa_engine::sitting::LONGEST_NAME;
/// The most events at one table: moves, take-backs and the rest.
pub const EVENTS: u32 = 200_000;
/// The most seconds on a clock, and the most that a move adds: a year.
pub const CLOCK_SECONDS: u32 = 365 * 24 * 3600;
/// The most tables opened at once for a class.
pub const CLASS: u32 = 50;
/// The most tables that one WebSocket follows.
pub const FOLLOWED: usize = 100;
/// The longest text made into a QR code, in bytes.
pub const QR_BYTES: usize = 400;

/// The largest list of names, in bytes.
pub const ROSTER_BYTES: usize = 64 << 10;
/// The most players in a tournament, and in one where all play all.
pub const PLAYERS: usize = 200;
pub const ALL_PLAY_ALL: usize = 50;
/// The most rounds in a tournament.
pub const ROUNDS: usize = 100;
/// The most minutes for a round's countdown, or for a whole tournament's schedule: a day.
pub const MINUTES: u32 = 24 * 60;
/// The most events in a tournament: entries, rounds, results that the organiser enters, and the rest.
pub const TOURNAMENT_EVENTS: u32 = 50_000;
