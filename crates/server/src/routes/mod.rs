//! The routes, and what they share.

mod app;
mod body;
mod engine;
mod guard;

use std::sync::Arc;

use axum::routing::{get, post};
use axum::{Router, middleware};
use tower_http::CompressionLevel;
use tower_http::compression::predicate::SizeAbove;
use tower_http::compression::{CompressionLayer, DefaultPredicate, Predicate};

use crate::Options;
use crate::allowance::Allowances;
use crate::net::shutdown::Trigger;
use crate::refusal::Refusal;

pub struct Shared {
    pub options: Options,
    pub allowances: Arc<Allowances>,
    pub shutdown: Trigger,
    engine: engine::Engine,
}

type State = axum::extract::State<Arc<Shared>>;

impl Shared {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            allowances: Allowances::new(options.people_per_address),
            shutdown: Trigger::default(),
            engine: engine::Engine::new(),
        }
    }
}

pub fn router(shared: Arc<Shared>) -> Router {
    let compression = CompressionLayer::new()
        .quality(CompressionLevel::Precise(4))
        .compress_when(DefaultPredicate::new().and(SizeAbove::new(1024)));
    Router::new()
        .route("/api/engine", post(engine::answer))
        .fallback(app::file)
        .method_not_allowed_fallback(async || Refusal::WrongMethod)
        .layer(compression)
        .layer(middleware::from_fn_with_state(Arc::clone(&shared), guard::guard))
        .route("/healthz", get(async || "ok\n"))
        .with_state(shared)
}
