//! A file that one running game holds, and replaces atomically.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::draft_file;
use super::reservation::Reservation;
use crate::input::bounded;

/// Takes the lock that is held during a save, so that a signal can wait for the save and leave no draft behind.
pub fn saving() -> MutexGuard<'static, ()> {
    static SAVING: Mutex<()> = Mutex::new(());
    SAVING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct SaveFile {
    /// The path as the player knows it.
    path: PathBuf,
    /// The path with symbolic links followed, so that a save replaces the file and not a link to it.
    target: PathBuf,
    /// On a file system without locks this keeps no game away, and [`SaveFile::has_changed`] is the only guard.
    reservation: Reservation,
    /// The contents that were last read or written.
    bytes: Vec<u8>,
}

impl SaveFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let target = fs::canonicalize(path)?;
        draft_file::remove_abandoned(folder_of(&target));
        let mut reservation = Reservation::begin(&target)?;
        let file = File::open(&target)?;
        draft_file::lock(&file, &target)?;
        let bytes = bounded(&file)?;
        reservation.keep(file);
        Ok(Self { path: path.to_owned(), target, reservation, bytes })
    }

    /// Creates a new file. If the path is taken, it fails with `AlreadyExists` and replaces nothing.
    pub fn create(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let _saving = saving();
        draft_file::remove_abandoned(folder_of(path));
        let mut reservation = Reservation::begin(path).or(Err(io::ErrorKind::AlreadyExists))?;
        reservation.keep(draft_file::write(folder_of(path), bytes)?.persist_noclobber(path)?);
        sync_folder(path);
        Ok(Self { path: path.to_owned(), target: path.to_owned(), reservation, bytes: bytes.to_vec() })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Whether something else has written to the file or removed it.
    pub fn has_changed(&self) -> bool {
        !File::open(&self.target).and_then(bounded).is_ok_and(|bytes| bytes == self.bytes)
    }

    pub fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        let permissions = fs::metadata(&self.target)?.permissions();
        if permissions.readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        let _saving = saving();
        let draft = draft_file::write(folder_of(&self.target), bytes)?;
        // Some file systems have no permissions to keep.
        let _ = draft.as_file().set_permissions(permissions);
        self.reservation.keep(draft_file::rename_over(draft, &self.target)?);
        sync_folder(&self.target);
        self.bytes = bytes.to_vec();
        Ok(())
    }
}

/// Makes a new name survive a power cut, where the system lets a folder be synchronised.
fn sync_folder(path: &Path) {
    let _ = File::open(folder_of(path)).and_then(|folder| folder.sync_all());
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
