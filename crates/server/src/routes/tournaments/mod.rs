//! The handlers for tournaments.

pub mod entry;
pub mod organising;
pub mod reports;
