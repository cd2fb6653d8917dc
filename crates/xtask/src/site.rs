//! The builds of the browser app that have the WebAssembly engine: the static site, the one-file game, and the files
//! that a downloaded program serves.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use baawa_app::languages::Languages;
use baawa_app::{App, CODE_FOLDER, Files, read_folder, without_code};

use crate::bundle::{Build, Bundler};
use crate::one_file;

pub const ONE_FILE: &str = "baawa.html";
const SERVICE_WORKER: &str = "offline.js";
/// These files have the words of the screens that need a server.
const SERVER_WORDS: [&str; 3] = ["server-refusals.ftl", "tables.ftl", "tournaments.ftl"];

/// Writes the static site, with the one-file game, to `folder`. It also writes the files for a program to carry, and
/// returns their folder. That folder is the value for `BAAWA_APP` when the program is compiled.
pub fn build(root: &Path, target: &Path, folder: &Path) -> Result<PathBuf> {
    let is_free = fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none());
    ensure!(
        is_free || folder.join(SERVICE_WORKER).exists(),
        "{} holds something other than an earlier build of the site: choose an empty folder",
        folder.display()
    );
    let target = std::path::absolute(target)?;
    let bundler = Bundler::new(root, &target)?;
    let source = read_folder(&root.join("crates/app/www"))?;
    let one_file = one_file::page(&with_languages(files_of(Build::OneFile, &source, &bundler)?)?)?;

    let App { version, files: mut site } = App::versioned(with_languages(files_of(Build::Site, &source, &bundler)?)?);
    // Any change to a file changes the service worker, which makes browsers fetch the new site.
    let (languages, files): (Vec<_>, Vec<_>) = site.keys().partition(|name| name.contains("/languages/"));
    let languages: Vec<_> = languages.iter().filter_map(|name| Some(name.split_once('/')?.1)).collect();
    let listing = serde_json::json!({ "id": version, "files": files, "languages": languages }).to_string();
    let service_worker = fs::read_to_string(root.join("crates/app/site").join(SERVICE_WORKER))?;
    site.insert(
        SERVICE_WORKER.into(),
        replaced(&service_worker, r#"{ id: "", files: [], languages: [] }"#, &listing)?.into(),
    );
    site.insert(ONE_FILE.into(), one_file.clone().into());
    write_folder(folder, &site)?;

    let mut served = files_of(Build::Served, &source, &bundler)?;
    served.insert(ONE_FILE.into(), one_file.into());
    write_folder(&target.join("served"), &served)?;
    Ok(target.join("served"))
}

fn files_of(build: Build, source: &Files, bundler: &Bundler) -> Result<Files> {
    let mut files = without_code(source);
    files.extend(bundler.code(build)?.into_iter().map(|(name, content)| (format!("{CODE_FOLDER}{name}"), content)));
    let page = files.get_mut("index.html").context("index.html is missing")?;
    *page =
        replaced(str::from_utf8(page)?, r#"data-build="source""#, &format!("data-build={:?}", build.name()))?.into();
    Ok(files)
}

/// Adds the languages to a build that has no server. A program adds them to its own files when it starts.
fn with_languages(mut files: Files) -> Result<Files> {
    let languages = Languages::embedded();
    let is_needed = |id: &str| !SERVER_WORDS.contains(&languages.english.messages[id].file.as_str());
    let code = str::from_utf8(files.get("app/main.js").context("main.js is missing")?)?;
    for id in languages.english.messages.keys().filter(|id| !is_needed(id)) {
        ensure!(!code.contains(&format!("{id:?}")), "the site uses {id}, so it cannot be among the server's words");
    }
    languages.add_to(&mut files, is_needed)?;
    Ok(files)
}

/// Replaces the first `old`, and fails if there is none.
pub fn replaced(text: &str, old: &str, new: &str) -> Result<String> {
    ensure!(text.contains(old), "the app no longer holds {old}");
    Ok(text.replacen(old, new, 1))
}

/// Writes the files, and removes the code of any earlier version.
fn write_folder(folder: &Path, files: &Files) -> Result<()> {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.path().join("check.js").exists() {
            fs::remove_dir_all(entry.path())?;
        }
    }
    for (name, content) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, content))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
