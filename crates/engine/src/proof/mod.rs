//! A check of the solver by a second method, which shares no search code with it.
//! No part of the stable interface.

mod descent;
pub(crate) mod retrograde;

use std::ops::RangeInclusive;

use baawa_rules::{Position, Round, Rules, SEEDS, Score, Seat};

use crate::terms::Terms;
use crate::{Cancelled, Solver};
use descent::Descent;
use retrograde::{Tablebase, Value};

/// One in so many of the positions where stalling does not matter is compared with the search.
const SAMPLE_ONE_IN: usize = 61;

/// What one seat can force from an opening, against all the others.
#[derive(Debug, Clone, Copy)]
pub struct Claim {
    /// The opening, which gives the owners and the starter.
    pub opening: Position,
    /// Whose seeds are in question.
    pub seat: Seat,
    /// The house rules.
    pub rules: Rules,
}

/// How much was compared, and where the two methods differ.
#[derive(Debug, Clone, Default)]
pub struct Findings {
    /// The positions in the retrograde table.
    pub tabulated: u64,
    /// Those whose value depends on who gets the rest of a stalled round. All are compared.
    pub stall_matters: u64,
    /// The others that were compared.
    pub sampled: u64,
    /// The opening moves that were confirmed from the table.
    pub opening_moves: u64,
    /// Empty if the check passed.
    pub disagreements: Vec<Disagreement>,
}

/// A position that the two methods value differently, in seeds for the claim's seat.
#[derive(Debug, Clone, Copy)]
pub struct Disagreement {
    /// The position.
    pub position: Position,
    /// What the solver says.
    pub by_search: u8,
    /// What the second method says.
    pub by_table: u8,
}

impl Claim {
    /// How often [`Claim::verify`] reports progress.
    pub fn steps(&self) -> u64 {
        2 * self.layers().len() as u64 + 1
    }

    /// Compares the solver with the second method.
    pub fn verify(&self, solver: &mut Solver, step_done: impl FnMut()) -> Result<Findings, Cancelled> {
        self.compare(self.layers(), |round| solver.forced_seeds(round, self.seat), step_done)
    }

    /// The seat's seeds after each opening move, by the second method alone.
    pub fn opening_values(&self) -> Vec<u8> {
        let mut table = Tablebase::new(*self);
        self.layers().for_each(|fours| table.solve_layer(fours));
        let mut descent = Descent::new(*self, &table);
        self.opening
            .next_turns(self.rules)
            .map(|turn| self.final_seeds(&turn.after, descent.value(&turn.after)))
            .collect()
    }

    /// The fours that can be in play on a board with no pit above three.
    fn layers(&self) -> RangeInclusive<u8> {
        Terms::of(self.rules, self.opening.players()).ends_at + 1..=9
    }

    fn compare(
        &self,
        layers: RangeInclusive<u8>,
        mut search: impl FnMut(&Round) -> Result<u8, Cancelled>,
        mut step_done: impl FnMut(),
    ) -> Result<Findings, Cancelled> {
        let mut findings = Findings::default();
        let mut disagreements = Vec::new();
        let mut compare = |position: Position, more: u8| {
            let by_search = search(&Round::new(position, self.rules))?;
            let by_table = self.final_seeds(&position, more);
            disagreements.extend((by_search != by_table).then_some(Disagreement { position, by_search, by_table }));
            Ok(())
        };
        let mut table = Tablebase::new(*self);
        for fours in layers.clone() {
            table.solve_layer(fours);
            step_done();
            for (index, position) in self.positions(fours).enumerate() {
                let value = table.get(&position);
                let stall_matters = value.least != value.greatest;
                let is_sampled = !stall_matters && index.is_multiple_of(SAMPLE_ONE_IN);
                findings.tabulated += 1;
                findings.stall_matters += u64::from(stall_matters);
                findings.sampled += u64::from(is_sampled);
                if stall_matters || is_sampled {
                    compare(position, value.by_the_rules)?;
                }
            }
            step_done();
        }
        if layers == self.layers() {
            let mut descent = Descent::new(*self, &table);
            for turn in self.opening.next_turns(self.rules) {
                compare(turn.after, descent.value(&turn.after))?;
                findings.opening_moves += 1;
            }
        }
        step_done();
        Ok(Findings { disagreements, ..findings })
    }

