//! The registry has all the tables and tournaments. It keeps those in use in memory, and writes every change to
//! disk before anyone sees it.

mod adjudication;
mod cache;
mod change;
mod clock;
mod computer;
mod live;
mod reports;
mod start_up;
#[cfg(test)]
mod tests;
mod tournaments;

use std::sync::Arc;
use std::time::{Duration, SystemTime};

pub use adjudication::Adjudicated;
use cache::Cache;
pub use change::{Edit, Opening};
pub use live::{LiveTable, Update, Visit};
pub use tournaments::{LiveTournament, Snapshot};

use crate::Options;
use crate::error::Error;
use crate::refusal::Refusal;
use crate::reviewer::Reviewer;
use crate::secret::{Hash, Secret};
use crate::solvers::Solvers;
use crate::store::{Opened, Store, queries};
use crate::table::Time;

pub struct Registry {
    pub secret: Secret,
    tables: Arc<Cache<LiveTable>>,
    tournaments: Arc<Cache<LiveTournament>>,
    /// These solvers are only for the computer seats, so no review and no request to the engine can delay a move.
    solvers: Solvers,
    /// This solver scores the games that are unfinished when time is up.
    adjudicator: Solvers,
    reviewer: Reviewer,
    max_tables: u32,
    store: Store,
}

impl Registry {
    /// Opens the database. No table is read until it is asked for, or until [`Self::replay_stored`] runs.
    pub fn open(options: &Options) -> Result<Arc<Self>, Error> {
        let opened = Opened::new(&options.data)?;
        Ok(Arc::new(Self {
            secret: queries::secret(&opened.database).map_err(|cause| Error::file(&options.data, cause))?,
            tables: Cache::new(),
            tournaments: Cache::new(),
            solvers: Solvers::new(Solvers::count()),
            adjudicator: Solvers::new(1),
            reviewer: Reviewer::start().map_err(Error::System)?,
            max_tables: options.max_tables,
            store: opened.start()?,
        }))
    }

    pub async fn table(self: &Arc<Self>, id: &str) -> Result<Arc<LiveTable>, Refusal> {
        let live = match self.tables.get(id) {
            Some(live) => live,
            None => {
                let (tables, tournaments, id) =
                    (Arc::clone(&self.tables), Arc::clone(&self.tournaments), id.to_owned());
                let loaded = self.store.read(move |database| {
                    tables.get_or_load(&id, || {
                        let Some((key, mut table)) = queries::find(database, &id)? else { return Ok(None) };
                        table.sitting.entered = tournaments::entered_result(database, &tournaments, &table)?;
                        Ok(Some(LiveTable::new(key, table)))
                    })
                });
                loaded.await?.ok_or(Refusal::NoTable)?
            }
        };
        // This is done on every request, because the request that loaded the table may have been dropped.
        computer::wake(self, &live);
        clock::wake(self, &live);
        Ok(live)
    }

    /// The ids among these that belong to a table.
    pub async fn existing(&self, ids: Vec<String>) -> Result<Vec<String>, Refusal> {
        let keep = |database: &_, id: String| Ok(queries::key_of(database, &id)?.map(|_| id));
        self.store.read(move |database| ids.into_iter().filter_map(|id| keep(database, id).transpose()).collect()).await
    }

    pub async fn id_for_invite(&self, invite: Hash) -> Result<String, Refusal> {
        self.store.read(move |database| queries::id_for_invite(database, &invite)).await?.ok_or(Refusal::NoTable)
    }

    pub fn drop_unused(&self) {
        self.tables.drop_unused().iter().for_each(|live| live.tell_audience());
        self.tournaments.drop_unused();
    }

    /// Starts the computer seats and the clocks of these tables, by loading each table.
    fn wake(self: &Arc<Self>, ids: Vec<String>) {
        if ids.is_empty() {
            return;
        }
        let registry = Arc::clone(self);
        tokio::spawn(async move {
            for id in ids {
                // The table may have been deleted as idle, and any other failure has been logged.
                let _ = registry.table(&id).await;
            }
        });
    }
}

/// Finishes the work even if the client hangs up. Otherwise the disk could have a change that memory lacks.
async fn to_completion<T: Send + 'static>(
    work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::spawn(work).await?
}

pub fn now() -> Time {
    time_ago(Duration::ZERO)
}

fn time_ago(age: Duration) -> Time {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().saturating_sub(age).as_secs().try_into().unwrap_or(Time::MAX)
}
