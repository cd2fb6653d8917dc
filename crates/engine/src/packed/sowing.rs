//! A whole lap in one addition.

use baawa_rules::internal::BySeat;
use baawa_rules::{CaptureKind, End, Event, Pit, Players, Position, Round, Rules, SEEDS, Score, Seat};

use super::board::{Board, LANE_BITS, LANE_MAX, Lanes, ONES, lane_sum};
use crate::terms::Terms;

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
        let (template, rules) = (*round.position(), round.rules());
        let next = |seat| template.owners().next_seat(seat);
        Self {
            template,
            rules,
            pits: BySeat::from_fn(|seat| Lanes::of(template.owners(), seat)),
            followers: BySeat::from_fn(|seat| [next(seat), next(next(seat))]),
            terms: Terms::of(rules, template.players()),
        }
    }

    /// One that sows as this does whoever owns the pits, because no round ends for want of seeds.
    pub fn for_any_owners(&self) -> Self {
        let mut rules = self.rules;
        rules.no_seeds = Default::default();
        Self::new(&Round::new(Position::start(Players::Two), rules))
    }

    #[inline]
    pub const fn lift(board: Board, left: u8) -> Lift {
        let sixteens = board.0 & (16 * ONES);
        let room = match (sixteens, sixteens & (board.0 << 1)) {
            (0, _) => 16,
            (_, 0) => 8,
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
            if count > available {
                if lifted > 12 {
                    return self.sow_by_the_rules(lift, first);
                }
                taken -= latest(fours >> 2, at, count - available);
                return Sown { board: Board(board), taken, left: self.terms.stops_at, is_endless: false };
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
        } else if self.terms.ends_on_no_seeds {
            None
        } else {
            Some(if has_seeds(after_next) { after_next } else { mover })
        }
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
        let position = setup.under(self.rules).expect("play leads only to legal positions");
        let turn = position.play(pit, self.rules).expect("the pit has seeds");
        let events = (turn.captured.total() > 0).then(|| Round::new(position, self.rules).events(pit));
        let in_lane = |event: Event| match event {
            Event::Capture { kind: CaptureKind::LastSeed, .. } => 1 << first,
            Event::Capture { pit, .. } => 1 << (pit.index() as u32 * LANE_BITS),
            _ => 0,
        };
        // An ended round's board is empty, which `next_mover` takes for a want of seeds.
        Sown {
            board: Board::new(turn.after.pits()),
            taken: events.into_iter().flatten().flatten().map(in_lane).sum(),
            left: lift.left - (turn.captured.total() / 4) as u8,
            is_endless: turn.end == Some(End::EndlessSowing),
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
