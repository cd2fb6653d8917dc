//! The folder in which the program keeps a user's matches and the server's database.

use std::path::{Path, PathBuf};

/// This is `None` if the user has no home folder.
pub fn data_folder() -> Option<PathBuf> {
    // `directories` heeds the environment on every system but Windows, where it would ignore a changed APPDATA.
    match std::env::var_os("APPDATA").filter(|folder| cfg!(windows) && Path::new(folder).is_absolute()) {
        Some(folder) => Some(Path::new(&folder).join("baawa").join("data")),
        None => Some(directories::ProjectDirs::from("", "", "baawa")?.data_dir().to_owned()),
    }
}