    /// The attackers are the side without the starter.
    fn attacks(&self, seat: Seat) -> bool {
        (seat == self.seat) != (self.seat == self.opening.starter())
    }

    fn attackers(&self, seeds: Score) -> u8 {
        seeds.iter().filter(|&(seat, _)| self.attacks(seat)).map(|(_, seeds)| seeds).sum()
    }

    /// The seat's seeds at the end, if the attackers get so many more.
    fn final_seeds(&self, position: &Position, more: u8) -> u8 {
        let attackers = self.attackers(position.stores()) + more;
        if self.attacks(self.seat) { attackers } else { SEEDS - attackers }
    }

    const fn stalled(&self, seeds: u8) -> Value {
        Value { by_the_rules: if self.rules.favour_starter() { 0 } else { seeds / 2 }, least: 0, greatest: seeds }
    }

    fn attacker_moves(&self, position: &Position) -> bool {
        position.to_move().is_some_and(|seat| self.attacks(seat))
    }

    /// Every position with so many fours in play and no pit above three. The captured seeds are
    /// put in the starter's store, since they do not bear on the rest of the round.
    fn positions(&self, fours: u8) -> impl Iterator<Item = Position> + use<> {
        let (mut setup, rules) = (self.opening.setup(), self.rules);
        setup.stores[setup.starter] = SEEDS - 4 * fours;
        let seeds = |board: &u32| (board & 0x55_5555).count_ones() + 2 * (board & 0xAA_AAAA).count_ones();
        (0..1 << 24).filter(move |board| seeds(board) == 4 * u32::from(fours)).flat_map(move |board| {
            setup.pits = std::array::from_fn(|pit| (board >> (2 * pit)) as u8 & 3);
            setup.stores.players().seats().iter().flat_map(move |&seat| {
                setup.to_move = Some(seat);
                setup.under(rules)
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use baawa_rules::Players;
    use baawa_rules::internal::Choice;

    use super::*;

    fn claim(rules: Rules) -> Claim {
        Claim { opening: Position::start(Players::Two), seat: Seat::North, rules }
    }

    #[test]
    fn the_lowest_boards_agree_under_every_house_rule() {
        compare_up_to(|rules| if rules.favour_starter() { 3 } else { 2 });
    }

    #[test]
    #[ignore = "slow: scripts/proofs runs it"]
    fn the_twelve_seed_boards_agree_under_every_house_rule() {
        compare_up_to(|_| 3);
    }

    fn compare_up_to(fours: impl Fn(Rules) -> u8) {
        let mut stall_matters = 0;
        for rules in Choice::combinations(Players::Two) {
            let (mut solver, layers) = (Solver::new(), *claim(rules).layers().start()..=fours(rules));
            let findings =
                claim(rules).compare(layers, |round| solver.forced_seeds(round, Seat::North), || {}).unwrap();
            stall_matters += findings.stall_matters;
            assert!(findings.stall_matters + findings.sampled > 1000, "{findings:?}");
            assert!(findings.disagreements.is_empty(), "{rules}: {:?}", findings.disagreements[0]);
        }
        assert!(stall_matters > 1000);
    }

    #[test]
    fn a_wrong_search_is_caught() {
        let findings = claim(Rules::default()).compare(3..=3, |_| Ok(0), || {}).unwrap();
        assert!(findings.disagreements.len() > 1000);
        assert!(findings.disagreements.iter().all(|wrong| (wrong.by_search, wrong.by_table) == (0, 4)));
    }
}
