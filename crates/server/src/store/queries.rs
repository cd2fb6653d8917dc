//! The SQL for tables and their events, and the parts of it that tournaments share.

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, params};
use serde::de::DeserializeOwned;

use crate::refusal::Refusal;
use crate::secret::{Hash, Secret};
use crate::table::{Event, Table, Time};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    /// The database as a whole differs from what the server wrote.
    #[error("{0}")]
    Damage(String),
    /// The events of one table or tournament cannot be replayed. The rest of the database is still usable.
    #[error("{0} is damaged ({1}), and is left as it is: to be rid of it, stop the server and run \
             `PRAGMA foreign_keys = ON; {deletion}` in SQLite", deletion = .0.deletion())]
    Impossible(Row, String),
    #[error(transparent)]
    Refused(Refusal),
}

/// The number of a table's or a tournament's row. The log uses it in place of the id, which would let a reader watch.
pub type RowKey = i64;

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub enum Row {
    #[error("table {0}")]
    Table(RowKey),
    #[error("tournament {0}")]
    Tournament(RowKey),
}

impl Row {
    pub fn deletion(self) -> String {
        match self {
            Self::Table(key) => format!("DELETE FROM tables WHERE key = {key}"),
            Self::Tournament(key) => format!("DELETE FROM tournaments WHERE key = {key}"),
        }
    }

    /// The time of the last event.
    pub fn updated(self, database: &Connection) -> rusqlite::Result<Time> {
        let (events, key) = match self {
            Self::Table(key) => ("events WHERE table_key", key),
            Self::Tournament(key) => ("tournament_events WHERE tournament_key", key),
        };
        database
            .query_row(&format!("SELECT time FROM {events} = ? ORDER BY number DESC LIMIT 1"), [key], |row| row.get(0))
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

pub fn key_of(database: &Connection, id: &str) -> Result<Option<RowKey>, Failure> {
    look_up(database, "SELECT key FROM tables WHERE id = ?", id)
}

pub fn id_for_invite(database: &Connection, invite: &Hash) -> Result<Option<String>, Failure> {
    look_up(database, "SELECT id FROM tables WHERE invite_hash = ?", &invite.0)
}

/// Runs a query that has one parameter and finds at most one value.
pub fn look_up<T: FromSql>(database: &Connection, sql: &str, parameter: &str) -> Result<Option<T>, Failure> {
    Ok(database.prepare_cached(sql)?.query_row([parameter], |row| row.get(0)).optional()?)
}

/// Loads the table with this id, if there is one.
pub fn find(database: &Connection, id: &str) -> Result<Option<(RowKey, Table)>, Failure> {
    key_of(database, id)?.map(|key| Ok((key, load(database, key, id)?))).transpose()
}

pub fn load(database: &Connection, key: RowKey, id: &str) -> Result<Table, Failure> {
    let sql = "SELECT number, time, event FROM events WHERE table_key = ? ORDER BY 1";
    replay(database, sql, Row::Table(key), |event, time| Table::replay(id, [(event, time)]), Table::apply)
}

/// Builds a table or a tournament from its first event, and applies the other events as they are read.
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
    let impossible = |number: i64, cause: &str| Failure::Impossible(of, format!("event {number} {cause}"));
    while let Some(row) = rows.next()? {
        if row.get::<_, i64>(0)? != number {
            return Err(impossible(number, "is missing"));
        }
        // The parser's message is left out because it would quote the event, which may hold an id.
        let event = row.get_ref(2)?.as_str().ok().and_then(|json| serde_json::from_str(json).ok());
        let (event, time) = event.zip(row.get(1).ok()).ok_or_else(|| impossible(number, "cannot be read"))?;
        let applied = match &mut built {
            Some(built) => apply(built, event, time),
            None => begin(event, time).map(|begun| built = Some(begun)),
        };
        applied.map_err(|cause| impossible(number, &format!("is impossible: {cause}")))?;
        number += 1;
    }
    built.ok_or_else(|| impossible(0, "is missing"))
}

/// Lists the key and id of every row of `kind`, which is `"tables"` or `"tournaments"`, oldest first.
pub fn list(database: &Connection, kind: &str) -> Result<Vec<(i64, String)>, Failure> {
    let mut query = database.prepare(&format!("SELECT key, id FROM {kind} ORDER BY key"))?;
    Ok(query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_, _>>()?)
}

/// Turns a table or tournament that cannot be replayed into `None`, for work that can go on without it.
pub fn unless_impossible<T>(loaded: Result<T, Failure>) -> Result<Option<T>, Failure> {
    match loaded {
        Err(Failure::Impossible(..)) => Ok(None),
        other => other.map(Some),
    }
}

/// Adds the tables that do not exist yet. It fails if there would be more than `most` tables.
pub fn add_tables(database: &Connection, tables: &[NewTable], time: Time, most: u32) -> Result<Vec<RowKey>, Failure> {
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
        check_count(database, "tables", most)?;
    }
    Ok(added)
}

pub fn check_count(database: &Connection, kind: &str, most: u32) -> Result<(), Failure> {
    let count: u32 =
        database.prepare_cached(&format!("SELECT count(*) FROM {kind}"))?.query_row([], |row| row.get(0))?;
    (count <= most).then_some(()).ok_or(Failure::Refused(Refusal::NoRoom))
}

pub fn add_event(database: &Connection, key: RowKey, number: u32, time: Time, event: &Event) -> Result<(), Failure> {
    let json = serde_json::to_string(event).expect("an event has only strings as keys");
    database.prepare_cached("INSERT INTO events VALUES (?, ?, ?, ?)")?.execute(params![key, number, time, json])?;
    Ok(())
}
