//! The reasons for which the server refuses a request.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use baawa_rules::{IllegalMove, Seat};
use serde::Serialize;

use crate::limits::{ENGINE_TIME, EVENTS, NAME, PATIENCE};

/// Defines [`Refusal`] from rows. A row has the HTTP status, the name that programs rely on, the variant, and the
/// message for people, written as the arguments of `format!`.
macro_rules! refusals {
    ($($status:literal $name:literal $variant:ident $(($field:ident: $type:ty))? => $($message:expr),+;)+) => {
        #[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
        #[error("{}", self.answer().message)]
        pub enum Refusal {
            $($variant $(($type))?),+
        }

        impl Refusal {
            pub fn answer(&self) -> Answer {
                match self {
                    $(Self::$variant $(($field))? => {
                        Answer { status: $status, error: $name, message: format!($($message),+) }
                    })+
                }
            }
        }
    };
}

refusals! {
    // These can answer any request.
    403 "cross-site" CrossSite => "pages of other sites may not use this server";
    404 "not-found" NotFound => "there is nothing at this address";
    405 "wrong-method" WrongMethod => "this address does not take that method";
    408 "too-slow" TooSlow => "the request did not arrive within {} seconds", PATIENCE.as_secs();
    413 "too-large" TooLarge(limit: usize) => "the request is larger than the limit of {} KiB", limit >> 10;
    422 "invalid" Invalid(cause: String) => "{cause}";
    429 "too-many-requests" TooManyRequests => "too many requests from this address: wait a moment";
    429 "too-many-connections" TooManyConnections => "too many connections from this address: close some pages";
    500 "internal" Internal => "the server failed: its log has the cause";
    503 "busy" Busy => "the server is busy: try again in a moment";
    503 "out-of-time" OutOfTime => "the engine found no answer within {} seconds", ENGINE_TIME.as_secs();

    // These are about tables.
    401 "no-token" NoToken => "the token is missing or holds nothing here: send it as 'Authorization: Bearer TOKEN'";
    403 "wrong-invite" WrongInvite => "that is not this table's invite";
    403 "not-your-turn" NotYourTurn(mover: Seat) => "it is {mover}'s turn";
    403 "not-playing" NotPlaying => "this seat is no longer in the match";
    403 "in-tournament" InTournament => "this table belongs to a tournament, whose organiser decides that";
    404 "no-table" NoTable => "there is no such table on this server";
    409 "full" Full => "the seat is taken, or the table is full";
    409 "wrong-turn" WrongTurn(turn: u32) => "the table is at turn {turn}";
    409 "over" Over => "the match is over";
    409 "no-time-left" NoTimeLeft => "this seat has run out of time";
    409 "not-over" NotOver => "the match is not over";
    409 "no-take-back" NoTakeBack(cause: &'static str) => "{cause}";
    409 "too-long" TooLong => "the table has reached its limit of {EVENTS} events: resign to end the match";
    409 "under-way" UnderWay(advice: &'static str) => "{advice}";
    409 "seat-empty" SeatEmpty =>
        "a seat is empty, so the table stays open for whoever types its code: free a seat instead";
    413 "long-name" LongName => "a name or title may have at most {NAME} characters";
    422 "illegal-move" IllegalMove(cause: IllegalMove) => "{cause}";
    429 "too-many-tables" TooManyTables => "too many tables were opened from this address within the hour";
    500 "damaged" Damaged => "what the server holds of this is damaged: its log tells whoever runs it what to do";
    503 "no-room" NoRoom => "the server holds as many tables as it may";
    503 "storage" Storage => "the server could not save this, so nothing has changed: its disk may be full";

    // These are about tournaments.
    403 "not-organiser" NotOrganiser => "only the organiser may do that";
    404 "no-tournament" NoTournament => "there is no such tournament on this server";
    409 "unfinished" Unfinished(round: usize) =>
        "round {round} is unfinished: wait for its games, or enter their results";
    409 "wrong-round" WrongRound(next: usize) => "the next round is round {next}";
    409 "no-more-rounds" NoMoreRounds => "the tournament has had all of its rounds";
    409 "no-pairing" NoPairing(cause: &'static str) => "{cause}";
}

/// The status and the JSON body that a refusal is sent as.
#[derive(Serialize)]
pub struct Answer {
    #[serde(skip)]
    status: u16,
    error: &'static str,
    message: String,
}

impl Refusal {
    pub fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    pub fn name(&self) -> &'static str {
        self.answer().error
    }

    pub fn status(&self) -> StatusCode {
        StatusCode::from_u16(self.answer().status).expect("every row has a valid status")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status(), Json(self.answer())).into_response();
        let advice = match self {
            Self::NoToken => Some((header::WWW_AUTHENTICATE, "Bearer")),
            Self::TooManyRequests | Self::TooManyConnections | Self::Busy => Some((header::RETRY_AFTER, "1")),
            Self::TooManyTables => Some((header::RETRY_AFTER, "600")),
            _ => None,
        };
        response.headers_mut().extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!(%error, "a task failed");
        Self::Internal
    }
}
