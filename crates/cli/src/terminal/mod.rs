//! The game in a terminal: full screen, or as lines of text.

#[allow(dead_code)]
mod diagram;

#[allow(unused_imports)]
pub use diagram::diagram;
