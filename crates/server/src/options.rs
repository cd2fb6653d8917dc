use std::path::PathBuf;
use std::time::Duration;

/// How to serve. Begin from [`Options::new`] and change the fields.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Options {
    /// The folder that holds the database. It is made if need be.
    pub data: PathBuf,
    /// The address or host name to listen on. Loopback by default.
    pub host: String,
    /// The port to listen on; 0 picks a free one.
    pub port: u16,
    /// Whether to take each client's address from the last entry of `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// The most tables that the database may hold.
    pub max_tables: u32,
    /// The most connections open at once.
    pub max_connections: u32,
    /// How many people may share an address. Every limit on one address grows with it.
    pub people_per_address: u32,
    /// On starting, delete each series of tables and each tournament that has been idle for this long.
    pub delete_idle: Option<Duration>,
}

impl Options {
    /// The defaults, with the database in this folder.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self {
            data: data.into(),
            host: "127.0.0.1".to_owned(),
            port: 4848,
            behind_proxy: false,
            max_tables: 100_000,
            max_connections: 10_000,
            people_per_address: 100,
            delete_idle: None,
        }
    }
}
