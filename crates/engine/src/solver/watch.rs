use super::Cancelled;

const POSITIONS_BETWEEN_CHECKS: u64 = 1 << 13;

/// Counts positions, and asks now and then whether to stop.
#[derive(Default)]
pub struct Watch {
    pub positions: u64,
    pub cancel_test: Option<Box<dyn FnMut(u64) -> bool + Send>>,
}

impl Watch {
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
