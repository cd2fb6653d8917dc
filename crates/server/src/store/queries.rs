//! Every statement that reads or writes tables and their events.

use rusqlite::{Connection, OptionalExtension, params};

use crate::refusal::Refusal;
use crate::secret::{Hash, Secret};
use crate::table::{Event, Table, Time};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    /// What SQLite holds is not what the server wrote.
    #[error("{0}")]
    Damage(String),
    #[error(transparent)]
    Refused(Refusal),
}

/// A table's row. It names the table in the log, where its id must not appear.
pub type TableKey = i64;

pub struct NewTable {
    pub id: String,
    pub invite_hash: Hash,
    pub events: Vec<Event>,
}

pub fn secret(database: &Connection) -> Result<Secret, Failure> {
    let secret = database.query_row("SELECT secret FROM server", [], |row| row.get(0)).optional()?;
    secret.map(Secret).ok_or_else(|| Failure::Damage("the server's secret is missing".to_owned()))
}

pub fn key_of(database: &Connection, id: &str) -> Result<Option<TableKey>, Failure> {
    Ok(database.prepare_cached("SELECT key FROM tables WHERE id = ?")?.query_row([id], |row| row.get(0)).optional()?)
}

pub fn id_for_invite(database: &Connection, invite: &Hash) -> Result<Option<String>, Failure> {
    let mut query = database.prepare_cached("SELECT id FROM tables WHERE invite_hash = ?")?;
    Ok(query.query_row([&invite.0], |row| row.get(0)).optional()?)
}

pub fn load(database: &Connection, key: TableKey, id: &str) -> Result<Table, Failure> {
    let damage = |cause: &dyn std::fmt::Display| Failure::Damage(format!("table {key}: {cause}"));
    let mut query = database.prepare_cached("SELECT number, time, event FROM events WHERE table_key = ? ORDER BY 1")?;
    let mut rows = query.query([key])?;
    let mut events = Vec::new();
    while let Some(row) = rows.next()? {
        if row.get::<_, u32>(0)? as usize != events.len() {
            return Err(damage(&format_args!("event {} is missing", events.len())));
        }
        let json = row.get_ref(2)?.as_str().map_err(|cause| damage(&cause))?;
        events.push((serde_json::from_str(json).map_err(|cause| damage(&cause))?, row.get(1)?));
    }
    Table::replay(id, events).map_err(|cause| damage(&cause))
}

/// Replays every table, which finds any that is damaged.
pub fn for_each_table(database: &Connection, mut visit: impl FnMut(&Table)) -> Result<(), Failure> {
    let mut query = database.prepare("SELECT key, id FROM tables ORDER BY key")?;
    for row in query.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))? {
        let (key, id) = row?;
        visit(&load(database, key, &id)?);
    }
    Ok(())
}

/// Adds the tables that are not there yet, unless that would make more than `most`.
pub fn add_tables(database: &Connection, tables: &[NewTable], time: Time, most: u32) -> Result<Vec<TableKey>, Failure> {
    let mut insert = database.prepare_cached("INSERT OR IGNORE INTO tables (id, invite_hash) VALUES (?, ?)")?;
    let mut added = Vec::new();
    for table in tables {
        if insert.execute([&table.id, &table.invite_hash.0])? > 0 {
            let key = database.last_insert_rowid();
            (0..).zip(&table.events).try_for_each(|(number, event)| add_event(database, key, number, time, event))?;
            added.push(key);
        }
    }
    let count: u32 = database.prepare_cached("SELECT count(*) FROM tables")?.query_row([], |row| row.get(0))?;
    if count > most && !added.is_empty() {
        return Err(Failure::Refused(Refusal::NoRoom));
    }
    Ok(added)
}

pub fn add_event(database: &Connection, key: TableKey, number: u32, time: Time, event: &Event) -> Result<(), Failure> {
    let json = serde_json::to_string(event).expect("an event has only strings as keys");
    database.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?)")?.execute(params![key, number, time, json])?;
    Ok(())
}

/// Deletes the tables whose last event came before `time`, and counts them.
pub fn delete_idle(database: &Connection, time: Time) -> rusqlite::Result<usize> {
    database.execute("DELETE FROM tables WHERE (SELECT max(time) FROM events WHERE table_key = key) < ?", [time])
}
