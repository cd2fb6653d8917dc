use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::net::TcpListener;
use tokio::runtime::Runtime;

use crate::Options;
use crate::error::Fault;
use crate::net::{self, address, shutdown};
use crate::registry::Registry;
use crate::routes::{self, Shared};

const SWEEP_EVERY: Duration = Duration::from_secs(60);

/// A server that has its port, and answers once it is [run](Server::run). It logs through `tracing`.
pub struct Server {
    listener: TcpListener,
    stop_signal: BoxFuture<'static, ()>,
    shared: Arc<Shared>,
    runtime: Runtime,
}

impl Server {
    /// Takes the port, and checks and opens the database.
    pub fn bind(options: &Options) -> Result<Self, Fault> {
        let runtime = Runtime::new().map_err(Fault::System)?;
        let _entered = runtime.enter();
        let listener = net::listen(&options.host, options.port)?;
        let address = listener.local_addr().map_err(Fault::System)?;
        #[cfg(unix)]
        shutdown::outlive_file_size_limit().map_err(Fault::System)?;
        let registry = Registry::open(options)?;
        let stop_signal = Box::pin(shutdown::signal().map_err(Fault::System)?);
        let shared = Arc::new(Shared::new(options, registry, address));
        Ok(Self { listener, stop_signal, shared, runtime })
    }

    /// The address of the app on this computer.
    pub fn url(&self) -> String {
        address::local_url(self.shared.address)
    }

    /// The addresses that other devices can open, the likeliest first. On loopback there are none.
    pub fn network_urls(&self) -> Vec<String> {
        address::network_urls(self.shared.address)
    }

    /// Serves until Ctrl-C or SIGTERM, then finishes the requests in progress.
    pub fn run(self) {
        let Self { listener, stop_signal, shared, runtime } = self;
        runtime.block_on(async {
            let capacity = net::make_room_for(shared.options.max_connections);
            // Behind a proxy every connection has the same address.
            let allowances = (!shared.options.behind_proxy).then(|| Arc::clone(&shared.allowances));
            let router = routes::router(Arc::clone(&shared));
            tokio::spawn(net::accept(listener, router, capacity, allowances, shared.shutdown.subscribe()));
            tracing::info!(address = %shared.address, version = env!("CARGO_PKG_VERSION"), "listening");
            tokio::select! {
                () = stop_signal => {}
                () = sweep_for_ever(&shared) => {}
            }
            shared.shutdown.stop_everything().await;
        });
        drop(runtime);
        drop(shared);
        tracing::info!("stopped");
    }
}

async fn sweep_for_ever(shared: &Shared) {
    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        shared.allowances.sweep();
        shared.registry.sweep();
    }
}
