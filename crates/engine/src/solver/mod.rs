//! The tuned solver. It asks what the plain one asks, on packed boards, in a better order, and
//! with a table that outlives the question.

mod contest;
mod endgame;
mod memory;
mod moves;
mod ordering;
mod pending;
mod search;
mod shelf;
mod table;
mod watch;

use baawa_rules::{Position, Round, SEEDS, Score, Seat};

use crate::Analysis;
use crate::analysis::scores;
use contest::{Contest, Node};
use search::{Search, Workspace};
use shelf::Shelf;
use watch::Watch;

/// A search was stopped by the test given to [`Solver::cancel_when`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
#[non_exhaustive]
pub struct Cancelled;

/// The exact solver. Keep one for each thread: what it learns from one question speeds up the next.
#[derive(Default)]
pub struct Solver {
    shelf: Shelf,
    workspace: Workspace,
    watch: Watch,
}

impl Solver {
    /// A solver that knows nothing yet. It takes no memory until it is asked something.
    pub fn new() -> Self {
        Self::default()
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
        Analysis::of(round, |seat, afters| self.forced(round, Contest::history(round), seat, afters))
    }

    /// [`Analysis::score`] alone, which is quicker.
    pub fn score(&mut self, round: &Round) -> Result<Score, Cancelled> {
        self.watch.check()?;
        Ok(scores(round.position(), 1, |seat| Ok(vec![self.forced_seeds(round, seat)?]))?[0])
    }

    /// The seeds that one seat can force.
    pub(crate) fn forced_seeds(&mut self, round: &Round, seat: Seat) -> Result<u8, Cancelled> {
        // Best play never needs to come back to where it began, so the position is left out of
        // its own history.
        Ok(self.forced(round, Contest::history(round).skip(1), seat, &[*round.position()])?[0])
    }

    /// The seeds that a seat can force from each of these positions, which continue the round.
    fn forced(
        &mut self,
        round: &Round,
        history: impl Iterator<Item = Node>,
        seat: Seat,
        positions: &[Position],
    ) -> Result<Vec<u8>, Cancelled> {
        let contest = Contest::new(round, seat);
        let memory = self.shelf.memory(contest.identity());
        let mut search = Search::new(&contest, history, memory, &mut self.workspace, &mut self.watch);
        let mut guess = contest.first_guess(round.position());
        let seeds = |position: &Position| {
            let held = contest.fours_held(position);
            let more = match Node::of(position) {
                Some(node) => search.value(node, guess.saturating_sub(held))?,
                None => 0,
            };
            guess = held + more;
            Ok(if contest.attacks(seat) { 4 * guess } else { SEEDS - 4 * guess })
        };
        positions.iter().map(seeds).collect()
    }
}
