//! Finds or fetches the tools that build for another target.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

pub const WASM: &str = "wasm32-unknown-unknown";
pub const MINGW: &str = "x86_64-pc-windows-gnu";

/// conda-forge's library for a target works only with its own compiler.
const CONDA_VERSION: &str = "1.96.0";
const ZIG_PACKAGES: [&str; 2] = ["cargo-zigbuild==0.24.1", "ziglang==0.17.1"];

/// A `cargo` command that can build for the target. A toolchain of its own goes under `tools`.
pub fn cargo(tools: &Path, target: &str) -> Result<Command> {
    let prefix = tools.join(format!("rust-{target}"));
    let own_rustc = prefix.join("bin/rustc");
    let add_target = || succeeds(Command::new("rustup").args(["target", "add", target]));
    if has_target(target) || (!own_rustc.exists() && add_target()) {
        return Ok(Command::new("cargo"));
    }
    let mut cargo = Command::new(prefix.join("bin/cargo"));
    cargo.env("RUSTC", &own_rustc);
    let mut library = format!("rust-std-{target}");
    if target == MINGW {
        // conda-forge has no library for this target, so cargo compiles one.
        library = "rust-src".to_owned();
        cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_STD", "std,panic_unwind");
    }
    if !own_rustc.exists() {
        eprintln!("rustup could not add {target}, so a toolchain is being fetched into {}", prefix.display());
        let mut create = Command::new("micromamba");
        create.args(["create", "--yes", "--quiet", "--channel", "conda-forge", "--prefix"]).arg(&prefix);
        ensure!(
            succeeds(create.args(["rust", &library].map(|package| format!("{package}={CONDA_VERSION}")))),
            "this needs Rust's {target} target: run `rustup target add {target}`, \
             or install micromamba so that it can be fetched from conda-forge"
        );
    }
    Ok(cargo)
}

/// A value for `PATH` with which `cargo zigbuild` works. Zig and that command go under `tools`.
pub fn path_with_zig(tools: &Path) -> Result<OsString> {
    let (prefix, programs) = (tools.join("zig"), tools.join("zig/bin"));
    let has_pip = programs.join("pip").exists() || succeeds(Command::new("python3").args(["-m", "venv"]).arg(prefix));
    let mut install = Command::new(programs.join("pip"));
    install.args(["install", "--quiet", "--disable-pip-version-check", "--no-compile"]).args(ZIG_PACKAGES);
    ensure!(has_pip && succeeds(&mut install), "the Linux program needs Python 3 with venv and pip, to fetch Zig");
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([programs].into_iter().chain(env::split_paths(&path)))?)
}

fn has_target(target: &str) -> bool {
    let answer = Command::new("rustc").args(["--print", "target-libdir", "--target", target]).output();
    answer.is_ok_and(|answer| Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir())
}

pub fn succeeds(command: &mut Command) -> bool {
    command.stdin(Stdio::null()).status().is_ok_and(|status| status.success())
}
