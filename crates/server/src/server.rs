use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::Options;
use crate::error::Error;
use crate::net::{self, address, shutdown};
use crate::registry::Registry;
use crate::routes::{self, Shared};

const CLEAN_UP_INTERVAL: Duration = Duration::from_secs(60);
/// The first requests wait this long for `--delete-idle`, because a request for an idle table would keep that table.
const WAIT_FOR_DELETION: Duration = Duration::from_millis(500);

/// A server that has its port, and answers once it is [run](Server::run). It logs through `tracing`.
pub struct Server {
    listener: TcpListener,
    stop_signal: BoxFuture<'static, ()>,
    shared: Arc<Shared>,
    runtime: Runtime,
}

impl Server {
    /// Takes the port, and checks and opens the database.
    pub fn bind(options: &Options) -> Result<Self, Error> {
        let runtime = Runtime::new().map_err(Error::System)?;
        let _entered = runtime.enter();
        let listener = net::listen(&options.host, options.port)?;
        let address = listener.local_addr().map_err(Error::System)?;
        #[cfg(unix)]
        shutdown::survive_file_size_limit().map_err(Error::System)?;
        let registry = Registry::open(options)?;
        let stop_signal = Box::pin(shutdown::signal().map_err(Error::System)?);
        let shared = Arc::new(Shared::new(options, registry, address).map_err(Error::System)?);
        Ok(Self { listener, stop_signal, shared, runtime })
    }

    /// The address of the app on this computer.
    pub fn url(&self) -> String {
        address::local_url(self.shared.address)
    }

    /// The addresses that other devices can open, the likeliest first. A server on loopback has none.
    pub fn network_urls(&self) -> Vec<String> {
        address::network_urls(self.shared.address)
    }

    /// Serves until it is told to stop, as by Ctrl-C, then finishes the requests in progress.
    pub fn run(self) {
        let Self { listener, stop_signal, shared, runtime } = self;
        runtime.block_on(async {
            let capacity = net::raise_file_limit(shared.options.max_connections);
            // Behind a proxy every connection has the same address.
            let allowances = (!shared.options.behind_proxy).then(|| Arc::clone(&shared.allowances));
            let router = routes::router(Arc::clone(&shared));
            tracing::info!(address = %shared.address, version = env!("CARGO_PKG_VERSION"), "listening");
            let replay = tokio::spawn(Arc::clone(&shared.registry).replay_stored(shared.options.clone()));
            if shared.options.delete_idle.is_some() {
                let _ = tokio::time::timeout(WAIT_FOR_DELETION, replay).await;
            }
            tokio::spawn(net::accept(listener, router, capacity, allowances, shared.shutdown.subscribe()));
            tokio::select! {
                () = stop_signal => {}
                () = clean_up_for_ever(&shared) => {}
            }
            shared.shutdown.stop_everything().await;
        });
        drop(runtime);
        drop(shared);
        tracing::info!("stopped");
    }
}

async fn clean_up_for_ever(shared: &Shared) {
    loop {
        tokio::time::sleep(CLEAN_UP_INTERVAL).await;
        shared.allowances.forget_idle_addresses();
        shared.registry.drop_unused();
    }
}
