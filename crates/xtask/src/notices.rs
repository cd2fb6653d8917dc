//! Gathers the licences of the crates that a program links.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const INTRODUCTION: &str = "Ba-awa contains Rust's standard library (MIT OR Apache-2.0), SQLite (public domain),\n\
                            and the Rust crates below. Their own licence files follow the list.\n\n";

/// Lists the crates, and then gives each different licence text once, with the crates that it belongs to.
pub fn text(root: &Path, target: &str) -> Result<String> {
    // The program carries the WebAssembly engine, so it contains that crate's dependencies too.
    let tree = "tree --package baawa --package baawa-wasm --edges normal,no-proc-macro --prefix none --target";
    let linked = cargo_output(root, &format!("{tree} {target}"))?;
    let metadata: Value = serde_json::from_str(&cargo_output(root, "metadata --format-version 1")?)?;
    let mut text = INTRODUCTION.to_owned();
    let mut crates_by_licence = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let field = |name| package[name].as_str().unwrap_or_default();
        let name = format!("{} v{}", field("name"), field("version"));
        // The project's own crates have a path after their names, so they never match.
        if !linked.lines().any(|line| line == name) {
            continue;
        }
        text += &format!("{name}: {}  {}\n", field("license"), field("repository"));
        for entry in fs::read_dir(Path::new(field("manifest_path")).with_file_name(""))? {
            let path = entry?.path();
            let file_name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if path.is_file() && ["licen", "copy", "notice"].iter().any(|start| file_name.starts_with(start)) {
                let licence = String::from_utf8_lossy(&fs::read(path)?).trim().replace('\r', "");
                crates_by_licence.entry(licence).or_default().push(name.clone());
            }
        }
    }
    for (licence, crates) in crates_by_licence {
        text += &format!("\n\n======== {} ========\n\n{licence}\n", crates.join(", "));
    }
    Ok(text)
}

fn cargo_output(root: &Path, arguments: &str) -> Result<String> {
    let output = Command::new("cargo").args(arguments.split(' ')).arg("--locked").current_dir(root).output()?;
    ensure!(output.status.success(), "cargo {arguments} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}
