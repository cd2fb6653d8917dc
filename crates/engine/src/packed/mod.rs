//! The rules on a board that fits in one machine word. Tests check them against the seed-by-seed rules.

mod board;
mod round;
mod sowing;

pub(crate) use board::{Board, LANE_BITS, Lanes, ONES, rotate_back};
pub use round::PackedRound;
pub(crate) use sowing::Sower;
