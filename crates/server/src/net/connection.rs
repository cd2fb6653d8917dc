//! One connection, from its admission to its end.

use std::io::{self, IoSlice};
use std::net::IpAddr;
use std::pin::{Pin, pin};
use std::task::{Context, Poll};
use std::time::Duration;

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Sleep, sleep, timeout};

use super::shutdown::Shutdown;
use crate::allowance::Lease;
use crate::limits;
use crate::refusal::Refusal;

/// The address at the other end of a request's connection.
#[derive(Clone, Copy)]
pub struct Peer(pub IpAddr);

type Admission = (OwnedSemaphorePermit, Option<Lease>);

/// A socket that counts against the limits for as long as it is open, even as a WebSocket, and
/// gives up on a client that has stopped reading.
pub struct Connection {
    stream: TcpStream,
    stalled: Option<Pin<Box<Sleep>>>,
    _admission: Admission,
}

impl Connection {
    pub fn new(stream: TcpStream, admission: Admission) -> Self {
        // Without it updates are only later, so a failure is no reason to hang up.
        let _ = stream.set_nodelay(true);
        Self { stream, stalled: None, _admission: admission }
    }

    pub async fn serve(self, peer: Peer, router: Router, mut shutdown: Shutdown) {
        let router = TowerToHyperService::new(router);
        let service = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(peer);
            router.call(request)
        });
        let mut http = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(limits::PATIENCE)
                .max_buf_size(limits::HEAD_BYTES)
                .serve_connection(TokioIo::new(self), service)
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

    fn unless_stalled(&mut self, context: &mut Context<'_>, write: Poll<io::Result<usize>>) -> Poll<io::Result<usize>> {
        if write.is_ready() {
            self.stalled = None;
            return write;
        }
        let patience = self.stalled.get_or_insert_with(|| Box::pin(sleep(limits::PATIENCE)));
        patience.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
    }
}

/// Answers without reading the request. Closing with it unread would reset the connection and could
/// lose the answer, so with a permit to linger it is read and thrown away afterwards.
pub async fn refuse(mut stream: TcpStream, refusal: Refusal, linger: Option<OwnedSemaphorePermit>) {
    let body = refusal.to_json().to_string();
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

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_read(context, buffer)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let write = Pin::new(&mut self.stream).poll_write_vectored(context, slices);
        self.unless_stalled(context, write)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
