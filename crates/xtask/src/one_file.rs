//! `baawa.html`: the whole app in one page, which needs no other file and no network.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use baawa_app::{CODE_FOLDER, Files};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::read::GzEncoder;
use sha2::{Digest, Sha256};

use crate::site::replaced;

/// A file of this size can still be sent in a chat over a poor connection.
const LARGEST: usize = 1_500_000;

/// Puts the files of the build `OneFile` inside its `index.html`.
pub fn page(files: &Files) -> Result<String> {
    let text = |name: &str| -> Result<&str> { Ok(str::from_utf8(files.get(name).context("a file is missing")?)?) };
    let [check, styles, main, worker] =
        [text("app/check.js")?, text("app/all.css")?, text("app/main.js")?, text("app/worker.js")?];
    let ends_early = |code: &str| ["</script", "</style", "<!--"].iter().any(|mark| code.contains(mark));
    ensure!(![check, styles, main, worker].into_iter().any(ends_early), "the code has text that would end its element");

    // The policy allows exactly this code, by its hashes. The worker inherits the policy, and needs WebAssembly.
    let hash = |code: &str| format!("'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(code)));
    let policy = format!(
        "default-src 'none'; script-src {} {} 'wasm-unsafe-eval'; style-src {}; img-src data:; worker-src blob:",
        hash(check),
        hash(main),
        hash(styles)
    );
    let icon = format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(text("images/icon.svg")?));
    let as_text = |id: &str, text: &str| format!(r#"<script id="{id}" type="text/plain">{text}</script>"#);
    let mut scripts = as_text("worker", worker);
    // `codeFile` in the app reads these.
    for (name, content) in files.iter().filter(|(name, _)| name.ends_with(".wasm") || name.ends_with(".json")) {
        let mut compressed = Vec::new();
        GzEncoder::new(content.as_slice(), Compression::best()).read_to_end(&mut compressed)?;
        scripts += &as_text(name.trim_start_matches(CODE_FOLDER), &BASE64_STANDARD.encode(compressed));
    }
    scripts += &format!(r#"<script type="module">{main}</script>"#);
    let mut page = text("index.html")?.to_owned();
    for (old, new) in [
        ("default-src 'self'", policy),
        ("images/icon.svg", icon),
        (r#"<link rel="apple-touch-icon" href="images/icon-192.png">"#, String::new()),
        (r#"<link rel="manifest" href="app.webmanifest">"#, String::new()),
        (r#"<script src="app/check.js"></script>"#, format!("<script>{check}</script>")),
        (r#"<link rel="stylesheet" href="app/all.css">"#, format!("<style>{styles}</style>")),
        (r#"<script type="module" src="app/main.js"></script>"#, scripts),
    ] {
        page = replaced(&page, old, &new)?;
    }
    ensure!(page.len() < LARGEST, "baawa.html has {} bytes, and must have fewer than {LARGEST}", page.len());
    Ok(page)
}
