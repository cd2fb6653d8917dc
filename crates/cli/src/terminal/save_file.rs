//! A file that one running game holds, and replaces atomically.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::draft_file;
use crate::input::bounded;

/// Held during a save, so that a signal can wait for it and leave no temporary file behind.
pub fn saving() -> MutexGuard<'static, ()> {
    static SAVING: Mutex<()> = Mutex::new(());
    SAVING.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct SaveFile {
    /// As the player knows it.
    path: PathBuf,
    /// With symbolic links followed, so that a save replaces the file and not a link to it.
    target: PathBuf,
    /// Locked against other games, where the system can. Elsewhere [`SaveFile::has_changed`] is the only guard.
    handle: File,
    /// What was last read or written.
    bytes: Vec<u8>,
}

impl SaveFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        }
        let target = fs::canonicalize(path)?;
        draft_file::sweep(folder_of(&target));
        let handle = File::open(&target)?;
        draft_file::lock(&handle, &target)?;
        Ok(Self { path: path.to_owned(), bytes: bounded(&handle)?, target, handle })
    }

    /// Fails with `AlreadyExists` rather than replace anything.
    pub fn create(path: &Path, bytes: &[u8]) -> io::Result<Self> {
        let _saving = saving();
        draft_file::sweep(folder_of(path));
        let handle = draft_file::write(folder_of(path), bytes)?.persist_noclobber(path)?;
        sync_folder(path);
        Ok(Self { path: path.to_owned(), target: path.to_owned(), handle, bytes: bytes.to_vec() })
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
        let permissions = self.handle.metadata()?.permissions();
        if permissions.readonly() {
            return Err(io::Error::other("the file is read-only"));
        }
        let _saving = saving();
        let draft = draft_file::write(folder_of(&self.target), bytes)?;
        // Some file systems have no permissions to keep.
        let _ = draft.as_file().set_permissions(permissions);
        self.handle = draft.persist(&self.target)?;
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
