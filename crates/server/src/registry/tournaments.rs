//! Tournaments in memory, and the changes to them, which reach their tables in the same transaction.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use axum::extract::ws::Utf8Bytes;
use baawa_engine::sitting::EnteredResult;
use rusqlite::Connection;
use serde_json::Value;
use tokio::sync::{Mutex, watch};

use super::cache::Cache;
use super::{Edit, Registry, Update, now, to_completion};
use crate::allowance::Charge;
use crate::patch;
use crate::refusal::Refusal;
use crate::reviewer::ReviewSlot;
use crate::secret::Hash;
use crate::store::queries::{self, Failure, RowKey};
use crate::store::tournaments;
use crate::table::{Ruling, Table};
use crate::tournament::{Board, Event, Played, Tournament};

pub struct LiveTournament {
    key: RowKey,
    pub(super) changing: Mutex<()>,
    shown: watch::Sender<Snapshot>,
    /// The tables that have been sent for review, by id.
    pub(super) reviews: std::sync::Mutex<HashMap<String, Arc<ReviewSlot>>>,
}

/// A tournament at one moment.
#[derive(Clone)]
pub struct Snapshot {
    pub tournament: Arc<Tournament>,
    pub played: Arc<Played>,
    written: Arc<Written>,
}

/// Each form of a snapshot is written once, however many pages follow the tournament.
#[derive(Default)]
struct Written {
    update: OnceLock<Utf8Bytes>,
    columns: OnceLock<Value>,
}

impl Snapshot {
    pub fn update(&self) -> Utf8Bytes {
        let write = || Update::Tournament { tournament: self.tournament.view(&self.played) }.to_text();
        self.written.update.get_or_init(write).clone()
    }

    /// The message for a page that has the `earlier` snapshot, or none yet.
    pub fn patch_from(&self, earlier: Option<&Self>) -> Utf8Bytes {
        let patch = patch::between(earlier.map_or(&Value::Null, Self::columns), self.columns());
        Update::TournamentPatch { patch }.to_text()
    }

    fn columns(&self) -> &Value {
        self.written.columns.get_or_init(|| self.tournament.view(&self.played).into_columns())
    }
}

impl LiveTournament {
    fn load(database: &Connection, id: &str) -> Result<Option<Self>, Failure> {
        let Some(key) = tournaments::key_of(database, id)? else { return Ok(None) };
        let tournament = tournaments::load(database, key, id)?;
        let mut played = Played::new();
        for id in tournament.table_ids() {
            // A damaged table has no result until the organiser enters one.
            let table = queries::unless_impossible(queries::find(database, id))?.flatten();
            played.extend(table.and_then(|(_, table)| Some((id.clone(), table.sitting.seeds_counted()?))));
        }
        let snapshot = Snapshot { tournament: Arc::new(tournament), played: Arc::new(played), written: Arc::default() };
        let shown = watch::Sender::new(snapshot);
        Ok(Some(Self { key, changing: Mutex::default(), shown, reviews: std::sync::Mutex::default() }))
    }

    pub fn snapshot(&self) -> Snapshot {
        self.shown.borrow().clone()
    }

    /// The receiver gets the present snapshot first, and then each change.
    pub fn subscribe(&self) -> watch::Receiver<Snapshot> {
        let mut changes = self.shown.subscribe();
        changes.mark_changed();
        changes
    }

    fn show(&self, change: impl FnOnce(&mut Snapshot)) {
        self.shown.send_modify(|snapshot| {
            change(snapshot);
            snapshot.written = Arc::default();
        });
    }
}

impl Registry {
    pub async fn tournament(&self, id: &str) -> Result<Arc<LiveTournament>, Refusal> {
        if let Some(live) = self.tournaments.get(id) {
            return Ok(live);
        }
        let (cache, id) = (Arc::clone(&self.tournaments), id.to_owned());
        let loaded = self.store.read(move |database| cache.get_or_load(&id, || LiveTournament::load(database, &id)));
        loaded.await?.ok_or(Refusal::NoTournament)
    }

    pub async fn tournament_for_slip(&self, token: Hash) -> Result<Arc<LiveTournament>, Refusal> {
        let id = self.store.read(move |database| tournaments::id_for_slip(database, &token)).await?;
        self.tournament(&id.ok_or(Refusal::NoTournament)?).await
    }

    /// A tournament that exists already stays as it is.
    pub async fn open_tournament(
        self: &Arc<Self>,
        id: String,
        events: Vec<Event>,
        charge: Charge,
    ) -> Result<(), Refusal> {
        let (registry, most) = (Arc::clone(self), self.max_tables);
        let add = move |database: &Connection| tournaments::add(database, &id, &events, now(), most);
        to_completion(async move { registry.store.write(add).await.map(|()| charge.keep()) }).await
    }

