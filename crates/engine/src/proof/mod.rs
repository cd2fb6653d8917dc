//! Checks the solver by a second method, which shares no search code with it. The method builds a `retrograde` table of
//! every board with no pit above three, and then makes a `descent` from the opening to that table. It is no part of the
//! stable interface.

mod claim;
mod descent;
pub(crate) mod retrograde;

use std::ops::RangeInclusive;

use baawa_rules::{Position, Round};

use crate::rule_effects::RuleEffects;
use crate::{Cancelled, Solver};
pub use claim::Claim;
use descent::opening_values;
use retrograde::Tablebase;

/// Of the positions where stalling does not matter, one in this many is compared with the search.
const SAMPLE_ONE_IN: usize = 61;

/// How much was compared, and where the two methods differ.
#[derive(Debug, Clone, Default)]
pub struct Findings {
    /// The positions in the retrograde table.
    pub tabulated: u64,
    /// The positions whose value depends on who gets the rest of a stalled round. All of them are compared.
    pub stall_matters: u64,
    /// The other positions that were compared.
    pub sampled: u64,
    /// The opening moves that were confirmed from the table.
    pub opening_moves: u64,
    /// The check passed if this list is empty.
    pub disagreements: Vec<Disagreement>,
}

/// A position that the two methods value differently, in seeds for the claim's seat.
#[derive(Debug, Clone, Copy)]
pub struct Disagreement {
    pub position: Position,
    pub by_search: u8,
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
        opening_values(&table).map(|(after, more)| self.final_seeds(&after, more)).collect()
    }

    /// The fours that can be in play on a board with no pit above three.
    fn layers(&self) -> RangeInclusive<u8> {
        RuleEffects::of(self.rules, self.opening.players()).ends_at + 1..=9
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
            for (after, more) in opening_values(&table) {
                compare(after, more)?;
                findings.opening_moves += 1;
            }
        }
        step_done();
        Ok(Findings { disagreements, ..findings })
    }
}

#[cfg(test)]
mod tests {
    use baawa_rules::internal::Choice;
    use baawa_rules::{Players, Rules, Seat};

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
