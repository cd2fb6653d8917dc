use baawa_rules::{Round, Score};

use crate::{Analysis, plain};

/// A search was stopped by the test given to [`Solver::cancel_when`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
#[non_exhaustive]
pub struct Cancelled;

type CancelTest = Box<dyn FnMut(u64) -> bool + Send>;

/// The exact solver. Keep one for each thread: what it learns from one question speeds up the next.
#[derive(Default)]
pub struct Solver {
    positions: u64,
    cancel_test: Option<CancelTest>,
}

impl Solver {
    /// A solver that knows nothing yet. It takes no memory until it is asked something.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets a test that is asked every millisecond or so of search, with [`Solver::positions`].
    /// When it says true, the call in progress returns [`Cancelled`]. The solver stays usable.
    pub fn cancel_when(&mut self, test: impl FnMut(u64) -> bool + Send + 'static) {
        self.cancel_test = Some(Box::new(test));
    }

    /// Removes the test, so that no call returns [`Cancelled`].
    pub fn never_cancel(&mut self) {
        self.cancel_test = None;
    }

    /// How many positions have had their moves generated, over all questions so far.
    pub const fn positions(&self) -> u64 {
        self.positions
    }

    /// The value of the round's position and of each move, given the round's history.
    pub fn analyse(&mut self, round: &Round) -> Result<Analysis, Cancelled> {
        if self.cancel_test.as_mut().is_some_and(|test| test(self.positions)) {
            return Err(Cancelled);
        }
        let (analysis, positions) = plain::analyse(round);
        self.positions += positions;
        Ok(analysis)
    }

    /// [`Analysis::score`] alone, which is quicker.
    pub fn score(&mut self, round: &Round) -> Result<Score, Cancelled> {
        Ok(self.analyse(round)?.score)
    }
}
