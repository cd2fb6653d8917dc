//! Saving a match. A file is only ever replaced by a later state of the match that is in it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Context;
use baawa_rules::printable;

use super::draft_file::in_use;
use super::save_file::SaveFile;
use crate::data_folder::data_folder;

#[derive(Clone)]
pub enum Destination {
    /// The player gave `--save /dev/null`, or `--save NUL` on Windows.
    Nowhere,
    DataFolder,
    /// The player gave `--save FILE`. Later matches go beside that file, with numbers in their names.
    Named(PathBuf),
}

pub fn matches_folder() -> anyhow::Result<PathBuf> {
    Ok(data_folder().context("there is no home folder; use --save")?.join("matches"))
}

pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

impl Destination {
    /// Writes under the first name that is free: `f.ogn`, `f-2.ogn`, `f-3.ogn` and so on.
    pub fn create(&self, bytes: &[u8]) -> anyhow::Result<Option<SaveFile>> {
        let first = match self {
            Self::Nowhere => return Ok(None),
            Self::Named(path) => path.clone(),
            Self::DataFolder => {
                let folder = matches_folder()?;
                fs::create_dir_all(&folder).with_context(|| format!("cannot save in {}", shown(&folder)))?;
                folder.join("match.ogn")
            }
        };
        for path in (1..).map(|number| numbered(&first, number)).filter(|path| path.symlink_metadata().is_err()) {
            match SaveFile::create(&path, bytes) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                created => return created.map(Some).with_context(|| format!("cannot save to {}", shown(&path))),
            }
        }
        Ok(None)
    }
}

/// Creates an empty file with exactly this name. If another game has just taken the name, it fails and tries no other.
pub fn claim(path: &Path) -> anyhow::Result<SaveFile> {
    let taken = |error: io::Error| if error.kind() == io::ErrorKind::AlreadyExists { in_use() } else { error };
    SaveFile::create(path, b"").map_err(taken).with_context(|| format!("cannot save to {}", shown(path)))
}

fn numbered(first: &Path, number: u64) -> PathBuf {
    if number == 1 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = first.extension() {
        name.push(".");
        name.push(extension);
    }
    first.with_file_name(name)
}

pub struct Saver {
    pub place: Destination,
    /// This is `None` until the match is first written.
    pub file: Option<SaveFile>,
}

impl Saver {
    pub const fn new(place: Destination) -> Self {
        Self { place, file: None }
    }

    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(SaveFile::path)
    }

    /// Saves the match. If it had to move to another file, this returns a message for the player.
    pub fn save(&mut self, bytes: &[u8]) -> anyhow::Result<Option<String>> {
        if let Some(file) = self.file.as_mut().filter(|file| !file.has_changed()) {
            file.replace(bytes).with_context(|| format!("cannot save to {}", shown(file.path())))?;
            return Ok(None);
        }
        let earlier = std::mem::replace(&mut self.file, self.place.create(bytes)?);
        let moved = earlier.as_ref().map(SaveFile::path).zip(self.path()).filter(|(old, new)| old != new);
        Ok(moved
            .map(|(old, new)| format!("Something else changed {}. The match goes on in {}.", shown(old), shown(new))))
    }
}
