//! The rules on a board that fits one machine word. Tests hold them equal to the seed-by-seed ones.

mod board;
mod round;
mod sowing;

pub(crate) use board::{Board, LANE_BITS, Lanes, ONES, rotate_back};
pub use round::PackedRound;
pub(crate) use sowing::Sower;
