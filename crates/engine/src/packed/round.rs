use baawa_rules::{End, Pit, Position, Round, Score, Seat, Setup};

use super::board::{Board, LANE_BITS, Lanes};
use super::sowing::Sower;
use crate::Random;
use crate::rule_effects::{OnNoSeeds, RuleEffects};

/// A fast round for playouts and batches. It has all the rules, including repetition, but no undo and no events. It is
/// no part of the stable interface.
#[derive(Debug, Clone)]
pub struct PackedRound {
    sower: Sower,
    board: Board,
    /// The fours in play.
    left: u8,
    stores: Score,
    to_move: Option<Seat>,
    moves: Lanes,
    /// The boards since the last capture that could come again.
    seen: Vec<(Board, Seat)>,
}

impl PackedRound {
    /// Copies a round as it stands, with its history.
    pub fn new(round: &Round) -> Self {
        let position = round.position();
        let recent = round.positions().rev().take_while(|earlier| earlier.stores() == position.stores());
        let boards = recent.filter_map(|earlier| Some((Board::new(earlier.pits()), earlier.to_move()?)));
        Self {
            sower: Sower::new(round),
            moves: Lanes(round.legal_moves().map(|pit| 1 << (pit.index() as u32 * LANE_BITS)).sum()),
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

    /// The captured seeds, which are the score once the round is over.
    #[inline]
    pub const fn stores(&self) -> Score {
        self.stores
    }

    /// Whose turn it is, or `None` when the round is over.
    #[inline]
    pub const fn to_move(&self) -> Option<Seat> {
        self.to_move
    }

    /// Unpacks the present position.
    pub fn position(&self) -> Position {
        let setup = Setup { pits: self.pits(), stores: self.stores, to_move: self.to_move, ..self.sower.start.setup() };
        setup.under(self.sower.rules).expect("play leads only to legal positions")
    }

    /// Whether the pit may be played.
    #[inline]
    pub fn is_legal(&self, pit: Pit) -> bool {
        self.moves.contains(pit)
    }

    /// One of the legal moves, each as likely as the others.
    #[inline]
    pub fn random_move(&self, random: &mut Random) -> Option<Pit> {
        Pit::from_index(self.moves.nth(random.below(self.moves.len().into()) as u8))
    }

    /// Plays a pit, and says why the round ended if it did.
    ///
    /// # Panics
    /// If the move is illegal.
    #[inline]
    pub fn play(&mut self, pit: Pit) -> Option<End> {
        assert!(self.is_legal(pit), "{pit} is not a legal move");
        let mover = self.sower.start.owners()[pit];
        let sown = self.sower.sow(&Sower::prepare(self.board, self.left), pit.index() as u32 * LANE_BITS);
        for seat in Seat::ALL {
            self.stores[seat] += 4 * self.sower.pits[seat].sum(sown.taken);
        }
        self.seen.truncate(if sown.taken == 0 { usize::MAX } else { 0 });
        (self.board, self.left) = (sown.board, sown.left);
        self.to_move = self.sower.next_mover(self.board.occupied(), mover);
        let Some(next) = self.to_move.filter(|_| !self.sower.is_final(&sown)) else {
            return Some(self.finish(sown.is_endless.then_some(End::EndlessSowing), mover));
        };
        self.moves = self.sower.legal_moves(self.board, self.left, next);
        if self.moves.is_empty() {
            return Some(self.finish(None, next));
        }
        if self.board.can_recur() {
            if self.seen.contains(&(self.board, next)) {
                return Some(self.finish(Some(End::Repetition), mover));
            }
            self.seen.push((self.board, next));
        }
        None
    }

    /// Ends the round and gives out the rest. `holder` made the last capture, or is the only seat that has seeds.
    fn finish(&mut self, stall: Option<End>, holder: Seat) -> End {
        let RuleEffects { ends_at, last_capture_takes_rest, shares_stall, on_no_seeds, .. } = self.sower.effects;
        let (end, taker, pairs) = match (stall, on_no_seeds) {
            (Some(end), _) => (end, self.sower.start.starter(), 2 - u8::from(shares_stall)),
            _ if self.left <= ends_at && last_capture_takes_rest => (End::LastFour, holder, 2),
            _ if self.left <= ends_at && ends_at > 0 => (End::LastEight, self.sower.start.starter(), 2),
            (_, OnNoSeeds::Ends { movers_pairs }) => (End::NoSeeds, holder, movers_pairs),
            _ => (End::NoSeeds, holder, 2),
        };
        self.stores[taker] += 2 * pairs * self.left;
        self.stores[self.sower.followers[taker][0]] += 2 * (2 - pairs) * self.left;
        (self.board, self.left, self.to_move, self.moves) = (Board(0), 0, None, Lanes(0));
        end
    }
}
