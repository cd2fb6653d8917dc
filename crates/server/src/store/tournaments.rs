//! The SQL for tournaments and their events.

use rusqlite::{Connection, params};

use super::queries::{self, Failure, Row, RowKey};
use crate::secret::Hash;
use crate::table::Time;
use crate::tournament::{Event, Tournament};

pub fn key_of(database: &Connection, id: &str) -> Result<Option<RowKey>, Failure> {
    queries::look_up(database, "SELECT key FROM tournaments WHERE id = ?", id)
}

/// Finds the tournament that gave out this token, even if the token has been replaced since.
pub fn id_for_slip(database: &Connection, token: &Hash) -> Result<Option<String>, Failure> {
    let sql = "SELECT id FROM slips JOIN tournaments ON key = tournament_key WHERE token_hash = ?";
    queries::look_up(database, sql, &token.0)
}

pub fn load(database: &Connection, key: RowKey, id: &str) -> Result<Tournament, Failure> {
    let sql = "SELECT number, time, event FROM tournament_events WHERE tournament_key = ? ORDER BY 1";
    let begin = |event, time| Tournament::begin(id, event, time);
    queries::replay(database, sql, Row::Tournament(key), begin, Tournament::apply)
}

/// Adds the tournament unless it exists already. It fails if there would be more than `most` tournaments.
pub fn add(database: &Connection, id: &str, events: &[Event], time: Time, most: u32) -> Result<(), Failure> {
    if database.prepare_cached("INSERT OR IGNORE INTO tournaments (id) VALUES (?)")?.execute([id])? == 0 {
        return Ok(());
    }
    let key = database.last_insert_rowid();
    (0..).zip(events).try_for_each(|(number, event)| add_event(database, key, number, time, event))?;
    queries::check_count(database, "tournaments", most)
}

pub fn add_event(database: &Connection, key: RowKey, number: u32, time: Time, event: &Event) -> Result<(), Failure> {
    let json = serde_json::to_string(event).expect("an event has only strings as keys");
    let mut insert = database.prepare_cached("INSERT INTO tournament_events VALUES (?, ?, ?, ?)")?;
    insert.execute(params![key, number, time, json])?;
    if let Event::Entered { token_hash, .. } | Event::SlipReplaced { token_hash, .. } = event {
        database.prepare_cached("INSERT INTO slips VALUES (?, ?)")?.execute(params![token_hash.0, key])?;
    }
    Ok(())
}
