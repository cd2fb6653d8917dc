//! Solves a stream of questions on several threads, and hands the answers back in order.

use std::num::NonZeroUsize;
use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use anyhow::Context;
use baawa_engine::Solver;

/// The most questions that the threads may solve ahead of a slow question. This limits the memory that a stream uses.
const WINDOW: usize = 1024;

#[derive(clap::Args)]
pub struct ThreadsOption {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl ThreadsOption {
    pub fn get(&self) -> usize {
        self.threads.map_or_else(|| thread::available_parallelism().map_or(1, NonZeroUsize::get), usize::from)
    }
}

/// Each answer is returned as soon as it and all earlier answers are ready, even if the next question has not arrived.
/// So a program can ask and listen through a pipe. The threads are not joined, because a thread may still be waiting
/// for input when the caller stops listening.
pub fn solve_all<Question: Send + 'static, Answer: Send + 'static>(
    questions: impl Iterator<Item = Question> + Send + 'static,
    threads: usize,
    solve: impl Fn(Question, &mut Solver) -> Answer + Send + Sync + 'static,
) -> anyhow::Result<impl Iterator<Item = anyhow::Result<Answer>>> {
    let (announce, announced) = mpsc::sync_channel(WINDOW);
    let shared = Arc::new((Mutex::new((questions.fuse(), announce)), solve));
    for _ in 0..threads {
        let shared = Arc::clone(&shared);
        let work = move || {
            let (source, solve) = &*shared;
            let take = || -> Option<(Question, SyncSender<Answer>)> {
                let (questions, announce) = &mut *source.lock().unwrap_or_else(PoisonError::into_inner);
                let question = questions.next()?;
                let (reply, answer) = mpsc::sync_channel(1);
                announce.send(answer).ok()?;
                Some((question, reply))
            };
            let mut solver = Solver::new();
            while let Some((question, reply)) = take()
                && reply.send(solve(question, &mut solver)).is_ok()
            {}
        };
        thread::Builder::new().spawn(work).context("cannot start a thread")?;
    }
    Ok(announced.into_iter().map(|answer| answer.recv().context("a thread stopped without its answer")))
}
