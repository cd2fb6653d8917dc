//! Values a whole layer by iteration. One word holds twelve values, one for each rotation of an orbit, in the lane of
//! that many steps. A value is the pairs that a slot's side gets after that slot has moved. `N` is the number of slots.
//!
//! Every value begins as the value of a stalled round, and is replaced by the best of its moves until no value changes.
//! For each threshold above the stall, this finds the least fixed point. For each threshold below, it finds the
//! greatest, which is the least fixed point for the other side.

use std::array::from_fn;

use super::Request;
use super::layout::Layout;
use super::orbits::{Exit, Orbits, layer, pits_of};
use super::ranking::Link;
use super::values::Values;
use crate::packed::{Board, LANE_BITS, Lanes, ONES, Sower, rotate_back};
use crate::rule_effects::OnNoSeeds;
use crate::solver::counter::{Cancelled, PositionCounter};
use crate::solver::problem::{Node, Problem};

const LANE: u64 = 15;

/// Takes the greater value in each lane. No lane may hold more than fifteen.
#[inline(always)]
const fn greater(one: u64, other: u64) -> u64 {
    let difference = (one | (16 * ONES)) - other;
    let is_greater = difference & (16 * ONES);
    other + (difference & (is_greater - (is_greater >> 4)))
}

#[inline(always)]
const fn select(mask: u64, chosen: u64, otherwise: u64) -> u64 {
    chosen & mask | otherwise & !mask
}

/// The facts about an orbit that iteration does not change, for each slot.
#[derive(Clone, Copy)]
struct Fixed<const N: usize> {
    /// The rotations in which the slot has seeds.
    has_seeds: [u64; N],
    /// The best value among the slot's moves that leave the layer.
    by_exit: [u64; N],
}

pub struct Sweep<'a, const N: usize> {
    layout: Layout,
    sower: Sower,
    fours: u8,
    orbits: &'static Orbits,
    /// For each pit of an orbit's least board, the rotations in which a slot owns that pit.
    owns: [[u64; N]; 16],
    /// For each pit and rotation, the pairs that a four in that pit gives to a slot's side.
    gains: [[u64; N]; 16],
    lower: &'a [Values],
    fixed: Vec<Fixed<N>>,
    /// For each orbit and slot to move, the rotations that would repeat the history, if there is a history.
    repeats: Vec<[u64; N]>,
    values: Vec<[u64; N]>,
    /// The orbits whose values may be out of date.
    is_stale: Vec<bool>,
    distances: Vec<[u16; 12]>,
    passes: u16,
}

impl<'a, const N: usize> Sweep<'a, N> {
    pub fn run(
        problem: &Problem,
        fours: u8,
        lower: &'a [Values],
        Request { history, earlier, has_distances }: Request,
        counter: &mut PositionCounter,
    ) -> Result<Values, Cancelled> {
        let sweep = Self::new(problem, fours, lower, history).after(earlier);
        if has_distances { sweep.settle_with_distances(counter) } else { sweep.settle(counter) }
    }

    fn new(problem: &Problem, fours: u8, lower: &'a [Values], history: &[Node]) -> Self {
        let ((layout, alignment), orbits) = (Layout::of(problem), Orbits::with(fours));
        let turned = |pits: u64, pit: usize| Lanes(pits).back(pit as u32 % 12).0;
        let mut sweep = Self {
            layout,
            sower: Sower::for_any_owners(problem.sower.rules),
            fours,
            orbits,
            owns: from_fn(|pit| from_fn(|slot| LANE * turned(layout.slots[slot].pits, pit))),
            gains: from_fn(|pit| from_fn(|slot| 2 * turned(layout.slots[slot].side, pit))),
            lower,
            fixed: Vec::new(),
            repeats: vec![[0; N]; if history.is_empty() { 0 } else { orbits.boards.len() }],
            values: Vec::new(),
            is_stale: vec![true; orbits.boards.len()],
            distances: Vec::new(),
            passes: 0,
        };
        for node in history {
            let board = Board(rotate_back(node.board().0, alignment.steps));
            let (orbit, slot) = (orbits.ranking.find(board).orbit(), (alignment.before[node.mover()].0 + 1) % N);
            // A symmetrical board is several rotations of its orbit.
            let rotations = (0..12).filter(|&steps| rotate_back(board.0, steps) == orbits.boards[orbit].0);
            sweep.repeats[orbit][slot] |= rotations.map(|steps| LANE << (steps * LANE_BITS)).sum::<u64>();
        }
        sweep.fixed = (0..orbits.boards.len()).map(|orbit| sweep.fix(orbit)).collect();
        sweep.values = vec![sweep.stall(fours); orbits.boards.len()];
        sweep
    }

