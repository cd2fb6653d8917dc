//! What a search is about: one seat against the others, on boards with fixed owners and rules.

use baawa_rules::internal::BySeat;
use baawa_rules::{Position, Round, SEEDS, Seat};

use crate::packed::{Board, Lanes, Sower};

/// A position in which someone is to move.
#[derive(Debug, Clone, Copy, Default)]
pub struct Node {
    /// The board, with the mover in its two spare bits.
    pub key: u64,
    /// The fours in play.
    pub left: u8,
}

impl Node {
    pub const fn new(board: Board, mover: Seat, left: u8) -> Self {
        Self { key: board.0 | (mover as u64) << 62, left }
    }

    pub fn of(position: &Position) -> Option<Self> {
        Some(Self::new(Board::new(position.pits()), position.to_move()?, position.seeds_in_play() / 4))
    }

    pub const fn board(self) -> Board {
        Board(self.key & (u64::MAX >> 2))
    }

    pub const fn mover(self) -> Seat {
        match self.key >> 62 {
            0 => Seat::South,
            1 => Seat::East,
            _ => Seat::North,
        }
    }
}

pub struct Problem {
    pub sower: Sower,
    attacks: BySeat<bool>,
    /// The attackers' pits.
    pub attackers: Lanes,
    /// The pairs that the attackers can never get.
    reserved: u8,
}

impl Problem {
    pub fn new(round: &Round, seat: Seat) -> Self {
        let mut sower = Sower::new(round);
        let starter = round.position().starter();
        sower.effects.shares_stall &= round.position().owners().count(starter) < 12;
        let attacks = BySeat::from_fn(|other| if seat == starter { other != seat } else { other == seat });
        let attackers = Seat::ALL.into_iter().filter(|&seat| attacks[seat]).map(|seat| sower.pits[seat].0);
        Self { sower, attacks, attackers: Lanes(attackers.sum()), reserved: sower.effects.reserved() }
    }

    pub fn attacks(&self, seat: Seat) -> bool {
        self.attacks[seat]
    }

    /// The most pairs that the attackers could get with `left` fours in play.
    #[inline(always)]
    pub const fn most_pairs(&self, left: u8) -> u8 {
        2 * left - self.reserved
    }

    /// The answer that a question gets if the round stalls. The side that wants the other answer must force it.
    #[inline(always)]
    pub const fn presumes(&self, left: u8, need: u8) -> bool {
        need <= self.sower.effects.stall(left)
    }

    /// The pairs in the attackers' stores.
    pub fn pairs_held(&self, position: &Position) -> u8 {
        position.stores().iter().filter(|&(seat, _)| self.attacks(seat)).map(|(_, seeds)| seeds / 2).sum()
    }

    /// The pairs that the attackers end with, if the seat's side ends with so many `seeds`.
    pub fn final_pairs(&self, seat: Seat, seeds: u8) -> u8 {
        let attackers_seeds = if self.attacks(seat) { seeds } else { SEEDS - seeds };
        attackers_seeds / 2
    }

    /// Whether the seat's side gains, if the attackers end with so many `pairs`. Returns `None` if neither side does.
    pub fn gains(&self, seat: Seat, position: &Position, pairs: u8) -> Option<bool> {
        let stalled = self.pairs_held(position) + self.sower.effects.stall(position.seeds_in_play() / 4);
        (pairs != stalled).then(|| (pairs > stalled) == self.attacks(seat))
    }

    /// Guesses the attackers' final pairs, as if each side captured in proportion to its pits.
    pub fn first_guess(&self, position: &Position) -> u8 {
        let effects = self.sower.effects;
        let undecided =
            (position.seeds_in_play() / 4).saturating_sub(if effects.shares_stall { 0 } else { effects.ends_at });
        self.pairs_held(position) + 2 * ((undecided * self.attackers.len() + 6) / 12)
    }
}
