//! Sockets: listening, admitting connections, and ending them at a shutdown.

pub mod address;
mod connection;
pub mod forwarded;
pub mod shutdown;

use std::io::ErrorKind;
use std::net::ToSocketAddrs;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::Semaphore;

use crate::allowance::Allowances;
use crate::error::Error;
use crate::refusal::Refusal;
pub use connection::Peer;
use shutdown::Shutdown;

/// The queue of new connections is long, because every page reconnects at once after a restart.
const BACKLOG: u32 = 4096;
/// The most connections that stay open between requests. Each holds buffers, so any others close after one request.
const KEPT_ALIVE: usize = 4096;
/// The most refused connections that are read to their end at once.
const REFUSALS: usize = 64;
/// The file descriptors that are set aside for refusals, the database and the process itself.
const SPARE_FILES: u64 = REFUSALS as u64 + 64;

pub fn listen(host: &str, port: u16) -> Result<TcpListener, Error> {
    let bind = || {
        let addresses = (host.trim_matches(['[', ']']), port).to_socket_addrs()?;
        let address = addresses.min_by_key(|address| address.is_ipv6()).ok_or(ErrorKind::AddrNotAvailable)?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        // On Windows this would let two servers share the port.
        socket.set_reuseaddr(cfg!(unix))?;
        if cfg!(windows) && address.is_ipv6() {
            // By default, Windows alone keeps IPv4 clients out of a server that listens on `::`.
            socket2::SockRef::from(&socket).set_only_v6(false)?;
        }
        socket.bind(address)?;
        socket.listen(BACKLOG)
    };
    bind().map_err(|cause| match cause.kind() {
        ErrorKind::AddrInUse => Error::PortInUse(port),
        _ => Error::Listen { address: format!("{host}, port {port}"), cause },
    })
}

/// Raises the system's limit on open files to fit these connections, and returns how many connections it then allows.
pub fn raise_file_limit(connections: u32) -> usize {
    let wanted = u64::from(connections) + SPARE_FILES;
    let files = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    let allowed = files.saturating_sub(SPARE_FILES).max(1);
    if files < wanted {
        tracing::warn!(connections = allowed, "the system's limit on open files lowers the limit on connections");
    }
    allowed as usize
}

/// Serves connections until the shutdown begins. Without `allowances`, no address has a limit of its own.
pub async fn accept(
    listener: TcpListener,
    router: Router,
    capacity: usize,
    allowances: Option<Arc<Allowances>>,
    mut shutdown: Shutdown,
) {
    let places = Arc::new(Semaphore::new(capacity));
    let kept_alive = Arc::new(Semaphore::new(KEPT_ALIVE));
    let refusals = Arc::new(Semaphore::new(REFUSALS));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = shutdown.begun() => return,
        };
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            // The client left while it waited. Windows reports that as a reset.
            Err(error) if matches!(error.kind(), ErrorKind::ConnectionAborted | ErrorKind::ConnectionReset) => continue,
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        let admit = || {
            let counted = allowances.as_ref().map(|allowances| allowances.connect(peer.ip())).transpose()?;
            let place = Arc::clone(&places).try_acquire_owned().or(Err(Refusal::Busy))?;
            Ok(Peer { address: peer.ip(), _admission: Arc::new((place, counted)) })
        };
        match admit() {
            Ok(peer) => {
                // The last quarter of the places is for pages that follow tables, not for idle connections.
                let has_spare_places = places.available_permits() >= capacity / 4;
                let keep_alive = Arc::clone(&kept_alive).try_acquire_owned().ok().filter(|_| has_spare_places);
                tokio::spawn(connection::serve(stream, peer, router.clone(), keep_alive, shutdown.clone()))
            }
            Err(refusal) => {
                tokio::spawn(connection::refuse(stream, refusal, Arc::clone(&refusals).try_acquire_owned().ok()))
            }
        };
    }
}
