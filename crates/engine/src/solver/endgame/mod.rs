//! The values of a contest's twelve-seed boards, all at once. Under the house rules, a proof among
//! them can take in nearly every one, and sweeping over them is then far quicker than a search.
//!
//! One word holds a value for each rotation of an orbit, in the lane of that many steps. A value
//! is so many low bits, a bit for each four, so that OR takes the greater and AND the lesser.

mod orbits;

use std::array::from_fn;

use baawa_rules::Seat;
use baawa_rules::internal::BySeat;

use super::Cancelled;
use super::contest::{Contest, Node};
use super::watch::Watch;
use crate::packed::{LANE_BITS, LANE_MAX, Lanes, ONES, rotate_back};
use orbits::Orbits;

/// The fours in play when any capture ends the round.
pub const LAST_LAYER: u8 = 3;

const EVERY_FOUR: u64 = (1 << LAST_LAYER) - 1;

/// A word for each seat.
type Words = BySeat<u64>;

pub struct Endgame {
    orbits: &'static Orbits,
    /// The fours that the attackers can force, by orbit and by the seat to move.
    to_move: Vec<Words>,
}

impl Endgame {
    /// Raises every value from nothing until none rises, which gives the least fixed point.
    pub fn solve(contest: &Contest, history: &[Node], watch: &mut Watch) -> Result<Self, Cancelled> {
        let sweep = Sweep::new(contest);
        let orbits = sweep.orbits;
        let count = orbits.boards.len();
        let mut fixed: Vec<Fixed> = (0..count).map(|orbit| sweep.fixed(orbit)).collect();
        for node in history {
            let Some((orbit, _)) = orbits.find(node.board()) else { continue };
            // A symmetrical board is several rotations of its orbit.
            for steps in (0..12).filter(|&steps| rotate_back(node.board().0, steps) == orbits.boards[orbit].0) {
                fixed[orbit].repeats[node.mover()] |= EVERY_FOUR << (steps * LANE_BITS);
            }
        }
        let mut to_move = vec![Words::default(); count];
        let mut just_moved = to_move.clone();
        let mut is_stale = vec![true; count];
        while is_stale.contains(&true) {
            for orbit in (0..count).rev() {
                if !std::mem::take(&mut is_stale[orbit]) {
                    continue;
                }
                watch.count()?;
                to_move[orbit] = sweep.to_move(orbit, &fixed[orbit], &just_moved);
                let risen = sweep.just_moved(to_move[orbit], fixed[orbit].can_move);
                if std::mem::replace(&mut just_moved[orbit], risen) != risen {
                    orbits.predecessors.of(orbit).iter().for_each(|&earlier| is_stale[usize::from(earlier)] = true);
                }
            }
        }
        Ok(Self { orbits, to_move })
    }

    /// The fours that the attackers can force, if the node is among the orbits.
    pub fn fours(&self, node: Node) -> Option<u8> {
        let (orbit, steps) = self.orbits.find(node.board())?;
        Some(((self.to_move[orbit][node.mover()] >> (steps * LANE_BITS)) & LANE_MAX).count_ones() as u8)
    }

    pub const fn bytes(&self) -> usize {
        self.to_move.len() * size_of::<Words>()
    }
}

/// What the sweeps leave unchanged in an orbit, for each seat.
#[derive(Clone, Copy, Default)]
struct Fixed {
    /// The rotations in which it has seeds.
    can_move: Words,
    /// The best of its moves that end the round, flipped for a defender.
    by_exit: Words,
    /// The rotations that would repeat the round's history.
    repeats: Words,
}

struct Sweep<'a> {
    contest: &'a Contest,
    orbits: &'static Orbits,
    /// For each pit of an orbit's least board, the rotations in which a seat owns it.
    owns: [Words; 12],
    /// A defender's values are flipped with this, so that OR picks the best for any seat.
    flip: Words,
}

impl<'a> Sweep<'a> {
    fn new(contest: &'a Contest) -> Self {
        Self {
            contest,
            orbits: Orbits::under(&contest.sower),
            owns: from_fn(|pit| Words::from_fn(|seat| rotations(contest.sower.pits[seat], pit as u8))),
            flip: Words::from_fn(|seat| if contest.attacks(seat) { 0 } else { EVERY_FOUR * ONES }),
        }
    }

    fn fixed(&self, orbit: usize) -> Fixed {
        let mut fixed = Fixed::default();
        let exits = self.orbits.exits.of(orbit);
        let quiet_pits = self.orbits.quiet_moves.of(orbit).iter().map(|quiet| quiet.pit);
        for pit in quiet_pits.chain(exits.iter().map(|exit| exit.pit)) {
            fixed.can_move = Words::from_fn(|seat| fixed.can_move[seat] | self.owns[usize::from(pit)][seat]);
        }
        for exit in exits {
            let add_four = |value: u64, pit: u8| value | ((value << 1 | ONES) & rotations(self.contest.attackers, pit));
            let value = exit.fours.into_iter().flatten().fold(0, add_four);
            self.offer(&mut fixed.by_exit, exit.pit, BySeat([value; 3]));
        }
        fixed
    }

    /// Lets whoever owns the pit take these values, where they are better than the best so far.
    #[inline(always)]
    fn offer(&self, best: &mut Words, pit: u8, values: Words) {
        let owns = self.owns[usize::from(pit)];
        *best = Words::from_fn(|seat| best[seat] | ((values[seat] ^ self.flip[seat]) & owns[seat]));
    }

    #[inline(always)]
    fn to_move(&self, orbit: usize, fixed: &Fixed, just_moved: &[Words]) -> Words {
        let mut best = fixed.by_exit;
        for quiet in self.orbits.quiet_moves.of(orbit) {
            let values = just_moved[usize::from(quiet.orbit)];
            self.offer(&mut best, quiet.pit, BySeat(values.0.map(|values| rotate_back(values, quiet.steps.into()))));
        }
        Words::from_fn(|seat| (best[seat] ^ self.flip[seat]) & fixed.can_move[seat] & !fixed.repeats[seat])
    }

    /// The values by the seat that has just moved, once those without seeds are passed over.
    #[inline(always)]
    fn just_moved(&self, to_move: Words, can_move: Words) -> Words {
        let sower = &self.contest.sower;
        let unless_empty = |seat: Seat, otherwise: u64| to_move[seat] | (otherwise & !can_move[seat]);
        Words::from_fn(|mover| {
            let [next, after_next] = sower.followers[mover];
            let takes_the_rest = (EVERY_FOUR * ONES) ^ self.flip[mover];
            let passed_over = unless_empty(after_next, to_move[mover]);
            unless_empty(next, if sower.terms.ends_on_no_seeds { takes_the_rest } else { passed_over })
        })
    }
}

/// The rotations that bring a pit of an orbit's least board among these.
const fn rotations(pits: Lanes, pit: u8) -> u64 {
    pits.back(pit as u32).0 * EVERY_FOUR
}

#[cfg(test)]
mod tests;
