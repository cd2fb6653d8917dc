use std::fmt::Display;

use baawa_engine::Cancelled;
use baawa_engine::sitting::OptionsError;
use baawa_rules::record::{Diagnostic, TagError};
use baawa_rules::{IllegalMove, ParseError, printable};
use serde::Serialize;

const LONGEST_MESSAGE: usize = 500;

/// Why a request has no answer. As JSON it is `{"error": "bad-input", "message": "…"}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    #[serde(rename = "error")]
    kind: ErrorKind,
    message: String,
}

/// Whose fault an [`Error`] is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// The request is wrong, and would be wrong again.
    BadInput,
    /// The solver was stopped before it had the answer.
    Cancelled,
}

impl Error {
    /// Whether the request was wrong or the search was stopped.
    pub const fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn bad_input(cause: impl Display) -> Self {
        let message = printable(&cause.to_string()).chars().take(LONGEST_MESSAGE).collect();
        Self { kind: ErrorKind::BadInput, message }
    }
}

impl From<Cancelled> for Error {
    fn from(cause: Cancelled) -> Self {
        Self { kind: ErrorKind::Cancelled, message: cause.to_string() }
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
