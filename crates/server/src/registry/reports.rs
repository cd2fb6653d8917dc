//! Reading through a tournament's games, without bringing its tables into memory.

use std::time::{Duration, Instant};

use super::{LiveTournament, Registry};
use crate::limits;
use crate::refusal::Refusal;
use crate::store::queries;
use crate::table::Table;
use crate::tournament::Tournament;
use crate::tournament::lessons::{Findings, Lessons};

/// The tables that are read at once, while moves wait to be saved.
const BATCH: usize = 100;
/// A request reviews no further table after this long, and says how far it has got.
const STINT: Duration = Duration::from_secs(1);

impl Registry {
    /// Every table at which anything was played, in the order of play.
    pub async fn records(&self, tournament: &Tournament) -> Result<String, Refusal> {
        let mut records = Vec::new();
        for ids in tournament.table_ids().cloned().collect::<Vec<_>>().chunks(BATCH) {
            let tables = self.read_tables(ids.to_vec()).await?;
            let played = tables.iter().filter(|table| table.game().turn_count() > 0 || table.seeds().is_some());
            records.extend(played.map(|table| table.record().to_string()));
        }
        Ok(records.join("\n"))
    }

    /// One table at a time takes its turn with the computer seats, so that none of those waits long.
    pub async fn lessons(&self, live: &LiveTournament) -> Result<Lessons, Refusal> {
        let (mut findings, started) = (live.findings.lock().await, Instant::now());
        let snapshot = live.snapshot();
        let left: Vec<String> = snapshot.played.keys().filter(|id| !findings.contains_key(*id)).cloned().collect();
        for id in left.into_iter().take_while(|_| started.elapsed() < STINT) {
            let table = self.read_tables(vec![id.clone()]).await?.pop().ok_or(Refusal::Damaged)?;
            let review =
                self.solvers.run(limits::ENGINE_TIME, move |solver| Findings::of(table.game().round(), solver));
            findings.insert(id, review.await?.and_then(Result::ok).ok_or(Refusal::OutOfTime)?);
        }
        Ok(snapshot.tournament.lessons(&findings, snapshot.played.len()))
    }

    /// Those that have opened, and are sound.
    async fn read_tables(&self, ids: Vec<String>) -> Result<Vec<Table>, Refusal> {
        let read = move |database: &_| {
            let found = ids.iter().map(|id| queries::unless_impossible(queries::find(database, id)));
            found.filter_map(|found| found.map(|table| Some(table??.1)).transpose()).collect()
        };
        self.store.read(read).await
    }
}