    /// Starts from an earlier sweep of the same layer, if its history included this one. A shorter history only moves
    /// values further from a stalled round's, so the iteration can simply go on, and it touches few orbits.
    fn after(mut self, earlier: Option<Values>) -> Self {
        let repeats = self.repeats.as_flattened();
        let includes = |earlier: &Values| {
            earlier.layout == self.layout
                && earlier.repeats.len() == repeats.len()
                && earlier.repeats.iter().zip(repeats).all(|(old, new)| new & !old == 0)
                && earlier.passes < u16::MAX / 2
        };
        if let Some(earlier) = earlier.filter(includes) {
            self.is_stale = earlier.repeats.chunks(N).zip(&self.repeats).map(|(old, new)| old != new).collect();
            self.values = earlier.words.as_chunks().0.to_vec();
            (self.distances, self.passes) = (earlier.distances, earlier.passes);
        }
        self
    }

    /// Iterates until no value changes. Each update is used at once, which is quickest, but gives no distances.
    fn settle(mut self, counter: &mut PositionCounter) -> Result<Values, Cancelled> {
        while self.is_stale.contains(&true) {
            // Going backwards takes a quarter fewer updates than going forwards.
            for orbit in (0..self.is_stale.len()).rev() {
                if std::mem::take(&mut self.is_stale[orbit]) {
                    counter.count()?;
                    self.set(orbit, self.update(orbit));
                }
            }
        }
        Ok(self.into_values())
    }

    /// Looks one turn further ahead in each pass. So the last pass that changes a value is its distance.
    fn settle_with_distances(mut self, counter: &mut PositionCounter) -> Result<Values, Cancelled> {
        self.distances.resize(N * self.values.len(), [0; 12]);
        while self.is_stale.contains(&true) {
            self.passes += 1;
            let stale = (0..self.is_stale.len()).filter(|&orbit| self.is_stale[orbit]);
            let updates: Vec<(usize, [u64; N])> = stale.map(|orbit| (orbit, self.update(orbit))).collect();
            self.is_stale.fill(false);
            for (orbit, values) in updates {
                counter.count()?;
                for (slot, before) in self.set(orbit, values).into_iter().enumerate() {
                    let mut changed = Board(before ^ values[slot]).occupied();
                    while let Some(shift) = changed.pop() {
                        self.distances[orbit * N + slot][(shift / LANE_BITS) as usize] = self.passes;
                    }
                }
            }
        }
        Ok(self.into_values())
    }

    /// Returns the orbit's old values. If they differ, the orbits that lead to this one must be updated again.
    #[inline(always)]
    fn set(&mut self, orbit: usize, values: [u64; N]) -> [u64; N] {
        let before = std::mem::replace(&mut self.values[orbit], values);
        if before != values {
            self.orbits.predecessors.of(orbit).iter().for_each(|&earlier| self.is_stale[earlier as usize] = true);
        }
        before
    }

    fn into_values(self) -> Values {
        let Self { layout, orbits, values, repeats, distances, passes, .. } = self;
        Values { layout, orbits, words: values.into_flattened(), repeats: repeats.into_flattened(), distances, passes }
    }

    #[inline(always)]
    fn stall(&self, fours: u8) -> [u64; N] {
        from_fn(|slot| u64::from(self.layout.slots[slot].stall * fours) * ONES)
    }

    #[inline(always)]
    fn has_seeds(&self, board: Board) -> [u64; N] {
        let (mut pits, mut has_seeds) = (board.occupied(), [0; N]);
        while let Some(shift) = pits.pop() {
            has_seeds = from_fn(|slot| has_seeds[slot] | self.owns[(shift / LANE_BITS) as usize % 16][slot]);
        }
        has_seeds
    }

    /// The rotations in which each slot must feed the other, if there are any.
    #[inline(always)]
    fn must_feed(&self, has_seeds: [u64; N]) -> Option<[u64; N]> {
        let is_anyone_hungry =
            self.layout.effects.on_no_seeds == OnNoSeeds::IsFed && has_seeds[0] & has_seeds[1] != LANE * ONES;
        is_anyone_hungry.then(|| from_fn(|slot| (LANE * ONES) ^ has_seeds[(slot + 1) % N]))
    }

