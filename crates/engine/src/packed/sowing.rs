//! A whole lap in one addition.

use baawa_rules::internal::{BySeat, Capture, Played};
use baawa_rules::{CaptureKind, End, Pit, Players, Position, Round, Rules, SEEDS, Score, Seat};

use super::board::{Board, LANE_BITS, LANE_MAX, Lanes, ONES, lane_sum};
use crate::terms::{Hunger, Terms, without_hunger};

/// For a lane's shift and a hand: what the lap adds to the board, and the shift where it ends.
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

/// A turn's sowing, before anyone is passed over.
#[derive(Clone, Copy)]
pub struct Sown {
    pub board: Board,
    /// The fours captured, each counted in its pit, or in the one that was played if the last seed made it.
    /// One that takes the last four with it counts twice.
    pub taken: u64,
    /// The fours still in play.
    pub left: u8,
    pub is_endless: bool,
}

/// What stays the same through a round: the owners, the starter and the house rules.
#[derive(Debug, Clone, Copy)]
pub struct Sower {
    template: Position,
    pub rules: Rules,
    /// The pits of each seat.
    pub pits: BySeat<Lanes>,
    /// For each seat, the next two that are still in.
    pub followers: BySeat<[Seat; 2]>,
    pub terms: Terms,
}

/// A board made ready for sowing from any pit.
#[derive(Clone, Copy)]
pub struct Lift {
    board: Board,
    left: u8,
    /// The bit that means four, in each lane that is no heap.
    watched: u64,
    /// How many seeds can be dropped before a heap might overflow its lane.
    reach: i32,
}

impl Sower {
    pub fn new(round: &Round) -> Self {
        let (template, rules) = (*round.position(), round.rules().in_force(round.position().players()));
        let next = |seat| template.owners().next_seat(seat);
        Self {
            template,
            rules,
            pits: BySeat::from_fn(|seat| Lanes::of(template.owners(), seat)),
            followers: BySeat::from_fn(|seat| [next(seat), next(next(seat))]),
            terms: Terms::of(rules, template.players()),
        }
    }

    /// One that sows as these rules do whoever owns the pits, because no round ends for want of seeds.
    pub fn for_any_owners(rules: Rules) -> Self {
        Self::new(&Round::new(Position::start(Players::Two), without_hunger(rules)))
    }

    #[inline]
    pub const fn lift(board: Board, left: u8) -> Lift {
        let sixteens = board.0 & (16 * ONES);
        let room = match (sixteens, sixteens & (board.0 << 1)) {
            (0, _) => 16,
            (_, 0) => 8,
            (_, largest) if board.0 >> 60 == 0 => 7 - ((board.0 >> (largest.trailing_zeros() - 4)) & 7) as i32,
            _ => 0,
        };
        Lift { board, left, watched: (board.heaps().0 ^ ONES) << 2, reach: 12 * room }
    }

    /// Plays the pit whose lane is at `first`.
    #[inline(always)]
    pub fn sow(&self, lift: &Lift, first: u32) -> Sown {
        let Lift { board: Board(mut board), mut watched, mut reach, left } = *lift;
        let available = left - self.terms.stops_at;
        let (mut at, mut taken) = (first, 0);
        let mut hand = (board >> at) & LANE_MAX;
        loop {
            reach -= hand as i32;
            if reach < 0 {
                return self.sow_by_the_rules(lift, first);
            }
            let (from, lifted) = (at, hand);
            watched |= 4 << from;
            board = board.wrapping_add(LAPS.change[from as usize % 64][hand as usize]);
            at = u32::from(LAPS.end[from as usize % 64][hand as usize]);
            let fours = board & watched;
            board ^= fours;
            taken += fours >> 2;
            hand = (board >> at) & LANE_MAX;
            let count = lane_sum(taken);
            if hand > 1 && count < available {
                continue;
            }
            if count + u8::from(self.terms.last_capture_takes_rest) > available {
                if lifted > 12 {
                    return self.sow_by_the_rules(lift, first);
                }
                let too_late = latest(fours >> 2, at, count - available);
                if !self.terms.last_capture_takes_rest {
                    return Sown {
                        board: Board(board),
                        taken: taken - too_late,
                        left: self.terms.stops_at,
                        is_endless: false,
                    };
                }
                let last = latest(fours >> 2, at, count - available + 1) ^ too_late;
                let credited = if hand == 0 && too_late == 0 { 1 << first } else { last };
                return Sown {
                    board: Board(0),
                    taken: taken - too_late - last + 2 * credited,
                    left: 0,
                    is_endless: false,
                };
            }
            // The last seed's four is the mover's, so it is counted in the pit that was played.
            let last_seed = u64::from(hand == 0);
            taken = taken - (last_seed << at) + (last_seed << first);
            return Sown { board: Board(board), taken, left: left - count, is_endless: false };
        }
    }

    /// Who moves on this board after `mover`. `None` if the round ends for want of seeds.
    #[inline(always)]
    pub fn next_mover(&self, occupied: Lanes, mover: Seat) -> Option<Seat> {
        let has_seeds = |seat: Seat| !(occupied & self.pits[seat]).is_empty();
        let [next, after_next] = self.followers[mover];
        if has_seeds(next) {
            Some(next)
        } else if matches!(self.terms.hunger, Hunger::Ends { .. }) {
            None
        } else {
            Some(if has_seeds(after_next) { after_next } else { mover })
        }
    }

    /// The pits of the seat that the mover must feed, if there is one.
    #[inline(always)]
    pub fn hungry_pits(&self, occupied: Lanes, mover: Seat) -> Option<Lanes> {
        if self.terms.hunger != Hunger::IsFed {
            return None;
        }
        Some(self.pits[self.followers[mover][0]]).filter(|&pits| (occupied & pits).is_empty())
    }

    /// Whether a turn ended the round by a count of seeds or by endless sowing.
    #[inline(always)]
    pub const fn is_final(&self, sown: &Sown) -> bool {
        (sown.left <= self.terms.ends_at) | sown.is_endless
    }

    /// Whether a turn is legal when these pits must be fed.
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
            .filter(|&pit| self.feeds(&self.sow(&Self::lift(board, left), pit), hungry));
        Lanes(feeding.map(|pit| 1 << pit).sum())
    }

    /// The rare turns that lanes cannot hold: endless ones, and those among very large heaps.
    #[cold]
    #[inline(never)]
    fn sow_by_the_rules(&self, lift: &Lift, first: u32) -> Sown {
        let pit = Pit::ALL[(first / LANE_BITS) as usize];
        let mut setup = self.template.setup();
        setup.pits = lift.board.pits();
        setup.to_move = Some(setup.owners[pit]);
        setup.stores = Score::zero(setup.stores.players());
        setup.stores[setup.starter] = SEEDS - 4 * lift.left;
        // Only the sowing is wanted, and `Sower`'s callers see to any seat that is left without seeds.
        let rules = without_hunger(self.rules);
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
            left: lift.left - lane_sum(taken),
            is_endless: end == Some(End::EndlessSowing),
        }
    }
}

/// The last `count` of the fours in a lap that ended at `at` and passed no pit twice.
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
