//! The routes of tournaments.

pub mod entry;
pub mod organising;
mod reports;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};

use super::Shared;

pub fn router() -> Router<Arc<Shared>> {
    Router::new()
        .route("/api/tournaments", post(entry::open))
        .route("/api/tournaments/{id}", get(reports::show))
        .route("/api/tournaments/{id}/standings.csv", get(reports::standings))
        .route("/api/tournaments/{id}/records.ogn", get(reports::records))
        .route("/api/tournaments/{id}/slips", get(entry::slips))
        .route("/api/tournaments/{id}/players", post(organising::enter))
        .route("/api/tournaments/{id}/player", post(organising::amend_player))
        .route("/api/tournaments/{id}/rounds", post(organising::pair))
        .route("/api/tournaments/{id}/results", post(organising::set_result))
        .route("/api/tournaments/{id}/length", post(organising::set_length))
        .route("/api/slips", post(entry::find_player))
        .route("/api/app/names", post(entry::read_names))
        .route("/api/app/tournaments/{id}/lessons", get(reports::lessons))
}
