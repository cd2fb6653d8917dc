//! The static site: the app's files, the engine as WebAssembly, and what makes it work offline.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, TARGET};

const SERVICE_WORKER: &str = "offline.js";

/// Contents by path, with `/` between folders.
type Files = BTreeMap<String, Vec<u8>>;

pub fn build(root: &Path, target: &Path, folder: &Path) -> Result<()> {
    let target = path::absolute(target)?;
    let is_free = fs::read_dir(folder).map_or(true, |mut entries| entries.next().is_none());
    ensure!(
        is_free || folder.join("engine/wasm_bg.wasm").exists(),
        "{} holds something other than an earlier build of the site: choose an empty folder",
        folder.display()
    );
    let mut files = read_folder(&root.join("crates/app/www"))?;
    files.extend(read_folder(&root.join("crates/app/site"))?);
    for (name, content) in files.iter_mut().filter(|(name, _)| name.ends_with(".js") || name.ends_with(".css")) {
        *content = bare(str::from_utf8(content)?).with_context(|| format!("cannot shorten {name}"))?.into_bytes();
    }
    files.extend(engine(root, &target)?.into_iter().map(|(name, content)| (format!("engine/{name}"), content)));
    adapt_page(&mut files)?;
    adapt_service_worker(&mut files)?;
    for (name, content) in &files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, content))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in WalkDir::new(folder) {
        let entry = entry?;
        let name = entry.path().strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
        let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
        if entry.file_type().is_file() && !is_hidden && !name.ends_with(".ts") && !name.ends_with("tsconfig.json") {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(files)
}

/// Drops indentation, and the comments that begin a line: a tenth of the site's compressed size.
fn bare(source: &str) -> Result<String> {
    let (mut kept, mut rest) = (String::new(), source.trim_start());
    while !rest.is_empty() {
        let (piece, after) = rest.split_once(if rest.starts_with("/*") { "*/" } else { "\n" }).unwrap_or((rest, ""));
        if !piece.starts_with("/*") && !piece.starts_with("//") {
            ensure!(piece.matches('`').count() % 2 == 0, "a template literal runs past the end of its line: {piece}");
            kept.extend([piece, "\n"]);
        }
        rest = after.trim_start();
    }
    Ok(kept)
}

fn engine(root: &Path, target: &Path) -> Result<Files> {
    let build = target.join("wasm");
    let status = toolchain::cargo(&target.join("tools"))?
        .current_dir(root)
        .args(["build", "--locked", "--release", "--package", "baawa-wasm", "--target", TARGET, "--target-dir"])
        .arg(&build)
        .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1")
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the engine did not build for WebAssembly");
    let bindings = build.join("bindings");
    Bindgen::new()
        .input_path(build.join(TARGET).join("release/baawa_wasm.wasm"))
        .out_name("wasm")
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bindings)?;
    read_folder(&bindings)
}

/// Selects the worker, and lets the browser fetch every module at once.
fn adapt_page(files: &mut Files) -> Result<()> {
    let in_workers = [SERVICE_WORKER, "engine/worker.js", "engine/wasm.js"];
    let modules = files.keys().filter(|name| name.ends_with(".js") && !in_workers.contains(&name.as_str()));
    let links: String = modules.map(|name| format!("  <link rel=\"modulepreload\" href=\"{name}\">\n  ")).collect();
    replace(files, "index.html", r#"data-engine="server""#, r#"data-engine="worker""#)?;
    replace(files, "index.html", "</head>", &format!("{links}</head>"))
}

/// Any change to a file changes the service worker, which makes browsers fetch the new site.
fn adapt_service_worker(files: &mut Files) -> Result<()> {
    let mut hasher = DefaultHasher::new();
    files.hash(&mut hasher);
    let names: Vec<&String> = files.keys().filter(|name| *name != SERVICE_WORKER).collect();
    let build = serde_json::json!({ "id": format!("{:016x}", hasher.finish()), "files": names });
    replace(files, SERVICE_WORKER, r#"{ id: "", files: [] }"#, &build.to_string())
}

fn replace(files: &mut Files, name: &str, old: &str, new: &str) -> Result<()> {
    let content = files.get_mut(name).with_context(|| format!("{name} is missing"))?;
    let text = str::from_utf8(content)?;
    ensure!(text.contains(old), "{name} no longer holds {old}");
    *content = text.replacen(old, new, 1).into_bytes();
    Ok(())
}

#[test]
fn only_comments_and_indentation_are_dropped() {
    let source = "// a\n/**\n * `b\n */\nf(\n  /** @type {C} */ (c),\n  \"http://d\", // e\n);";
    assert_eq!(bare(source).unwrap(), "f(\n(c),\n\"http://d\", // e\n);\n");
    assert!(bare("`a\n  // b`").is_err());
}
