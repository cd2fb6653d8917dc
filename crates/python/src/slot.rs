//! A *slot* holds one game of a batch. It always has a round in play, and reuses its memory for the next round.

use baawa_engine::{PackedRound, Random};
use baawa_rules::internal::BySeat;
use baawa_rules::{Pit, Position, Round, Rules, Score, Seat};

use crate::observation;

/// A position that rounds begin from, with what can be worked out once for all of them.
pub struct Start {
    pub position: Position,
    round: PackedRound,
    /// Each seat's observation without the seeds. These entries are the same at all of the seat's turns.
    flags: BySeat<Vec<i8>>,
}

impl Start {
    pub fn new(position: Position, rules: Rules) -> Self {
        let flags = BySeat::from_fn(|seat| observation::flags(&position, seat, Some(seat)));
        Self { position, round: PackedRound::new(&Round::new(position, rules)), flags }
    }
}

#[derive(Clone)]
pub struct Slot {
    /// The index of the [`Start`] that the round began from.
    pub start: usize,
    pub moves: Vec<Pit>,
    pub round: PackedRound,
}

impl Slot {
    pub fn new(starts: &[Start], start: usize) -> Self {
        Self { start, moves: Vec::new(), round: starts[start].round.clone() }
    }

    #[inline]
    pub fn restart(&mut self, starts: &[Start], start: usize) {
        self.start = start;
        self.moves.clear();
        self.round.reset_to(&starts[start].round);
    }

    #[inline]
    pub fn mover(&self) -> Seat {
        self.round.to_move().expect("a slot is always in play")
    }

    #[inline]
    pub fn write_mask(&self, mask: &mut [bool; 12]) {
        for (flag, &pit) in mask.iter_mut().zip(&Pit::ALL) {
            *flag = self.round.is_legal(pit);
        }
    }

    #[inline]
    pub fn random_move(&self, random: &mut Random) -> Pit {
        self.round.random_move(random).expect("a slot is always in play")
    }

    /// Plays a legal pit, and gives the score if that ends the round. The slot must then be restarted.
    #[inline]
    pub fn play(&mut self, pit: Pit) -> Option<Score> {
        self.moves.push(pit);
        self.round.play(pit).map(|_| self.round.stores())
    }

    #[inline]
    pub fn observe(&self, starts: &[Start], vector: &mut [i8]) {
        let mover = self.mover();
        vector.copy_from_slice(&starts[self.start].flags[mover]);
        observation::write_seeds(vector, self.round.pits(), self.round.stores(), mover);
    }
}
