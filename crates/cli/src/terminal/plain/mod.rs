//! The game as lines of text, for screen readers and scripts.

mod console;
mod menu;
mod play;
pub mod puzzle;
pub mod retry;

pub use console::Console;
pub use play::PlainMatch;
