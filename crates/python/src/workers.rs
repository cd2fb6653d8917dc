//! Keeps threads ready between the steps of a batch, because starting them for each step would be too slow.

use std::sync::{Arc, Mutex, PoisonError, mpsc};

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

    /// Does every job, on the calling thread and as many helpers as there is work for, and gives the
    /// outcomes in order. The helpers own their jobs instead of borrowing them in a scope, so that on a
    /// busy machine the caller need not wait for a helper that has not started.
    pub fn map<Job: Send + 'static, Done: Send + 'static>(
        &mut self,
        jobs: Vec<Job>,
        work: impl Fn(usize, Job) -> Done + Send + Sync + 'static,
    ) -> Vec<Done> {
        let count = jobs.len();
        let (sender, receiver) = mpsc::channel();
        let queue = Mutex::new(jobs.into_iter().enumerate());
        let take_jobs = Arc::new(move || {
            for (number, job) in std::iter::from_fn(|| queue.lock().unwrap_or_else(PoisonError::into_inner).next()) {
                let _ = sender.send((number, work(number, job)));
            }
        });
        let helpers = self.threads.min(count).saturating_sub(1);
        if let Some(pool) = self.pool(helpers) {
            for take_jobs in std::iter::repeat_n(&take_jobs, helpers).cloned() {
                pool.spawn(move || take_jobs());
            }
        }
        take_jobs();
        let mut outcomes: Vec<(usize, Done)> = receiver.iter().take(count).collect();
        outcomes.sort_unstable_by_key(|&(number, _)| number);
        outcomes.into_iter().map(|(_, done)| done).collect()
    }

    /// Returns `None` if no helper is wanted, or none can be started.
    fn pool(&mut self, helpers: usize) -> Option<&ThreadPool> {
        self.forget_parents_pool();
        if self.pool.is_none() && helpers > 0 {
            self.pool = Some((std::process::id(), ThreadPoolBuilder::new().num_threads(helpers).build().ok()?));
        }
        self.pool.as_ref().map(|(_, pool)| pool)
    }

    /// Threads do not survive a fork, and even dropping their pool could wait on a lock that a thread held.
    fn forget_parents_pool(&mut self) {
        std::mem::forget(self.pool.take_if(|(process, _)| *process != std::process::id()));
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        self.forget_parents_pool();
    }
}
