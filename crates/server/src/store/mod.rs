//! The SQLite database, on a thread of its own. Writes that arrive during one flush to disk share the next flush.

mod backup;
mod file;
mod integrity_check;
pub mod queries;
mod schema;
mod temporary_folder;
#[cfg(test)]
mod tests;
pub mod tournaments;

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;
use std::sync::{Mutex, mpsc};
use std::thread::{self, JoinHandle};

pub use backup::{Copied, backup};
pub use integrity_check::IntegrityCheck;
use queries::Failure;
use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use crate::error::Error;
use crate::lock;
use crate::refusal::Refusal;

/// The most jobs in one transaction. It limits how long the first write waits for the others.
const LARGEST_BATCH: usize = 1000;

type Write = Box<dyn FnOnce(&Connection) -> Result<(), Failure> + Send>;
type Receipt = oneshot::Sender<Result<(), Refusal>>;

enum Job {
    Read(Box<dyn FnOnce(&Connection) + Send>),
    Write(Write, Receipt),
    Close,
}

pub struct Store {
    jobs: mpsc::Sender<Job>,
    thread: Option<JoinHandle<()>>,
    /// The reports of damaged tables and tournaments that are in the log already, so that none is logged twice.
    damage_logged: Mutex<HashSet<String>>,
}

/// A database that has been checked and locked against other servers, but has not yet moved to its thread.
pub struct Opened {
    pub database: Connection,
    _lock: File,
}

impl Opened {
    pub fn new(folder: &Path) -> Result<Self, Error> {
        let lock = file::lock_folder(folder)?;
        Ok(Self { database: file::open(folder, schema::MIGRATIONS)?, _lock: lock })
    }

    /// Moves the database to its thread.
    pub fn start(self) -> Result<Store, Error> {
        let (jobs, queue) = mpsc::channel();
        let thread = thread::Builder::new().name("store".to_owned()).spawn(|| self.work(queue));
        Ok(Store { jobs, thread: Some(thread.map_err(Error::System)?), damage_logged: Mutex::default() })
    }

    fn work(mut self, queue: mpsc::Receiver<Job>) {
        while let Ok(first) = queue.recv() {
            let mut writes = Vec::new();
            for job in [first].into_iter().chain(queue.try_iter()).take(LARGEST_BATCH) {
                match job {
                    Job::Read(read) => read(&self.database),
                    Job::Write(write, receipt) => writes.push((write, receipt)),
                    Job::Close => return,
                }
            }
            if !writes.is_empty() {
                self.commit(writes);
            }
        }
    }

    fn commit(&mut self, writes: Vec<(Write, Receipt)>) {
        let (writes, receipts): (Vec<_>, Vec<_>) = writes.into_iter().unzip();
        let attempt = || {
            let mut transaction = self.database.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let mut outcomes = Vec::new();
            for write in writes {
                let savepoint = transaction.savepoint()?;
                outcomes.push(match write(&savepoint) {
                    Ok(()) => Ok(savepoint.commit()?),
                    Err(Failure::Refused(refusal)) => Err(savepoint.finish().map(|()| refusal)?),
                    Err(failure) => return Err(failure),
                });
            }
            transaction.commit()?;
            Ok(outcomes)
        };
        let outcomes = attempt().unwrap_or_else(|error| {
            tracing::error!(%error, "cannot write to the database");
            // A checkpoint lets SQLite reuse the write-ahead log, so later writes may need no new space.
            let _ = self.database.execute_batch("PRAGMA wal_checkpoint(PASSIVE)");
            vec![Err(Refusal::Storage); receipts.len()]
        });
        for (receipt, outcome) in receipts.into_iter().zip(outcomes) {
            let _ = receipt.send(outcome);
        }
    }
}

impl Store {
    /// Runs a query, which sees only the writes that are on disk.
    pub async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&Connection) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let job = Job::Read(Box::new(|database| drop(reply.send(read(database)))));
        self.jobs.send(job).or(Err(Refusal::Internal))?;
        answer.await.or(Err(Refusal::Internal))?.map_err(|error| {
            if matches!(error, Failure::Impossible(..)) {
                self.log_damage(error.to_string());
                return Refusal::Damaged;
            }
            tracing::error!(%error, "cannot read the database");
            Refusal::Internal
        })
    }

    pub fn log_damage(&self, damage: String) {
        if lock(&self.damage_logged).insert(damage.clone()) {
            tracing::error!("{damage}");
        }
    }

    /// Returns when the whole write is on disk. After a failure, none of it is.
    pub async fn write<T: Send + 'static>(
        &self,
        write: impl FnOnce(&Connection) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        let (receipt, outcome) = oneshot::channel();
        let write = Box::new(|database: &Connection| write(database).map(|value| drop(reply.send(value))));
        self.jobs.send(Job::Write(write, receipt)).or(Err(Refusal::Internal))?;
        outcome.await.or(Err(Refusal::Internal))??;
        answer.await.or(Err(Refusal::Internal))
    }
}

/// Closing merges the write-ahead log into the database, so a stopped server leaves a single file.
impl Drop for Store {
    fn drop(&mut self) {
        let _ = self.jobs.send(Job::Close);
        self.thread.take().map(JoinHandle::join);
    }
}
