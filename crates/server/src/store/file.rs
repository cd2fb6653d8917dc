//! The database as a file: making it, and checking it before anything is written to it.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::integrity_check::IntegrityCheck;
use super::queries::{self, Failure};
use super::schema::{self, APPLICATION_ID};
use super::temporary_folder::TemporaryFolder;
use crate::error::Fault;
use crate::table::Event;

pub const DATABASE: &str = "tables.sqlite";
pub const LOCK: &str = "tables.lock";
/// Every SQLite database has at least one page of this size.
const SMALLEST_PAGE: u64 = 512;

/// Keeps other servers out of the folder for as long as the file stays open.
pub fn claim(folder: &Path) -> Result<File, Fault> {
    fs::create_dir_all(folder).map_err(|cause| Fault::file(folder, cause))?;
    let path = folder.join(LOCK);
    let file = File::options().create(true).append(true).open(&path).map_err(|cause| Fault::file(&path, cause))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Fault::FolderInUse(folder.to_owned())),
        Err(TryLockError::Error(cause)) => Err(Fault::file(path, cause)),
    }
}

/// Opens the folder's database for writing, made or migrated if need be.
pub fn open(folder: &Path, migrations: &[&str]) -> Result<(Connection, IntegrityCheck), Fault> {
    let path = folder.join(DATABASE);
    if !path.try_exists().map_err(|cause| Fault::file(&path, cause))? {
        create(&path, migrations)?;
    }
    let reader = open_to_read(&path)?;
    let is_current = check(&reader, &path, migrations)? == migrations.len();
    let integrity_check = is_current.then(|| IntegrityCheck::of(&reader)).transpose().map_err(blame(&path))?;
    drop(reader);

    let open_to_write = || {
        let mut database = Connection::open(&path)?;
        database.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?;
        let integrity_check = integrity_check.map_or_else(|| bring_up_to_date(&mut database, migrations), Ok)?;
        database.pragma_update(None, "journal_mode", "WAL")?;
        // Fails now, and not at the first move, if the file cannot be written.
        database.execute_batch("BEGIN IMMEDIATE; COMMIT")?;
        Ok((database, integrity_check))
    };
    open_to_write().map_err(blame(&path))
}

/// Migrates, unless that would spoil a table.
pub fn bring_up_to_date(database: &mut Connection, migrations: &[&str]) -> Result<IntegrityCheck, Failure> {
    let version = schema::header(database, "user_version")?;
    if version as usize == migrations.len() {
        return IntegrityCheck::of(database);
    }
    let sound_before = IntegrityCheck::of_tables(database)?.sound_tables();
    schema::migrate(database, migrations, |migrated| {
        if version == 1 {
            link_rematches(migrated)?;
        }
        let integrity_check = IntegrityCheck::of(migrated)?;
        let is_whole = integrity_check.sound_tables() == sound_before;
        is_whole
            .then_some(integrity_check)
            .ok_or_else(|| Failure::Damage("migrating it would spoil a table".to_owned()))
    })
}

/// In version 1 a rematch knew nothing of the tables before it. Each comes after them in the list.
fn link_rematches(database: &Connection) -> Result<(), Failure> {
    let secret = queries::secret(database)?;
    let mut bequests = HashMap::new();
    for (key, id) in queries::list(database, "tables")? {
        let Some(mut table) = queries::unless_impossible(queries::load(database, key, &id))? else { continue };
        if let Some(event) = bequests.remove(&id).map(Event::Follows) {
            queries::add_event(database, key, table.event_count(), table.updated(), &event)?;
            table.apply(event, table.updated()).map_err(Failure::Refused)?;
        }
        bequests.insert(secret.rematch_id(&id), table.past_for_next_table());
    }
    Ok(())
}

fn create(path: &Path, migrations: &[&str]) -> Result<(), Fault> {
    if log_of(path).exists() {
        return Err(Fault::damaged(path, "it is missing, though its write-ahead log is there"));
    }
    write_new(path, |database| {
        database.pragma_update(None, "application_id", APPLICATION_ID)?;
        let secret = crate::secret::random();
        schema::migrate(database, migrations, |new| {
            Ok(new.execute("INSERT INTO server VALUES (?)", [secret]).map(drop)?)
        })
    })
}

