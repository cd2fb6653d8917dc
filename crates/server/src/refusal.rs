//! Every way in which a request is turned down, with its status and its words.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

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
        }
    }

    pub fn status(&self) -> StatusCode {
        self.kind().0
    }

    pub fn to_json(&self) -> serde_json::Value {
        json!({ "error": self.kind().1, "message": self.to_string() })
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status(), Json(self.to_json())).into_response();
        if matches!(self, Self::TooManyRequests | Self::TooManyConnections | Self::Busy) {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        response
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(error: tokio::task::JoinError) -> Self {
        tracing::error!(%error, "a task failed");
        Self::Internal
    }
}
