//! Serving or refusing one connection.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::{HeaderValue, StatusCode, header};
use futures_util::TryFutureExt;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::timeout;
use tokio_io_timeout::TimeoutWriter;

use super::shutdown::Shutdown;
use crate::allowance::CountedConnection;
use crate::limits;
use crate::refusal::Refusal;

/// The other end of a request's connection. The connection counts against the limits until every clone is dropped.
#[derive(Clone)]
pub struct Peer {
    pub address: IpAddr,
    pub _admission: Arc<(OwnedSemaphorePermit, Option<CountedConnection>)>,
}

/// Serves HTTP until the client leaves or stops reading. Without a `keep_alive` permit, it serves only one request.
pub async fn serve(
    stream: TcpStream,
    peer: Peer,
    router: Router,
    keep_alive: Option<OwnedSemaphorePermit>,
    mut shutdown: Shutdown,
) {
    // If this fails, updates only arrive later, so the connection is still served.
    let _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(limits::PATIENCE));
    let router = TowerToHyperService::new(router);
    let is_kept_alive = keep_alive.is_some();
    let service = service_fn(move |mut request: hyper::Request<_>| {
        request.extensions_mut().insert(peer.clone());
        router.call(request).map_ok(move |mut response| {
            if !is_kept_alive && response.status() != StatusCode::SWITCHING_PROTOCOLS {
                response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
            }
            response
        })
    });
    let mut http = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(limits::PATIENCE)
            .max_buf_size(limits::HEAD_BYTES)
            .serve_connection(TokioIo::new(Box::pin(stream)), service)
            .with_upgrades()
    );
    let ending = tokio::select! {
        ending = http.as_mut() => ending,
        () = shutdown.begun() => {
            http.as_mut().graceful_shutdown();
            http.await
        }
    };
    if let Err(error) = ending {
        tracing::debug!(%error, "a connection broke off");
    }
}

/// Sends a refusal without reading the request. Closing a socket with unread data resets it, which can lose the answer.
/// So with a `linger` permit, the request is read and thrown away afterwards.
pub async fn refuse(mut stream: TcpStream, refusal: Refusal, linger: Option<OwnedSemaphorePermit>) {
    let body = serde_json::to_string(&refusal.answer()).expect("an answer has only strings as keys");
    let answer = format!(
        "HTTP/1.1 {}\r\ncontent-type: application/json\r\ncontent-length: {}\r\nretry-after: 1\r\nconnection: close\r\n\r\n{body}",
        refusal.status(),
        body.len()
    );
    let _ = timeout(Duration::from_secs(1), async {
        stream.write_all(answer.as_bytes()).await?;
        stream.shutdown().await?;
        if linger.is_some() {
            tokio::io::copy(&mut stream, &mut tokio::io::sink()).await?;
        }
        io::Result::Ok(())
    })
    .await;
}
