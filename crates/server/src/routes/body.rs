//! Reading a request's body within the limits on size, time and memory.

use axum::body::{Body, HttpBody};
use axum::extract::{FromRequest, Request};
use futures_util::StreamExt;
use futures_util::future::OptionFuture;
use serde::de::DeserializeOwned;
use tokio::time::{Duration, timeout};

use crate::limits;
use crate::refusal::Refusal;
use crate::upload_budget::Upload;

/// A request's body, read as a JSON object of at most `LIMIT` bytes.
pub struct Ask<T, const LIMIT: usize = { limits::BODY_BYTES }>(pub T);

impl<T: DeserializeOwned, S: Sync, const LIMIT: usize> FromRequest<S> for Ask<T, LIMIT> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        parse(&read(request.into_body(), LIMIT, None).await?).map(Self)
    }
}

/// The content type is ignored, and an empty body is the same as `{}`.
fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Refusal> {
    match bytes.trim_ascii() {
        [] => parse(b"{}"),
        object @ [b'{', ..] => serde_json::from_slice(object).map_err(Refusal::invalid),
        _ => Err(Refusal::invalid("the body must be a JSON object")),
    }
}

/// Reads at most `limit` bytes. A body that is larger than the ordinary limit counts against the budget of `upload`.
pub async fn read(body: Body, limit: usize, upload: Option<&Upload<'_>>) -> Result<Vec<u8>, Refusal> {
    let declared = body.size_hint().lower();
    let mut chunks = body.into_data_stream();
    let collect = async {
        if declared > limit as u64 {
            return Err(Refusal::TooLarge(limit >> 10));
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|error| Refusal::invalid(format!("the request broke off: {error}")))?;
            bytes.extend_from_slice(&chunk);
            if bytes.len() > limit {
                return Err(Refusal::TooLarge(limit >> 10));
            }
            if let Some(upload) = upload.filter(|_| bytes.len() > limits::BODY_BYTES) {
                upload.grow_to(bytes.len());
            }
        }
        Ok(bytes)
    };
    let outcome = tokio::select! {
        outcome = timeout(limits::PATIENCE, collect) => outcome.or(Err(Refusal::TooSlow))?,
        Some(refusal) = OptionFuture::from(upload.map(Upload::evicted)) => Err(refusal),
    };
    if outcome.is_err() {
        // Read the rest for a while. Many clients send everything before they read, and a reset would lose the answer.
        tokio::spawn(timeout(Duration::from_secs(2), chunks.all(|chunk| std::future::ready(chunk.is_ok()))));
    }
    outcome
}
