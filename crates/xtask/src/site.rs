//! The static site: the app's files, the engine as WebAssembly, and what makes it work offline.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{self, Path};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, TARGET};

const SERVICE_WORKER: &str = "offline.js";
const WORKER: &str = "engine/worker.js";
/// Each takes in all that it imports.
const BUNDLES: [&str; 2] = ["main.js", "styles/all.css"];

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
    let app = root.join("crates/app");
    let mut files = read_folder(&app.join("www"))?;
    files.retain(|name, _| name == WORKER || !(name.ends_with(".js") || name.ends_with(".css")));
    for name in BUNDLES {
        files.insert(name.to_owned(), bundle(&app, name)?);
    }
    files.extend(read_folder(&app.join("site"))?);
    files.extend(engine(root, &target)?.into_iter().map(|(name, content)| (format!("engine/{name}"), content)));
    replace(&mut files, "index.html", r#"data-engine="server""#, r#"data-engine="worker""#)?;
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

fn bundle(app: &Path, name: &str) -> Result<Vec<u8>> {
    let esbuild = app.join("node_modules/.bin/esbuild");
    if !esbuild.exists() {
        let installed = Command::new("npm").args(["ci", "--no-audit", "--no-fund"]).current_dir(app).status();
        ensure!(installed.is_ok_and(|status| status.success()), "the site needs Node.js and npm, to fetch esbuild");
    }
    let options = ["--bundle", "--minify", "--format=esm", "--charset=utf8", "--external:*.svg"];
    let output = Command::new(esbuild).arg(app.join("www").join(name)).args(options).output()?;
    ensure!(output.status.success(), "cannot bundle {name}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(output.stdout)
}

fn engine(root: &Path, target: &Path) -> Result<Files> {
    let build = target.join("wasm");
    let status = toolchain::cargo(&target.join("tools"))?
        .current_dir(root)
        .args(["build", "--locked", "--profile", "site", "--package", "baawa-wasm", "--target", TARGET, "--target-dir"])
        .arg(&build)
        .status()
        .context("cannot run cargo")?;
    ensure!(status.success(), "the engine did not build for WebAssembly");
    let bindings = build.join("bindings");
    Bindgen::new()
        .input_path(build.join(TARGET).join("site/baawa_wasm.wasm"))
        .out_name("wasm")
        .web(true)?
        .omit_default_module_path(false)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(&bindings)?;
    read_folder(&bindings)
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
