//! A folder for unfinished files. One that a killed program left is removed when the next is made beside it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

const PREFIX: &str = ".baawa-";
/// Locked for as long as the folder is in use.
const CLAIM: &str = "in-use";

pub struct TemporaryFolder {
    _claim: File,
    folder: TempDir,
}

impl TemporaryFolder {
    /// A failure does not name the new folder, which would mean nothing to the user.
    pub fn within(parent: &Path) -> io::Result<Self> {
        remove_abandoned(parent);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let folder = builder.prefix(PREFIX).tempdir_in(parent).map_err(|cause| cause.kind())?;
        // The claim gets its name once it is locked, so a folder in use never looks abandoned.
        let unnamed = folder.path().join("new");
        let claim = File::create(&unnamed)?;
        if claim.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(CLAIM))?;
        }
        Ok(Self { _claim: claim, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

/// Whatever cannot be removed is no reason to stop.
fn remove_abandoned(parent: &Path) {
    for entry in fs::read_dir(parent).into_iter().flatten().flatten() {
        let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
        if is_ours && File::open(entry.path().join(CLAIM)).is_ok_and(|claim| claim.try_lock().is_ok()) {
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
        let TemporaryFolder { _claim: claim, folder } = TemporaryFolder::within(parent.path()).unwrap();
        let (abandoned, other) = (folder.keep(), parent.path().join(".baawa-notes"));
        fs::create_dir(&other).unwrap();
        drop(claim);
        TemporaryFolder::within(parent.path()).unwrap();
        assert_eq!([in_use.path(), &other, &abandoned].map(Path::exists), [true, true, false]);
    }

    #[test]
    fn a_failure_names_no_scratch_folder() {
        let parent = TempDir::new().unwrap();
        let cause = TemporaryFolder::within(&parent.path().join("missing")).err().unwrap();
        assert!(!cause.to_string().contains(PREFIX), "{cause}");
    }
}
