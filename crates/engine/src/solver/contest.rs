//! One seat against the rest. The side without the starter attacks: it must capture to gain,
//! while the defenders are content to see the round stall.

use baawa_rules::internal::BySeat;
use baawa_rules::{Position, Round, Seat};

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
    /// The fours that the attackers can never get.
    pub out_of_reach: u8,
}

impl Contest {
    pub fn new(round: &Round, seat: Seat) -> Self {
        let sower = Sower::new(round);
        let starter = round.position().starter();
        let attacks = BySeat::from_fn(|other| if seat == starter { other != seat } else { other == seat });
        let attackers = Seat::ALL.into_iter().filter(|&seat| attacks[seat]).map(|seat| sower.pits[seat].0);
        Self { sower, attacks, attackers: Lanes(attackers.sum()), out_of_reach: sower.terms.reserved() }
    }

    pub const fn identity(&self) -> Identity {
        Identity { pits: self.sower.pits, attackers: self.attackers, terms: self.sower.terms }
    }

    pub fn attacks(&self, seat: Seat) -> bool {
        self.attacks[seat]
    }

    /// The round's positions that could come again, latest first.
    pub fn history(round: &Round) -> impl Iterator<Item = Node> {
        let left = round.position().seeds_in_play() / 4;
        round
            .positions()
            .rev()
            .map_while(Node::of)
            .take_while(move |node| node.left == left && node.board().can_recur())
    }

    /// The fours in the attackers' stores.
    pub fn fours_held(&self, position: &Position) -> u8 {
        position.stores().iter().filter(|&(seat, _)| self.attacks(seat)).map(|(_, seeds)| seeds / 4).sum()
    }

    /// The attackers' final fours if captures went by the share of pits.
    pub fn first_guess(&self, position: &Position) -> u8 {
        let contested = (position.seeds_in_play() / 4).saturating_sub(2);
        self.fours_held(position) + (contested * self.attackers.len() + 6) / 12
    }
}
