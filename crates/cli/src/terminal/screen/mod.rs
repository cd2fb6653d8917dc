//! The game on the whole screen.

mod animation;
mod blocks;
mod board;
mod canvas;
mod display;
mod geometry;
mod menu;
mod pager;
mod palette;
mod play;
pub mod puzzle;
mod retry;
pub mod review;
#[cfg(all(test, unix))]
mod tests;
mod tty;
mod view;

pub use animation::Speed;
pub use display::Display;
pub use play::ScreenMatch;
