//! A match in play: who sits where, what can be undone and redone, and its file.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{bail, ensure};
use baawa_engine::Computer;
use baawa_engine::internal::Player;
use baawa_rules::internal::{Played, TwoRounds};
use baawa_rules::record::{MAX_BYTES, MAX_MOVES, Step};
use baawa_rules::{IllegalMove, Match, Pit, Position, Record, Seat, Settings, Turn};

use super::choices::{SEED_TAG, seed_of};
use super::saver::{Place, Saver, shown};
use super::two_rounds;
use crate::input;

/// Writing a whole record after every move takes quadratic time. Past this many turns, computers
/// that play alone save only every [`SAVE_INTERVAL`]. Their moves follow from the seed.
const LONG_MATCH: usize = 200;
const SAVE_INTERVAL: Duration = Duration::from_millis(250);

pub struct Session {
    record: Record,
    seed: u64,
    /// The moves that can be redone, the next one last.
    undone: Vec<Step>,
    saver: Saver,
    saved_at: Instant,
    is_saved: bool,
    /// Whether the record as it was opened has been copied, which undoing its notes calls for.
    is_copied: bool,
    failure: Option<String>,
    news: Vec<String>,
}

impl Session {
    pub(super) fn new(record: Record, saver: Saver) -> anyhow::Result<Self> {
        Ok(Self {
            seed: seed_of(&record)?.unwrap_or_default(),
            record,
            undone: Vec::new(),
            saver,
            saved_at: Instant::now(),
            is_saved: true,
            is_copied: false,
            failure: None,
            news: Vec::new(),
        })
    }

    pub const fn game(&self) -> &Match {
        self.record.game()
    }

    pub fn name(&self, seat: Seat) -> &str {
        self.record.tag(seat.name()).unwrap_or_default()
    }

    pub(super) fn player(&self, seat: Seat) -> Player {
        Player::in_record(&self.record, seat).unwrap_or(Player::Human)
    }

    /// The computer that is to move, if it is a computer's turn.
    pub fn computer_to_move(&self) -> Option<Computer> {
        Some(Computer::new(self.player(self.game().to_move()?).level()?, self.seed))
    }

    /// Whether a person owns any of these pits.
    pub fn has_person_in(&self, position: &Position) -> bool {
        Seat::ALL.into_iter().any(|seat| position.owners().count(seat) > 0 && self.player(seat) == Player::Human)
    }

    pub fn has_person(&self) -> bool {
        self.has_person_in(self.game().rounds()[0].start())
    }

    /// Plays a pit and saves. An illegal move fails with [`IllegalMove`].
    pub fn play(&mut self, pit: Pit) -> anyhow::Result<Played> {
        ensure!(
            self.game().turn_count() < MAX_MOVES,
            "the match has reached {MAX_MOVES} moves, all that a record holds"
        );
        let played = Played::of(self.game().round(), pit)?;
        self.advance(pit)?;
        let can_wait = self.game().turn_count() > LONG_MATCH && !self.has_person_in(&played.before);
        if !can_wait || self.game().to_move().is_none() || self.saved_at.elapsed() >= SAVE_INTERVAL {
            self.save();
        }
        Ok(played)
    }

    fn advance(&mut self, pit: Pit) -> Result<(), IllegalMove> {
        self.record.play(pit)?;
        self.is_saved = false;
        match (self.undone.pop_if(|step| step.pit == pit), self.record.notes_mut(self.record.game().turn_count())) {
            (Some(step), Some(notes)) => *notes = step.notes,
            _ => self.undone.clear(),
        }
        Ok(())
    }

    /// Goes back to before a person's last move, and says what happened.
    pub fn undo(&mut self) -> String {
        let mut latest_first = self.game().turns().rev().enumerate();
        let found = latest_first.find(|(_, turn)| self.player(turn.seat) == Player::Human);
        let Some((since, &Turn { seat, pit, .. })) = found else { return "There is no move to undo.".to_owned() };
        drop(latest_first);
        match self.rewind(self.game().turn_count() - since - 1) {
            Ok(()) => format!("{seat}'s move {pit} is taken back."),
            Err(error) => format!("Nothing is undone: {error:#}."),
        }
    }

