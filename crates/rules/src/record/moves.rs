//! Playing through the moves that were read.

use super::diagnostic::{Diagnostic, Place};
use super::lexer::Token;
use super::stated::{Ending, Outcome, check_capture};
use super::warnings::{Topic, Warnings};
use super::{Line, Note};
use crate::{Match, Pit, Seat};

/// A move, or a claim about the play so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Move(Pit),
    Capture(u32),
    Outcome(Outcome),
}

impl Item {
    pub fn all_in(place: Place, token: &Token) -> impl Iterator<Item = (Place, Self)> {
        let (pits, claim) = match token {
            Token::Moves(pits) => (pits.as_slice(), None),
            Token::Capture(seeds) => (&[][..], Some(Self::Capture(*seeds))),
            Token::Outcome(outcome) => (&[][..], Some(Self::Outcome(*outcome))),
            _ => (&[][..], None),
        };
        let places = (place.column..).map(move |column| Place { column, ..place });
        places.zip(pits.iter().copied().map(Self::Move).chain(claim))
    }

    /// Plays a move, or checks a claim. `conceded_to` is the winner by resignation, if any.
    pub fn apply(self, game: &mut Match, conceded_to: Option<Seat>) -> Result<(), String> {
        match self {
            Self::Move(pit) => game.play(pit).map(drop).map_err(|cause| format!("the move {pit} is illegal: {cause}")),
            Self::Capture(seeds) => check_capture(seeds, game),
            Self::Outcome(outcome) => outcome.check(game, conceded_to),
        }
    }
}

/// Turns the tokens of one match into a [`Line`], playing it on the way. Their brackets must pair up.
pub(super) struct Follower<'a, Tokens> {
    pub tokens: Tokens,
    pub game: &'a mut Match,
    /// The main line, if its moves were all in one case. A letter may then stand for either pit.
    pub recased: Option<Vec<Pit>>,
    pub warnings: &'a mut Warnings,
}

impl<Tokens: Iterator<Item = (Place, Token)>> Follower<'_, Tokens> {
    /// The results after the last of its `moves` go to `ending`.
    pub fn main_line(
        mut self,
        moves: usize,
        conceded_to: Option<Seat>,
        ending: &mut Ending,
    ) -> Result<Line, Diagnostic> {
        let mut line = Line { opening: Vec::new(), steps: Vec::with_capacity(moves) };
        while let Some((place, token)) = self.tokens.next() {
            for (place, item) in Item::all_in(place, &token) {
                let played = line.steps.len();
                match item {
                    Item::Move(written) => {
                        let pit = self.recased.as_ref().map_or(written, |pits| pits[played]);
                        line.push_move(pit);
                        Item::Move(pit).apply(self.game, conceded_to)
                    }
                    Item::Outcome(stated) if played == moves => ending.check(place, stated, self.game, conceded_to),
                    _ => item.apply(self.game, conceded_to),
                }
                .map_err(|cause| place.says(cause))?;
            }
            self.keep_note(token, &mut line, true);
        }
        Ok(line)
    }

    /// A fault in a variation is only a warning, for the match itself is sound. Nothing after
    /// the fault can be checked.
    fn variation(&mut self, mut is_sound: bool) -> Line {
        let mut line = Line::default();
        let turns_before = self.game.turn_count();
        while let Some((place, token)) = self.tokens.next().filter(|(_, token)| !matches!(token, Token::Close)) {
            for (place, mut item) in Item::all_in(place, &token) {
                if let Item::Move(pit) = &mut item {
                    if self.recased.is_some() && self.game.round().check(*pit).is_err() {
                        *pit = pit.namesake();
                    }
                    line.push_move(*pit);
                }
                if is_sound && let Err(cause) = item.apply(self.game, None) {
                    self.warnings.push(Topic::Variations, place, format_args!("in a variation, {cause}"));
                    is_sound = false;
                }
            }
            self.keep_note(token, &mut line, is_sound);
        }
        while self.game.turn_count() > turns_before {
            self.game.undo();
        }
        line
    }

    fn keep_note(&mut self, token: Token, line: &mut Line, is_sound: bool) {
        match token {
            Token::Note(note) => line.push_note(note),
            Token::Open => {
                let replaced = if is_sound && !line.steps.is_empty() { self.game.undo() } else { None };
                line.push_note(Note::Variation(self.variation(is_sound)));
                if let Some(turn) = replaced {
                    self.game.play(turn.pit).expect("a move that was just taken back is legal");
                }
            }
            _ => {}
        }
    }
}
