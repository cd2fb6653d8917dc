//! The tuned solver. It asks what the plain one asks, on packed boards, in a better order, and
//! with a table that outlives the question.

mod contest;
mod endgame;
mod history;
mod memory;
mod moves;
mod ordering;
mod pending;
mod search;
mod shelf;
mod strand;
mod table;
mod watch;

use baawa_rules::{Pit, Position, Round, SEEDS, Score, Seat, Turn};

use crate::Analysis;
use crate::analysis::scores;
use contest::{Contest, Node};
use endgame::TOP_LAYER;
use history::History;
use memory::Memories;
pub use ordering::Weights;
use search::{Search, Strands};
use shelf::Shelf;
use strand::Context;
use watch::Watch;

/// The positions past which an analysis is worth keeping whole.
const HARD: u64 = 50_000;

/// A search was stopped by the test given to [`Solver::cancel_when`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
#[non_exhaustive]
pub struct Cancelled;

/// The exact solver. Keep one for each thread: what it learns from one question speeds up the next.
#[derive(Default)]
pub struct Solver {
    shelf: Shelf,
    strands: Strands,
    watch: Watch,
    weights: Option<Weights>,
    /// The coach asks about a round again for each of its moves, and the tables of a hard one do not all fit.
    last_hard_one: Option<(Round, Analysis)>,
}

impl Solver {
    /// A solver that knows nothing yet. It takes no memory until it is asked something.
    pub fn new() -> Self {
        Self::default()
    }

    /// One that orders its moves by other weights, for the tuner.
    #[doc(hidden)]
    pub fn with_weights(weights: Weights) -> Self {
        Self { weights: Some(weights), ..Self::default() }
    }

    /// Sets a test that is asked every millisecond or so of search, with [`Solver::positions`].
    /// When it says true, the call in progress returns [`Cancelled`]. The solver stays usable.
    pub fn cancel_when(&mut self, test: impl FnMut(u64) -> bool + Send + 'static) {
        self.watch.cancel_test = Some(Box::new(test));
    }

    /// Removes the test, so that no call returns [`Cancelled`].
    pub fn never_cancel(&mut self) {
        self.watch.cancel_test = None;
    }

    /// How many positions have had their moves generated, over all questions so far.
    pub const fn positions(&self) -> u64 {
        self.watch.positions
    }

    /// The value of the round's position and of each move, given the round's history.
    pub fn analyse(&mut self, round: &Round) -> Result<Analysis, Cancelled> {
        self.watch.check()?;
        if let Some((_, analysis)) = self.last_hard_one.as_ref().filter(|(known, _)| known == round) {
            return Ok(analysis.clone());
        }
        let before = self.positions();
        let analysis = Analysis::of(round, |seat, afters| self.forced(round, History::of(round), seat, afters))?;
        if self.positions() - before > HARD {
            self.last_hard_one = Some((round.clone(), analysis.clone()));
        }
        Ok(analysis)
    }

    /// [`Analysis::score`] alone, which is quicker.
    pub fn score(&mut self, round: &Round) -> Result<Score, Cancelled> {
        self.watch.check()?;
        Ok(scores(round.position(), 1, |seat| Ok(vec![self.forced_seeds(round, seat)?]))?[0])
    }

    /// The seeds that one seat can force.
    pub(crate) fn forced_seeds(&mut self, round: &Round, seat: Seat) -> Result<u8, Cancelled> {
        Ok(self.forced(round, History::before_now(round), seat, &[*round.position()])?[0])
    }

    /// The first of these turns that keeps the value for a seat, which is the seeds that it can force now.
    pub(crate) fn first_keeping(
        &mut self,
        round: &Round,
        seat: Seat,
        turns: &[Turn],
    ) -> Result<Option<Pit>, Cancelled> {
        let (seeds, contest) = (self.forced_seeds(round, seat)?, Contest::new(round, seat, self.weights));
        let pairs = if contest.attacks(seat) { seeds } else { SEEDS - seeds } / 2;
        let mut search = self.search(&contest, History::of(round));
        for turn in turns {
            let attacking = contest.attacks(turn.seat);
            let target = if attacking { pairs } else { pairs + contest.sower.terms.step() };
            let need = target.saturating_sub(contest.pairs_held(&turn.after));
            if Node::of(&turn.after).map_or(Ok(need == 0), |node| search.can_force(node, need))? == attacking {
                return Ok(Some(turn.pit));
            }
        }
        Ok(None)
    }

    /// Those of the mover's best turns, all without a capture, that soonest force the `seeds` that
    /// they are worth. `None` if a stalled round would give as many, or the board has too many for a sweep.
    pub(crate) fn quickest(&mut self, round: &Round, seeds: u8, turns: &[Turn]) -> Result<Option<Vec<Pit>>, Cancelled> {
        let history: Vec<Node> = History::of(round).nodes().collect();
        let Some(&now) = history.first().filter(|node| node.left <= TOP_LAYER) else { return Ok(None) };
        let contest = Contest::new(round, now.mover(), self.weights);
        let attacking = contest.attacks(now.mover());
        let pairs = if attacking { seeds } else { SEEDS - seeds } / 2 - contest.pairs_held(round.position());
        let is_enough = |gain: u8| if attacking { gain >= pairs } else { gain <= pairs };
        if is_enough(contest.sower.terms.stall(now.left)) {
            return Ok(None);
        }
        let nodes: Vec<Node> = turns.iter().filter_map(|turn| Node::of(&turn.after)).collect();
        let soonest =
            self.shelf.take_down(&contest).1.soonest(&contest, &history, &nodes, is_enough, &mut self.watch)?;
        Ok(Some(turns.iter().zip(soonest).filter_map(|(turn, is_soonest)| is_soonest.then_some(turn.pit)).collect()))
    }

    /// The seeds that a seat can force from each of these positions, which continue the round.
    fn forced(
        &mut self,
        round: &Round,
        history: History,
        seat: Seat,
        positions: &[Position],
    ) -> Result<Vec<u8>, Cancelled> {
        let contest = Contest::new(round, seat, self.weights);
        let values = self.search(&contest, history).values(positions, contest.first_guess(round.position()))?;
        Ok(values.into_iter().map(|pairs| if contest.attacks(seat) { 2 * pairs } else { SEEDS - 2 * pairs }).collect())
    }

    fn search<'a>(&'a mut self, contest: &'a Contest, history: History<'a>) -> Search<'a> {
        let memories = Memories::new(contest, self.shelf.take_down(contest), history);
        Search { context: Context { contest, memories, watch: &mut self.watch }, strands: &mut self.strands }
    }
}

#[cfg(test)]
mod tests;
