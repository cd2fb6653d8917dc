//! Values a whole layer by iteration. One word holds a value for each rotation of an orbit, in the
//! lane of that many steps: the pairs of seeds that a chair's side gets once that chair has moved.
//!
//! Every value begins as that of a stalled round, and is replaced by the best of its moves until
//! none changes. For each threshold above the stall that finds the least fixed point, and for each
//! below it the greatest, which is the other side's least.

use std::array::from_fn;

use super::orbits::{Exit, Link, Orbits, pits_of};
use super::sides::Sides;
use super::{Values, layer};
use crate::packed::{Board, LANE_BITS, Lanes, ONES, Sower, rotate_back};
use crate::solver::Cancelled;
use crate::solver::watch::Watch;
use crate::terms::Hunger;

const LANE: u64 = 15;

/// The greater of each two lanes, which hold at most fifteen.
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

/// What iteration leaves unchanged in an orbit, for each chair.
#[derive(Clone, Copy)]
struct Fixed<const N: usize> {
    /// The rotations in which it has seeds.
    has_seeds: [u64; N],
    /// The best of its moves that leave the layer.
    by_exit: [u64; N],
}

pub struct Sweep<'a, const N: usize> {
    sides: Sides,
    sower: Sower,
    fours: u8,
    orbits: &'static Orbits,
    /// For each pit of an orbit's first board, the rotations in which a chair owns it.
    owns: [[u64; N]; 16],
    /// Likewise, what a four in that pit is worth to the chair's side.
    gains: [[u64; N]; 16],
    lower: &'a [Values],
    fixed: Vec<Fixed<N>>,
    /// For each orbit, the rotations that would repeat the round's history with each chair to move. Empty without one.
    repeats: Vec<[u64; N]>,
    pub values: Vec<[u64; N]>,
}

impl<'a, const N: usize> Sweep<'a, N> {
    /// `history` has boards as the sides see them, each with the chair to move.
    pub fn new(sides: Sides, sower: Sower, fours: u8, lower: &'a [Values], history: &[(Board, usize)]) -> Self {
        let orbits = Orbits::with(fours);
        let turned = |pits: u64, pit: usize| Lanes(pits).back(pit as u32 % 12).0;
        let mut sweep = Self {
            sides,
            sower,
            fours,
            orbits,
            owns: from_fn(|pit| from_fn(|chair| LANE * turned(sides.chairs[chair].pits, pit))),
            gains: from_fn(|pit| from_fn(|chair| 2 * turned(sides.chairs[chair].side, pit))),
            lower,
            fixed: Vec::new(),
            repeats: vec![[0; N]; if history.is_empty() { 0 } else { orbits.boards.len() }],
            values: Vec::new(),
        };
        for &(board, chair) in history {
            let orbit = orbits.find(board).orbit();
            // A symmetrical board is several rotations of its orbit.
            let rotations = (0..12).filter(|&steps| rotate_back(board.0, steps) == orbits.boards[orbit].0);
            sweep.repeats[orbit][chair] |= rotations.map(|steps| LANE << (steps * LANE_BITS)).sum::<u64>();
        }
        sweep.fixed = (0..orbits.boards.len()).map(|orbit| sweep.fix(orbit)).collect();
        sweep.values = vec![sweep.stall(fours); orbits.boards.len()];
        sweep
    }

    /// Iterates to the end.
    pub fn settle(mut self, watch: &mut Watch) -> Result<Values, Cancelled> {
        let mut is_stale = vec![true; self.values.len()];
        while is_stale.contains(&true) {
            // Backwards takes a quarter fewer updates.
            for orbit in (0..is_stale.len()).rev() {
                if std::mem::take(&mut is_stale[orbit]) {
                    watch.count()?;
                    let values = self.update(orbit);
                    if std::mem::replace(&mut self.values[orbit], values) != values {
                        self.orbits
                            .predecessors
                            .of(orbit)
                            .iter()
                            .for_each(|&earlier| is_stale[earlier as usize] = true);
                    }
                }
            }
        }
        Ok(Values { orbits: self.orbits, chairs: N, words: self.values.into_flattened() })
    }

    /// Looks one turn further from these orbits, all at once, and returns those that the next turn may change.
    pub fn deepen(&mut self, stale: &[u32]) -> Vec<u32> {
        let updates = stale.iter().map(|&orbit| (orbit as usize, self.update(orbit as usize)));
        let changes: Vec<_> = updates.filter(|&(orbit, values)| values != self.values[orbit]).collect();
        let mut is_stale = vec![false; self.values.len()];
        changes.iter().for_each(|&(orbit, values)| self.values[orbit] = values);
        let earlier = changes.iter().flat_map(|&(orbit, _)| self.orbits.predecessors.of(orbit).iter().copied());
        earlier.filter(|&orbit| !std::mem::replace(&mut is_stale[orbit as usize], true)).collect()
    }

