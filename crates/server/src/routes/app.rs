//! The files of the browser app.

use std::io;
use std::path::PathBuf;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use baawa_app::App;
use baawa_app::languages::Languages;
use baawa_rules::printable;

use super::State;
use crate::refusal::Refusal;

/// The worker has no page to attack, and must compile WebAssembly. Safari 15 knows only `unsafe-eval` for that.
const WORKER_POLICY: &str = "default-src 'none'; script-src 'wasm-unsafe-eval' 'unsafe-eval'";

/// The app, in a form that many answers can share without copying it.
pub struct Served {
    pub version: HeaderValue,
    code_folder: String,
    files: std::collections::HashMap<String, Bytes>,
}

impl Served {
    /// The program's own app, with the translations in these folders too. What is wrong or missing in them is logged.
    pub fn new(translations: &[PathBuf]) -> io::Result<Self> {
        let mut languages = Languages::embedded();
        for folder in translations {
            let unreadable = |cause| io::Error::other(format!("cannot use {}: {cause}", folder.display()));
            for remark in languages.add_folder(folder).map_err(unreadable)? {
                tracing::warn!("{}", printable(&remark));
            }
        }
        let App { version, files } = App::embedded(&languages)?;
        Ok(Self {
            code_folder: format!("{version}/"),
            version: version.try_into().expect("a version has only letters, digits and a dash"),
            files: files.into_iter().map(|(name, content)| (name, content.into())).collect(),
        })
    }
}

pub async fn file(shared: State, method: Method, uri: Uri, request: HeaderMap) -> Result<Response, Refusal> {
    let app = &shared.app;
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let content = app.files.get(path).ok_or(Refusal::NotFound)?;
    if !matches!(method, Method::GET | Method::HEAD) {
        return Err(Refusal::WrongMethod);
    }

    // The tag is weak because the compressed form of the file has the same tag.
    let tag = format!("W/\"{}\"", app.code_folder);
    let is_known = request.get_all(header::IF_NONE_MATCH).iter().any(|known| known == &tag);
    let code = path.strip_prefix(&app.code_folder);
    let lifetime = if code.is_some() { "public, max-age=31536000, immutable" } else { "no-cache" };
    let caching = [(header::ETAG, tag), (header::CACHE_CONTROL, lifetime.to_owned())];
    if is_known {
        return Ok((StatusCode::NOT_MODIFIED, caching).into_response());
    }
    let content_type = match mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream") {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    let special = match (path, code) {
        (_, Some("worker.js")) => Some([(header::CONTENT_SECURITY_POLICY, WORKER_POLICY)]),
        // The one-file game is for keeping. It would not run under this server's policy.
        ("baawa.html", _) => Some([(header::CONTENT_DISPOSITION, "attachment")]),
        _ => None,
    };
    Ok((caching, special, [(header::CONTENT_TYPE, content_type)], content.clone()).into_response())
}
