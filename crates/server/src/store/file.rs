//! The database file: creating it, and checking it before anything is written to it.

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
use crate::error::Error;
use crate::table::Event;

pub const DATABASE: &str = "tables.sqlite";
pub const LOCK: &str = "tables.lock";
/// Every SQLite database has at least one page of this size.
const SMALLEST_PAGE: u64 = 512;

/// Keeps other servers out of the folder for as long as the returned file stays open.
pub fn lock_folder(folder: &Path) -> Result<File, Error> {
    fs::create_dir_all(folder).map_err(|cause| Error::file(folder, cause))?;
    let path = folder.join(LOCK);
    // Windows cannot lock a file that is open only for appending.
    let opened = File::options().create(true).write(true).truncate(false).open(&path);
    let file = opened.map_err(|cause| Error::file(&path, cause))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::FolderInUse(folder.to_owned())),
        Err(TryLockError::Error(cause)) => Err(Error::file(path, cause)),
    }
}

/// Opens the folder's database for writing. It creates a missing database, and migrates an old one.
pub fn open(folder: &Path, migrations: &[&str]) -> Result<Connection, Error> {
    let path = folder.join(DATABASE);
    if !path.try_exists().map_err(|cause| Error::file(&path, cause))? {
        create(&path, migrations)?;
    }
    let reader = open_to_read(&path)?;
    let is_current = check(&reader, &path, migrations)? == migrations.len();
    queries::secret(&reader).map_err(diagnose(&path))?;
    drop(reader);

    let open_to_write = || {
        let mut database = Connection::open(&path)?;
        database.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?;
        if !is_current {
            bring_up_to_date(&mut database, migrations)?;
        }
        database.pragma_update(None, "journal_mode", "WAL")?;
        // If the file cannot be written, fail now and not at the first move.
        database.execute_batch("BEGIN IMMEDIATE; COMMIT")?;
        Ok(database)
    };
    open_to_write().map_err(diagnose(&path))
}

/// Applies the missing migrations, unless a table that replays now would fail to replay afterwards.
pub fn bring_up_to_date(database: &mut Connection, migrations: &[&str]) -> Result<IntegrityCheck, Failure> {
    let version = schema::header(database, "user_version")?;
    if version as usize == migrations.len() {
        return IntegrityCheck::of(database, |_| Ok(()));
    }
    let sound_before = IntegrityCheck::of_tables(database, |_| Ok(()))?.sound_tables;
    schema::migrate(database, migrations, |migrated| {
        if version == 1 {
            link_rematches(migrated)?;
        }
        let after = IntegrityCheck::of(migrated, |_| Ok(()))?;
        if after.sound_tables != sound_before {
            return Err(Failure::Damage("migrating it would spoil a table".to_owned()));
        }
        Ok(after)
    })
}

/// Gives each rematch the history of its series, which version 1 did not store. Tables are listed oldest first, so a
/// rematch always comes after the table before it.
fn link_rematches(database: &Connection) -> Result<(), Failure> {
    let secret = queries::secret(database)?;
    let mut past_by_id = HashMap::new();
    for (key, id) in queries::list(database, "tables")? {
        let Some(mut table) = queries::unless_impossible(queries::load(database, key, &id))? else { continue };
        if let Some(event) = past_by_id.remove(&id).map(Event::Follows) {
            queries::add_event(database, key, table.event_count(), table.updated(), &event)?;
            table.apply(event, table.updated()).map_err(Failure::Refused)?;
        }
        past_by_id.insert(secret.rematch_id(&id), table.past_for_next_table());
    }
    Ok(())
}

fn create(path: &Path, migrations: &[&str]) -> Result<(), Error> {
    if write_ahead_log(path).exists() {
        return Err(Error::damaged(path, "it is missing, though its write-ahead log is there"));
    }
    write_new(path, |database| {
        database.pragma_update(None, "application_id", APPLICATION_ID)?;
        let secret = crate::secret::random();
        schema::migrate(database, migrations, |new| {
            Ok(new.execute("INSERT INTO server VALUES (?)", [secret]).map(drop)?)
        })
    })
}

