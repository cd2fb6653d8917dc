//! Threads that stay ready between the steps of a batch, where starting them would cost too much.

use std::sync::{Mutex, PoisonError};

use rayon::{ThreadPool, ThreadPoolBuilder};

pub struct Workers {
    threads: usize,
    /// The helpers, and the process that started them.
    pool: Option<(u32, ThreadPool)>,
}

impl Workers {
    pub const fn new(threads: usize) -> Self {
        Self { threads, pool: None }
    }

    /// Does every job, on the calling thread and as many helpers as there is work for.
    pub fn share<Job>(&mut self, jobs: impl ExactSizeIterator<Item = Job> + Send, work: impl Fn(Job) + Sync) {
        let helpers = self.threads.min(jobs.len()).saturating_sub(1);
        let jobs = Mutex::new(jobs);
        let take_jobs = || {
            std::iter::from_fn(|| jobs.lock().unwrap_or_else(PoisonError::into_inner).next()).for_each(&work);
        };
        self.forget_parents_pool();
        if self.pool.is_none() && helpers > 0 {
            self.pool =
                ThreadPoolBuilder::new().num_threads(helpers).build().ok().map(|pool| (std::process::id(), pool));
        }
        match &self.pool {
            Some((_, pool)) => pool.in_place_scope(|scope| {
                (0..helpers).for_each(|_| scope.spawn(|_| take_jobs()));
                take_jobs();
            }),
            None => take_jobs(),
        }
    }

    /// Threads do not survive a fork, and even dropping their pool could wait on a lock that one held.
    fn forget_parents_pool(&mut self) {
        std::mem::forget(self.pool.take_if(|(process, _)| *process != std::process::id()));
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.forget_parents_pool();
    }
}
