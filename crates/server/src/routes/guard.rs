//! The middleware around every request. It applies the address's rate limit, adds security headers, and logs.

use std::time::Instant;

use axum::Extension;
use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::State;
use crate::net::{Peer, forwarded};
use crate::refusal::Refusal;

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; object-src 'none'";

/// These headers are added to every answer that does not set them itself.
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

pub async fn guard(shared: State, Extension(peer): Extension<Peer>, mut request: Request, next: Next) -> Response {
    let started = Instant::now();
    let client =
        shared.options.behind_proxy.then(|| forwarded::client(request.headers())).flatten().unwrap_or(peer.address);
    request.extensions_mut().insert(client);
    let method = request.method().clone();
    // The log has the route's pattern and never the path, because anyone with a table's id can watch that table.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let is_cross_site =
        route.is_some() && request.headers().get("sec-fetch-site").is_some_and(|site| site == "cross-site");

    let admitted = if is_cross_site { Err(Refusal::CrossSite) } else { shared.allowances.request(client) };
    let mut response = match admitted {
        Ok(()) => next.run(request).await,
        Err(refusal) => refusal.into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    // A page that is still open from before an upgrade sees this header, and reloads itself.
    response.headers_mut().insert("baawa-app", shared.app.version.clone());
    tracing::debug!(
        %client,
        %method,
        route = route.as_ref().map_or("app", MatchedPath::as_str),
        status = response.status().as_u16(),
        microseconds = started.elapsed().as_micros() as u64,
        "request"
    );
    response
}