/// The file appears whole or not at all, and only its owner can read it.
pub fn write_new(path: &Path, fill: impl FnOnce(&mut Connection) -> Result<(), Failure>) -> Result<(), Fault> {
    let folder = folder_of(path);
    let failed = |cause: io::Error| Fault::file(path, cause.kind());
    let temporary = TemporaryFolder::within(folder).map_err(failed)?;
    let draft = tempfile::NamedTempFile::new_in(temporary.path()).map_err(failed)?;
    Connection::open(draft.path()).map_err(Failure::from).and_then(|mut new| fill(&mut new)).map_err(blame(path))?;
    draft.as_file().sync_all().map_err(failed)?;
    draft.persist_noclobber(path).map_err(|cause| failed(cause.error))?;
    if cfg!(unix) {
        File::open(folder).and_then(|folder| folder.sync_all()).map_err(failed)?;
    }
    Ok(())
}

/// A connection that leaves the files as it found them.
pub fn open_to_read(path: &Path) -> Result<Connection, Fault> {
    // SQLite would take an empty file for a new database, and delete its log.
    if fs::metadata(path).map_err(|cause| Fault::file(path, cause))?.len() < SMALLEST_PAGE {
        return Err(Fault::damaged(path, "it is too short to be a database"));
    }
    // A writer would merge a log into the file on closing, and a reader would leave a new log behind.
    let access =
        if log_of(path).exists() { OpenFlags::SQLITE_OPEN_READ_ONLY } else { OpenFlags::SQLITE_OPEN_READ_WRITE };
    let open = || {
        let database = Connection::open_with_flags(path, access)?;
        database.busy_timeout(Duration::from_secs(30))?;
        Ok(database)
    };
    open().map_err(blame(path))
}

/// The schema version of a database that is ours and sound.
pub fn check(database: &Connection, path: &Path, migrations: &[&str]) -> Result<usize, Fault> {
    let failed = |cause: rusqlite::Error| blame(path)(cause.into());
    if schema::header(database, "application_id").map_err(failed)? != APPLICATION_ID {
        return Err(Fault::damaged(path, "it is not a baawa database"));
    }
    let found = schema::header(database, "user_version").map_err(failed)?;
    let newer = || Fault::Newer { path: path.to_owned(), found, known: migrations.len() };
    let applied = migrations.get(..found as usize).ok_or_else(newer)?;
    let verdict: String = database.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0)).map_err(failed)?;
    if verdict != "ok" {
        return Err(Fault::damaged(path, verdict.lines().last().unwrap_or_default()));
    }
    if applied.is_empty() || !schema::is_complete(database, applied).map_err(failed)? {
        return Err(Fault::damaged(path, "its schema has been changed"));
    }
    Ok(applied.len())
}

/// Tells damage apart from a fault of the disk or of permissions.
fn blame(path: &Path) -> impl Fn(Failure) -> Fault {
    move |failure| match &failure {
        Failure::Sqlite(rusqlite::Error::SqliteFailure(error, _))
            if !matches!(error.code, ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) =>
        {
            match try_writing(folder_of(path)) {
                Err(cause) => Fault::Unwritable { folder: folder_of(path).to_owned(), cause },
                Ok(()) => Fault::file(path, failure),
            }
        }
        _ => Fault::damaged(path, failure),
    }
}

/// SQLite says only "disk I/O error" for a full disk, so the system is asked for its own words.
fn try_writing(folder: &Path) -> io::Result<()> {
    let mut probe = tempfile::tempfile_in(folder).map_err(|cause| cause.kind())?;
    probe.write_all(&vec![0; 256 << 10])?;
    probe.sync_all()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn log_of(path: &Path) -> PathBuf {
    path.with_extension("sqlite-wal")
}
