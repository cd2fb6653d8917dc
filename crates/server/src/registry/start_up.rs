//! The replay of the whole database after a start. It runs while the server answers.

use std::sync::Arc;

use tokio::sync::mpsc;

use super::{Registry, time_ago};
use crate::Options;
use crate::refusal::Refusal;
use crate::store::IntegrityCheck;
use crate::store::queries::Failure;
use crate::table::{Table, Time};

impl Registry {
    /// Starts every computer seat that was due to move and every clock that was running, logs what is damaged, and
    /// deletes what is idle if the operator asked for that.
    pub async fn replay_stored(self: Arc<Self>, options: Options) -> Result<(), Refusal> {
        let idle_before = options.delete_idle.map_or(0, time_ago);
        let (found, mut due) = mpsc::unbounded_channel();
        let note = move |table: &Table| {
            if table.computer_to_move().is_some() || table.running_clock().is_some() {
                let _ = found.send((table.id.clone(), table.updated()));
            }
            // The channel closes when the server stops, which must not wait for the rest of the replay.
            if found.is_closed() { Err(Failure::Refused(Refusal::Busy)) } else { Ok(()) }
        };
        let replay = tokio::task::spawn_blocking(move || IntegrityCheck::of_folder(&options.data, note));
        // A computer or a clock would make an idle table look used, so those tables wait until after the deletion.
        let mut due_but_idle = Vec::new();
        while let Some((id, updated)) = due.recv().await {
            if updated < idle_before { due_but_idle.push(id) } else { drop(self.table(&id).await) }
        }
        let check = replay.await?.inspect_err(|error| tracing::error!(%error, "cannot replay the tables"));
        let check = check.or(Err(Refusal::Internal))?;
        check.damage.iter().for_each(|damage| self.store.log_damage(damage.clone()));
        tracing::info!(tables = check.tables, "replayed the tables");
        if options.delete_idle.is_some() {
            let deleted = self.delete_idle(check, idle_before).await;
            tracing::info!(tables = deleted, "deleted idle tables");
        }
        self.wake(due_but_idle);
        Ok(())
    }

    /// Deletes each series and tournament that is still idle, and counts their tables. Each is a write of its own, so
    /// that moves are saved in between. The store logs a write that fails.
    pub(super) async fn delete_idle(&self, check: IntegrityCheck, before: Time) -> usize {
        let mut deleted = 0;
        for group in check.into_groups().filter(|group| group.updated < before) {
            let (tables, tournaments) = (Arc::clone(&self.tables), Arc::clone(&self.tournaments));
            // Only the store's thread loads anything into memory, so no request can come between this test and the
            // deletion.
            let is_in_memory = move |id: &str| tables.get(id).is_some() || tournaments.get(id).is_some();
            let deletion = self.store.write(move |database| group.delete_if_idle(database, before, is_in_memory));
            deleted += deletion.await.unwrap_or(0);
        }
        deleted
    }
}
