use std::fmt::Display;

use baawa_engine::Cancelled;
use baawa_engine::sitting::OptionsError;
use baawa_rules::internal::{Cause, Coded, English, Fault};
use baawa_rules::record::{Diagnostic, TagError};
use baawa_rules::{IllegalMove, ParseError, printable};
use serde::Serialize;

const LONGEST_MESSAGE: usize = 500;

/// Why a request has no answer. As JSON it is `{"error": "bad-input", "message": "…", "causes": […]}`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// This is `cancelled` if the solver was stopped. Otherwise the request is wrong, and would be wrong again.
    error: &'static str,
    message: String,
    causes: Vec<Cause>,
}

baawa_rules::causes! {
    pub enum Objection;

    // Only a programmer can cause this one.
    "malformed", Malformed(cause: English) => "{cause}";
    "cancelled", Cancelled(cause: English) => "{cause}";
    "illegal-turn", IllegalTurn(number: usize, cause: IllegalMove) => "move {number} is illegal: {cause}";
    "no-such-round", NoSuchRound(round: usize) => "this match has no round {round}";
    "first-round-not-over", FirstRoundNotOver => "the first of its two rounds is not over";
    "no-passing", NoPassing(cause: English) => "{cause}";
    "idea-not-taught", IdeaNotTaught(cause: English) => "{cause}";
    "", Record(cause: Diagnostic) => "{cause}";
    "", Move(cause: IllegalMove) => "{cause}";
    "", Options(cause: OptionsError) => "{cause}";
    "", Notation(cause: ParseError) => "{cause}";
    "", Tag(cause: TagError) => "{cause}";
    "", Fault(cause: Fault) => "{cause}";
}

impl Error {
    pub(crate) fn malformed(cause: impl Display) -> Self {
        Objection::Malformed(English(cause.to_string())).into()
    }
}

impl From<Objection> for Error {
    fn from(objection: Objection) -> Self {
        let error = if matches!(objection, Objection::Cancelled(_)) { "cancelled" } else { "bad-input" };
        let message = printable(&objection.to_string()).chars().take(LONGEST_MESSAGE).collect();
        Self { error, message, causes: objection.causes() }
    }
}

impl From<Cancelled> for Error {
    fn from(cause: Cancelled) -> Self {
        Objection::Cancelled(English(cause.to_string())).into()
    }
}

macro_rules! bad_input_from {
    ($($cause:ty => $objection:ident),*) => {
        $(impl From<$cause> for Error {
            fn from(cause: $cause) -> Self {
                Objection::$objection(cause).into()
            }
        })*
    };
}

bad_input_from!(Diagnostic => Record, IllegalMove => Move, OptionsError => Options);
bad_input_from!(ParseError => Notation, TagError => Tag);