/// Makes a database and lets `fill` write it. The file appears whole or not at all. On Unix, only its owner can read
/// it. On Windows, it has the permissions of its folder.
pub fn write_new<T>(path: &Path, fill: impl FnOnce(&mut Connection) -> Result<T, Failure>) -> Result<T, Error> {
    let folder = folder_of(path);
    let failed = |cause: io::Error| Error::file(path, cause.kind());
    let draft_folder = TemporaryFolder::within(folder).map_err(failed)?;
    let draft = tempfile::NamedTempFile::new_in(draft_folder.path()).map_err(failed)?;
    let write = || fill(&mut Connection::open(draft.path())?);
    let filled = write().map_err(diagnose(path))?;
    draft.as_file().sync_all().map_err(failed)?;
    draft.persist_noclobber(path).map_err(|cause| failed(cause.error))?;
    if cfg!(unix) {
        File::open(folder).and_then(|folder| folder.sync_all()).map_err(failed)?;
    }
    Ok(filled)
}

/// Opens a connection that leaves the files unchanged.
pub fn open_to_read(path: &Path) -> Result<Connection, Error> {
    // SQLite would take an empty file for a new database, and delete its log.
    if fs::metadata(path).map_err(|cause| Error::file(path, cause))?.len() < SMALLEST_PAGE {
        return Err(Error::damaged(path, "it is too short to be a database"));
    }
    // On closing, a read-write connection would merge an existing log into the file. A read-only connection would
    // create a log if there was none, and leave it behind.
    let access = if write_ahead_log(path).exists() {
        OpenFlags::SQLITE_OPEN_READ_ONLY
    } else {
        OpenFlags::SQLITE_OPEN_READ_WRITE
    };
    let open = || {
        let database = Connection::open_with_flags(path, access)?;
        database.busy_timeout(Duration::from_secs(30))?;
        Ok(database)
    };
    open().map_err(diagnose(path))
}

/// Checks that the database is this program's and is not damaged, and returns its schema version.
pub fn check(database: &Connection, path: &Path, migrations: &[&str]) -> Result<usize, Error> {
    let failed = |cause: rusqlite::Error| diagnose(path)(cause.into());
    if schema::header(database, "application_id").map_err(failed)? != APPLICATION_ID {
        return Err(Error::damaged(path, "it is not a baawa database"));
    }
    let found = schema::header(database, "user_version").map_err(failed)?;
    let newer = || Error::Newer { path: path.to_owned(), found, known: migrations.len() };
    let applied = migrations.get(..found as usize).ok_or_else(newer)?;
    let verdict: String = database.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0)).map_err(failed)?;
    if verdict != "ok" {
        return Err(Error::damaged(path, verdict.lines().last().unwrap_or_default()));
    }
    if applied.is_empty() || !schema::is_complete(database, applied).map_err(failed)? {
        return Err(Error::damaged(path, "its schema has been changed"));
    }
    Ok(applied.len())
}

/// Decides whether a failure comes from a damaged database, or from the disk or its permissions.
fn diagnose(path: &Path) -> impl Fn(Failure) -> Error {
    move |failure| match &failure {
        Failure::Sqlite(rusqlite::Error::SqliteFailure(error, _))
            if !matches!(error.code, ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) =>
        {
            match try_writing(folder_of(path)) {
                Err(cause) => Error::Unwritable { folder: folder_of(path).to_owned(), cause },
                Ok(()) => Error::file(path, failure),
            }
        }
        _ => Error::damaged(path, failure),
    }
}

/// Writes a test file to get the system's own error, because SQLite says only "disk I/O error" for a full disk.
fn try_writing(folder: &Path) -> io::Result<()> {
    let mut probe = tempfile::tempfile_in(folder).map_err(|cause| cause.kind())?;
    probe.write_all(&vec![0; 256 << 10])?;
    probe.sync_all()
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub fn write_ahead_log(path: &Path) -> PathBuf {
    path.with_extension("sqlite-wal")
}
