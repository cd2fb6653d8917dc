//! The files of the browser app.

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use crate::refusal::Refusal;

pub async fn file(method: Method, uri: Uri, request: HeaderMap) -> Result<Response, Refusal> {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let is_served = !path.ends_with(".ts") && path.split('/').all(|part| !part.is_empty() && !part.starts_with('.'));
    let file = is_served.then(|| baawa_app::Files::get(path)).flatten().ok_or(Refusal::NotFound)?;
    if !matches!(method, Method::GET | Method::HEAD) {
        return Err(Refusal::WrongMethod);
    }

    // The tag is weak because the compressed form of the file has the same tag.
    let digest: String = file.metadata.sha256_hash()[..12].iter().map(|byte| format!("{byte:02x}")).collect();
    let caching = [(header::ETAG, format!("W/\"{digest}\"")), (header::CACHE_CONTROL, "no-cache".to_owned())];
    let known = request.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if known.is_some_and(|tags| tags.contains(&digest)) {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let content_type = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    Ok((caching, [(header::CONTENT_TYPE, content_type)], file.data).into_response())
}
