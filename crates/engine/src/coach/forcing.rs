//! What a move forces within a few turns, by the plain rules and with the round's history.

use baawa_rules::{Pit, Position, Round};

use super::fours::fours_along;
use super::{Forced, Four, Trade};
use crate::lookahead::{Measure, Scorer};

/// A line of more turns than this explains nothing to a person.
pub const MAX_DEPTH: u8 = 6;

/// A search in which the mover tries to raise a measure, and all the others try to lower it.
pub struct Forcing<'a> {
    round: &'a mut Round,
    scorer: Scorer,
    at_outset: i32,
}

impl<'a> Forcing<'a> {
    pub fn new(round: &'a mut Round, measure: Measure) -> Self {
        let scorer = Scorer::new(round, round.position().to_move().expect("someone is to move"), measure);
        Self { at_outset: scorer.score(round.position()), round, scorer }
    }

    fn count(&self, position: &Position) -> i32 {
        self.scorer.score(position) - self.at_outset
    }

    /// The change in the measure after `turns` turns, of which `pit` is the first.
    pub fn value(&mut self, pit: Pit, turns: u8) -> i32 {
        self.within(pit, turns, i32::MIN, i32::MAX)
    }

    fn within(&mut self, pit: Pit, turns: u8, mut floor: i32, mut ceiling: i32) -> i32 {
        if turns == 1 {
            return self.count(&self.round.preview(pit).expect("the move is legal").after);
        }
        let after = self.round.play(pit).expect("the move is legal").after;
        let is_own_turn = after.to_move() == Some(self.scorer.seat);
        for next in self.round.legal_moves() {
            let value = self.within(next, turns - 1, floor, ceiling);
            (floor, ceiling) = if is_own_turn { (floor.max(value), ceiling) } else { (floor, ceiling.min(value)) };
            if floor >= ceiling {
                break;
            }
        }
        self.round.undo();
        match after.to_move() {
            None => self.count(&after),
            Some(_) if is_own_turn => floor,
            Some(_) => ceiling,
        }
    }

    /// The change in the measure at the end of a line.
    fn along(&mut self, line: &[Pit]) -> i32 {
        line.iter().for_each(|&pit| _ = self.round.play(pit));
        let count = self.count(self.round.position());
        line.iter().for_each(|_| _ = self.round.undo());
        count
    }

    /// Finds a line that gives the value, from the move `first` on. Among equal moves, each player takes the best on
    /// balance.
    pub fn line(&mut self, first: Pit, turns: u8) -> Vec<Pit> {
        let mut line = vec![first];
        self.round.play(first).expect("the move is legal");
        while let Some(seat) = self.round.position().to_move().filter(|_| line.len() < usize::from(turns)) {
            let (left, sign) = (turns - line.len() as u8, if seat == self.scorer.seat { -1 } else { 1 });
            let pit = self.round.legal_moves().min_by_key(|&pit| {
                let mut on_balance = Forcing { round: self.round, ..*self };
                on_balance.scorer.measure = Measure::Balance;
                let balance = on_balance.value(pit, left);
                (sign * self.value(pit, left), sign * balance)
            });
            line.push(self.round.play(pit.expect("someone is to move")).expect("the move is legal").pit);
        }
        line.iter().for_each(|_| _ = self.round.undo());
        line
    }
}

impl Forced {
    /// Finds what a move forces for the mover, or what it lets the others force, as the measure says.
    pub(super) fn by(round: &mut Round, first: Pit, turns: u8, measure: Measure) -> Self {
        let mover = round.position().owners()[first];
        let mut forcing = Forcing::new(round, measure);
        let (value, mut line) = (forcing.value(first, turns), forcing.line(first, turns));
        let is_own = measure == Measure::Own;
        let captures = (1..).zip(fours_along(round, &line)).flat_map(|(turn, fours)| fours.into_iter().zip([turn; 12]));
        let (fours, on_turns): (Vec<Four>, Vec<usize>) =
            captures.filter(|(four, _)| (four.taker == mover) == is_own).unzip();
        let seeds = if is_own { value } else { -value }.max(0) as u8;
        if let Some(&last) = on_turns.last().filter(|_| 4 * fours.len() == usize::from(seeds)) {
            line.truncate(last);
        }
        Self { seeds, turns, line, pits: fours.iter().map(|four| four.pit).collect() }
    }
}

impl Trade {
    pub(super) fn by(round: &mut Round, first: Pit, turns: u8) -> Self {
        let line = Forcing::new(round, Measure::Balance).line(first, turns);
        let [won, lost] = [Measure::Own, Measure::Others].map(|measure| Forcing::new(round, measure).along(&line));
        Self { line, won: won.max(0) as u8, lost: (-lost).max(0) as u8 }
    }
}
