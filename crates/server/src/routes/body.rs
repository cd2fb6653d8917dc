//! Reading a request's body within the limits on size, time and memory.

use axum::body::{Body, HttpBody};
use futures_util::StreamExt;
use futures_util::future::OptionFuture;
use serde::de::DeserializeOwned;
use tokio::time::{Duration, timeout};

use crate::limits;
use crate::refusal::Refusal;
use crate::upload_budget::Space;

/// Reads a JSON object, whatever the content type says. No body is the same as `{}`.
pub async fn json<T: DeserializeOwned>(body: Body) -> Result<T, Refusal> {
    match read(body, limits::BODY_BYTES, None).await?.trim_ascii() {
        [] => serde_json::from_slice(b"{}").map_err(Refusal::invalid),
        object @ [b'{', ..] => serde_json::from_slice(object).map_err(Refusal::invalid),
        _ => Err(Refusal::invalid("the body must be a JSON object")),
    }
}

/// Reads at most `limit` bytes. Past the ordinary limit they count against `space`.
pub async fn read(body: Body, limit: usize, space: Option<&Space>) -> Result<Vec<u8>, Refusal> {
    let declared = body.size_hint().lower();
    let mut chunks = body.into_data_stream();
    let collect = async {
        if declared > limit as u64 {
            return Err(Refusal::TooLarge(limit));
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = chunks.next().await {
            let chunk = chunk.map_err(|error| Refusal::Invalid(format!("the request broke off: {error}")))?;
            bytes.extend_from_slice(&chunk);
            if bytes.len() > limit {
                return Err(Refusal::TooLarge(limit));
            }
            if let Some(space) = space.filter(|_| bytes.len() > limits::BODY_BYTES) {
                space.grow_to(bytes.len());
            }
        }
        Ok(bytes)
    };
    let outcome = tokio::select! {
        outcome = timeout(limits::PATIENCE, collect) => outcome.or(Err(Refusal::TooSlow))?,
        Some(refusal) = OptionFuture::from(space.map(Space::lost)) => Err(refusal),
    };
    if outcome.is_err() {
        // Many clients read no answer until they have sent everything, and a reset would lose it.
        tokio::spawn(timeout(Duration::from_secs(2), chunks.all(|chunk| std::future::ready(chunk.is_ok()))));
    }
    outcome
}
