//! A folder for unfinished files. If a killed program leaves such a folder, making the next one beside it removes it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

const PREFIX: &str = ".baawa-";
/// The file with this name is locked for as long as its folder is in use.
const LOCK: &str = "in-use";

pub struct TemporaryFolder {
    /// This comes first so that it is closed first. Windows may refuse to remove a folder that has an open file.
    _lock: File,
    folder: TempDir,
}

impl TemporaryFolder {
    /// Makes a folder in `parent`. An error leaves out the new folder's name, which would mean nothing to the user.
    pub fn within(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir_in(parent).map_err(|cause| cause.kind())?;
        // The file gets its name only after it is locked, so a folder in use never looks abandoned.
        let unnamed = folder.path().join("new");
        let lock = File::create(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK))?;
        }
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Failures are ignored, because a folder that stays does no harm.
fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_ours && File::open(entry.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok()) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_abandoned_folder_is_removed() {
        let parent = TempDir::new().unwrap();
        let in_use = TemporaryFolder::within(parent.path()).unwrap();
        let TemporaryFolder { _lock: lock, folder } = TemporaryFolder::within(parent.path()).unwrap();
        let (abandoned, other) = (folder.keep(), parent.path().join(".baawa-notes"));
        fs::create_dir(&other).unwrap();
        drop(lock);
        TemporaryFolder::within(parent.path()).unwrap();
        assert_eq!([in_use.path(), &other, &abandoned].map(Path::exists), [true, true, false]);
    }

    #[test]
    fn a_failure_names_no_temporary_folder() {
        let parent = TempDir::new().unwrap();
        let cause = TemporaryFolder::within(&parent.path().join("missing")).err().unwrap();
        assert!(!cause.to_string().contains(PREFIX), "{cause}");
    }
}
