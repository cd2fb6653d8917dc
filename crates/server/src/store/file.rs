//! The database as a file: making it, checking it before anything is written to it, and copying it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::queries::{self, Failure};
use super::schema::{self, APPLICATION_ID, MIGRATIONS};
use crate::error::Fault;
use crate::table::Table;

const DATABASE: &str = "tables.sqlite";
const LOCK: &str = "tables.lock";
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

/// Opens the folder's database for writing, made or migrated if need be, and shows `visit` every table.
pub fn open(folder: &Path, migrations: &[&str], mut visit: impl FnMut(&Table)) -> Result<Connection, Fault> {
    let path = folder.join(DATABASE);
    if !path.try_exists().map_err(|cause| Fault::file(&path, cause))? {
        create(&path, migrations)?;
    }
    let reader = open_to_read(&path)?;
    let is_current = check(&reader, &path, migrations)? == migrations.len();
    if is_current {
        read_everything(&reader, &mut visit).map_err(blame(&path))?;
    }
    drop(reader);

    let mut open_to_write = || {
        let mut database = Connection::open(&path)?;
        database.execute_batch("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON")?;
        if !is_current {
            schema::migrate(&mut database, migrations, |migrated| read_everything(migrated, &mut visit))?;
        }
        database.pragma_update(None, "journal_mode", "WAL")?;
        // Fails now, and not at the first move, if the file cannot be written.
        database.execute_batch("BEGIN IMMEDIATE; COMMIT")?;
        Ok(database)
    };
    open_to_write().map_err(blame(&path))
}

/// Copies the database in the folder `data` to a new file, checks the copy, and counts its tables.
/// It is safe while a server runs: the copy has every move that was answered before it began.
pub fn backup(data: &Path, file: &Path) -> Result<usize, Fault> {
    let path = data.join(DATABASE);
    if !path.exists() {
        return Err(Fault::NoDatabase(path));
    }
    if file.exists() {
        return Err(Fault::BackupExists(file.to_owned()));
    }
    let source = open_to_read(&path)?;
    check(&source, &path, MIGRATIONS)?;
    let mut tables = 0;
    write_new(file, |copy| {
        // In one step the copy is of one moment, however busy the server is.
        if Backup::new(&source, copy)?.step(-1)? != StepResult::Done {
            return Err(
                rusqlite::Error::SqliteFailure(rusqlite::ffi::Error::new(rusqlite::ffi::SQLITE_BUSY), None).into()
            );
        }
        copy.pragma_update(None, "journal_mode", "DELETE")?;
        schema::migrate(copy, MIGRATIONS, |copy| read_everything(copy, |_| tables += 1))
    })
    .map_err(|fault| match fault {
        Fault::Damaged { cause, .. } => Fault::damaged(path, cause),
        other => other,
    })?;
    Ok(tables)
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
fn write_new(path: &Path, fill: impl FnOnce(&mut Connection) -> Result<(), Failure>) -> Result<(), Fault> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let failed = |cause: std::io::Error| Fault::file(path, cause.kind());
    let draft = tempfile::Builder::new().prefix(".baawa-").tempfile_in(folder).map_err(failed)?;
    Connection::open(draft.path()).map_err(Failure::from).and_then(|mut new| fill(&mut new)).map_err(blame(path))?;
    draft.as_file().sync_all().map_err(failed)?;
    draft.persist_noclobber(path).map_err(|cause| failed(cause.error))?;
    if cfg!(unix) {
        File::open(folder).and_then(|folder| folder.sync_all()).map_err(failed)?;
    }
    Ok(())
}

/// A connection that leaves the files as it found them.
fn open_to_read(path: &Path) -> Result<Connection, Fault> {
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
fn check(database: &Connection, path: &Path, migrations: &[&str]) -> Result<usize, Fault> {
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

fn read_everything(database: &Connection, visit: impl FnMut(&Table)) -> Result<(), Failure> {
    queries::secret(database)?;
    queries::for_each_table(database, visit)
}

/// Tells damage apart from a fault of the disk or of permissions.
fn blame(path: &Path) -> impl Fn(Failure) -> Fault {
    move |failure| match &failure {
        Failure::Sqlite(rusqlite::Error::SqliteFailure(error, _))
            if !matches!(error.code, ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) =>
        {
            Fault::file(path, failure)
        }
        _ => Fault::damaged(path, failure),
    }
}

fn log_of(path: &Path) -> PathBuf {
    path.with_extension("sqlite-wal")
}
