//! Finds or fetches a Rust that can build for WebAssembly.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, bail};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// conda-forge's library for the target works only with its own compiler.
const CONDA_PACKAGES: [&str; 2] = ["rust=1.96.0", "rust-std-wasm32-unknown-unknown=1.96.0"];

/// A `cargo` command that has the target. A toolchain of its own goes under `tools`.
pub fn cargo(tools: &Path) -> Result<Command> {
    let prefix = tools.join("rust-wasm");
    let own_rustc = prefix.join("bin/rustc");
    let add_target = || succeeds(Command::new("rustup").args(["target", "add", TARGET]));
    if has_target(Path::new("rustc")) || (!has_target(&own_rustc) && add_target()) {
        return Ok(Command::new("cargo"));
    }
    if !has_target(&own_rustc) {
        eprintln!("rustup could not add {TARGET}, so a toolchain is being fetched into {}", prefix.display());
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]).arg(&prefix);
        if !succeeds(create.args(CONDA_PACKAGES)) {
            bail!(
                "the site needs Rust's {TARGET} target: run `rustup target add {TARGET}`, \
                 or install micromamba so that it can be fetched from conda-forge"
            );
        }
    }
    let mut cargo = Command::new(prefix.join("bin/cargo"));
    cargo.env("RUSTC", own_rustc);
    Ok(cargo)
}

fn has_target(rustc: &Path) -> bool {
    let answer = Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

fn succeeds(command: &mut Command) -> bool {
    command.stdin(Stdio::null()).status().is_ok_and(|status| status.success())
}
