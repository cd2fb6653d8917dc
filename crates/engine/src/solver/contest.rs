//! One seat against the rest. The side without the starter attacks. Values are in pairs of seeds,
//! since a shared four is two pairs.

use baawa_rules::internal::BySeat;
use baawa_rules::{Position, Round, Seat};

use super::ordering::Weights;
use crate::packed::{Board, Lanes, Sower};
use crate::terms::Terms;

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

/// All that a node's value depends on, apart from the node and the history.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Identity {
    pits: BySeat<Lanes>,
    attackers: Lanes,
    terms: Terms,
}

pub struct Contest {
    pub sower: Sower,
    attacks: BySeat<bool>,
    /// The attackers' pits.
    pub attackers: Lanes,
    /// The pairs that the attackers can never get.
    out_of_reach: u8,
    pub weights: Weights,
}

impl Contest {
    pub fn new(round: &Round, seat: Seat, weights: Option<Weights>) -> Self {
        let mut sower = Sower::new(round);
        let starter = round.position().starter();
        sower.terms.shares_stall &= round.position().owners().count(starter) < 12;
        let attacks = BySeat::from_fn(|other| if seat == starter { other != seat } else { other == seat });
        let attackers = Seat::ALL.into_iter().filter(|&seat| attacks[seat]).map(|seat| sower.pits[seat].0);
        Self {
            sower,
            attacks,
            attackers: Lanes(attackers.sum()),
            out_of_reach: sower.terms.reserved(),
            weights: weights.unwrap_or(Weights::under(sower.terms)),
        }
    }

    pub const fn identity(&self) -> Identity {
        Identity { pits: self.sower.pits, attackers: self.attackers, terms: self.sower.terms }
    }

    pub fn attacks(&self, seat: Seat) -> bool {
        self.attacks[seat]
    }

    /// The most that the attackers can hope for with so many fours in play.
    #[inline(always)]
    pub const fn within_reach(&self, left: u8) -> u8 {
        2 * left - self.out_of_reach
    }

    /// The answer that a question gets if the round stalls. Whoever wants the other must force it.
    #[inline(always)]
    pub const fn presumes(&self, left: u8, need: u8) -> bool {
        need <= self.sower.terms.stall(left)
    }

    /// The pairs in the attackers' stores.
    pub fn pairs_held(&self, position: &Position) -> u8 {
        position.stores().iter().filter(|&(seat, _)| self.attacks(seat)).map(|(_, seeds)| seeds / 2).sum()
    }

    /// The attackers' final pairs if captures went by the share of pits.
    pub fn first_guess(&self, position: &Position) -> u8 {
        let terms = self.sower.terms;
        let contested =
            (position.seeds_in_play() / 4).saturating_sub(if terms.shares_stall { 0 } else { terms.ends_at });
        self.pairs_held(position) + 2 * ((contested * self.attackers.len() + 6) / 12)
    }
}
