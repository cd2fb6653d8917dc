use std::io;
use std::path::PathBuf;

/// The reason why the server could not start, or a backup could not be made. Its text also says what to do.
#[allow(missing_docs)]
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("port {0} is in use: stop the program that has it, or choose another with --port")]
    PortInUse(u16),
    #[error("cannot listen on {address}: {cause}")]
    Listen { address: String, cause: io::Error },
    #[error("cannot start the server: {0}")]
    System(io::Error),
    #[error("another server is using {0}: stop it, or choose another folder with --data")]
    FolderInUse(PathBuf),
    #[error("cannot use {path}: {cause}")]
    File { path: PathBuf, cause: String },
    #[error("cannot write in {folder} ({cause}): if its disk is full, make room, or choose another folder")]
    Unwritable { folder: PathBuf, cause: io::Error },
    #[error(
        "{path} was written by a newer baawa (schema {found}; this one reads up to {known}), and has been left \
         untouched: upgrade baawa, or choose another folder with --data"
    )]
    Newer { path: PathBuf, found: u32, known: usize },
    #[error(
        "{path} is damaged ({cause}), and has been left untouched: restore a backup, or choose another folder \
         with --data"
    )]
    Damaged { path: PathBuf, cause: String },
    #[error("there is no database at {0}: name the server's folder with --data")]
    NoDatabase(PathBuf),
    #[error("{0} already exists: a backup never replaces a file")]
    BackupExists(PathBuf),
}

impl Error {
    pub(crate) fn file(path: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self::File { path: path.into(), cause: cause.to_string() }
    }

    pub(crate) fn damaged(path: impl Into<PathBuf>, cause: impl ToString) -> Self {
        Self::Damaged { path: path.into(), cause: cause.to_string() }
    }
}
