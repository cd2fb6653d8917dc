//! The handlers for tournaments.

pub mod entry;
pub mod form;
pub mod organising;
pub mod reports;
pub mod rounds;
