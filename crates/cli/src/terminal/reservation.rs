//! Keeps other games away from a saved match.
//!
//! On Unix, a game keeps the match's own file open and locked. Windows cannot replace an open file, and its locks keep
//! readers out too. So there a game keeps a hidden file open beside the match instead.

use std::fs::File;
use std::io;
use std::path::Path;

/// The system ends a reservation when it is dropped, and when the game is killed.
pub struct Reservation(Option<File>);

impl Reservation {
    /// Begins to reserve a path, which need not exist yet. [`Reservation::keep`] completes the reservation.
    #[cfg(not(windows))]
    pub fn begin(_: &Path) -> io::Result<Self> {
        Ok(Self(None))
    }

    /// Reserves a path, which need not exist yet. It fails if another game has reserved the path.
    #[cfg(windows)]
    pub fn begin(path: &Path) -> io::Result<Self> {
        use std::os::windows::fs::OpenOptionsExt;

        const FILE_ATTRIBUTE_HIDDEN: u32 = 2;
        const FILE_FLAG_DELETE_ON_CLOSE: u32 = 0x0400_0000;
        const ERROR_SHARING_VIOLATION: i32 = 32;

        let name = format!(".baawa-{}.lock", path.file_name().unwrap_or_default().display());
        let mut options = File::options();
        options.write(true).create(true).share_mode(0);
        options.attributes(FILE_ATTRIBUTE_HIDDEN).custom_flags(FILE_FLAG_DELETE_ON_CLOSE);
        match options.open(path.with_file_name(name)) {
            Err(error) if error.raw_os_error() == Some(ERROR_SHARING_VIOLATION) => Err(super::draft_file::in_use()),
            // A match in a folder that cannot be written can still be read, and no game can replace it.
            opened => Ok(Self(opened.ok())),
        }
    }

    /// Takes the locked file that is now at the path.
    pub fn keep(&mut self, file: File) {
        if cfg!(windows) {
            // Windows may be slow to release a lock if the file is only closed.
            let _ = file.unlock();
        } else {
            self.0 = Some(file);
        }
    }
}