    #[inline(always)]
    fn stall(&self, fours: u8) -> [u64; N] {
        from_fn(|chair| u64::from(self.sides.chairs[chair].stall * fours) * ONES)
    }

    #[inline(always)]
    fn has_seeds(&self, board: Board) -> [u64; N] {
        let (mut pits, mut has_seeds) = (board.occupied(), [0; N]);
        while let Some(shift) = pits.pop() {
            has_seeds = from_fn(|chair| has_seeds[chair] | self.owns[(shift / LANE_BITS) as usize % 16][chair]);
        }
        has_seeds
    }

    /// The rotations in which each chair must feed the other, if there are any.
    #[inline(always)]
    fn must_feed(&self, has_seeds: [u64; N]) -> Option<[u64; N]> {
        let is_anyone_hungry = self.sides.terms.hunger == Hunger::IsFed && has_seeds[0] & has_seeds[1] != LANE * ONES;
        is_anyone_hungry.then(|| from_fn(|chair| (LANE * ONES) ^ has_seeds[(chair + 1) % N]))
    }

    /// The rotations in which a chair may make a move, given those in which each has seeds after it.
    #[inline(always)]
    fn feeding(&self, link: Link, must_feed: [u64; N], has_seeds: [u64; N]) -> [u64; N] {
        let fed = |chair: usize| rotate_back(has_seeds[(chair + 1) % N], link.steps());
        from_fn(|chair| self.owns[link.pit()][chair] & (!must_feed[chair] | fed(chair)))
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
            by_exit = from_fn(|chair| greater(by_exit[chair], values[chair] & legal[chair]));
            can_move = from_fn(|chair| can_move[chair] | legal[chair]);
        }
        if let Some(must_feed) = must_feed {
            for &link in self.orbits.quiet_moves.of(orbit) {
                let legal = self.feeding(link, must_feed, self.has_seeds(self.orbits.boards[link.orbit()]));
                can_move = from_fn(|chair| can_move[chair] | legal[chair]);
            }
            // Whoever cannot feed takes the rest.
            by_exit = from_fn(|chair| select(can_move[chair], by_exit[chair], self.everything()));
        }
        Fixed { has_seeds, by_exit }
    }

    /// What an exit gives its mover's side, and whether the round goes on after it.
    #[inline(always)]
    fn exit_values(&self, orbit: usize, exit: Exit) -> ([u64; N], bool) {
        let terms = self.sides.terms;
        let add = |values: [u64; N], pit: usize| from_fn(|chair| values[chair] + self.gains[pit % 16][chair]);
        if exit.left < terms.stops_at + u8::from(terms.last_capture_takes_rest) {
            let lift = Sower::lift(self.orbits.boards[orbit], self.fours);
            let stopped = self.sower.sow(&lift, exit.link.pit() as u32 * LANE_BITS);
            return (pits_of(stopped.taken).fold(self.stall(stopped.left), add), false);
        }
        let goes_on = exit.left > terms.ends_at && !exit.is_endless;
        let rest = if goes_on {
            let words = &self.lower[layer(exit.left)].words[exit.link.orbit() * N..][..N];
            from_fn(|chair| rotate_back(words[chair], exit.link.steps()))
        } else {
            self.stall(exit.left)
        };
        (exit.fours(self.fours).fold(rest, add), goes_on)
    }

    #[inline(always)]
    fn everything(&self) -> u64 {
        2 * u64::from(self.fours) * ONES
    }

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
            to_move = from_fn(|chair| greater(rotate_back(after[chair], link.steps()) & legal[chair], to_move[chair]));
        }
        if let Some(lanes) = self.repeats.get(orbit) {
            to_move = from_fn(|chair| select(lanes[chair], self.stall(self.fours)[chair], to_move[chair]));
        }
        from_fn(|mover| {
            let if_moving = |turns_later: usize, otherwise: u64| {
                let chair = (mover + turns_later) % N;
                let is_ally = N > 2 && self.sides.chairs[chair].side == self.sides.chairs[mover].side;
                select(
                    has_seeds[chair],
                    if is_ally { to_move[chair] } else { self.everything() - to_move[chair] },
                    otherwise,
                )
            };
            let passed_over = match self.sides.terms.hunger {
                Hunger::Ends { movers_pairs } => u64::from(movers_pairs * self.fours) * ONES,
                _ if N > 2 => if_moving(2, to_move[mover]),
                _ => to_move[mover],
            };
            if_moving(1, passed_over)
        })
    }
}
