//! Playing through the moves that were read.

use super::diagnostic::{Diagnostic, Place};
use super::stated::{Outcome, check_capture};
use super::{Line, Note, Step};
use crate::{Match, Pit, Seat};

pub(super) enum Item {
    Move(Pit),
    Capture(u32),
    Outcome(Outcome),
    Note(Note),
    Variation(Items),
}

pub(super) type Items = Vec<(Place, Item)>;

impl Item {
    /// Plays a move, or checks a claim. `conceded_to` is the winner by resignation, if any.
    pub fn apply(&self, game: &mut Match, conceded_to: Option<Seat>) -> Result<(), String> {
        match *self {
            Self::Move(pit) => play(game, pit),
            Self::Capture(seeds) => check_capture(seeds, game),
            Self::Outcome(outcome) => outcome.check(game, conceded_to),
            Self::Note(_) | Self::Variation(_) => Ok(()),
        }
    }
}

fn play(game: &mut Match, pit: Pit) -> Result<(), String> {
    game.play(pit).map(drop).map_err(|cause| format!("the move {pit} is illegal: {cause}"))
}

/// Turns what was read into a [`Line`], playing it on the way.
pub(super) struct Follower<'a> {
    pub game: &'a mut Match,
    pub conceded_to: Option<Seat>,
    /// Whether the moves are all in one case, so that a letter may stand for either pit.
    pub one_case: bool,
    pub warnings: &'a mut Vec<Diagnostic>,
}

impl Follower<'_> {
    pub fn main_line(&mut self, items: Items) -> Result<Line, Diagnostic> {
        let mut line = Line::default();
        for (place, item) in items {
            item.apply(self.game, self.conceded_to).map_err(|cause| place.says(cause))?;
            self.keep(item, &mut line, true);
        }
        Ok(line)
    }

    /// A fault in a variation is only a warning, for the match itself is sound. Nothing after
    /// the fault can be checked.
    fn variation(&mut self, items: Items, mut is_sound: bool) -> Line {
        let mut line = Line::default();
        let turns_before = self.game.turn_count();
        for (place, mut item) in items {
            if let Item::Move(pit) = &mut item
                && self.one_case
                && self.game.round().check(*pit).is_err()
            {
                *pit = pit.namesake();
            }
            if is_sound && let Err(cause) = item.apply(self.game, None) {
                self.warnings.push(place.says(format!("in a variation, {cause}")));
                is_sound = false;
            }
            self.keep(item, &mut line, is_sound);
        }
        while self.game.turn_count() > turns_before {
            self.game.undo();
        }
        line
    }

    fn keep(&mut self, item: Item, line: &mut Line, is_sound: bool) {
        match item {
            Item::Move(pit) => line.steps.push(Step::new(pit)),
            Item::Note(note) => line.last_notes().push(note),
            Item::Variation(items) => {
                let replaced = if is_sound && !line.steps.is_empty() { self.game.undo() } else { None };
                let variation = self.variation(items, is_sound);
                line.last_notes().push(Note::Variation(variation));
                if let Some(turn) = replaced {
                    self.game.play(turn.pit).expect("a move that was just taken back is legal");
                }
            }
            Item::Capture(_) | Item::Outcome(_) => {}
        }
    }
}
