//! Looking at a table, and playing at it.

use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use baawa_engine::Level;
use baawa_rules::Pit;
use serde::{Deserialize, Serialize};

use super::credentials::{AtTable, Seated};
use super::{State, body};
use crate::hall::LiveTable;
use crate::refusal::Refusal;
use crate::table::view::TableView;
use crate::table::{Ruling, Table, TakeBackStep};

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

pub async fn show(AtTable(live): AtTable) -> Result<Json<TableWithRecord>, Refusal> {
    let table = live.table();
    let view = live.view_of(&table);
    // The record of a very long match takes tens of milliseconds to write.
    let record = tokio::task::spawn_blocking(move || table.record().to_string()).await?;
    Ok(Json(TableWithRecord { table: view, record }))
}

pub async fn make_move(shared: State, Seated(live, seat): Seated, body: Body) -> Answer {
    let AskMove { pit, turn } = body::json(body).await?;
    change(&shared, &live, move |table| table.judge_move(seat, pit, turn)).await
}

pub async fn take_back(shared: State, Seated(live, seat): Seated, body: Body) -> Answer {
    let AskTakeBack { step, turn } = body::json(body).await?;
    change(&shared, &live, move |table| table.judge_take_back(seat, step, turn)).await
}

pub async fn resign(shared: State, Seated(live, seat): Seated, body: Body) -> Answer {
    let AskResignation { successor } = body::json(body).await?;
    let successor = successor.unwrap_or_default();
    change(&shared, &live, move |table| table.judge_resignation(seat, successor)).await
}

pub async fn change(
    shared: &State,
    live: &Arc<LiveTable>,
    judge: impl FnOnce(&Table) -> Ruling + Send + 'static,
) -> Answer {
    let table = shared.hall.change(live, judge).await?;
    Ok(Json(live.view_of(&table)))
}
