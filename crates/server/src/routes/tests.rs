//! Tests that must hold the engine's queue still, which no client of a real server can do.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::http::{Request, StatusCode};
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, join_all};
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::sync::Semaphore;
use tokio::task::unconstrained;

use super::{Shared, router};
use crate::allowance::network;
use crate::fair_queue::Requester;
use crate::net::Peer;
use crate::registry::Registry;
use crate::solvers::Solvers;
use crate::{Options, limits};

const CROWD: &str = "2001:db8::1";
const OTHER: &str = "2001:db8:1::1";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// A server behind a proxy, whose engine has no limits on time.
fn server(folder: &TempDir) -> Arc<Shared> {
    let options = Options { behind_proxy: true, ..Options::new(folder.path()) };
    let mut shared = Shared::new(&options, Registry::open(&options).unwrap(), ([127, 0, 0, 1], 0).into()).unwrap();
    shared.engine.time_limit = Duration::MAX;
    shared.engine.quick.search_limit = Duration::MAX;
    Arc::new(shared)
}

/// A request to the engine. It makes progress only while it is polled.
fn ask(router: &axum::Router, address: &str, body: &Value) -> BoxFuture<'static, StatusCode> {
    let permit = Arc::new(Semaphore::new(1)).try_acquire_owned().unwrap();
    let proxy = Peer { address: [127, 0, 0, 1].into(), _admission: Arc::new((permit, None)) };
    let request = Request::post("/api/engine").header("x-forwarded-for", address).extension(proxy);
    let response = TowerToHyperService::new(router.clone()).call(request.body(Body::from(body.to_string())).unwrap());
    unconstrained(response.map(|response| response.unwrap().status())).boxed()
}

/// The crowd's studies are polled once, to join the queue, and never again. If the free turn went to any of them, it
/// would keep that turn for ever. So the last request is answered only if it goes before them all.
#[tokio::test]
async fn a_full_queue_of_studies_holds_up_neither_another_address_nor_a_classmates_move() {
    let settings = json!({"players": 2, "goal": 10, "first": "S", "rules": ""});
    let game = json!({"settings": settings, "moves": "", "resigned": []});
    let a_move = json!({"choose": {"game": game, "level": "easy", "seed": 1}});
    let a_study = json!({"puzzle": {"grade": "easy", "seed": 1}});
    for (address, body) in [(OTHER, &a_move), (CROWD, &a_move), (OTHER, &a_study)] {
        let folder = TempDir::new().unwrap();
        let shared = server(&folder);
        let router = router(Arc::clone(&shared));
        let crowd = Requester { network: network(CROWD.parse().unwrap()), can_wait: true };
        let mut turns = join_all((0..Solvers::count()).map(|_| shared.engine.quick.queue.turn(crowd))).await;

        let mut flood: Vec<_> = (0..400).map(|_| ask(&router, CROWD, &a_study)).collect();
        let refused: Vec<_> = flood.iter_mut().filter_map(|study| study.now_or_never()).collect();
        assert_eq!(refused, [StatusCode::SERVICE_UNAVAILABLE; 400 - limits::QUICK_QUEUE]);

        let mut last = ask(&router, address, body);
        assert_eq!((&mut last).now_or_never(), None, "{address} had no place in the queue for {body}");
        drop(turns.pop());
        let status = tokio::time::timeout(PATIENCE, last).await;
        assert_eq!(status, Ok(StatusCode::OK), "{address} waited behind the studies for {body}");
    }
}
