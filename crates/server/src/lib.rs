//! The server behind `baawa serve`: the browser app, tables for distant players, and tournaments.
//!
//! ```no_run
//! let server = baawa_server::Server::bind(&baawa_server::Options::new("data"))?;
//! println!("{}", server.url());
//! server.run();
//! # Ok::<(), baawa_server::Error>(())
//! ```

mod allowance;
mod error;
mod fair_queue;
mod limits;
mod names;
mod net;
mod options;
mod patch;
mod refusal;
mod registry;
mod reviewer;
mod routes;
mod secret;
mod server;
mod solvers;
mod store;
mod table;
mod tournament;
#[cfg(test)]
mod typescript;
mod upload_budget;

pub use error::Error;
pub use options::Options;
pub use server::Server;
pub use store::{Copied, backup};

/// Takes a lock even if a panic poisoned it. That is safe because no lock here guards a change made in several steps.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}
