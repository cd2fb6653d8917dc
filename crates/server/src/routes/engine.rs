//! `POST /api/engine`: the requests of the browser app, answered off the network threads.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use baawa_engine::Solver;

use super::guard::Client;
use super::{State, body};
use crate::allowance::network;
use crate::fair_queue::{Claim, FairQueue};
use crate::limits;
use crate::refusal::Refusal;
use crate::solvers::Solvers;
use crate::upload_budget::UploadBudget;

/// A request that needs a long search begins again among the slow ones, so reviews never hold up play.
pub struct Engine {
    quick: Lane,
    /// Only a search can be cut off, and a long record takes time to read.
    large: Lane,
    slow: Lane,
    budget: Arc<UploadBudget>,
    time_limit: Duration,
}

struct Lane {
    queue: FairQueue,
    solvers: Solvers,
    search_limit: Duration,
}

impl Lane {
    fn new(places: usize, search_limit: Duration) -> Self {
        Self { queue: FairQueue::new(Solvers::count(), places), solvers: Solvers::for_this_machine(), search_limit }
    }
}

impl Engine {
    pub fn new() -> Self {
        Self {
            quick: Lane::new(limits::QUICK_QUEUE, limits::QUICK_SEARCH),
            large: Lane::new(limits::QUICK_QUEUE, limits::QUICK_SEARCH),
            slow: Lane::new(limits::SLOW_QUEUE, Duration::MAX),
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
        let claim = Claim { network, can_wait: baawa_api::can_wait(&request) };
        let first = if request.len() > limits::BODY_BYTES { &self.large } else { &self.quick };
        let tries = async {
            for lane in [first, &self.slow] {
                let (turn, request) = (lane.queue.turn(claim).await?, Arc::clone(&request));
                let work = move |solver: &mut Solver| {
                    // The work may outlast a client that hangs up, and is still its address's.
                    let _turn = turn;
                    work(&request, solver)
                };
                if let Some(answer) = lane.solvers.run(lane.search_limit, work).await? {
                    return Ok(answer);
                }
            }
            Err(Refusal::OutOfTime)
        };
        tokio::time::timeout(self.time_limit, tries).await.unwrap_or(Err(Refusal::OutOfTime))
    }
}

pub async fn answer(
    shared: State,
    Extension(Client(client)): Extension<Client>,
    body: Body,
) -> Result<Response, Refusal> {
    let (engine, network) = (&shared.engine, network(client));
    let space = engine.budget.enter(network);
    let request = String::from_utf8(body::read(body, limits::ENGINE_BYTES, Some(&space)).await?)
        .map_err(|_| Refusal::invalid("the request is not UTF-8"))?;
    space.finish();
    let answer = tokio::select! {
        biased;
        refusal = space.lost() => return Err(refusal),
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

    async fn hold_every_turn(lane: &Lane) -> impl Sized + use<> {
        join_all((0..Solvers::count()).map(|_| lane.queue.turn(Claim { network: HOME, can_wait: false }))).await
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
