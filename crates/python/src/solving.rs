//! Runs the solver on several threads without the GIL, and stops it on Ctrl-C.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use baawa_engine::{Cancelled, Solver};
use pyo3::prelude::*;

use crate::convert::whole;

const MAX_THREADS: usize = 1024;

/// Each check waits for the GIL, which a busy Python thread gives up only every 5 ms.
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// Idle solvers keep their tables for the next call. The lock is taken only with the GIL,
/// which `os.fork` holds too, so a child process never starts with the lock taken.
static IDLE: Mutex<Vec<Solver>> = Mutex::new(Vec::new());

/// Checks the `threads` argument. The default is one thread for each core.
pub fn thread_count(threads: Option<&Bound<'_, PyAny>>) -> PyResult<usize> {
    let cores = || Ok(thread::available_parallelism().map_or(1, usize::from));
    threads.map_or_else(cores, |threads| whole(threads, "threads", 1..=MAX_THREADS))
}

/// The exception that stops a call, shared by its threads.
#[derive(Clone)]
struct Interruption {
    error: Arc<OnceLock<PyErr>>,
    /// This is `None` on the helper threads, where Python runs no signal handlers.
    next_check: Option<Instant>,
}

impl Interruption {
    fn has_happened(&mut self) -> bool {
        if self.next_check.is_some_and(|due| Instant::now() >= due) {
            if let Some(Err(error)) = Python::try_attach(|py| py.check_signals()) {
                let _ = self.error.set(error);
            }
            self.next_check = Some(Instant::now() + BETWEEN_SIGNAL_CHECKS);
        }
        self.error.get().is_some()
    }
}

/// Answers the questions numbered from 0 to `count`, in order. The calling thread answers some too.
pub fn solve_each<Answer: Send>(
    py: Python<'_>,
    count: usize,
    threads: usize,
    solve: impl Fn(&mut Solver, usize) -> Result<Answer, Cancelled> + Sync,
) -> PyResult<Vec<Answer>> {
    let idle = || IDLE.lock().unwrap_or_else(PoisonError::into_inner);
    let mut solvers: Vec<Solver> = (0..threads.min(count)).map(|_| idle().pop().unwrap_or_default()).collect();
    let error = Arc::new(OnceLock::new());
    let next = AtomicUsize::new(0);

    let work = |solver: &mut Solver, next_check: Option<Instant>| {
        let mut between = Interruption { error: Arc::clone(&error), next_check };
        let mut during = between.clone();
        solver.cancel_when(move |_| during.has_happened());
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let numbers = numbers.take_while(|&number| number < count && !between.has_happened());
        let answers: Vec<_> = numbers.map_while(|number| Some((number, solve(solver, number).ok()?))).collect();
        solver.never_cancel();
        answers
    };
    let mut answers = py.detach(|| {
        let Some((own, others)) = solvers.split_first_mut() else { return Vec::new() };
        thread::scope(|scope| {
            // A thread that cannot be started only leaves more work for the other threads.
            let spawn = |solver| thread::Builder::new().spawn_scoped(scope, || work(solver, None)).ok();
            let helpers: Vec<_> = others.iter_mut().filter_map(spawn).collect();
            let mut answers = work(own, Some(Instant::now() + BETWEEN_SIGNAL_CHECKS));
            for helper in helpers {
                answers.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            answers
        })
    });

    idle().extend(solvers.into_iter().rev());
    if let Some(error) = error.get() {
        return Err(error.clone_ref(py));
    }
    answers.sort_unstable_by_key(|&(number, _)| number);
    Ok(answers.into_iter().map(|(_, answer)| answer).collect())
}

pub fn solve<Answer: Send>(
    py: Python<'_>,
    question: impl Fn(&mut Solver) -> Result<Answer, Cancelled> + Sync,
) -> PyResult<Answer> {
    Ok(solve_each(py, 1, 1, |solver, _| question(solver))?.remove(0))
}
