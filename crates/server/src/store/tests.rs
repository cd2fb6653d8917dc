use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use super::schema::{self, MIGRATIONS};
use super::{IntegrityCheck, Opened, file};
use crate::refusal::Refusal;

fn count_tables(folder: &Path, migrations: &[&str]) -> (Connection, usize) {
    let database = file::open(folder, migrations).unwrap();
    let tables = IntegrityCheck::of(&database, |_| Ok(())).unwrap().sound_tables;
    (database, tables)
}

fn folder_with_a_table() -> TempDir {
    let folder = TempDir::new().unwrap();
    let opened = r#"{"opened":{"players":2,"goal":10,"first":"S","rules":"no-seeds=pass"}}"#;
    let rows = format!("INSERT INTO tables VALUES (1, 'id', 'hash'); INSERT INTO events VALUES (1, 0, 0, '{opened}')");
    count_tables(folder.path(), MIGRATIONS).0.execute_batch(&rows).unwrap();
    folder
}

#[test]
fn a_later_release_migrates_once_and_keeps_the_tables() {
    let folder = folder_with_a_table();
    let later = [MIGRATIONS, &["ALTER TABLE tables ADD COLUMN note TEXT"]].concat();
    for _ in 0..2 {
        let (database, tables) = count_tables(folder.path(), &later);
        assert_eq!((schema::header(&database, "user_version").unwrap() as usize, tables), (later.len(), 1));
        database.execute("UPDATE tables SET note = 'kept'", []).unwrap();
    }
    let refusal = file::open(folder.path(), MIGRATIONS).unwrap_err();
    assert!(refusal.to_string().contains("newer baawa"), "{refusal}");
}

#[test]
fn a_migration_that_fails_or_spoils_a_table_changes_nothing() {
    for bad in ["CREATE TABLE notes (text); SELECT nonsense", "UPDATE events SET event = '{}'"] {
        let folder = folder_with_a_table();
        assert!(file::open(folder.path(), &[MIGRATIONS, &[bad]].concat()).is_err());
        assert_eq!(count_tables(folder.path(), MIGRATIONS).1, 1);
    }
}

#[test]
fn every_commit_is_flushed_to_disk() {
    let folder = TempDir::new().unwrap();
    let (database, _) = count_tables(folder.path(), MIGRATIONS);
    let mode: String = database.pragma_query_value(None, "journal_mode", |row| row.get(0)).unwrap();
    assert_eq!((mode.as_str(), schema::header(&database, "synchronous").unwrap()), ("wal", 2));
}

#[tokio::test]
async fn a_full_database_refuses_a_write_whole_and_takes_the_next_that_fits() {
    let folder = TempDir::new().unwrap();
    let opened = Opened::new(folder.path()).unwrap();
    opened.database.execute_batch("CREATE TABLE filler (bytes); PRAGMA max_page_count = 20").unwrap();
    let store = opened.start().unwrap();
    let fill = |size: u32| {
        let rows = format!("INSERT INTO filler VALUES (0); INSERT INTO filler VALUES (zeroblob({size}))");
        store.write(move |database| Ok(database.execute_batch(&rows)?))
    };
    assert_eq!(fill(1_000_000).await, Err(Refusal::Storage));
    assert_eq!(fill(10).await, Ok(()));
    let rows = store.read(|database| Ok(database.query_row("SELECT count(*) FROM filler", [], |row| row.get(0))?));
    assert_eq!(rows.await, Ok(2));
}
