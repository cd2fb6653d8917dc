//! What a move forces within a few turns, by the plain rules and with the round's history.

use baawa_rules::{Pit, Position, Round, Seat};

use crate::lookahead::starters_due;

/// What is counted, in seeds, from the mover's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Measure {
    /// What the mover wins.
    Own,
    /// What the others win, as a negative number.
    Others,
    /// The sum of those.
    Balance,
}

/// The mover plays to raise a measure, and all others to lower it.
pub struct Forcing<'a> {
    round: &'a mut Round,
    mover: Seat,
    measure: Measure,
    at_outset: i32,
}

impl<'a> Forcing<'a> {
    pub fn new(round: &'a mut Round, measure: Measure) -> Self {
        let position = *round.position();
        let mut forcing = Self { round, mover: position.to_move().expect("someone is to move"), measure, at_outset: 0 };
        forcing.at_outset = forcing.count(&position);
        forcing
    }

    /// Seeds that are due to the starter count from the outset, so that ending the round is no gain in itself.
    fn count(&self, position: &Position) -> i32 {
        let due = position.to_move().map_or(0, |_| starters_due(self.round.rules(), position.players()));
        let own = i32::from(position.stores()[self.mover]) + if position.starter() == self.mover { due } else { 0 };
        let others = position.stores().total() as i32 + due - own;
        let counted = match self.measure {
            Measure::Own => own,
            Measure::Others => -others,
            Measure::Balance => own - others,
        };
        counted - self.at_outset
    }

    /// The measure after so many turns, of which this move is the first.
    pub fn value(&mut self, pit: Pit, turns: u8) -> i32 {
        self.within(pit, turns, i32::MIN, i32::MAX)
    }

    fn within(&mut self, pit: Pit, turns: u8, mut floor: i32, mut ceiling: i32) -> i32 {
        if turns == 1 {
            return self.count(&self.round.preview(pit).expect("the move is legal").after);
        }
        let after = self.round.play(pit).expect("the move is legal").after;
        let is_own_turn = after.to_move() == Some(self.mover);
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

    /// The measure at the end of these turns.
    pub fn along(&mut self, line: &[Pit]) -> i32 {
        line.iter().for_each(|&pit| _ = self.round.play(pit));
        let count = self.count(self.round.position());
        line.iter().for_each(|_| _ = self.round.undo());
        count
    }

    /// Turns that show the value, from this move on. Of equal ones, each player takes what is best on balance.
    pub fn line(&mut self, first: Pit, turns: u8) -> Vec<Pit> {
        let mut line = vec![first];
        self.round.play(first).expect("the move is legal");
        while let Some(seat) = self.round.position().to_move().filter(|_| line.len() < usize::from(turns)) {
            let (left, sign) = (turns - line.len() as u8, if seat == self.mover { -1 } else { 1 });
            let pit = self.round.legal_moves().min_by_key(|&pit| {
                let mut on_balance = Forcing { round: self.round, measure: Measure::Balance, ..*self };
                let balance = on_balance.value(pit, left);
                (sign * self.value(pit, left), sign * balance)
            });
            line.push(self.round.play(pit.expect("someone is to move")).expect("the move is legal").pit);
        }
        line.iter().for_each(|_| _ = self.round.undo());
        line
    }
}
