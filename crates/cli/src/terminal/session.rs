//! A sitting together with its file, which is written after each change.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};
use baawa_engine::sitting::Sitting;
use baawa_engine::{Computer, Level};
use baawa_rules::internal::Played;
use baawa_rules::record::{MAX_BYTES, MAX_MOVES};
use baawa_rules::{Pit, Record, Seat};

use super::choices::{SEED_TAG, seed_of};
use super::saver::{Destination, Saver, shown};
use super::words;
use crate::input;

/// Writing a whole record after every move takes quadratic time. Past this many turns, computers
/// that play alone save only every [`SAVE_INTERVAL`]. Nothing is lost, because their moves follow from the seed.
const LONG_MATCH: usize = 200;
const SAVE_INTERVAL: Duration = Duration::from_millis(250);

pub struct Session {
    pub sitting: Sitting,
    seed: u64,
    saver: Saver,
    saved_at: Instant,
    is_saved: bool,
    /// Whether the record has been copied to another file, because an undo would drop its notes.
    is_copied: bool,
    /// Why the last save failed, if it did. Play goes on, and the next move tries again.
    pub failure: Option<String>,
    /// The messages about files that the players have not been shown yet.
    pub news: Vec<String>,
}

impl Session {
    pub(super) fn new(sitting: Sitting, seed: u64, saver: Saver) -> Self {
        let (saved_at, news) = (Instant::now(), Vec::new());
        Self { sitting, seed, saver, saved_at, is_saved: true, is_copied: false, failure: None, news }
    }

    /// The session of the next match, which gets a file of its own.
    pub fn followed_by(&self, sitting: Sitting) -> Self {
        Self::new(sitting, self.seed.wrapping_add(1), Saver::new(self.saver.place.clone()))
    }

    pub fn computer_to_move(&self) -> Option<Computer> {
        Some(Computer::new(self.sitting.computer_to_move()?, self.seed))
    }

    /// Plays a pit and saves.
    pub fn play(&mut self, pit: Pit) -> anyhow::Result<Played> {
        let turns = self.sitting.game().turn_count();
        ensure!(turns < MAX_MOVES, "the match has reached {MAX_MOVES} moves, all that a record holds");
        let played = Played::of(self.sitting.game().round(), pit)?;
        self.sitting.play(pit)?;
        self.is_saved = false;
        let can_wait = turns >= LONG_MATCH && !self.sitting.has_person_in(&played.before);
        if !can_wait || self.sitting.to_move().is_none() || self.saved_at.elapsed() >= SAVE_INTERVAL {
            self.save();
        }
        Ok(played)
    }

    /// Resigns for a seat, saves, and says what happened.
    pub fn resign(&mut self, seat: Seat) -> String {
        self.sitting.resign(seat, Level::default());
        self.save();
        words::resignation(&self.sitting, seat)
    }

    /// Undoes, saves, and says what happened.
    pub fn undo(&mut self) -> String {
        let Some(turns) = self.sitting.undo_target() else { return "There is no move to undo.".to_owned() };
        if let Err(error) = self.keep_notes_after(turns) {
            return format!("Nothing is undone: {error:#}.");
        }
        let news = match self.sitting.game().turns().nth(turns) {
            Some(turn) => format!("{}'s move {} is taken back.", turn.seat, turn.pit),
            None => "The resignation is taken back.".to_owned(),
        };
        self.sitting.undo();
        self.save();
        news
    }

    /// Copies the record once, if it came from a file that has notes after so many turns, or a resignation.
    fn keep_notes_after(&mut self, turns: usize) -> anyhow::Result<()> {
        let would_lose = |source: &Record| {
            source.line().steps.iter().skip(turns).any(|step| !step.notes.is_empty())
                || !source.game().resigned().is_empty()
        };
        if !self.is_copied && self.sitting.source().is_some_and(would_lose) {
            let copy = self.saver.place.create(self.text()?.as_bytes())?;
            let news = copy.map(|copy| format!("The record with all its notes is kept in {}.", shown(copy.path())));
            self.news.extend(news);
            self.is_copied = true;
        }
        Ok(())
    }

    /// Redoes, saves, and says what happened.
    pub fn redo(&mut self) -> String {
        if !self.sitting.can_redo() {
            return "There is no move to redo.".to_owned();
        }
        let turns = self.sitting.game().turn_count();
        self.sitting.redo();
        self.save();
        let pits: Vec<String> = self.sitting.game().turns().skip(turns).map(|turn| turn.pit.to_string()).collect();
        if pits.is_empty() {
            return "The resignation stands again.".to_owned();
        }
        format!("Played again: {}.", pits.join(" "))
    }

    fn text(&self) -> anyhow::Result<String> {
        let mut record = self.sitting.record(&[])?;
        if seed_of(&record)?.is_none() {
            record.set_tag(SEED_TAG, &self.seed.to_string())?;
        }
        Ok(record.to_string())
    }

    fn save(&mut self) {
        self.failure = self.write().err().map(|error| format!("{error:#}"));
    }

    pub(super) fn write(&mut self) -> anyhow::Result<()> {
        self.is_saved = false;
        let text = self.text()?;
        let saved = if text.len() > MAX_BYTES {
            Err(anyhow::anyhow!("the record has grown too large to be read again"))
        } else {
            self.saver.save(text.as_bytes())
        };
        self.saved_at = Instant::now();
        self.news.extend(saved?);
        self.is_saved = true;
        Ok(())
    }

    /// Saves for the last time, and says where the match is. If its file cannot be written, the match goes to the
    /// data folder. If that fails too, it goes to standard output.
    pub fn close(mut self) -> anyhow::Result<()> {
        if !self.is_saved
            && let Err(error) = self.write()
        {
            let text = self.text()?;
            if let Ok(Some(file)) = Destination::DataFolder.create(text.as_bytes()) {
                bail!("{error:#}; the match is saved in {} instead", shown(file.path()));
            }
            // With nowhere left to write, the error is all that can be given.
            let _ = write!(io::stdout(), "\n{text}");
            bail!("{error:#}; the record of the match is on standard output instead");
        }
        self.news.drain(..).for_each(input::warn);
        let Some(path) = self.saver.path().map(shown) else { return Ok(()) };
        let advice = match self.saver.place {
            _ if self.sitting.to_move().is_none() => "",
            Destination::DataFolder => "\nTo go on with it: baawa play --resume",
            _ => "\nTo go on with it, give that file to baawa play --save",
        };
        Ok(writeln!(io::stdout(), "The match is saved in {path}{advice}")?)
    }
}
