//! Telling every task that the server is stopping, and waiting for them.

use std::io;

use tokio::sync::watch;

use crate::limits;

/// Tells a task that the server is stopping. The server waits, up to a time limit, until every `Shutdown` is dropped.
#[derive(Clone)]
pub struct Shutdown(watch::Receiver<bool>);

impl Shutdown {
    pub async fn begun(&mut self) {
        // An error means that the trigger has been dropped, so the server has stopped already.
        let _ = self.0.wait_for(|&begun| begun).await;
    }
}

#[derive(Clone, Default)]
pub struct Trigger(watch::Sender<bool>);

impl Trigger {
    pub fn subscribe(&self) -> Shutdown {
        Shutdown(self.0.subscribe())
    }

    pub async fn stop_everything(&self) {
        self.0.send_replace(true);
        if tokio::time::timeout(limits::SHUTDOWN, self.0.closed()).await.is_err() {
            tracing::warn!(connections = self.0.receiver_count(), "cutting off unfinished requests");
        }
    }
}

/// Waits for Ctrl-C or SIGTERM. It listens from this call on, so no signal is missed before the first poll.
#[cfg(unix)]
pub fn signal() -> io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Catches SIGXFSZ, so that a write past the limit on file size fails as on a full disk, and does not end the process.
#[cfg(unix)]
pub fn survive_file_size_limit() -> io::Result<()> {
    tokio::signal::unix::signal(tokio::signal::unix::SignalKind::from_raw(libc::SIGXFSZ)).map(drop)
}

/// Waits for Ctrl-C, Ctrl-Break, the closing of the window, log-off or shutdown. After each of the last three, Windows
/// leaves the process five seconds, which is more than [`limits::SHUTDOWN`].
#[cfg(windows)]
pub fn signal() -> io::Result<impl Future<Output = ()> + Send> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_logoff, ctrl_shutdown};

    let (mut interrupt, mut ctrl_break, mut close) = (ctrl_c()?, ctrl_break()?, ctrl_close()?);
    let (mut log_off, mut shut_down) = (ctrl_logoff()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = ctrl_break.recv() => {}
            _ = close.recv() => {}
            _ = log_off.recv() => {}
            _ = shut_down.recv() => {}
        }
    })
}
