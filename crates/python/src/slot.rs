//! One game of a batch. It is always in play, and keeps its buffers from round to round.

use baawa_engine::{PackedRound, Random};
use baawa_rules::internal::BySeat;
use baawa_rules::{Pit, Position, Round, Rules, Score, Seat};

use crate::observation;

/// A position that rounds begin from, with what can be worked out once for all of them.
pub struct Start {
    pub position: Position,
    round: PackedRound,
    /// For each seat, the entries of its observation that are the same at all of its turns.
    views: BySeat<Vec<i8>>,
}

impl Start {
    pub fn new(position: Position, rules: Rules) -> Self {
        let views = BySeat::from_fn(|seat| observation::flags(&position, seat, Some(seat)));
        Self { position, round: PackedRound::new(&Round::new(position, rules)), views }
    }
}

#[derive(Clone)]
pub struct Slot {
    start: usize,
    moves: Vec<Pit>,
    round: PackedRound,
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

    pub const fn start(&self) -> usize {
        self.start
    }

    pub fn moves(&self) -> &[Pit] {
        &self.moves
    }

    #[inline]
    pub fn mover(&self) -> Seat {
        self.round.to_move().expect("a slot is always in play")
    }

    #[inline]
    pub fn allows(&self, pit: Pit) -> bool {
        self.round.is_legal(pit)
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

    /// Plays a legal pit, and gives the score if that ends the round. It must then be restarted.
    #[inline]
    pub fn play(&mut self, pit: Pit) -> Option<Score> {
        self.moves.push(pit);
        self.round.play(pit).map(|_| self.round.stores())
    }

    #[inline]
    pub fn observe(&self, starts: &[Start], vector: &mut [i8]) {
        let mover = self.mover();
        vector.copy_from_slice(&starts[self.start].views[mover]);
        observation::write_seeds(vector, self.round.pits(), self.round.stores(), mover);
    }
}
