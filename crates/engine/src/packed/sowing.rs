//! Sowing on a packed board, with one addition for each lap.

use baawa_rules::internal::{BySeat, Capture, Played};
use baawa_rules::{CaptureKind, End, Pit, Players, Position, Round, Rules, SEEDS, Score, Seat};

use super::board::{Board, LANE_BITS, LANE_MAX, Lanes, ONES, lane_sum};
use crate::rule_effects::{OnNoSeeds, RuleEffects, with_passing};

/// For each shift and number of seeds in hand: what the lap adds to the board, and the shift where the lap ends.
struct Laps {
    change: [[u64; 32]; 64],
    end: [[u8; 32]; 64],
}

static LAPS: Laps = {
    let mut laps = Laps { change: [[0; 32]; 64], end: [[0; 32]; 64] };
    let mut from = 0;
    while from < 60 {
        let (mut hand, mut at, mut dropped) = (1, from, 0_u64);
        while hand < 32 {
            at = (at + LANE_BITS as usize) % 60;
            dropped += 1 << at;
            laps.change[from][hand] = dropped.wrapping_sub((hand as u64) << from);
            laps.end[from][hand] = at as u8;
            hand += 1;
        }
        from += LANE_BITS as usize;
    }
    laps
};

/// The result of a turn's sowing, before anyone is passed over.
#[derive(Clone, Copy)]
pub struct Sown {
    pub board: Board,
    /// The captured fours, counted in the lanes of their pits. A four made by the last seed is counted in the pit that
    /// was played. A four whose taker also gets the last four is counted twice.
    pub taken: u64,
    /// The fours still in play.
    pub left: u8,
    pub is_endless: bool,
}

/// What stays the same through a round: the owners, the starter and the house rules.
#[derive(Debug, Clone, Copy)]
pub struct Sower {
    /// The position that gives the owners and the starter.
    pub start: Position,
    pub rules: Rules,
    pub pits: BySeat<Lanes>,
    /// For each seat, the next two seats that are still in.
    pub followers: BySeat<[Seat; 2]>,
    pub effects: RuleEffects,
}

/// A board made ready for sowing from any pit.
#[derive(Clone, Copy)]
pub struct Prepared {
    board: Board,
    left: u8,
    /// The bit that means four, in each lane that is not a heap.
    four_bits: u64,
    /// How many seeds can be dropped before a heap might overflow its lane.
    drops_left: i32,
}

impl Sower {
    pub fn new(round: &Round) -> Self {
        let (start, rules) = (*round.position(), round.rules().in_force(round.position().players()));
        let next = |seat| start.owners().next_seat(seat);
        Self {
            start,
            rules,
            pits: BySeat::from_fn(|seat| Lanes::of(start.owners(), seat)),
            followers: BySeat::from_fn(|seat| [next(seat), next(next(seat))]),
            effects: RuleEffects::of(rules, start.players()),
        }
    }

    /// Makes a sower whose sowing does not depend on the owners, because no round ends when a seat has no seeds.
    pub fn for_any_owners(rules: Rules) -> Self {
        Self::new(&Round::new(Position::start(Players::Two), with_passing(rules)))
    }

    #[inline]
    pub const fn prepare(board: Board, left: u8) -> Prepared {
        let sixteens = board.0 & (16 * ONES);
        let spare = match (sixteens, sixteens & (board.0 << 1)) {
            (0, _) => 16,
            (_, 0) => 8,
            (_, largest) if board.0 >> 60 == 0 => 7 - ((board.0 >> (largest.trailing_zeros() - 4)) & 7) as i32,
            _ => 0,
        };
        Prepared { board, left, four_bits: (board.heaps().0 ^ ONES) << 2, drops_left: 12 * spare }
    }

    /// Plays the pit whose lane has the shift `first`.
    #[inline(always)]
    pub fn sow(&self, prepared: &Prepared, first: u32) -> Sown {
        let Prepared { board: Board(mut board), mut four_bits, mut drops_left, left } = *prepared;
        let available = left - self.effects.stops_at;
        let sown = |board, taken, left| Sown { board: Board(board), taken, left, is_endless: false };
        let (mut at, mut taken) = (first, 0);
        let mut hand = (board >> at) & LANE_MAX;
        loop {
            drops_left -= hand as i32;
            if drops_left < 0 {
                return self.sow_by_the_rules(prepared, first);
            }
            let (from, lifted) = (at, hand);
            four_bits |= 4 << from;
            board = board.wrapping_add(LAPS.change[from as usize % 64][hand as usize]);
            at = u32::from(LAPS.end[from as usize % 64][hand as usize]);
            let fours = board & four_bits;
            board ^= fours;
            taken += fours >> 2;
            hand = (board >> at) & LANE_MAX;
            let count = lane_sum(taken);
            if hand > 1 && count < available {
                continue;
            }
            if count + u8::from(self.effects.last_capture_takes_rest) > available {
                if lifted > 12 {
                    return self.sow_by_the_rules(prepared, first);
                }
                // The sowing should have stopped within this lap, so the fours made after that point do not count.
                let too_late = latest(fours >> 2, at, count - available);
                if !self.effects.last_capture_takes_rest {
                    return sown(board, taken - too_late, self.effects.stops_at);
                }
                let last = latest(fours >> 2, at, count - available + 1) ^ too_late;
                let credited = if hand == 0 && too_late == 0 { 1 << first } else { last };
                return sown(0, taken - too_late - last + 2 * credited, 0);
            }
            // The last seed's four is the mover's, so it is counted in the pit that was played.
            let last_seed = u64::from(hand == 0);
            taken = taken - (last_seed << at) + (last_seed << first);
            return sown(board, taken, left - count);
        }
    }

