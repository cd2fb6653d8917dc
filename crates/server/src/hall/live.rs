//! A table in memory, and the pages that follow it.

use std::sync::{Arc, Mutex};

use axum::extract::ws::Utf8Bytes;
use baawa_api::{MatchState, Played};
use baawa_rules::Seat;
use serde::Serialize;
use tokio::sync::broadcast::{self, error::RecvError};

use crate::lock;
use crate::store::queries::TableKey;
use crate::table::Table;
use crate::table::view::{Presence, TableView};

/// A page further behind than this skips updates. Each is complete, so it misses only animations.
const BACKLOG: usize = 8;

pub struct LiveTable {
    pub(super) key: TableKey,
    pub(super) changing: tokio::sync::Mutex<()>,
    /// Held by the task that plays the computer seats.
    pub(super) thinking: Arc<tokio::sync::Mutex<()>>,
    shown: Mutex<Shown>,
}

/// Under one lock, so that updates go out in the order in which things happened.
struct Shown {
    table: Arc<Table>,
    presence: Presence,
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
    /// A table cannot be followed. With no id, none can, and the socket closes.
    Refused { id: Option<String>, error: &'static str, message: String },
    /// The connection is alive.
    Beat,
}

impl Update {
    pub fn to_text(&self) -> Utf8Bytes {
        serde_json::to_string(self).expect("an update has only strings as keys").into()
    }
}

impl Shown {
    fn update(&self, is_move: bool) -> Utf8Bytes {
        let table = self.table.view(&self.presence);
        match is_move.then(|| Played::last_of(self.table.game())).flatten() {
            Some(played) => Update::Move { table, played: Box::new(played) }.to_text(),
            None => Update::Table { table, state: Box::new(MatchState::of(self.table.game())) }.to_text(),
        }
    }

    /// Never waits for a page.
    fn publish(&self, is_move: bool) {
        if self.updates.receiver_count() > 0 {
            let _ = self.updates.send(self.update(is_move));
        }
    }
}

impl LiveTable {
    pub(super) fn new(key: TableKey, table: Table) -> Self {
        let updates = broadcast::Sender::new(BACKLOG);
        let shown = Mutex::new(Shown { table: Arc::new(table), presence: Presence::default(), updates });
        Self { key, changing: tokio::sync::Mutex::default(), thinking: Arc::default(), shown }
    }

    pub fn table(&self) -> Arc<Table> {
        Arc::clone(&lock(&self.shown).table)
    }

    /// `table`, which is this table at some moment, with who is here now.
    pub fn view_of(&self, table: &Table) -> TableView {
        table.view(&lock(&self.shown).presence)
    }

    pub(super) fn replace(&self, table: Arc<Table>, is_move: bool) {
        let mut shown = lock(&self.shown);
        shown.table = table;
        shown.publish(is_move);
    }

    /// Follows the table for a seat or a spectator. Others see the visit only if it `is_seen`.
    pub fn visit(self: Arc<Self>, seat: Option<Seat>, is_seen: bool) -> Visit {
        let mut shown = lock(&self.shown);
        if is_seen {
            *shown.presence.count_mut(seat) += 1;
            shown.publish(false);
        }
        let updates = shown.updates.subscribe();
        drop(shown);
        Visit { live: self, updates, seat, is_seen, has_begun: false }
    }
}

/// One page's stay at a table.
pub struct Visit {
    live: Arc<LiveTable>,
    updates: broadcast::Receiver<Utf8Bytes>,
    seat: Option<Seat>,
    is_seen: bool,
    has_begun: bool,
}

impl Visit {
    /// How the table stands, and after that each change.
    pub async fn next(&mut self) -> Option<Utf8Bytes> {
        if !std::mem::replace(&mut self.has_begun, true) {
            let shown = lock(&self.live.shown);
            self.updates = shown.updates.subscribe();
            return Some(shown.update(false));
        }
        loop {
            match self.updates.recv().await {
                Err(RecvError::Lagged(_)) => {}
                update => return update.ok(),
            }
        }
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if self.is_seen {
            let mut shown = lock(&self.live.shown);
            *shown.presence.count_mut(self.seat) -= 1;
            if shown.updates.receiver_count() > 1 {
                shown.publish(false);
            }
        }
    }
}
