//! Reading through a tournament's games, without bringing its tables into memory.

use std::time::{Duration, Instant};

use super::{LiveTournament, Registry};
use crate::limits;
use crate::refusal::Refusal;
use crate::store::queries;
use crate::table::Table;
use crate::tournament::Tournament;
use crate::tournament::lessons::{Findings, Lessons};

/// How many tables are read at once. Moves cannot be saved meanwhile, so the number is small.
const BATCH: usize = 100;
/// A request reviews no further table after this long, and says how far it has got.
const REVIEW_TIME: Duration = Duration::from_secs(1);

impl Registry {
    /// The record of every game, in the order of play. A game on a wooden board has a record with no moves.
    /// A second half is left out until it has begun.
    pub async fn records(&self, tournament: &Tournament) -> Result<String, Refusal> {
        let mut records = Vec::new();
        for ids in tournament.table_ids().cloned().collect::<Vec<_>>().chunks(BATCH) {
            for mut table in self.read_tables(ids.to_vec()).await? {
                if !table.is_second_round() || table.game().turn_count() > 0 || table.game().to_move().is_none() {
                    table.sitting.entered = tournament.entered_result_at(&table);
                    records.push(table.record().to_string());
                }
            }
        }
        Ok(records.join("\n"))
    }

    /// Reviews one table at a time, because the computer seats use the same solvers and must not wait long.
    pub async fn lessons(&self, live: &LiveTournament) -> Result<Lessons, Refusal> {
        let (mut findings, started) = (live.findings.lock().await, Instant::now());
        let snapshot = live.snapshot();
        let left: Vec<String> = snapshot.played.keys().filter(|id| !findings.contains_key(*id)).cloned().collect();
        for id in left.into_iter().take_while(|_| started.elapsed() < REVIEW_TIME) {
            let table = self.read_tables(vec![id.clone()]).await?.pop().ok_or(Refusal::Damaged)?;
            let review =
                self.solvers.run(limits::ENGINE_TIME, move |solver| Findings::of(table.game().round(), solver));
            findings.insert(id, review.await?.and_then(Result::ok).ok_or(Refusal::OutOfTime)?);
        }
        Ok(snapshot.tournament.lessons(&findings, snapshot.played.len()))
    }

    /// Reads these tables, leaving out any that has not opened or is damaged.
    async fn read_tables(&self, ids: Vec<String>) -> Result<Vec<Table>, Refusal> {
        let read = move |database: &_| {
            let found = ids.iter().map(|id| queries::unless_impossible(queries::find(database, id)));
            found.filter_map(|found| found.map(|table| Some(table??.1)).transpose()).collect()
        };
        self.store.read(read).await
    }
}
