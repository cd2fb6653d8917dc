//! Copying the database, whether or not a server is using it.

use std::fs::File;
use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ffi};

use super::file::{self, DATABASE, LOCK};
use super::schema::MIGRATIONS;
use super::temporary_folder::TemporaryFolder;
use crate::error::Error;

/// A summary of what a backup holds.
#[derive(Debug)]
pub struct Copied {
    /// The number of tables.
    pub tables: usize,
    /// A sentence for each table or tournament that is damaged. They are copied as they are.
    pub damage: Vec<String>,
}

/// Copies the database in the folder `data` to a new file, and checks the copy.
/// It is safe while a server runs: the copy has every move that was answered before it began.
pub fn backup(data: &Path, file: &Path) -> Result<Copied, Error> {
    let path = data.join(DATABASE);
    if !path.exists() {
        return Err(Error::NoDatabase(path));
    }
    if file.exists() {
        return Err(Error::BackupExists(file.to_owned()));
    }
    let copied = match open_checked(&path) {
        Err(error @ Error::Unwritable { .. }) => copy_from_read_only_folder(&path, file).unwrap_or(Err(error)),
        source => copy(&source?, file),
    };
    copied.map_err(|error| match error {
        Error::Damaged { cause, .. } => Error::damaged(path, cause),
        Error::Newer { found, known, .. } => Error::Newer { path, found, known },
        other => other,
    })
}

fn open_checked(path: &Path) -> Result<Connection, Error> {
    let source = file::open_to_read(path)?;
    file::check(&source, path, MIGRATIONS)?;
    Ok(source)
}

fn copy(source: &Connection, file: &Path) -> Result<Copied, Error> {
    file::write_new(file, |copy| {
        // Copying in one step gives the database as it was at one moment, however busy the server is.
        if Backup::new(source, copy)?.step(-1)? != StepResult::Done {
            return Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None).into());
        }
        copy.pragma_update(None, "journal_mode", "DELETE")?;
        let findings = file::bring_up_to_date(copy, MIGRATIONS)?;
        Ok(Copied { tables: findings.tables, damage: findings.damage })
    })
}

/// SQLite must write beside a database even to read it, so this reads a temporary copy of the files. That is safe only
/// while no server is using them, so it returns `None` if a server is.
fn copy_from_read_only_folder(path: &Path, file: &Path) -> Option<Result<Copied, Error>> {
    let lock = File::open(path.with_file_name(LOCK)).ok();
    if lock.as_ref().is_some_and(|lock| lock.try_lock_shared().is_err()) {
        return None;
    }
    let copy_files = || {
        let folder = TemporaryFolder::within(file::folder_of(file))?;
        let duplicate = folder.path().join(DATABASE);
        let logs = (file::write_ahead_log(path), file::write_ahead_log(&duplicate));
        for (from, to) in [(path.to_owned(), duplicate.clone()), logs] {
            if from.exists() {
                // `fs::copy` would make the copy of a read-only file read-only too.
                std::io::copy(&mut File::open(from)?, &mut File::create(to)?)?;
            }
        }
        std::io::Result::Ok((folder, duplicate))
    };
    let copied = copy_files().map_err(|cause| Error::file(file, cause));
    let name_destination = |error| match error {
        Error::Unwritable { cause, .. } => Error::Unwritable { folder: file::folder_of(file).to_owned(), cause },
        Error::File { cause, .. } => Error::file(file, cause),
        other => other,
    };
    Some(copied.and_then(|(_folder, duplicate)| copy(&open_checked(&duplicate).map_err(name_destination)?, file)))
}