    /// The seat that moves after `mover`, or `None` if the round ends because a seat has no seeds.
    #[inline(always)]
    pub fn next_mover(&self, occupied: Lanes, mover: Seat) -> Option<Seat> {
        let has_seeds = |seat: Seat| !(occupied & self.pits[seat]).is_empty();
        let [next, after_next] = self.followers[mover];
        if has_seeds(next) {
            Some(next)
        } else if matches!(self.effects.on_no_seeds, OnNoSeeds::Ends { .. }) {
            None
        } else {
            Some(if has_seeds(after_next) { after_next } else { mover })
        }
    }

    /// The pits of the seat that the mover must feed, if there is one.
    #[inline(always)]
    pub fn hungry_pits(&self, occupied: Lanes, mover: Seat) -> Option<Lanes> {
        if self.effects.on_no_seeds != OnNoSeeds::IsFed {
            return None;
        }
        Some(self.pits[self.followers[mover][0]]).filter(|&pits| (occupied & pits).is_empty())
    }

    /// Whether a turn ended the round by a count of seeds or by endless sowing.
    #[inline(always)]
    pub const fn is_final(&self, sown: &Sown) -> bool {
        (sown.left <= self.effects.ends_at) | sown.is_endless
    }

    /// Whether a turn is legal when the seat with the `hungry` pits must be fed.
    #[inline(always)]
    pub fn feeds(&self, sown: &Sown, hungry: Lanes) -> bool {
        self.is_final(sown) || !(sown.board.occupied() & hungry).is_empty()
    }

    /// The pits that the mover may play.
    #[inline]
    pub fn legal_moves(&self, board: Board, left: u8, mover: Seat) -> Lanes {
        let mut pits = board.occupied() & self.pits[mover];
        let Some(hungry) = self.hungry_pits(board.occupied(), mover) else { return pits };
        let feeding = std::iter::from_fn(|| pits.pop())
            .filter(|&pit| self.feeds(&self.sow(&Self::prepare(board, left), pit), hungry));
        Lanes(feeding.map(|pit| 1 << pit).sum())
    }

    /// Sows seed by seed. This is for the rare turns that lanes cannot hold: endless turns, and turns among very large
    /// heaps.
    #[cold]
    #[inline(never)]
    fn sow_by_the_rules(&self, prepared: &Prepared, first: u32) -> Sown {
        let pit = Pit::ALL[(first / LANE_BITS) as usize];
        let mut setup = self.start.setup();
        setup.pits = prepared.board.pits();
        setup.to_move = Some(setup.owners[pit]);
        setup.stores = Score::zero(setup.stores.players());
        setup.stores[setup.starter] = SEEDS - 4 * prepared.left;
        // Only the sowing is wanted here. The callers of `Sower` deal with any seat that is left without seeds.
        let rules = with_passing(self.rules);
        let position = setup.under(rules).expect("play leads only to legal positions");
        let Played { summary, after, .. } = Played::alone(&position, pit, rules).expect("the pit has seeds");
        let end = summary.ending.map(|ending| ending.end);
        let takes_rest = summary.captures.last().filter(|_| end == Some(End::LastFour));
        let in_lane = |capture: &Capture| match capture.kind {
            CaptureKind::LastSeed => 1 << first,
            CaptureKind::Owner => 1 << (capture.pit.index() as u32 * LANE_BITS),
        };
        let taken = summary.captures.iter().chain(takes_rest).map(in_lane).sum();
        Sown {
            board: Board::new(after.pits()),
            taken,
            left: prepared.left - lane_sum(taken),
            is_endless: end == Some(End::EndlessSowing),
        }
    }
}

/// Picks the last `count` fours of a lap that ended at the shift `at` and passed no pit twice.
#[cold]
fn latest(fours: u64, mut at: u32, mut count: u8) -> u64 {
    let mut latest = 0;
    while count > 0 {
        latest |= fours & (1 << at);
        count -= ((fours >> at) & 1) as u8;
        at = (at + 60 - LANE_BITS) % 60;
    }
    latest
}
