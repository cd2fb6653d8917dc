//! Copying the database, whether or not a server has it.

use std::fs::File;
use std::path::Path;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ffi};

use super::file::{self, DATABASE, LOCK};
use super::schema::MIGRATIONS;
use super::temporary_folder::TemporaryFolder;
use crate::error::Fault;

/// What a backup holds.
#[derive(Debug, Default)]
pub struct Copied {
    /// How many tables.
    pub tables: usize,
    /// A sentence for each table or tournament that is damaged. They are copied as they are.
    pub damage: Vec<String>,
}

/// Copies the database in the folder `data` to a new file, and checks the copy.
/// It is safe while a server runs: the copy has every move that was answered before it began.
pub fn backup(data: &Path, file: &Path) -> Result<Copied, Fault> {
    let path = data.join(DATABASE);
    if !path.exists() {
        return Err(Fault::NoDatabase(path));
    }
    if file.exists() {
        return Err(Fault::BackupExists(file.to_owned()));
    }
    let copied = match open_checked(&path) {
        Err(fault @ Fault::Unwritable { .. }) => copy_by_way_of_files(&path, file).unwrap_or(Err(fault)),
        source => copy(&source?, file),
    };
    copied.map_err(|fault| match fault {
        Fault::Damaged { cause, .. } => Fault::damaged(path, cause),
        Fault::Newer { found, known, .. } => Fault::Newer { path, found, known },
        other => other,
    })
}

fn open_checked(path: &Path) -> Result<Connection, Fault> {
    let source = file::open_to_read(path)?;
    file::check(&source, path, MIGRATIONS)?;
    Ok(source)
}

fn copy(source: &Connection, file: &Path) -> Result<Copied, Fault> {
    let mut copied = Copied::default();
    file::write_new(file, |copy| {
        // In one step the copy is of one moment, however busy the server is.
        if Backup::new(source, copy)?.step(-1)? != StepResult::Done {
            return Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_BUSY), None).into());
        }
        copy.pragma_update(None, "journal_mode", "DELETE")?;
        let integrity_check = file::bring_up_to_date(copy, MIGRATIONS)?;
        copied = Copied { tables: integrity_check.tables, damage: integrity_check.damage };
        Ok(())
    })?;
    Ok(copied)
}

/// SQLite needs to write beside a database even to read it. Where it cannot, it reads a copy of the
/// files, which is sound only while no server has them: `None` means that one has.
fn copy_by_way_of_files(path: &Path, file: &Path) -> Option<Result<Copied, Fault>> {
    let claim = File::open(path.with_file_name(LOCK)).ok();
    if claim.as_ref().is_some_and(|claim| claim.try_lock_shared().is_err()) {
        return None;
    }
    let copy_files = || {
        let temporary = TemporaryFolder::within(file::folder_of(file))?;
        let double = temporary.path().join(DATABASE);
        for (from, to) in [(path.to_owned(), double.clone()), (file::log_of(path), file::log_of(&double))] {
            if from.exists() {
                // Unlike `fs::copy`, this does not pass on the lack of permission to write.
                std::io::copy(&mut File::open(from)?, &mut File::create(to)?)?;
            }
        }
        std::io::Result::Ok((temporary, double))
    };
    let copied = copy_files().map_err(|cause| Fault::file(file, cause));
    let blame_destination = |fault| match fault {
        Fault::Unwritable { cause, .. } => Fault::Unwritable { folder: file::folder_of(file).to_owned(), cause },
        Fault::File { cause, .. } => Fault::file(file, cause),
        other => other,
    };
    Some(copied.and_then(|(_scratch, double)| copy(&open_checked(&double).map_err(blame_destination)?, file)))
}
