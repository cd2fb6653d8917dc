//! Looking at a table, and playing at it.

use std::sync::Arc;

use axum::Json;

use baawa_engine::Level;
use baawa_rules::Pit;
use serde::{Deserialize, Serialize};

use super::body::Ask;
use super::credentials::{AtTable, Seated};
use super::{Answer, State};
use crate::table::TakeBackStep;
use crate::table::view::TableView;

/// Records of this many moves are written one at a time, because each takes much time and memory.
const LONG_MATCH: usize = 1000;

#[derive(Serialize, ts_rs::TS)]
pub struct TableWithRecord {
    #[serde(flatten)]
    table: TableView,
    record: String,
}

#[derive(Deserialize, ts_rs::TS)]
pub struct AskMove {
    #[serde(with = "crate::table::letter")]
    #[ts(type = "string")]
    pit: Pit,
    turn: u32,
}

#[derive(Deserialize, ts_rs::TS)]
pub struct AskTakeBack {
    step: TakeBackStep,
    turn: u32,
}

#[derive(Deserialize, ts_rs::TS)]
#[ts(optional_fields)]
#[serde(deny_unknown_fields)]
pub struct AskResignation {
    /// Who plays on at a table for three.
    successor: Option<Level>,
}

pub async fn show(shared: State, AtTable(live): AtTable) -> Answer<TableWithRecord> {
    if live.table().game().turn_count() < LONG_MATCH {
        let table = live.table();
        return Ok(Json(TableWithRecord { table: live.view_of(&table), record: table.record().to_string() }));
    }
    let turn = Arc::clone(&shared.long_records).lock_owned().await;
    let written = tokio::task::spawn_blocking(move || {
        let (table, _turn) = (live.table(), turn);
        TableWithRecord { table: live.view_of(&table), record: table.record().to_string() }
    });
    Ok(Json(written.await?))
}

pub async fn make_move(shared: State, seated: Seated, Ask(ask): Ask<AskMove>) -> Answer<TableView> {
    seated.change(&shared, |table, seat| table.judge_move(seat, ask.pit, ask.turn)).await
}

pub async fn take_back(shared: State, seated: Seated, Ask(ask): Ask<AskTakeBack>) -> Answer<TableView> {
    seated.change(&shared, |table, seat| table.judge_take_back(seat, ask.step, ask.turn)).await
}

pub async fn resign(shared: State, seated: Seated, Ask(ask): Ask<AskResignation>) -> Answer<TableView> {
    seated.change(&shared, |table, seat| table.judge_resignation(seat, ask.successor.unwrap_or_default())).await
}
