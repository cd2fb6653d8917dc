use std::fmt::Display;

use baawa_engine::Cancelled;
use baawa_engine::sitting::OptionsError;
use baawa_rules::record::{Diagnostic, TagError};
use baawa_rules::{IllegalMove, ParseError, printable};
use serde::Serialize;

const LONGEST_MESSAGE: usize = 500;

/// Why a request has no answer. As JSON it is `{"error": "bad-input", "message": "…"}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "error", content = "message", rename_all = "kebab-case")]
#[error("{0}")]
pub enum Error {
    /// The request is wrong, and would be wrong again.
    BadInput(String),
    /// The solver was stopped before it had the answer.
    Cancelled(String),
}

impl Error {
    pub(crate) fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(printable(&cause.to_string()).chars().take(LONGEST_MESSAGE).collect())
    }
}

impl From<Cancelled> for Error {
    fn from(cause: Cancelled) -> Self {
        Self::Cancelled(cause.to_string())
    }
}

macro_rules! bad_input_from {
    ($($cause:ty),*) => {
        $(impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Self::bad_input(cause)
            }
        })*
    };
}

bad_input_from!(Diagnostic, IllegalMove, OptionsError, ParseError, TagError);
