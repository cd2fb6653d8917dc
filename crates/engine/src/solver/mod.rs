//! The tuned solver. It answers the same questions as the plain one, but on packed boards, with better move ordering,
//! and with tables that are kept between calls. Its modules use these words:
//!
//! - A *problem* sets one seat against the others. The *attackers* are the side without the starter.
//! - Values are counted in *pairs* of seeds, because a four that is shared gives each side one pair.
//! - A *node* is a board with a seat to move. Its `left` is the number of fours in play.
//! - A *question* asks whether the attackers can force `need` more pairs from a node.
//! - A *heap* is a pit of four or more seeds. A board with a heap cannot occur again. A *quiet* move captures nothing.
//! - A round *stalls* when it ends by repetition or endless sowing.
//! - A side *gains* if it can force more than a stalled round would give it. A node's *distance* is the number of turns
//!   in which that side can force the next capture or the end of the round, while it keeps the value.
//!
//! `search` finds a value by asking questions, and a `prover` answers each question from the node's `moves`.
//! `knowledge` looks up what is proven, in a hash `table` or an `endgame`, and `cache` keeps both between calls.

mod cache;
mod counter;
mod endgame;
mod forced_way;
mod history;
mod knowledge;
mod known_value;
mod moves;
mod ordering;
mod problem;
mod prover;
mod search;
mod table;
mod zones;

use baawa_rules::{Position, Round, SEEDS, Score, Seat};

use crate::Analysis;
use crate::analysis::scores;
use cache::Cache;
pub use counter::Cancelled;
use counter::PositionCounter;
pub(crate) use forced_way::EarlierSweeps;
pub(crate) use history::History;
use knowledge::Knowledge;
pub(crate) use known_value::KnownValue;
pub use ordering::Weights;
use problem::Problem;
use prover::Context;
use search::{Provers, Search};

/// An analysis that searches more positions than this is kept for the next call.
const HARD_ANALYSIS: u64 = 50_000;

/// The exact solver. Keep one for each thread: what it learns from one question speeds up the next.
#[derive(Default)]
pub struct Solver {
    cache: Cache,
    provers: Provers,
    counter: PositionCounter,
    weights: Option<Weights>,
    /// The coach asks about a round again for each move, and the tables of a hard round are too large to keep.
    last_hard_analysis: Option<(Round, Analysis)>,
}

impl Solver {
    /// Makes a solver that knows nothing yet. It takes no memory until it is asked something.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes a solver that orders its moves by other weights, for the tuner.
    #[doc(hidden)]
    pub fn with_weights(weights: Weights) -> Self {
        Self { weights: Some(weights), ..Self::default() }
    }

    /// Sets a test that is called with [`Solver::positions`] about once for each millisecond of search. When the test
    /// returns true, the call in progress returns [`Cancelled`]. The solver stays usable.
    pub fn cancel_when(&mut self, test: impl FnMut(u64) -> bool + Send + 'static) {
        self.counter.cancel_test = Some(Box::new(test));
    }

    /// Removes the test, so that no call returns [`Cancelled`].
    pub fn never_cancel(&mut self) {
        self.counter.cancel_test = None;
    }

    /// How many positions have had their moves generated, over all questions so far.
    pub const fn positions(&self) -> u64 {
        self.counter.positions
    }

    /// Finds the value of the round's position and of each move, given the round's history.
    pub fn analyse(&mut self, round: &Round) -> Result<Analysis, Cancelled> {
        self.counter.check()?;
        if let Some((_, analysis)) = self.last_hard_analysis.as_ref().filter(|(known, _)| known == round) {
            return Ok(analysis.clone());
        }
        let before = self.positions();
        let analysis = Analysis::of(round, |seat, afters| self.forced(round, History::of(round), seat, afters))?;
        if self.positions() - before > HARD_ANALYSIS {
            self.last_hard_analysis = Some((round.clone(), analysis.clone()));
        }
        Ok(analysis)
    }

    /// Finds only [`Analysis::score`], which is quicker than a whole analysis.
    pub fn score(&mut self, round: &Round) -> Result<Score, Cancelled> {
        self.counter.check()?;
        Ok(scores(round.position(), 1, |seat| Ok(vec![self.forced_seeds(round, seat)?]))?[0])
    }

    /// Finds the seeds that one seat can force.
    pub(crate) fn forced_seeds(&mut self, round: &Round, seat: Seat) -> Result<u8, Cancelled> {
        Ok(self.forced(round, History::before_now(round), seat, &[*round.position()])?[0])
    }

    /// Prepares to find the moves after which `seat` can force exactly `seeds`, which must be what it can force now.
    pub(crate) fn with_value<T>(
        &mut self,
        history: History,
        seat: Seat,
        seeds: u8,
        work: impl FnOnce(&mut KnownValue) -> T,
    ) -> T {
        let problem = Problem::new(history.round, seat);
        work(&mut KnownValue { search: self.search(&problem, history), pairs: problem.final_pairs(seat, seeds) })
    }

    /// Whether either side gains from now on, if `seat` can force exactly `seeds`. This needs no search.
    pub(crate) fn either_side_gains(round: &Round, seat: Seat, seeds: u8) -> bool {
        let problem = Problem::new(round, seat);
        problem.gains(seat, round.position(), problem.final_pairs(seat, seeds)).is_some()
    }

    /// Finds the seeds that a seat can force from each of `positions`, which continue the round.
    fn forced(
        &mut self,
        round: &Round,
        history: History,
        seat: Seat,
        positions: &[Position],
    ) -> Result<Vec<u8>, Cancelled> {
        let problem = Problem::new(round, seat);
        let values = self.search(&problem, history).values(positions, problem.first_guess(round.position()))?;
        Ok(values.into_iter().map(|pairs| if problem.attacks(seat) { 2 * pairs } else { SEEDS - 2 * pairs }).collect())
    }

    fn search<'a>(&'a mut self, problem: &'a Problem, history: History<'a>) -> Search<'a> {
        let knowledge = Knowledge::new(problem, self.cache.for_problem(problem), history);
        let weights = self.weights.unwrap_or(Weights::of(problem.sower.rules));
        let context = Context { problem, weights, knowledge, counter: &mut self.counter };
        Search { context, provers: &mut self.provers }
    }
}

#[cfg(test)]
mod tests;
