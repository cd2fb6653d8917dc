/// A search was stopped by the test given to [`Solver::cancel_when`](crate::Solver::cancel_when).
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the search was cancelled")]
#[non_exhaustive]
pub struct Cancelled;

const POSITIONS_BETWEEN_CHECKS: u64 = 1 << 13;

/// Counts the positions that are searched, and checks at intervals whether the search is cancelled.
#[derive(Default)]
pub struct PositionCounter {
    pub positions: u64,
    pub cancel_test: Option<Box<dyn FnMut(u64) -> bool + Send>>,
}

impl PositionCounter {
    #[inline(always)]
    pub fn count(&mut self) -> Result<(), Cancelled> {
        self.positions += 1;
        if self.positions.is_multiple_of(POSITIONS_BETWEEN_CHECKS) { self.check() } else { Ok(()) }
    }

    #[cold]
    pub fn check(&mut self) -> Result<(), Cancelled> {
        if self.cancel_test.as_mut().is_some_and(|test| test(self.positions)) { Err(Cancelled) } else { Ok(()) }
    }
}
