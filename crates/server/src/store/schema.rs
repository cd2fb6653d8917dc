//! The database's schema. Its `user_version` is the number of migrations that have been applied.

use rusqlite::Connection;

/// These bytes spell "baaw". They mark the header of every database that this program makes.
pub const APPLICATION_ID: u32 = 0x6261_6177;

/// Only ever add to the end: a released migration must not change, even in its spacing.
pub const MIGRATIONS: &[&str] = &[
    "
    CREATE TABLE server (
        secret BLOB NOT NULL CHECK (length(secret) = 32)
    ) STRICT;
    CREATE TABLE tables (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE,
        invite_hash TEXT NOT NULL UNIQUE
    ) STRICT;
    CREATE TABLE events (
        table_key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        time INTEGER NOT NULL,
        event TEXT NOT NULL,
        PRIMARY KEY (table_key, number)
    ) STRICT, WITHOUT ROWID;
",
    "
    CREATE TABLE tournaments (
        key INTEGER PRIMARY KEY,
        id TEXT NOT NULL UNIQUE
    ) STRICT;
    CREATE TABLE tournament_events (
        tournament_key INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        number INTEGER NOT NULL,
        time INTEGER NOT NULL,
        event TEXT NOT NULL,
        PRIMARY KEY (tournament_key, number)
    ) STRICT, WITHOUT ROWID;
    CREATE TABLE slips (
        token_hash TEXT PRIMARY KEY,
        tournament_key INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX slips_by_tournament ON slips (tournament_key);
",
    // Version 3 only adds kinds of event, which an older server would take for damage.
    "",
];

pub fn header(database: &Connection, field: &str) -> rusqlite::Result<u32> {
    database.pragma_query_value(None, field, |row| row.get(0))
}

/// Applies the migrations that the database lacks, all or none, and keeps them only if `check` passes.
pub fn migrate<T, E: From<rusqlite::Error>>(
    database: &mut Connection,
    migrations: &[&str],
    check: impl FnOnce(&Connection) -> Result<T, E>,
) -> Result<T, E> {
    let transaction = database.transaction()?;
    for (version, migration) in (1..).zip(migrations).skip(header(&transaction, "user_version")? as usize) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "user_version", version)?;
    }
    let checked = check(&transaction)?;
    transaction.commit()?;
    Ok(checked)
}

/// Whether the database has everything that these migrations make. It may also have an operator's own additions.
pub fn is_complete(database: &Connection, migrations: &[&str]) -> rusqlite::Result<bool> {
    let definitions = |database: &Connection| -> rusqlite::Result<Vec<Option<String>>> {
        database.prepare("SELECT sql FROM sqlite_schema")?.query_map([], |row| row.get(0))?.collect()
    };
    let found = definitions(database)?;
    let expected = migrate(&mut Connection::open_in_memory()?, migrations, definitions)?;
    Ok(expected.iter().all(|definition| found.contains(definition)))
}
