//! Every way in which a request is turned down, with its status and its words.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use baawa_rules::{IllegalMove, Seat};
use serde::Serialize;

use crate::limits;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is nothing at this address")]
    NotFound,
    #[error("this address does not take that method")]
    WrongMethod,
    #[error("pages of other sites may not use this server")]
    CrossSite,
    #[error("{0}")]
    Invalid(String),
    #[error("the request is larger than the limit of {} KiB", .0 >> 10)]
    TooLarge(usize),
    #[error("the request did not arrive within {} seconds", limits::PATIENCE.as_secs())]
    TooSlow,
    #[error("too many requests from this address: wait a moment")]
    TooManyRequests,
    #[error("too many connections from this address: close some pages")]
    TooManyConnections,
    #[error("the server is busy: try again in a moment")]
    Busy,
    #[error("the engine found no answer within {} seconds", limits::ENGINE_TIME.as_secs())]
    OutOfTime,
    #[error("the server failed: its log has the cause")]
    Internal,

    #[error("there is no such table on this server")]
    NoTable,
    #[error("the token is missing or holds nothing here: send it as 'Authorization: Bearer TOKEN'")]
    NoToken,
    #[error("that is not this table's invite")]
    WrongInvite,
    #[error("the seat is taken, or the table is full")]
    Full,
    #[error("it is {0}'s turn")]
    NotYourTurn(Seat),
    #[error("this seat is no longer in the match")]
    NotPlaying,
    #[error("the table is at turn {0}")]
    WrongTurn(u32),
    #[error("{0}")]
    IllegalMove(IllegalMove),
    #[error("the match is over")]
    Over,
    #[error("the match is not over")]
    NotOver,
    #[error("{0}")]
    NoTakeBack(&'static str),
    #[error("the table has reached its limit of {} events: resign to end the match", limits::EVENTS)]
    TooLong,
    #[error("a name or title may have at most {} characters", limits::NAME)]
    LongName,
    #[error("too many tables were opened from this address within the hour")]
    TooManyTables,
    #[error("the server holds as many tables as it may")]
    NoRoom,
    #[error("the server could not save this, so nothing has changed: its disk may be full")]
    Storage,
    #[error("what the server holds of this is damaged: its log tells whoever runs it what to do")]
    Damaged,
    #[error("{0}")]
    UnderWay(&'static str),
    #[error("this table belongs to a tournament, whose organiser decides that")]
    InTournament,
    #[error("a seat is empty, so the table stays open for whoever types its code: free a seat instead")]
    SeatEmpty,

    #[error("there is no such tournament on this server")]
    NoTournament,
    #[error("only the organiser may do that")]
    NotOrganiser,
    #[error("round {0} is unfinished: wait for its games, or enter their results")]
    Unfinished(usize),
    #[error("the next round is round {0}")]
    WrongRound(usize),
    #[error("the tournament has had all of its rounds")]
    NoMoreRounds,
    #[error("{0}")]
    NoPairing(&'static str),
}

impl Refusal {
    /// The status, and a name that programs can rely on.
    fn kind(&self) -> (StatusCode, &'static str) {
        match self {
            Self::CrossSite => (StatusCode::FORBIDDEN, "cross-site"),
            Self::NotFound => (StatusCode::NOT_FOUND, "not-found"),
            Self::WrongMethod => (StatusCode::METHOD_NOT_ALLOWED, "wrong-method"),
            Self::TooSlow => (StatusCode::REQUEST_TIMEOUT, "too-slow"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too-large"),
            Self::Invalid(_) => (StatusCode::UNPROCESSABLE_ENTITY, "invalid"),
            Self::TooManyRequests => (StatusCode::TOO_MANY_REQUESTS, "too-many-requests"),
            Self::TooManyConnections => (StatusCode::TOO_MANY_REQUESTS, "too-many-connections"),
            Self::Internal => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
            Self::Busy => (StatusCode::SERVICE_UNAVAILABLE, "busy"),
            Self::OutOfTime => (StatusCode::SERVICE_UNAVAILABLE, "out-of-time"),

            Self::NoToken => (StatusCode::UNAUTHORIZED, "no-token"),
            Self::WrongInvite => (StatusCode::FORBIDDEN, "wrong-invite"),
            Self::NotYourTurn(_) => (StatusCode::FORBIDDEN, "not-your-turn"),
            Self::NotPlaying => (StatusCode::FORBIDDEN, "not-playing"),
            Self::NoTable => (StatusCode::NOT_FOUND, "no-table"),
            Self::Full => (StatusCode::CONFLICT, "full"),
            Self::WrongTurn(_) => (StatusCode::CONFLICT, "wrong-turn"),
            Self::Over => (StatusCode::CONFLICT, "over"),
            Self::NotOver => (StatusCode::CONFLICT, "not-over"),
            Self::NoTakeBack(_) => (StatusCode::CONFLICT, "no-take-back"),
            Self::TooLong => (StatusCode::CONFLICT, "too-long"),
            Self::LongName => (StatusCode::PAYLOAD_TOO_LARGE, "long-name"),
            Self::IllegalMove(_) => (StatusCode::UNPROCESSABLE_ENTITY, "illegal-move"),
            Self::TooManyTables => (StatusCode::TOO_MANY_REQUESTS, "too-many-tables"),
            Self::NoRoom => (StatusCode::SERVICE_UNAVAILABLE, "no-room"),
            Self::Storage => (StatusCode::SERVICE_UNAVAILABLE, "storage"),
            Self::Damaged => (StatusCode::INTERNAL_SERVER_ERROR, "damaged"),
            Self::UnderWay(_) => (StatusCode::CONFLICT, "under-way"),
            Self::InTournament => (StatusCode::FORBIDDEN, "in-tournament"),
            Self::SeatEmpty => (StatusCode::CONFLICT, "seat-empty"),

            Self::NoTournament => (StatusCode::NOT_FOUND, "no-tournament"),
            Self::NotOrganiser => (StatusCode::FORBIDDEN, "not-organiser"),
            Self::Unfinished(_) => (StatusCode::CONFLICT, "unfinished"),
            Self::WrongRound(_) => (StatusCode::CONFLICT, "wrong-round"),
            Self::NoMoreRounds => (StatusCode::CONFLICT, "no-more-rounds"),
            Self::NoPairing(_) => (StatusCode::CONFLICT, "no-pairing"),
        }
    }

    pub fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }

    pub fn name(&self) -> &'static str {
        self.kind().1
    }

    pub fn status(&self) -> StatusCode {
        self.kind().0
    }

    pub fn answer(&self) -> Answer {
        Answer { error: self.name(), message: self.to_string() }
    }
}

#[derive(Serialize)]
pub struct Answer {
    error: &'static str,
    message: String,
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