    /// The rotations in which each slot may play a move. `has_seeds` describes the board after the move.
    #[inline(always)]
    fn feeding(&self, link: Link, must_feed: [u64; N], has_seeds: [u64; N]) -> [u64; N] {
        let fed = |slot: usize| rotate_back(has_seeds[(slot + 1) % N], link.steps());
        from_fn(|slot| self.owns[link.pit()][slot] & (!must_feed[slot] | fed(slot)))
    }

    #[inline(always)]
    fn fix(&self, orbit: usize) -> Fixed<N> {
        let has_seeds = self.has_seeds(self.orbits.boards[orbit]);
        let must_feed = self.must_feed(has_seeds);
        let (mut by_exit, mut can_move) = ([0; N], [0; N]);
        for &exit in self.orbits.exits.of(orbit) {
            let (values, goes_on) = self.exit_values(orbit, exit);
            let legal = match must_feed.filter(|_| goes_on) {
                Some(must_feed) => {
                    let after = self.lower[layer(exit.left)].orbits.boards[exit.link.orbit()];
                    self.feeding(exit.link, must_feed, self.has_seeds(after))
                }
                None => self.owns[exit.link.pit()],
            };
            by_exit = from_fn(|slot| greater(by_exit[slot], values[slot] & legal[slot]));
            can_move = from_fn(|slot| can_move[slot] | legal[slot]);
        }
        if let Some(must_feed) = must_feed {
            for &link in self.orbits.quiet_moves.of(orbit) {
                let legal = self.feeding(link, must_feed, self.has_seeds(self.orbits.boards[link.orbit()]));
                can_move = from_fn(|slot| can_move[slot] | legal[slot]);
            }
            // A mover who cannot feed takes the rest.
            by_exit = from_fn(|slot| select(can_move[slot], by_exit[slot], self.everything()));
        }
        Fixed { has_seeds, by_exit }
    }

    /// Returns what an exit gives to its mover's side, and whether the round goes on after the exit.
    #[inline(always)]
    fn exit_values(&self, orbit: usize, exit: Exit) -> ([u64; N], bool) {
        let effects = self.layout.effects;
        let add = |values: [u64; N], pit: usize| from_fn(|slot| values[slot] + self.gains[pit % 16][slot]);
        if exit.left < effects.stops_at + u8::from(effects.last_capture_takes_rest) {
            let prepared = Sower::prepare(self.orbits.boards[orbit], self.fours);
            let stopped = self.sower.sow(&prepared, exit.link.pit() as u32 * LANE_BITS);
            return (pits_of(stopped.taken).fold(self.stall(stopped.left), add), false);
        }
        let goes_on = exit.left > effects.ends_at && !exit.is_endless;
        let rest = if goes_on {
            let words = &self.lower[layer(exit.left)].words[exit.link.orbit() * N..][..N];
            from_fn(|slot| rotate_back(words[slot], exit.link.steps()))
        } else {
            self.stall(exit.left)
        };
        (exit.fours(self.fours).fold(rest, add), goes_on)
    }

    #[inline(always)]
    fn everything(&self) -> u64 {
        2 * u64::from(self.fours) * ONES
    }

    /// Computes an orbit's values from the present values of the orbits that its moves lead to.
    #[inline(always)]
    fn update(&self, orbit: usize) -> [u64; N] {
        let Fixed { has_seeds, by_exit: mut to_move } = self.fixed[orbit];
        let must_feed = self.must_feed(has_seeds);
        for &link in self.orbits.quiet_moves.of(orbit) {
            let legal = match must_feed {
                Some(must_feed) => self.feeding(link, must_feed, self.fixed[link.orbit()].has_seeds),
                None => self.owns[link.pit()],
            };
            let after = self.values[link.orbit()];
            to_move = from_fn(|slot| greater(rotate_back(after[slot], link.steps()) & legal[slot], to_move[slot]));
        }
        if let Some(lanes) = self.repeats.get(orbit) {
            to_move = from_fn(|slot| select(lanes[slot], self.stall(self.fours)[slot], to_move[slot]));
        }
        from_fn(|mover| {
            let if_moving = |turns_later: usize, otherwise: u64| {
                let slot = (mover + turns_later) % N;
                let is_ally = N > 2 && self.layout.slots[slot].side == self.layout.slots[mover].side;
                let value = if is_ally { to_move[slot] } else { self.everything() - to_move[slot] };
                select(has_seeds[slot], value, otherwise)
            };
            let passed_over = match self.layout.effects.on_no_seeds {
                OnNoSeeds::Ends { movers_pairs } => u64::from(movers_pairs * self.fours) * ONES,
                _ if N > 2 => if_moving(2, to_move[mover]),
                _ => to_move[mover],
            };
            if_moving(1, passed_over)
        })
    }
}