    /// Goes back until only so many turns have been played.
    fn rewind(&mut self, turns: usize) -> anyhow::Result<()> {
        let steps = self.record.line().steps[turns..].to_vec();
        let loses_notes = steps.iter().any(|step| !step.notes.is_empty()) || !self.game().resigned().is_empty();
        if loses_notes && !self.is_copied {
            let copy = self.saver.place.create(self.record.to_string().as_bytes())?;
            self.news
                .extend(copy.map(|copy| format!("The record with all its notes is kept in {}.", shown(copy.path()))));
            self.is_copied = true;
        }
        for step in steps.into_iter().rev() {
            self.record.undo();
            self.undone.push(step);
        }
        self.save();
        Ok(())
    }

    /// Plays again what one undo took back, and says what happened.
    pub fn redo(&mut self) -> String {
        let mut letters = Vec::new();
        while let Some(pit) = self.undone.last().map(|step| step.pit)
            && (letters.is_empty() || self.computer_to_move().is_some())
            && self.advance(pit).is_ok()
        {
            letters.push(pit.to_string());
        }
        if letters.is_empty() {
            return "There is no move to redo.".to_owned();
        }
        self.save();
        format!("Played again: {}.", letters.join(" "))
    }

    /// The same players and terms in a file of their own, with the next seat to start.
    pub fn rematch(&self) -> anyhow::Result<Self> {
        let mut next = self.next(self.game().settings().rematch())?;
        two_rounds::carry_on(&self.record, &mut next.record)?;
        Ok(next)
    }

    /// As [`Self::rematch`], with the same starter. Two rounds are played again as a pair.
    pub fn again(&self) -> anyhow::Result<Self> {
        if self.two_rounds().is_some() { self.rematch() } else { self.next(*self.game().settings()) }
    }

    fn next(&self, settings: Settings) -> anyhow::Result<Self> {
        let mut record = Record::new(Match::new(settings)?);
        for &seat in settings.players.seats() {
            record.set_tag(seat.name(), self.name(seat))?;
        }
        record.set_tag(SEED_TAG, &self.seed.wrapping_add(1).to_string())?;
        Self::new(record, Saver::new(self.saver.place.clone()))
    }

    /// How the contest of two rounds stands, if this match is part of one.
    pub fn two_rounds(&self) -> Option<TwoRounds> {
        two_rounds::standing(&self.record)
    }

    pub fn is_first_of_two(&self) -> bool {
        two_rounds::is_first(&self.record)
    }

    /// Why the last save failed, if it did. Play goes on, and the next move tries again.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// What the players have not yet been told about their files.
    pub fn take_news(&mut self) -> Vec<String> {
        std::mem::take(&mut self.news)
    }

    fn save(&mut self) {
        self.failure = self.write().err().map(|error| format!("{error:#}"));
    }

    pub(super) fn write(&mut self) -> anyhow::Result<()> {
        self.is_saved = false;
        let text = self.record.to_string();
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

    /// Says where the match is. If it cannot be saved there, it goes to the data folder, and
    /// failing that to standard output.
    pub fn close(mut self) -> anyhow::Result<()> {
        if !self.is_saved
            && let Err(error) = self.write()
        {
            let text = self.record.to_string();
            if let Ok(Some(file)) = Place::DataFolder.create(text.as_bytes()) {
                bail!("{error:#}; the match is saved in {} instead", shown(file.path()));
            }
            // With nowhere left to write, the error is all that can be given.
            let _ = write!(io::stdout(), "\n{text}");
            bail!("{error:#}; the record of the match is on standard output instead");
        }
        self.take_news().into_iter().for_each(input::warn);
        let Some(path) = self.saver.path().map(shown) else { return Ok(()) };
        let advice = match self.saver.place {
            _ if self.game().to_move().is_none() => "",
            Place::DataFolder => "\nTo go on with it: baawa play --resume",
            _ => "\nTo go on with it, give that file to baawa play --save",
        };
        Ok(writeln!(io::stdout(), "The match is saved in {path}{advice}")?)
    }
}
