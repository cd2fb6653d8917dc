use baawa_rules::{End, Owners, Pit, Position, Round, Score, Seat, Setup};

use super::board::{Board, LANE_BITS, Lanes};
use super::sowing::Sower;
use crate::Random;

/// A round for playouts and batches: all the rules, repetition included, but no undo and no
/// events. No part of the stable interface.
#[derive(Debug, Clone)]
pub struct PackedRound {
    sower: Sower,
    owners: Owners,
    starter: Seat,
    board: Board,
    /// The fours in play.
    left: u8,
    stores: Score,
    to_move: Option<Seat>,
    /// The boards since the last capture that could come again.
    seen: Vec<(Board, Seat)>,
}

impl PackedRound {
    /// Takes over a round where it stands, with its history.
    pub fn new(round: &Round) -> Self {
        let position = round.position();
        let recent = round.positions().rev().take_while(|earlier| earlier.stores() == position.stores());
        let boards = recent.filter_map(|earlier| Some((Board::new(earlier.pits()), earlier.to_move()?)));
        Self {
            sower: Sower::new(round),
            owners: position.owners(),
            starter: position.starter(),
            board: Board::new(position.pits()),
            left: position.seeds_in_play() / 4,
            stores: position.stores(),
            to_move: position.to_move(),
            seen: boards.filter(|(board, _)| board.can_recur()).collect(),
        }
    }

    /// Becomes a copy of `other` without allocating.
    pub fn reset_to(&mut self, other: &Self) {
        let mut seen = std::mem::take(&mut self.seen);
        seen.clone_from(&other.seen);
        *self = Self { seen, ..*other };
    }

    /// The seeds in each pit.
    #[inline]
    pub fn pits(&self) -> [u8; 12] {
        self.board.pits()
    }

    /// The captured seeds; the score once the round is over.
    #[inline]
    pub const fn stores(&self) -> Score {
        self.stores
    }

    /// Whose turn it is, or `None` when the round is over.
    #[inline]
    pub const fn to_move(&self) -> Option<Seat> {
        self.to_move
    }

    /// Where play stands.
    pub fn position(&self) -> Position {
        let Self { owners, stores, to_move, starter, .. } = *self;
        Setup { pits: self.pits(), owners, stores, to_move, starter }
            .under(self.sower.rules)
            .expect("play leads only to legal positions")
    }

    /// Whether the pit may be played.
    #[inline]
    pub fn is_legal(&self, pit: Pit) -> bool {
        self.moves().contains(pit)
    }

    /// One of the legal moves, each as likely as the others.
    #[inline]
    pub fn random_move(&self, random: &mut Random) -> Option<Pit> {
        let moves = self.moves();
        Pit::from_index(moves.nth(random.below(moves.len().into()) as u8))
    }

    /// Plays a pit, and says why the round ended if it did.
    ///
    /// # Panics
    /// If the move is illegal.
    #[inline]
    pub fn play(&mut self, pit: Pit) -> Option<End> {
        assert!(self.is_legal(pit), "{pit} is not a legal move");
        let mover = self.owners[pit];
        let sown = self.sower.sow(&Sower::lift(self.board, self.left), pit.index() as u32 * LANE_BITS);
        for seat in Seat::ALL {
            self.stores[seat] += 4 * self.sower.pits[seat].sum(sown.taken);
        }
        self.seen.truncate(if sown.taken == 0 { usize::MAX } else { 0 });
        (self.board, self.left) = (sown.board, sown.left);
        self.to_move = self.sower.next_mover(self.board.occupied(), mover);
        let end = match self.to_move {
            _ if sown.is_endless => End::EndlessSowing,
            _ if self.left <= self.sower.terms.ends_at => End::LastEight,
            None => End::NoSeeds,
            Some(next) if self.seen.contains(&(self.board, next)) => End::Repetition,
            Some(next) => {
                if self.board.can_recur() {
                    self.seen.push((self.board, next));
                }
                return None;
            }
        };
        self.stores[if end == End::NoSeeds { mover } else { self.starter }] += 4 * self.left;
        (self.board, self.left, self.to_move) = (Board(0), 0, None);
        Some(end)
    }

    #[inline]
    fn moves(&self) -> Lanes {
        self.to_move.map_or(Lanes(0), |seat| self.board.occupied() & self.sower.pits[seat])
    }
}
