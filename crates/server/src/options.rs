use std::path::PathBuf;
use std::time::Duration;

use clap::builder::TypedValueParser;
use clap::{Parser, value_parser};

/// The server's settings, which are also options of `baawa serve`. Each field's comment is its help.
#[derive(Debug, Clone, Parser)]
pub struct Options {
    /// The folder of the database, which is made if it is missing
    #[arg(skip)]
    pub data: PathBuf,
    /// The address to listen on; 0.0.0.0 lets in other devices on the network
    #[arg(long, default_value = "127.0.0.1")]
    pub host: String,
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 4848)]
    pub port: u16,
    /// Also offer the translation in this folder of .ftl files, which is named for its language, such as ak
    #[arg(long, value_name = "DIR")]
    pub translation: Vec<PathBuf>,
    /// Take each client's address from the X-Forwarded-For header of a proxy
    #[arg(long, help_heading = "Hosting")]
    pub behind_proxy: bool,
    /// The most tables to keep; past it no new one can be opened
    #[arg(long, value_name = "N", default_value_t = 100_000, help_heading = "Hosting")]
    pub max_tables: u32,
    /// The most connections open at once
    #[arg(long, value_name = "N", default_value_t = 10_000, help_heading = "Hosting")]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub max_connections: u32,
    /// How many people may share one address; the limits on an address grow with it
    #[arg(long, value_name = "N", default_value_t = 100, help_heading = "Hosting")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub people_per_address: u32,
    /// On starting, delete each series of tables, and each tournament, in which nothing has happened for this many days
    #[arg(long, value_name = "DAYS", help_heading = "Hosting")]
    #[arg(value_parser = value_parser!(u32).range(1..).map(|days| Duration::from_hours(24) * days))]
    pub delete_idle: Option<Duration>,
}

impl Options {
    /// The default settings, with the database in this folder.
    pub fn new(data: impl Into<PathBuf>) -> Self {
        Self { data: data.into(), ..Self::parse_from(["serve"]) }
    }
}
