//! Plays the moves of a match, and checks the captures and results that its record states.

use super::header::Header;
use crate::fault::Fault;
use crate::record::reader::diagnostic::{Diagnostic, Place, Topic, Warnings};
use crate::record::reader::syntax::Token;
use crate::record::result::StatedResult;
use crate::record::{Line, Note, tags};
use crate::{Match, Pit, Players, Seat};

/// A single move, or a statement about the play so far.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Move(Pit),
    Capture(u32),
    Result(StatedResult),
}

impl Item {
    pub fn all_in(place: Place, token: &Token) -> impl Iterator<Item = (Place, Self)> {
        let (pits, statement) = match token {
            Token::Moves(pits) => (pits.as_slice(), None),
            Token::Capture(seeds) => (&[][..], Some(Self::Capture(*seeds))),
            Token::Result(stated) => (&[][..], Some(Self::Result(*stated))),
            _ => (&[][..], None),
        };
        let places = (place.column..).map(move |column| Place { column, ..place });
        places.zip(pits.iter().copied().map(Self::Move).chain(statement))
    }

    /// Plays a move, or checks a statement. `conceded_to` is the winner by the `Resigned` tag, if any.
    pub fn apply(self, game: &mut Match, conceded_to: Option<Seat>) -> Result<(), Fault> {
        match self {
            Self::Move(pit) => game.play(pit).map(drop).map_err(|cause| Fault::IllegalLetter(pit, cause)),
            Self::Capture(seeds) => check_capture(seeds, game),
            Self::Result(stated) => stated.check(game, conceded_to),
        }
    }
}

/// A stated capture may count the seeds that the mover took at the round's end, or leave them out.
fn check_capture(stated: u32, game: &Match) -> Result<(), Fault> {
    let round = game.rounds().iter().rfind(|round| !round.turns().is_empty());
    let last = round.and_then(|round| round.turns().last().zip(round.positions().nth_back(1)));
    let (turn, before) = last.ok_or(Fault::CaptureWithoutMove(stated))?;
    let in_fours = turn.captured[turn.seat];
    let in_all = turn.after.stores()[turn.seat] - before.stores()[turn.seat];
    if stated == u32::from(in_fours) || stated == u32::from(in_all) {
        return Ok(());
    }
    Err(Fault::WrongCapture(stated, turn.seat, turn.pit, in_fours))
}

/// Plays the tokens of one match, and builds its [`Line`]. The tokens' round brackets must be in pairs.
pub struct Replay<'a, Tokens> {
    pub tokens: Tokens,
    pub game: Match,
    pub conceded_to: Option<Seat>,
    /// The real moves of the main line, if its letters were written all in one case.
    pub corrected_moves: Option<Vec<Pit>>,
    /// A final result in the middle of a round, which means a resignation or an agreed draw.
    pub early_result: Option<(Place, StatedResult)>,
    pub warnings: &'a mut Warnings,
}

impl<Tokens: Iterator<Item = (Place, Token)>> Replay<'_, Tokens> {
    pub fn main_line(&mut self, length: usize) -> Result<Line, Diagnostic> {
        let mut line = Line { opening: Vec::new(), steps: Vec::with_capacity(length) };
        while let Some((place, token)) = self.tokens.next() {
            for (place, mut item) in Item::all_in(place, &token) {
                if let Item::Move(pit) = &mut item {
                    *pit = self.corrected_moves.as_ref().map_or(*pit, |pits| pits[line.steps.len()]);
                    line.push_move(*pit);
                }
                let applied = match item {
                    Item::Result(stated) if line.steps.len() == length => self.check_final_result(place, stated),
                    _ => item.apply(&mut self.game, self.conceded_to),
                };
                applied.map_err(|cause| place.says(cause))?;
            }
            self.add_note(token, &mut line, true);
        }
        Ok(line)
    }

    /// A fault in a variation is only a warning, and the moves after the fault are kept unchecked.
    fn variation(&mut self, mut is_legal: bool) -> Line {
        let mut line = Line::default();
        let turns_before = self.game.turn_count();
        while let Some((place, token)) = self.tokens.next().filter(|(_, token)| !matches!(token, Token::Close)) {
            for (place, mut item) in Item::all_in(place, &token) {
                if let Item::Move(pit) = &mut item {
                    if self.corrected_moves.is_some() && self.game.round().check(*pit).is_err() {
                        *pit = pit.in_other_case();
                    }
                    line.push_move(*pit);
                }
                if is_legal && let Err(cause) = item.apply(&mut self.game, None) {
                    self.warnings.push(Topic::Variations, place, Fault::InVariation(Box::new(cause)));
                    is_legal = false;
                }
            }
            self.add_note(token, &mut line, is_legal);
        }
        self.game.rewind(turns_before);
        line
    }

    fn add_note(&mut self, token: Token, line: &mut Line, is_legal: bool) {
        match token {
            Token::Note(note) => line.push_note(note),
            Token::Open => {
                let replaced = if is_legal && !line.steps.is_empty() { self.game.undo() } else { None };
                line.push_note(Note::Variation(self.variation(is_legal)));
                if let Some(turn) = replaced {
                    self.game.play(turn.pit).expect("a move that was just taken back is legal");
                }
            }
            _ => {}
        }
    }

    /// Checks a result that follows the last move, and accepts an early result between two players.
    fn check_final_result(&mut self, place: Place, stated: StatedResult) -> Result<(), Fault> {
        let Err(fault) = stated.check(&self.game, self.conceded_to) else { return Ok(()) };
        let is_in_round = self.game.turns().next_back().is_none_or(|turn| turn.end.is_none());
        let is_for_two = self.game.settings().players == Players::Two;
        if !(self.conceded_to.is_none() && is_in_round && is_for_two && stated.may_be_early()) {
            return Err(fault);
        }
        match *self.early_result.get_or_insert((place, stated)) {
            (_, earlier) if earlier == stated => Ok(()),
            (earlier, _) => Err(Fault::ResultContradicts(earlier.line)),
        }
    }

    /// Applies what comes after the moves: the `Resigned` tag, the `Result` tag and an early result.
    pub fn finish(mut self, header: &Header) -> Result<Match, Diagnostic> {
        header.resign(&mut self.game)?;
        self.conceded_to = self.game.status().winner();
        header.parse(tags::RESULT, |text| match StatedResult::parse(text) {
            Some(stated) => self.check_final_result(header.place_of(tags::RESULT), stated),
            None => Ok(()),
        })?;
        if let Some((place, stated)) = self.early_result {
            let warning = match stated.loser() {
                Some(loser) if self.game.resign(loser) => Fault::EarlyWin(loser),
                _ => Fault::EarlyDraw,
            };
            self.warnings.push(Topic::Results, place, warning);
        }
        Ok(self.game)
    }
}
