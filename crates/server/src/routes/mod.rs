//! The HTTP routes, and the state that they share.

mod app;
mod body;
pub mod classes;
mod credentials;
mod engine;
mod guard;
pub mod live;
pub mod opening;
pub mod plan;
pub mod play;
pub mod seating;
pub mod sharing;
#[cfg(test)]
mod tests;
pub mod tournaments;

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use tournaments::{entry, form, organising, reports, rounds};
use tower_http::CompressionLevel;
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use crate::Options;
use crate::allowance::Allowances;
use crate::net::shutdown::Trigger;
use crate::refusal::Refusal;
use crate::registry::Registry;

pub struct Shared {
    pub options: Options,
    pub allowances: Arc<Allowances>,
    pub shutdown: Trigger,
    pub registry: Arc<Registry>,
    pub address: SocketAddr,
    app: app::Served,
    engine: engine::Engine,
    /// This is locked while the record of a long match is written, so that only one is written at a time.
    long_records: Arc<tokio::sync::Mutex<()>>,
}

type State = axum::extract::State<Arc<Shared>>;
/// The address that a request is counted against, as [`guard::guard`] found it.
type Client = Extension<IpAddr>;
type Answer<T> = Result<Json<T>, Refusal>;
type Created<T> = Result<(StatusCode, Json<T>), Refusal>;

impl Shared {
    pub fn new(options: &Options, registry: Arc<Registry>, address: SocketAddr) -> std::io::Result<Self> {
        Ok(Self {
            app: app::Served::new(&options.translation)?,
            options: options.clone(),
            allowances: Allowances::new(options.people_per_address),
            shutdown: Trigger::default(),
            registry,
            address,
            engine: engine::Engine::new(),
            long_records: Arc::default(),
        })
    }
}

pub fn router(shared: Arc<Shared>) -> Router {
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Precise(4))
        .compress_when(DefaultPredicate::new().and(SizeAbove::new(1024)));
    Router::new()
        .route("/api/engine", post(engine::answer))
        .route("/api/tables", post(opening::open_table))
        .route("/api/tables/{id}", get(play::show))
        .route("/api/tables/{id}/seats", post(opening::sit))
        .route("/api/tables/{id}/seat", get(opening::own_seat))
        .route("/api/tables/{id}/moves", post(play::make_move))
        .route("/api/tables/{id}/take-back", post(play::take_back))
        .route("/api/tables/{id}/resignation", post(play::resign))
        .route("/api/tables/{id}/rematch", post(opening::rematch))
        .route("/api/tables/{id}/name", post(seating::rename))
        .route("/api/tables/{id}/vacancy", post(seating::vacate))
        .route("/api/tables/{id}/closure", post(seating::close))
        .route("/api/tables/{id}/token", post(seating::replace_token))
        .route("/api/tables/{id}/reuse", post(classes::free_table))
        .route("/api/invites", post(opening::find_table))
        .route("/api/classes", post(classes::open))
        .route("/api/class", get(classes::own))
        .route("/api/class/tables", post(classes::add_table))
        .route("/api/live", get(live::connect))
        .route("/api/app/network", get(sharing::network))
        .route("/api/app/qr", post(sharing::qr_code))
        .route("/api/tournaments", post(entry::open))
        .route("/api/tournaments/{id}", get(reports::show))
        .route("/api/tournaments/{id}/standings.csv", get(reports::standings))
        .route("/api/tournaments/{id}/records.ogn", get(reports::records))
        .route("/api/tournaments/{id}/slips", get(entry::slips))
        .route("/api/tournaments/{id}/players", post(organising::enter))
        .route("/api/tournaments/{id}/player", post(organising::amend_player))
        .route("/api/tournaments/{id}/rounds", post(organising::pair))
        .route("/api/tournaments/{id}/results", post(rounds::set_result))
        .route("/api/tournaments/{id}/round-results", post(rounds::set_results))
        .route("/api/tournaments/{id}/adjudication", post(rounds::adjudicate))
        .route("/api/tournaments/{id}/adjudication-preview", post(rounds::preview_adjudication))
        .route("/api/tournaments/{id}/countdown", post(rounds::set_countdown))
        .route("/api/tournaments/{id}/length", post(organising::set_length))
        .route("/api/slips", post(entry::find_player))
        .route("/api/app/names", post(form::read_names))
        .route("/api/app/roster", post(form::check_roster))
        .route("/api/app/tournaments/{id}/lessons", get(reports::lessons))
        .fallback(app::file)
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer(compression)
        .layer(middleware::from_fn_with_state(Arc::clone(&shared), guard::guard))
        .route("/healthz", get(async || "ok\n"))
        .with_state(shared)
}
