//! `baawa serve` and `baawa backup`, driven as real processes over loopback.

mod app;
mod client;
mod clocks;
mod database;
mod durability;
mod fairness;
mod follower;
mod launch;
mod limits;
mod live;
mod play;
mod round_endings;
mod seats;
mod series;
mod server;
mod tournaments;
