//! Looking at a table, and playing at it.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use baawa_engine::Level;
use baawa_rules::Pit;
use serde::{Deserialize, Serialize};

use super::credentials::{AtTable, Seated};
use super::{State, body};
use crate::refusal::Refusal;
use crate::table::TakeBackStep;
use crate::table::view::TableView;

/// The record of a match with this many moves takes long enough, and enough memory, to wait its turn.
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

type Answer = Result<Json<TableView>, Refusal>;

pub async fn show(shared: State, AtTable(live): AtTable) -> Result<Json<TableWithRecord>, Refusal> {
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

pub async fn make_move(shared: State, seated: Seated, body: Body) -> Answer {
    let AskMove { pit, turn } = body::json(body).await?;
    seated.change(&shared, |table, seat| table.judge_move(seat, pit, turn)).await
}

pub async fn take_back(shared: State, seated: Seated, body: Body) -> Answer {
    let AskTakeBack { step, turn } = body::json(body).await?;
    seated.change(&shared, |table, seat| table.judge_take_back(seat, step, turn)).await
}

pub async fn resign(shared: State, seated: Seated, body: Body) -> Answer {
    let AskResignation { successor } = body::json(body).await?;
    seated.change(&shared, |table, seat| table.judge_resignation(seat, successor.unwrap_or_default())).await
}
