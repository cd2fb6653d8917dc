//! Every statement that reads or writes tables and their events.

use rusqlite::{Connection, OptionalExtension, params};
use serde::de::DeserializeOwned;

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
    /// One table or tournament cannot be replayed. The rest of the database is as good as ever.
    #[error("{0} is damaged ({1}), and is left as it is: to be rid of it, stop the server and run \
             `PRAGMA foreign_keys = ON; {deletion}` in SQLite", deletion = .0.deletion())]
    Impossible(Row, String),
    #[error(transparent)]
    Refused(Refusal),
}

/// A table's row. It names the table in the log, where its id must not appear.
pub type TableKey = i64;

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub enum Row {
    #[error("table {0}")]
    Table(TableKey),
    #[error("tournament {0}")]
    Tournament(i64),
}

impl Row {
    fn deletion(self) -> String {
        match self {
            Self::Table(key) => format!("DELETE FROM tables WHERE key = {key}"),
            Self::Tournament(key) => format!("DELETE FROM tournaments WHERE key = {key}"),
        }
    }
}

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

/// The table with this id, if there is one.
pub fn find(database: &Connection, id: &str) -> Result<Option<(TableKey, Table)>, Failure> {
    key_of(database, id)?.map(|key| Ok((key, load(database, key, id)?))).transpose()
}

pub fn load(database: &Connection, key: TableKey, id: &str) -> Result<Table, Failure> {
    let sql = "SELECT number, time, event FROM events WHERE table_key = ? ORDER BY 1";
    replay(database, sql, Row::Table(key), |event, time| Table::replay(id, [(event, time)]), Table::apply)
}

/// Builds something from its first event, and applies the rest as they are read.
pub fn replay<E: DeserializeOwned, T>(
    database: &Connection,
    sql: &str,
    of: Row,
    begin: impl Fn(E, Time) -> Result<T, Refusal>,
    apply: impl Fn(&mut T, E, Time) -> Result<(), Refusal>,
) -> Result<T, Failure> {
    let (Row::Table(key) | Row::Tournament(key)) = of;
    let mut query = database.prepare_cached(sql)?;
    let mut rows = query.query([key])?;
    let (mut built, mut number) = (None, 0);
    let fault = |number: i64, cause: &str| Failure::Impossible(of, format!("event {number} {cause}"));
    while let Some(row) = rows.next()? {
        if row.get::<_, i64>(0)? != number {
            return Err(fault(number, "is missing"));
        }
        // The parser's own words would quote the event, which may hold an id.
        let event = row.get_ref(2)?.as_str().ok().and_then(|json| serde_json::from_str(json).ok());
        let (event, time) = event.zip(row.get(1).ok()).ok_or_else(|| fault(number, "cannot be read"))?;
        let applied = match &mut built {
            Some(built) => apply(built, event, time),
            None => begin(event, time).map(|begun| built = Some(begun)),
        };
        applied.map_err(|cause| fault(number, &format!("is impossible: {cause}")))?;
        number += 1;
    }
    built.ok_or_else(|| fault(0, "is missing"))
}

/// The key and id of every table, or of every tournament, oldest first.
pub fn list(database: &Connection, kind: &str) -> Result<Vec<(i64, String)>, Failure> {
    let mut query = database.prepare(&format!("SELECT key, id FROM {kind} ORDER BY key"))?;
    Ok(query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_, _>>()?)
}

/// For work that goes on without whatever is damaged.
pub fn unless_impossible<T>(loaded: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match loaded {
        Err(Failure::Impossible(..)) => Ok(None),
        other => other.map(Some),
    }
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
    if !added.is_empty() {
        check_room(database, "tables", most)?;
    }
    Ok(added)
}

pub fn check_room(database: &Connection, kind: &str, most: u32) -> Result<(), Failure> {
    let count: u32 =
        database.prepare_cached(&format!("SELECT count(*) FROM {kind}"))?.query_row([], |row| row.get(0))?;
    (count <= most).then_some(()).ok_or(Failure::Refused(Refusal::NoRoom))
}

pub fn add_event(database: &Connection, key: TableKey, number: u32, time: Time, event: &Event) -> Result<(), Failure> {
    let json = serde_json::to_string(event).expect("an event has only strings as keys");
    database.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?)")?.execute(params![key, number, time, json])?;
    Ok(())
}

pub fn delete(database: &Connection, row: Row) -> Result<(), Failure> {
    Ok(database.execute(&row.deletion(), []).map(drop)?)
}
