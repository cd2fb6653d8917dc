//! Changes one table or several together. A change is made whole or not at all, and is on disk before anyone sees it.
//!
//! To avoid a deadlock, a task takes a tournament's lock before any table's, and a series' locks in the order of play.

use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::OwnedMutexGuard;

use super::{LiveTable, Registry, clock, computer, now, to_completion};
use crate::allowance::Charge;
use crate::refusal::Refusal;
use crate::secret::Hash;
use crate::store::queries::{self, Failure, NewTable};
use crate::table::{Event, Ruling, Table};

/// A table that no one else can change meanwhile, with the events that are to be added to it.
pub struct Edit {
    live: Arc<LiveTable>,
    pub table: Arc<Table>,
    pub events: Vec<Event>,
    /// The time that the running seat has used in this turn, until an event records it.
    used: Duration,
    _lock: OwnedMutexGuard<()>,
}

/// An id, and the first events of the table that is to have it.
pub type Opening = (String, Vec<Event>);

impl Edit {
    pub async fn begin(live: Arc<LiveTable>) -> Self {
        let lock = Arc::clone(&live.changing).lock_owned().await;
        let used = live.with_stopwatch(|stopwatch, _| stopwatch.read().used);
        Self { table: live.table(), live, events: Vec::new(), used, _lock: lock }
    }

    pub fn rule(&mut self, judge: impl FnOnce(&Table) -> Ruling) -> Result<(), Refusal> {
        let Some(event) = judge(&self.table)? else { return Ok(()) };
        let turn = clock::timed_turn(&self.table);
        self.add(event)?;
        if let (_, Some(seat)) = turn
            && turn != clock::timed_turn(&self.table)
        {
            let milliseconds = std::mem::take(&mut self.used).as_millis() as u64;
            self.add(Event::TimeUsed { seat, milliseconds })?;
        }
        Ok(())
    }

    fn add(&mut self, event: Event) -> Result<(), Refusal> {
        Arc::make_mut(&mut self.table).apply(event.clone(), now())?;
        self.events.push(event);
        Ok(())
    }
}

impl Registry {
    /// Asks `judge` for an event, saves it, and only then shows it.
    pub async fn change(
        self: &Arc<Self>,
        live: &Arc<LiveTable>,
        judge: impl FnOnce(&Table) -> Ruling,
    ) -> Result<Arc<Table>, Refusal> {
        let mut edit = Edit::begin(Arc::clone(live)).await;
        // This is saved by itself, because it stands even if the request is then refused.
        if edit.table.time_for_turn().is_some_and(|time| edit.used >= time) {
            edit.rule(|table| Ok(table.running_clock().map(Event::TimeRanOut)))?;
            self.save(vec![edit]).await?;
            edit = Edit::begin(Arc::clone(live)).await;
        }
        edit.rule(judge)?;
        Ok(self.save(vec![edit]).await?.remove(0))
    }

    /// Every table of a series that is still there, in order. The series has had at least `known` tables.
    pub async fn edit_series(self: &Arc<Self>, first: &str, known: u32) -> Result<Vec<Edit>, Refusal> {
        let (mut edits, mut id) = (Vec::new(), first.to_owned());
        for place in 1.. {
            // While one table is held, the next cannot open.
            match self.table(&id).await {
                Ok(live) => edits.push(Edit::begin(live).await),
                Err(Refusal::NoTable) if place >= known => break,
                Err(Refusal::NoTable | Refusal::Damaged) => {}
                Err(refusal) => return Err(refusal),
            }
            id = self.secret.rematch_id(&id);
        }
        Ok(edits)
    }

    /// Writes the edits to disk, and returns each table as it now stands.
    pub async fn save(self: &Arc<Self>, edits: Vec<Edit>) -> Result<Vec<Arc<Table>>, Refusal> {
        self.save_and_open(edits, Vec::new(), Charge::default()).await
    }

    /// Saves the edits and opens the tables, all or none. A table that exists already stays as it is.
    pub async fn save_and_open(
        self: &Arc<Self>,
        edits: Vec<Edit>,
        tables: Vec<Opening>,
        charge: Charge,
    ) -> Result<Vec<Arc<Table>>, Refusal> {
        if tables.is_empty() && edits.iter().all(|edit| edit.events.is_empty()) {
            return Ok(edits.into_iter().map(|edit| edit.table).collect());
        }
        let registry = Arc::clone(self);
        to_completion(async move { registry.commit(edits, tables, |_| Ok(())).await.inspect(|_| charge.keep()) }).await
    }

    /// Writes in one transaction: the edits, the new tables, any tables that the edits open, and whatever `also` writes.
    pub(super) async fn commit(
        self: &Arc<Self>,
        mut edits: Vec<Edit>,
        mut openings: Vec<Opening>,
        also: impl FnOnce(&Connection) -> Result<(), Failure> + Send + 'static,
    ) -> Result<Vec<Arc<Table>>, Refusal> {
        let (mut rows, mut most_tables, time) = (Vec::new(), self.max_tables, now());
        for edit in &mut edits {
            if edit.table.awaits_second_round() {
                let (seat, id) = (edit.table.game().settings().rematch().first, self.secret.rematch_id(&edit.table.id));
                edit.rule(|_| Ok(Some(Event::RematchOpened { seat, id })))?;
                // A full server must not refuse the move that ends a first round.
                most_tables = u32::MAX;
            }
            for (number, event) in (edit.table.event_count() - edit.events.len() as u32..).zip(&edit.events) {
                if let Event::RematchOpened { seat, id } = event {
                    openings.push((id.clone(), edit.table.next_events(*seat)));
                }
                rows.push((edit.live.key, number, event.clone()));
            }
        }
        let (mut new, mut due) = (Vec::new(), Vec::new());
        for (id, events) in openings {
            let table = Table::replay(&id, events.iter().map(|event| (event.clone(), time)))?;
            due.extend(table.computer_to_move().map(|_| id.clone()));
            new.push(NewTable { invite_hash: Hash::of_invite(&self.secret.invite(&id)), id, events });
        }
        let opened = self.store.write(move |database| {
            rows.iter()
                .try_for_each(|(key, number, event)| queries::add_event(database, *key, *number, time, event))?;
            also(database)?;
            queries::add_tables(database, &new, time, most_tables)
        });
        opened.await?.into_iter().for_each(|key| tracing::info!(table = key, "table opened"));
        self.wake(due);
        Ok(edits.into_iter().map(|edit| self.show(edit)).collect())
    }

    fn show(self: &Arc<Self>, Edit { live, table, events, _lock, .. }: Edit) -> Arc<Table> {
        if live.table().to_move().is_some() && table.to_move().is_none() {
            tracing::info!(table = live.key, moves = table.game().turn_count(), "match over");
            self.tell_tournament(&table);
        }
        if !Arc::ptr_eq(&live.table(), &table) {
            live.replace(Arc::clone(&table), matches!(events.first(), Some(Event::Moved(_))));
            computer::wake(self, &live);
            clock::wake(self, &live);
        }
        table
    }
}