    /// Asks `judge` for events, off the network threads, and saves them with all that follows at the tables.
    /// `admit` is asked about the number of tables that would open.
    pub async fn change_tournament(
        self: &Arc<Self>,
        live: &Arc<LiveTournament>,
        judge: impl FnOnce(&Tournament, &Played) -> Result<Vec<Event>, Refusal> + Send + 'static,
        admit: impl FnOnce(usize) -> Result<Charge, Refusal> + Send + 'static,
    ) -> Result<Snapshot, Refusal> {
        let (registry, live) = (Arc::clone(self), Arc::clone(live));
        to_completion(async move {
            let _lock = live.changing.lock().await;
            let Snapshot { tournament: before, played, .. } = live.snapshot();
            let (judged, results) = (Arc::clone(&before), Arc::clone(&played));
            let events = tokio::task::spawn_blocking(move || judge(&judged, &results)).await??;
            let mut edits = Vec::new();
            for board in before.boards().filter(|board| events.iter().any(|event| concerns(event, board, &before))) {
                edits.extend(registry.edit_series(&board.pairing.tables()[0], 1).await?);
            }
            registry.save_tournament(&live, events, edits, admit).await
        })
        .await
    }

    /// Saves events with all that follows at the tables. The caller holds the tournament's lock, and gives an edit for
    /// each table that the events concern.
    pub(super) async fn save_tournament(
        self: &Arc<Self>,
        live: &LiveTournament,
        events: Vec<Event>,
        mut edits: Vec<Edit>,
        admit: impl FnOnce(usize) -> Result<Charge, Refusal>,
    ) -> Result<Snapshot, Refusal> {
        if events.is_empty() {
            return Ok(live.snapshot());
        }
        let before = live.snapshot().tournament;
        before.check_length()?;
        let (mut after, time) = (Tournament::clone(&before), now());
        events.iter().try_for_each(|event| after.apply(event.clone(), time))?;
        let openings = if after.rounds.len() > before.rounds.len() { after.tables_to_open() } else { Vec::new() };
        let charge = admit(openings.len())?;
        for edit in &mut edits {
            let board = before.board_at(&edit.table).ok_or(Refusal::Internal)?;
            for event in events.iter().filter(|event| concerns(event, board, &before)) {
                edit.rule(|table| consequence(event, table, &before))?;
            }
            Arc::make_mut(&mut edit.table).sitting.entered = after.entered_result_at(&edit.table);
        }
        let (key, first) = (live.key, before.event_count);
        let write = move |database: &Connection| {
            let mut numbered = (first..).zip(&events);
            numbered.try_for_each(|(number, event)| tournaments::add_event(database, key, number, time, event))
        };
        self.commit(edits, openings, write).await?;
        charge.keep();
        live.show(|snapshot| snapshot.tournament = Arc::new(after));
        Ok(live.snapshot())
    }

    /// A tournament that is not in memory will read the result when it is loaded.
    pub(super) fn tell_tournament(self: &Arc<Self>, table: &Table) {
        let live = table.settings.tournament.as_ref().and_then(|round| self.tournaments.get(&round.id));
        if let Some((live, seeds)) = live.zip(table.sitting.seeds_counted()) {
            live.show(|snapshot| {
                Arc::make_mut(&mut snapshot.played).insert(table.id.clone(), seeds);
            });
            self.start_reviews(&live);
        }
    }
}

/// The result that an organiser has entered for the game at this table. Call this only on the store's thread.
/// The table is still served if its tournament is damaged.
pub(super) fn entered_result(
    database: &Connection,
    cache: &Cache<LiveTournament>,
    table: &Table,
) -> Result<Option<EnteredResult>, Failure> {
    let Some(place) = &table.settings.tournament else { return Ok(None) };
    let live = queries::unless_impossible(cache.get_or_load(&place.id, || LiveTournament::load(database, &place.id)))?;
    Ok(live.flatten().and_then(|live| live.snapshot().tournament.entered_result_at(table)))
}

/// Whether the event may change this board's tables.
fn concerns(event: &Event, board: &Board, tournament: &Tournament) -> bool {
    let is_concerned = match *event {
        Event::Renamed { player, .. } | Event::SlipReplaced { player, .. } => board.pairing.players().contains(&player),
        Event::ResultSet { round, board: number, .. } | Event::Adjudicated { round, board: number, .. } => {
            tournament.board(round, number).is_ok_and(|decided| decided.pairing == board.pairing)
        }
        _ => false,
    };
    is_concerned && !board.pairing.tables().is_empty()
}

/// An entered result closes the table that is in play, and removing it lets play go on.
fn consequence(event: &Event, table: &Table, before: &Tournament) -> Ruling {
    match event {
        Event::Renamed { player, label, .. } => {
            let seat = table.seat_of(&before.player(*player)?.token_hash);
            seat.map_or(Ok(None), |seat| table.judge_name(seat, Some(label.clone())))
        }
        Event::SlipReplaced { player, token_hash } => {
            table.judge_replacement(&before.player(*player)?.token_hash, token_hash)
        }
        Event::ResultSet { entered: Some(_), .. } | Event::Adjudicated { .. } => table.judge_closing(),
        Event::ResultSet { entered: None, .. } => table.judge_reopening(),
        _ => Ok(None),
    }
}
