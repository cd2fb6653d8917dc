//! Keeps the results and endgames of recent problems, within a fixed amount of memory.

use baawa_rules::internal::BySeat;

use super::endgame::{Alignment, Endgame, Layout};
use super::knowledge::Results;
use super::problem::Problem;
use crate::packed::Lanes;
use crate::rule_effects::RuleEffects;

/// These limits do not count the table and the endgame that are in use.
const TABLE_BYTES: usize = 9 << 20;
const ENDGAME_BYTES: usize = 10 << 20;
const MOST_KEPT: usize = 100;

/// Two problems have the same values if they have the same owners, attackers' pits and rule effects.
type Key = (BySeat<Lanes>, Lanes, RuleEffects);

/// In each list, the most recently used item is last.
#[derive(Default)]
pub struct Cache {
    results: Vec<(Key, Results)>,
    endgames: Vec<Endgame>,
}

impl Cache {
    pub fn for_problem(&mut self, problem: &Problem) -> (&mut Results, &mut Endgame, Alignment) {
        let key = (problem.sower.pits, problem.attackers, problem.sower.effects);
        let (layout, alignment) = Layout::of(problem);
        let results = take(&mut self.results, |(known, _)| *known == key, |(_, it)| it.table.bytes(), TABLE_BYTES);
        let results = results.map(|(_, results)| results).filter(|results| !results.table.is_crowded());
        let endgame = take(&mut self.endgames, |known| known.layout == layout, Endgame::bytes, ENDGAME_BYTES);
        let (_, results) = self.results.push_mut((key, results.unwrap_or_default()));
        (results, self.endgames.push_mut(endgame.unwrap_or(Endgame::new(layout))), alignment)
    }
}

/// Takes out the wanted item, and drops the oldest of the others until they fit.
fn take<T>(items: &mut Vec<T>, is_wanted: impl Fn(&T) -> bool, bytes: impl Fn(&T) -> usize, limit: usize) -> Option<T> {
    let wanted = items.iter().position(is_wanted).map(|index| items.remove(index));
    while items.len() > MOST_KEPT || items.iter().map(&bytes).sum::<usize>() > limit {
        items.remove(0);
    }
    wanted
}
