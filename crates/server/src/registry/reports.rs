//! Reading through a tournament's games, without bringing its tables into memory.

use std::sync::Arc;

use super::{LiveTournament, Registry};
use crate::lock;
use crate::refusal::Refusal;
use crate::store::queries;
use crate::table::Table;
use crate::tournament::Tournament;
use crate::tournament::lessons::Lessons;

/// How many tables are read at once. Moves cannot be saved meanwhile, so the number is small.
const BATCH: usize = 100;

impl Registry {
    /// The record of every game, in the order of play. A game on a wooden board has a record with no moves.
    /// A second half is left out until it has begun.
    pub async fn records(&self, tournament: &Tournament) -> Result<String, Refusal> {
        let mut records = Vec::new();
        for ids in tournament.table_ids().cloned().collect::<Vec<_>>().chunks(BATCH) {
            for mut table in self.read_tables(ids.to_vec()).await? {
                if !table.is_second_round() || table.game().turn_count() > 0 || table.game().to_move().is_none() {
                    table.sitting.entered = tournament.entered_result_at(&table);
                    let mut record = table.record();
                    if tournament.board_at(&table).is_some_and(|board| board.is_adjudicated) {
                        record.set_tag("Termination", "adjudication").map_err(Refusal::invalid)?;
                    }
                    records.push(record.to_string());
                }
            }
        }
        Ok(records.join("\n"))
    }

    /// The lessons from the tables that have been reviewed so far. This never waits for a review.
    pub fn lessons(self: &Arc<Self>, live: &Arc<LiveTournament>) -> Lessons {
        self.start_reviews(live);
        let reviews = lock(&live.reviews).clone();
        let findings = reviews.iter().filter_map(|(id, slot)| Some((id, slot.get()?))).collect();
        let snapshot = live.snapshot();
        snapshot.tournament.lessons(&findings, snapshot.played.len())
    }

    /// Sends each finished table for review once. Findings are not stored, so after a restart that means every table.
    pub(super) fn start_reviews(self: &Arc<Self>, live: &Arc<LiveTournament>) {
        let (played, mut reviews) = (live.snapshot().played, lock(&live.reviews));
        let new: Vec<String> = played.keys().filter(|id| !reviews.contains_key(*id)).cloned().collect();
        reviews.extend(new.iter().map(|id| (id.clone(), Arc::default())));
        let (registry, live) = (Arc::clone(self), Arc::clone(live));
        tokio::spawn(async move {
            for id in new {
                let table = registry.read_tables(vec![id.clone()]).await.unwrap_or_default().pop();
                let mut reviews = lock(&live.reviews);
                match table {
                    Some(table) => {
                        registry.reviewer.submit(table.game().round().clone(), Arc::downgrade(&reviews[&id]))
                    }
                    // The next call tries this table again.
                    None => drop(reviews.remove(&id)),
                }
            }
        });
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
