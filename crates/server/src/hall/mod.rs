//! All the tables: those in use are in memory, and every change is on disk before anyone sees it.

mod computer;
mod live;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

pub use live::{LiveTable, Update, Visit};

use crate::error::Fault;
use crate::refusal::Refusal;
use crate::secret::{Hash, Secret};
use crate::solvers::Solvers;
use crate::store::queries::{self, NewTable};
use crate::store::{Opened, Store};
use crate::table::{Event, Ruling, Table, Time};
use crate::{Options, lock};

/// A table leaves memory after so many sweeps without a request or a page.
const IDLE_SWEEPS: u32 = 5;

pub struct Hall {
    pub secret: Secret,
    /// Each with the sweeps since it was last used.
    in_memory: Mutex<HashMap<String, (Arc<LiveTable>, u32)>>,
    /// The computer seats' own, which no request to the engine can take.
    solvers: Solvers,
    max_tables: u32,
    store: Store,
}

impl Hall {
    /// Opens the database, and sets going every computer seat that was due to move.
    pub fn open(options: &Options) -> Result<Arc<Self>, Fault> {
        let mut due = Vec::new();
        let opened =
            Opened::new(&options.data, |table| due.extend(table.computer_to_move().map(|_| table.id().to_owned())))?;
        if let Some(idle) = options.delete_idle {
            let deleted = queries::delete_idle(&opened.database, time_ago(idle));
            tracing::info!(tables = deleted.map_err(|cause| Fault::file(&options.data, cause))?, "deleted idle tables");
        }
        let hall = Arc::new(Self {
            secret: queries::secret(&opened.database).map_err(|cause| Fault::file(&options.data, cause))?,
            in_memory: Mutex::default(),
            solvers: Solvers::for_this_machine(),
            max_tables: options.max_tables,
            store: opened.start()?,
        });
        hall.wake(due);
        Ok(hall)
    }

    pub async fn table(self: &Arc<Self>, id: &str) -> Result<Arc<LiveTable>, Refusal> {
        if let Some((table, idle_sweeps)) = lock(&self.in_memory).get_mut(id) {
            *idle_sweeps = 0;
            return Ok(Arc::clone(table));
        }
        let wanted = id.to_owned();
        let stored = self.store.read(move |database| {
            queries::key_of(database, &wanted)?.map(|key| Ok((key, queries::load(database, key, &wanted)?))).transpose()
        });
        let (key, table) = stored.await?.ok_or(Refusal::NoTable)?;
        // If another request loaded it meanwhile, that copy may be newer, and is the one to keep.
        let mut in_memory = lock(&self.in_memory);
        let (table, _) = in_memory.entry(id.to_owned()).or_insert_with(|| (Arc::new(LiveTable::new(key, table)), 0));
        computer::wake(self, table);
        Ok(Arc::clone(table))
    }

    /// The ids among these that belong to a table.
    pub async fn existing(&self, ids: Vec<String>) -> Result<Vec<String>, Refusal> {
        let keep = |database: &_, id: String| Ok(queries::key_of(database, &id)?.map(|_| id));
        self.store.read(move |database| ids.into_iter().filter_map(|id| keep(database, id).transpose()).collect()).await
    }

    pub async fn id_for_invite(&self, invite: Hash) -> Result<String, Refusal> {
        self.store.read(move |database| queries::id_for_invite(database, &invite)).await?.ok_or(Refusal::NoTable)
    }

    /// Opens all of these tables or none. One that exists already stays as it is.
    pub async fn open_tables(self: &Arc<Self>, tables: Vec<(String, Vec<Event>)>) -> Result<(), Refusal> {
        let time = time_ago(Duration::ZERO);
        let mut due = Vec::new();
        let mut new = Vec::new();
        for (id, events) in tables {
            let table = Table::replay(&id, events.iter().map(|event| (event.clone(), time)))?;
            due.extend(table.computer_to_move().map(|_| id.clone()));
            new.push(NewTable { invite_hash: Hash::of_invite(&self.secret.invite(&id)), id, events });
        }
        let (hall, most) = (Arc::clone(self), self.max_tables);
        to_completion(async move {
            for key in hall.store.write(move |database| queries::add_tables(database, &new, time, most)).await? {
                tracing::info!(table = key, "table opened");
            }
            hall.wake(due);
            Ok(())
        })
        .await
    }

    /// Asks `judge` for an event, saves it, and only then shows it. A table has one change at a time.
    pub async fn change(
        self: &Arc<Self>,
        live: &Arc<LiveTable>,
        judge: impl FnOnce(&Table) -> Ruling + Send + 'static,
    ) -> Result<Arc<Table>, Refusal> {
        let (hall, live) = (Arc::clone(self), Arc::clone(live));
        to_completion(async move {
            let _alone = live.changing.lock().await;
            let before = live.table();
            let Some(event) = judge(&before)? else { return Ok(before) };
            let (key, number, time) = (live.key, before.event_count(), time_ago(Duration::ZERO));
            let is_move = matches!(event, Event::Moved(_));
            let mut after = Table::clone(&before);
            after.apply(event.clone(), time)?;
            hall.store.write(move |database| queries::add_event(database, key, number, time, &event)).await?;

            if before.game().status() != after.game().status() {
                tracing::info!(table = key, moves = after.game().turn_count(), "match over");
            }
            let after = Arc::new(after);
            live.replace(Arc::clone(&after), is_move);
            computer::wake(&hall, &live);
            Ok(after)
        })
        .await
    }

    pub fn sweep(&self) {
        lock(&self.in_memory).retain(|_, (table, idle_sweeps)| {
            *idle_sweeps = if Arc::strong_count(table) > 1 { 0 } else { *idle_sweeps + 1 };
            *idle_sweeps < IDLE_SWEEPS
        });
    }

    /// Loading a table wakes its computer seat.
    fn wake(self: &Arc<Self>, ids: Vec<String>) {
        let hall = Arc::clone(self);
        tokio::spawn(async move {
            for id in ids {
                // It may have been deleted as idle, and any other failure has been logged.
                let _ = hall.table(&id).await;
            }
        });
    }
}

/// A request is dropped when its client hangs up. That must not leave the disk ahead of memory.
async fn to_completion<T: Send + 'static>(
    work: impl Future<Output = Result<T, Refusal>> + Send + 'static,
) -> Result<T, Refusal> {
    tokio::spawn(work).await?
}

fn time_ago(age: Duration) -> Time {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().saturating_sub(age).as_secs().try_into().unwrap_or(Time::MAX)
}
