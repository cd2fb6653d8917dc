//! `POST /api/engine`: the requests of the browser app, answered off the network threads.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use tokio::sync::Semaphore;

use super::{State, body};
use crate::limits;
use crate::refusal::Refusal;
use crate::solvers::Solvers;

/// A request that needs a long search begins again among the slow ones, so reviews never hold up play.
pub struct Engine {
    quick: Solvers,
    slow: Solvers,
    large_bodies: Semaphore,
}

impl Engine {
    pub fn new() -> Self {
        Self {
            quick: Solvers::for_this_machine(limits::QUICK_QUEUE),
            slow: Solvers::for_this_machine(limits::SLOW_QUEUE),
            large_bodies: Semaphore::new(limits::LARGE_BODIES),
        }
    }

    async fn ask(&self, request: Arc<str>) -> Result<Result<String, baawa_api::Error>, Refusal> {
        for (solvers, limit) in [(&self.quick, limits::QUICK_SEARCH), (&self.slow, Duration::MAX)] {
            let request = Arc::clone(&request);
            if let Some(answer) = solvers.run(limit, move |solver| baawa_api::answer(&request, solver)).await? {
                return Ok(answer);
            }
        }
        Err(Refusal::OutOfTime)
    }
}

pub async fn answer(shared: State, body: Body) -> Result<Response, Refusal> {
    let engine = &shared.engine;
    let mut room = None;
    let make_room = || engine.large_bodies.try_acquire().map(|permit| room = Some(permit)).or(Err(Refusal::Busy));
    let request = String::from_utf8(body::read(body, limits::ENGINE_BYTES, make_room).await?)
        .map_err(|_| Refusal::invalid("the request is not UTF-8"))?;
    let answer = tokio::time::timeout(limits::ENGINE_TIME, engine.ask(request.into())).await;
    Ok(match answer.or(Err(Refusal::OutOfTime))?? {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, Json(error)).into_response(),
    })
}
