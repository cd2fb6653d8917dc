//! These routes show a tournament, and give its results as files to download.

use axum::Json;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::organising::view;
use crate::refusal::Refusal;
use crate::routes::State;
use crate::routes::credentials::{AtTournament, Organiser};
use crate::tournament::lessons::Lessons;
use crate::tournament::view::TournamentView;

pub async fn show(AtTournament(live): AtTournament) -> Json<TournamentView> {
    view(live.snapshot())
}

pub async fn standings(AtTournament(live): AtTournament) -> impl IntoResponse {
    let snapshot = live.snapshot();
    let headers = [(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, "attachment")];
    (headers, snapshot.tournament.spreadsheet(&snapshot.played))
}

pub async fn records(shared: State, organiser: Organiser) -> Result<impl IntoResponse, Refusal> {
    Ok(([(CONTENT_DISPOSITION, "attachment")], shared.registry.records(&organiser.live.snapshot().tournament).await?))
}

/// Only the organiser may ask, because the best moves would be hints to people who are still playing.
pub async fn lessons(shared: State, organiser: Organiser) -> Json<Lessons> {
    Json(shared.registry.lessons(&organiser.live))
}
