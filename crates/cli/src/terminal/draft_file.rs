//! Drafts, and the locks that show that a file is in use. A *draft* is the temporary file that a save is written to,
//! before it is renamed to replace the saved match.

use std::collections::BTreeSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".baawa-";
const SUFFIX: &str = ".tmp";
/// On a system without locks, a draft that is older than this counts as abandoned.
const LONGEST_SAVE: Duration = Duration::from_hours(1);

/// Writes a complete, locked draft in `folder`, ready to be renamed.
pub fn write(folder: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    // Another game may remove a draft as abandoned before it is locked. `make_in` then tries another name.
    let create = |name: &Path| {
        let file = File::create_new(name)?;
        lock(&file, name).or(Err(io::ErrorKind::AlreadyExists))?;
        Ok(file)
    };
    let mut draft = tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX).make_in(folder, create)?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// Replaces `target` with the draft, and returns the file, which is still locked.
pub fn rename_over(mut draft: NamedTempFile, target: &Path) -> io::Result<File> {
    // Windows refuses while another program, such as a virus scanner, is reading the file. So this tries for a second.
    let retries = if cfg!(windows) { 20 } else { 0 };
    for _ in 0..retries {
        match draft.persist(target) {
            Ok(file) => return Ok(file),
            Err(refused) => draft = refused.file,
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(draft.persist(target)?)
}

/// Removes the drafts that killed games left in a folder. It looks in each folder only once.
pub fn remove_abandoned(folder: &Path) {
    static VISITED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !VISITED.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.to_owned()) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        if is_draft && entry.file_type().is_ok_and(|kind| kind.is_file()) {
            // A draft that cannot be removed does no harm to this game.
            let _ = remove_if_abandoned(&entry.path());
        }
    }
}

fn remove_if_abandoned(path: &Path) -> io::Result<()> {
    let file = File::open(path)?;
    if lock(&file, path)? || file.metadata()?.modified()?.elapsed().is_ok_and(|age| age > LONGEST_SAVE) {
        fs::remove_file(path)?;
    }
    Ok(())
}

/// Locks a file that was opened at `path`, and returns whether it is now locked. It takes no lock on a file system
/// without locks. It fails if another game holds the file, or has just replaced it.
pub fn lock(file: &File, path: &Path) -> io::Result<bool> {
    match file.try_lock() {
        Ok(()) if is_at(file, path) => Ok(true),
        Ok(()) | Err(TryLockError::WouldBlock) => Err(in_use()),
        Err(TryLockError::Error(_)) => Ok(false),
    }
}

pub fn in_use() -> io::Error {
    io::Error::new(io::ErrorKind::WouldBlock, "another running game is using it")
}

#[cfg(unix)]
fn is_at(file: &File, path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |metadata: io::Result<fs::Metadata>| metadata.ok().map(|it| (it.dev(), it.ino()));
    identity(file.metadata()) == identity(fs::metadata(path))
}

/// Windows does not let a game replace a file that is open, so the file can only have been removed.
#[cfg(not(unix))]
fn is_at(_: &File, path: &Path) -> bool {
    path.exists()
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_replaced_after_it_was_opened_is_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("f.ogn");
        fs::write(&path, "A").unwrap();
        let opened = File::open(&path).unwrap();
        let _held = write(folder.path(), b"Aa").unwrap().persist(&path).unwrap();
        assert_eq!(lock(&opened, &path).unwrap_err().kind(), io::ErrorKind::WouldBlock);
    }
}
