//! A table in memory, and the pages that follow it.

use std::sync::{Arc, Mutex};

use axum::extract::ws::Utf8Bytes;
use baawa_api::{MatchState, Played};
use baawa_rules::Seat;
use baawa_rules::internal::{Cause, Coded};
use serde::Serialize;
use tokio::sync::broadcast::{self, error::RecvError};

use super::clock::{Stopwatch, timed_turn};
use crate::lock;
use crate::refusal::Refusal;
use crate::secret::Hash;
use crate::store::queries::RowKey;
use crate::table::view::{Presence, TableView};
use crate::table::{Table, TurnTime};
use crate::tournament::view::TournamentView;

/// A page further behind than this skips updates. Each is complete, so it misses only animations.
const BACKLOG: usize = 8;
/// Up to this many spectators, everyone hears of each one who comes or goes.
const SMALL_AUDIENCE: u32 = 16;

pub struct LiveTable {
    pub(super) key: RowKey,
    pub(super) changing: Arc<tokio::sync::Mutex<()>>,
    /// The task that plays the computer seats holds this lock, so that there is only one such task.
    pub(super) thinking: Arc<tokio::sync::Mutex<()>>,
    shown: Mutex<Shown>,
}

/// This is the state that pages see. It has one lock, so that updates go out in the order in which things happened.
struct Shown {
    table: Arc<Table>,
    stopwatch: Stopwatch,
    presence: Presence,
    /// The spectators in the last update.
    audience_told: u32,
    updates: broadcast::Sender<Utf8Bytes>,
}

/// What a WebSocket carries to a page.
#[derive(Serialize, ts_rs::TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Update {
    /// How a table stands.
    Table { table: TableView, state: Box<MatchState> },
    /// A move, and how the table stands after it.
    Move { table: TableView, played: Box<Played> },
    /// How a tournament stands.
    Tournament { tournament: TournamentView },
    /// How a tournament has changed since the last such message on this socket. Only the app asks for these.
    TournamentPatch {
        #[ts(type = "object")]
        patch: serde_json::Value,
    },
    /// A table or tournament cannot be followed. With no id, none can, and the socket closes.
    Refused {
        id: Option<String>,
        error: &'static str,
        message: String,
        #[ts(type = "Array<ServerCause>")]
        causes: Vec<Cause>,
    },
    /// The connection is alive.
    Beat,
}

impl Update {
    pub fn refused(id: Option<String>, refusal: &Refusal) -> Utf8Bytes {
        Self::Refused { id, error: refusal.name(), message: refusal.to_string(), causes: refusal.causes() }.to_text()
    }

    pub fn to_text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("an update has only strings as keys").into()
    }
}

impl Shown {
    fn update(&self, is_move: bool) -> Utf8Bytes {
        let table = self.table.view(&self.presence, self.stopwatch.read());
        match is_move.then(|| Played::last_of(&self.table.sitting)).flatten() {
            Some(played) => Update::Move { table, played: Box::new(played) }.to_text(),
            None => Update::Table { table, state: Box::new(MatchState::of(&self.table.sitting)) }.to_text(),
        }
    }

    /// Sends an update to every page, without waiting for any of them.
    fn publish(&mut self, is_move: bool) {
        self.audience_told = self.presence.spectators;
        if self.updates.receiver_count() > 0 {
            let _ = self.updates.send(self.update(is_move));
        }
    }

    /// Counts a page in or out. A large audience is told its size only when the size has changed by a quarter.
    /// Otherwise the number of updates would grow with the square of the audience.
    fn count(&mut self, seat: Option<Seat>, change: i32) {
        let pages = seat.map_or(&mut self.presence.spectators, |seat| &mut self.presence.seats[seat]);
        let before = std::mem::replace(pages, pages.saturating_add_signed(change));
        let is_news = match seat {
            Some(_) => before == 0 || *pages == 0,
            None => before <= SMALL_AUDIENCE || 4 * pages.abs_diff(self.audience_told) >= self.audience_told,
        };
        if is_news {
            self.stopwatch.follow_presence(&self.table, &self.presence);
            self.publish(false);
        }
    }
}

impl LiveTable {
    pub(super) fn new(key: RowKey, table: Table) -> Self {
        let updates = broadcast::Sender::new(BACKLOG);
        let shown = Mutex::new(Shown {
            table: Arc::new(table),
            stopwatch: Stopwatch::new(),
            presence: Presence::default(),
            audience_told: 0,
            updates,
        });
        Self { key, changing: Arc::default(), thinking: Arc::default(), shown }
    }

    pub fn table(&self) -> Arc<Table> {
        Arc::clone(&lock(&self.shown).table)
    }

    /// The view of one state of this table, with the pages that are connected now.
    pub fn view_of(&self, table: &Table) -> TableView {
        let shown = lock(&self.shown);
        let is_present_turn = timed_turn(table) == timed_turn(&shown.table);
        table.view(&shown.presence, if is_present_turn { shown.stopwatch.read() } else { TurnTime::default() })
    }

    pub(super) fn with_stopwatch<T>(&self, act: impl FnOnce(&mut Stopwatch, &Table) -> T) -> T {
        let shown = &mut *lock(&self.shown);
        act(&mut shown.stopwatch, &shown.table)
    }

    pub(super) fn replace(&self, table: Arc<Table>, is_move: bool) {
        let shown = &mut *lock(&self.shown);
        shown.stopwatch.follow(&shown.table, &table, is_move, &shown.presence);
        shown.table = table;
        shown.publish(is_move);
    }

    /// Sends the exact number of spectators. With many spectators, this is not done at each arrival.
    pub(super) fn tell_audience(&self) {
        let mut shown = lock(&self.shown);
        if shown.audience_told != shown.presence.spectators {
            shown.publish(false);
        }
    }

    /// Follows the table for a token's seat, or for a spectator. Others see the visit only if it `is_seen`.
    pub fn visit(self: Arc<Self>, token_hash: Option<Hash>, is_seen: bool) -> Result<Visit, Refusal> {
        let mut shown = lock(&self.shown);
        let seat = token_hash.as_ref().map(|hash| shown.table.seat_of(hash).ok_or(Refusal::NoToken)).transpose()?;
        if is_seen {
            shown.count(seat, 1);
        }
        drop(shown);
        Ok(Visit { live: self, updates: None, seat, token_hash, is_seen })
    }
}

/// One page's stay at a table.
pub struct Visit {
    live: Arc<LiveTable>,
    /// This is `None` until the first update has been sent.
    updates: Option<broadcast::Receiver<Utf8Bytes>>,
    seat: Option<Seat>,
    token_hash: Option<Hash>,
    is_seen: bool,
}

impl Visit {
    /// The id of the table that follows this one, once it has opened.
    pub fn next_table(&self) -> Option<String> {
        self.live.table().next_id().map(str::to_owned)
    }

    /// How the table stands, and after that each change, for as long as the token holds its seat.
    pub async fn next(&mut self) -> Result<Utf8Bytes, Refusal> {
        let update = match &mut self.updates {
            Some(updates) => loop {
                match updates.recv().await {
                    Err(RecvError::Lagged(_)) => {}
                    update => break update.or(Err(Refusal::Internal))?,
                }
            },
            None => {
                let shown = lock(&self.live.shown);
                self.updates = Some(shown.updates.subscribe());
                shown.update(false)
            }
        };
        let seat = self.token_hash.as_ref().and_then(|hash| self.live.table().seat_of(hash));
        (seat == self.seat).then_some(update).ok_or(Refusal::NoToken)
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.updates = None;
        if self.is_seen {
            lock(&self.live.shown).count(self.seat, -1);
        }
    }
}
