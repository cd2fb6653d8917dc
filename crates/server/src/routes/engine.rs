//! `POST /api/engine`: the requests of the browser app, answered off the network threads.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use baawa_engine::Solver;

use super::{Client, State, body};
use crate::allowance::network;
use crate::fair_queue::{FairQueue, Requester};
use crate::limits;
use crate::refusal::Refusal;
use crate::solvers::Solvers;
use crate::upload_budget::UploadBudget;

/// Three pools of solvers. A request starts in `quick` or `large`. If its search takes too long there, it starts again
/// in `slow`, so that reviews never hold up play.
pub struct Engine {
    pub(super) quick: Pool,
    /// Large requests have their own pool, because reading a long record takes time and cannot be cut off.
    large: Pool,
    slow: Pool,
    budget: UploadBudget,
    pub(super) time_limit: Duration,
}

/// Solvers, with the queue of requests that wait for them.
pub(super) struct Pool {
    pub(super) queue: FairQueue,
    solvers: Solvers,
    pub(super) search_limit: Duration,
}

impl Pool {
    fn new(places: usize, search_limit: Duration) -> Self {
        let count = Solvers::count();
        Self { queue: FairQueue::new(count, places), solvers: Solvers::new(count), search_limit }
    }
}

impl Engine {
    pub fn new() -> Self {
        Self {
            quick: Pool::new(limits::QUICK_QUEUE, limits::QUICK_SEARCH),
            large: Pool::new(limits::QUICK_QUEUE, limits::QUICK_SEARCH),
            slow: Pool::new(limits::SLOW_QUEUE, Duration::MAX),
            budget: UploadBudget::new(limits::LARGE_BODIES_BYTES),
            time_limit: limits::ENGINE_TIME,
        }
    }

    async fn run<T: Send + 'static>(
        &self,
        network: IpAddr,
        request: Arc<str>,
        work: fn(&str, &mut Solver) -> T,
    ) -> Result<T, Refusal> {
        let requester = Requester { network, can_wait: baawa_api::can_wait(&request) };
        let first = if request.len() > limits::BODY_BYTES { &self.large } else { &self.quick };
        let tries = async {
            for pool in [first, &self.slow] {
                let (turn, request) = (pool.queue.turn(requester).await?, Arc::clone(&request));
                let work = move |solver: &mut Solver| {
                    // The work can go on after its client hangs up, and that time must still count for the address.
                    let _turn = turn;
                    work(&request, solver)
                };
                if let Some(answer) = pool.solvers.run(pool.search_limit, work).await? {
                    return Ok(answer);
                }
            }
            Err(Refusal::OutOfTime)
        };
        tokio::time::timeout(self.time_limit, tries).await.unwrap_or(Err(Refusal::OutOfTime))
    }
}

pub async fn answer(shared: State, client: Client, body: Body) -> Result<Response, Refusal> {
    let (engine, network) = (&shared.engine, network(client.0));
    let upload = engine.budget.begin(network);
    let request = String::from_utf8(body::read(body, limits::ENGINE_BYTES, Some(&upload)).await?)
        .map_err(|_| Refusal::invalid("the request is not UTF-8"))?;
    upload.finish();
    let answer = tokio::select! {
        biased;
        refusal = upload.evicted() => return Err(refusal),
        answer = engine.run(network, request.into(), baawa_api::answer) => answer?,
    };
    Ok(match answer {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, Json(error)).into_response(),
    })
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use futures_util::future::join_all;

    use super::*;
    use crate::solvers::tests::search_for_ever;

    const HOME: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);

    async fn hold_every_turn(pool: &Pool) -> impl Sized + use<> {
        join_all((0..Solvers::count()).map(|_| pool.queue.turn(Requester { network: HOME, can_wait: false }))).await
    }

    #[tokio::test]
    async fn a_search_is_refused_at_the_time_limit_and_gives_up_its_solver() {
        let mut engine = Engine::new();
        assert_eq!(engine.time_limit, Duration::from_secs(20));
        engine.time_limit = limits::QUICK_SEARCH * 3;
        let refusal = engine.run(HOME, "".into(), |_, solver| search_for_ever(solver)).await.unwrap_err();
        assert_eq!((refusal.status().as_u16(), refusal.name()), (503, "out-of-time"));
        assert!(tokio::time::timeout(limits::PATIENCE, hold_every_turn(&engine.slow)).await.is_ok());
    }

    #[tokio::test]
    async fn waiting_counts_towards_the_time_limit() {
        let engine = Engine { time_limit: Duration::from_millis(10), ..Engine::new() };
        let _turns = hold_every_turn(&engine.quick).await;
        assert_eq!(engine.run(HOME, "".into(), |_, _| 48).await, Err(Refusal::OutOfTime));
    }

    #[tokio::test]
    async fn a_small_request_waits_for_no_large_or_slow_one() {
        let engine = Engine::new();
        let _turns = (hold_every_turn(&engine.large).await, hold_every_turn(&engine.slow).await);
        assert_eq!(engine.run(HOME, "".into(), |_, _| 48).await, Ok(48));
    }

    #[test]
    fn a_study_can_wait_however_it_is_spelled() {
        for request in [r#"{"compare":{}}"#, "\n{ \"review\" : {", r#"{"\u0061nalyse":{}}"#] {
            assert!(baawa_api::can_wait(request), "{request}");
        }
        for request in [r#"{"choose":{"review":0}}"#, r#"{"unknown":{}}"#, r#"["review"]"#, ""] {
            assert!(!baawa_api::can_wait(request), "{request}");
        }
    }
}
