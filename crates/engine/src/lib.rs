//! Exact values, computer players and a coach for Ba-awa.
//!
//! ```
//! use baawa_engine::Solver;
//! use baawa_rules::{Players, Position, Round, Rules};
//!
//! let opening = Round::new(Position::start(Players::Two), Rules::default());
//! let analysis = Solver::new().analyse(&opening)?;
//! assert_eq!(analysis.score.to_string(), "28-20");
//! assert_eq!(analysis.best_moves().map(|best| best.pit.letter()).collect::<String>(), "A");
//! # Ok::<(), baawa_engine::Cancelled>(())
//! ```

mod analysis;
mod best_play;
pub mod coach;
mod computer;
mod level;
mod lookahead;
mod outlook;
mod packed;
mod perfect;
#[doc(hidden)]
pub mod plain;
#[doc(hidden)]
pub mod proof;
mod random;
mod rule_effects;
#[doc(hidden)]
pub mod samples;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod sitting;
mod solver;
#[doc(hidden)]
pub mod strategy;
mod text_forms;

pub use analysis::{Analysis, MoveValue};
pub use computer::Computer;
pub use level::{Level, UnknownLevel};
#[doc(hidden)]
pub use packed::PackedRound;
#[doc(hidden)]
pub use random::Random;
pub use solver::{Cancelled, Solver};

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct Readme;

/// What the project's front ends share. No part of the stable interface.
#[doc(hidden)]
pub mod internal {
    pub use crate::coach::attempt::{Attempt, Merit, SecondTry};
    pub use crate::coach::fact::Fact;
    pub use crate::coach::hint::Hint;
    pub use crate::coach::mistakes::Mistakes;
    pub use crate::coach::theme::Theme;
    pub use crate::solver::Weights;
}
