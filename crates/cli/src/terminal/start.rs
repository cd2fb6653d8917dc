//! Finds the match to go on with, or the place for a new one.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use baawa_engine::sitting::{Sitting, warnings_of};
use baawa_rules::record::{self, Reading};
use baawa_rules::{Position, Record, Rules, decode};

use super::choices::{fresh_seed, seed_of};
use super::save_file::SaveFile;
use super::saver::{Destination, Saver, claim, matches_folder, shown};
use super::{Choices, Session};
use crate::input;

/// How many of the latest saved matches are searched for an unfinished one.
const LATEST: usize = 100;

/// What the command line says about the match, before any menu is shown.
pub struct Start {
    pub(super) choices: Choices,
    pub(super) place: Destination,
    /// The file after `--save`, if it is there but empty.
    empty_file: Option<SaveFile>,
    /// The name after `--save`, if no file had that name.
    free_name: Option<PathBuf>,
    /// The match that the command line asks to go on with.
    resumed: Option<Session>,
}

impl Start {
    pub fn new(choices: Choices, save: Option<PathBuf>, resume: bool) -> anyhow::Result<Self> {
        if choices.position.as_deref().is_some_and(Position::omits_starter) {
            input::warn(input::NO_STARTER);
        }
        let place = match save {
            None => Destination::DataFolder,
            Some(path) if is_null_device(&path) => Destination::Nowhere,
            Some(path) if path == Path::new("-") => bail!("--save needs the name of a file, not '-'"),
            Some(path) => Destination::Named(path),
        };
        let mut start = Self { choices, place: place.clone(), empty_file: None, free_name: None, resumed: None };
        let found = match &place {
            Destination::Named(path) => {
                start.open(path).with_context(|| format!("{} is left as it is", shown(path)))?
            }
            Destination::DataFolder if resume => latest_unfinished(),
            Destination::DataFolder | Destination::Nowhere => None,
        };
        match found {
            Some((file, reading)) => start.resumed = Some(start.resume(file, reading)?),
            None if resume => bail!("there is no unfinished match to resume"),
            // Options that make no match are refused before any menu.
            None => drop(start.choices.begin()?),
        }
        Ok(start)
    }

    fn open(&mut self, path: &Path) -> anyhow::Result<Option<(SaveFile, Reading)>> {
        match SaveFile::open(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.free_name = (!path.is_symlink()).then(|| path.to_owned());
                Ok(None)
            }
            Ok(file) if decode(file.bytes()).trim().is_empty() => {
                self.empty_file = Some(file);
                Ok(None)
            }
            opened => read(opened?).map(Some),
        }
    }

    fn resume(&self, file: SaveFile, reading: Reading) -> anyhow::Result<Session> {
        let name = shown(file.path());
        for warning in warnings_of(&reading) {
            input::warn(format_args!("{name}: {warning}"));
        }
        let session = || {
            let record = reading.into_single()?;
            let seed = seed_of(&record)?;
            let sitting = Sitting::from_record(record);
            self.choices.check_against(&sitting, seed)?;
            anyhow::Ok(self.session(self.choices.fill_seats(sitting), seed, Some(file)))
        };
        session().with_context(|| format!("cannot resume the match in {name}"))
    }

    fn session(&self, sitting: Sitting, saved_seed: Option<u64>, file: Option<SaveFile>) -> Session {
        let seed = saved_seed.or(self.choices.seed).unwrap_or_else(fresh_seed);
        Session::new(sitting, seed, Saver { place: self.place.clone(), file })
    }

    /// The match to play without a menu, if it is settled or there is no one to ask.
    pub(super) fn settled(&mut self, can_ask: bool) -> anyhow::Result<Option<Session>> {
        if self.resumed.is_some() || (can_ask && self.choices.need_menu()) {
            return Ok(self.resumed.take());
        }
        self.begin().map(Some)
    }

    /// An unfinished match for the menu to offer, unless the command line describes a new one.
    pub(super) fn offer(&self) -> Option<Session> {
        if !matches!(self.place, Destination::DataFolder) || self.choices != Choices::default() {
            return None;
        }
        let (file, mut reading) = latest_unfinished()?;
        reading.warnings.clear();
        self.resume(file, reading).ok()
    }

    /// The rules for a menu to begin from: those asked for, or else those of the latest saved match.
    pub(super) fn usual_rules(&self) -> anyhow::Result<Rules> {
        if self.choices.house.rules.is_some() {
            return Ok(self.choices.house.get()?);
        }
        let latest = latest_matches().next().map(|(_, reading)| reading.records[0].game().settings().rules);
        Ok(latest.filter(|rules| rules.suit(self.choices.players())).unwrap_or_default())
    }

    /// A new match. A file that was asked for by name is written at once, so that a bad name is
    /// known before anyone plays.
    pub(super) fn begin(&mut self) -> anyhow::Result<Session> {
        let sitting = self.choices.begin()?;
        let file = self.free_name.take().as_deref().map(claim).transpose()?.or(self.empty_file.take());
        let mut session = self.session(sitting, None, file);
        if matches!(self.place, Destination::Named(_)) {
            session.write()?;
        }
        Ok(session)
    }
}

fn is_null_device(path: &Path) -> bool {
    path == Path::new("/dev/null") || (cfg!(windows) && path.as_os_str().eq_ignore_ascii_case("NUL"))
}

fn read(file: SaveFile) -> anyhow::Result<(SaveFile, Reading)> {
    let reading = record::read(file.bytes()).context("it is not a sound record of a match")?;
    ensure!(reading.records.len() == 1, "it holds {} matches, and play needs a file of one", reading.records.len());
    // Other kinds of file can read as an empty record: a line of JSON is a comment, and a year is a move number.
    let text = decode(file.bytes()).to_lowercase();
    let has_tag = ["variant", "south", "goal", "players", "fen"].iter().any(|tag| text.contains(&format!("[{tag} ")));
    ensure!(has_tag || reading.records[0].game().turn_count() > 0, "it is not the record of a match");
    Ok((file, reading))
}

fn latest_unfinished() -> Option<(SaveFile, Reading)> {
    // A finished first round of two waits for its second round only if no later match has been saved.
    let goes_on = |(index, (_, reading)): &(usize, (SaveFile, Reading))| {
        let outcome = Sitting::from_record(reading.records[0].clone()).outcome();
        outcome.is_none_or(|outcome| *index == 0 && !outcome.is_final())
    };
    latest_matches().enumerate().find(goes_on).map(|(_, found)| found)
}

/// The latest match in the data folder that has a move.
pub fn latest_played() -> Option<Record> {
    latest_matches().flat_map(|(_, reading)| reading.records).find(|record| record.game().turn_count() > 0)
}

/// The saved matches, the latest first. Files that are damaged or in use are passed over.
fn latest_matches() -> impl Iterator<Item = (SaveFile, Reading)> {
    let entries = matches_folder().ok().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries
        .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "ogn"))
        .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?, entry.path())))
        .collect();
    // Within one tick of the file system's clock, the file with the higher number in its name is the later one.
    files.sort_by_key(|(time, path)| (*time, path.as_os_str().len(), path.clone()));
    files.into_iter().rev().take(LATEST).filter_map(|(_, path)| read(SaveFile::open(&path).ok()?).ok())
}
