//! A few solvers, which search on their own threads so that the network threads stay free.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use baawa_engine::Solver;
use tokio::sync::Semaphore;

use crate::lock;
use crate::refusal::Refusal;

pub struct Solvers {
    /// The solver that was used last is used next, so a quiet server fills the memory of only one solver.
    idle: Arc<Mutex<Vec<Solver>>>,
    turns: Arc<Semaphore>,
}

impl Solvers {
    /// The number of solvers in a set: one, or two on a machine with four cores or more.
    pub fn count() -> usize {
        (std::thread::available_parallelism().map_or(1, usize::from) / 2).clamp(1, 2)
    }

    pub fn new(solvers: usize) -> Self {
        Self { idle: Arc::default(), turns: Arc::new(Semaphore::new(solvers)) }
    }

    /// Runs `work` when a solver is free. `None` means that its search was cut off after `limit`.
    /// Dropping the future, as happens when the client hangs up, stops the search too.
    pub async fn run<T: Send + 'static>(
        &self,
        limit: Duration,
        work: impl FnOnce(&mut Solver) -> T + Send + 'static,
    ) -> Result<Option<T>, Refusal> {
        let turn = Arc::clone(&self.turns).acquire_owned().await.or(Err(Refusal::Busy))?;
        let idle = Arc::clone(&self.idle);
        // `caller` is dropped with this future, which tells the search that no one waits for it.
        let caller = Arc::new(());
        let weak_caller = Arc::downgrade(&caller);
        let search = tokio::task::spawn_blocking(move || {
            let mut solver = lock(&idle).pop().unwrap_or_default();
            let started = Instant::now();
            let was_cut_off = Arc::new(AtomicBool::new(false));
            let cut_off = Arc::clone(&was_cut_off);
            solver.cancel_when(move |_| {
                let must_stop = weak_caller.strong_count() == 0 || started.elapsed() >= limit;
                cut_off.store(must_stop, Ordering::Relaxed);
                must_stop
            });
            let outcome = work(&mut solver);
            lock(&idle).push(solver);
            drop(turn);
            (!was_cut_off.load(Ordering::Relaxed)).then_some(outcome)
        });
        Ok(search.await?)
    }
}

#[cfg(test)]
pub mod tests {
    use baawa_rules::{Players, Position, Round, Rules};
    use futures_util::FutureExt;

    use super::*;

    pub fn search_for_ever(solver: &mut Solver) {
        let opening = Round::new(Position::start(Players::Two), Rules::default());
        while solver.analyse(&opening).is_ok() {
            std::hint::spin_loop();
        }
    }

    #[tokio::test]
    async fn a_search_is_cut_off_at_its_limit() {
        assert_eq!(Solvers::new(1).run(Duration::ZERO, search_for_ever).await, Ok(None));
    }

    #[tokio::test]
    async fn a_dropped_request_frees_its_solver() {
        let solvers = Solvers::new(1);
        let mut running = Box::pin(solvers.run(Duration::MAX, search_for_ever));
        let mut waiting = Box::pin(solvers.run(Duration::MAX, |_| 48));
        assert!((&mut running).now_or_never().is_none() && (&mut waiting).now_or_never().is_none());
        drop(running);
        assert_eq!(waiting.await, Ok(Some(48)));
    }

    #[tokio::test]
    async fn a_panic_costs_only_its_own_request() {
        let solvers = Solvers::new(1);
        assert_eq!(solvers.run(Duration::MAX, |_| panic!("a bug")).await, Err::<Option<()>, _>(Refusal::Internal));
        assert_eq!(solvers.run(Duration::MAX, |_| 48).await, Ok(Some(48)));
    }
}
