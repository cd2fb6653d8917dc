//! Compiles the program so that it runs on a computer with nothing else installed.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::toolchain::{self, MINGW, succeeds};

/// Compiles a program that carries the files in the folder `app`, and returns the program's folder.
pub fn build(root: &Path, target: &Path, triple: &str, app: &Path) -> Result<PathBuf> {
    let (tools, work) = (target.join("tools"), target.join("programs"));
    let has_mingw = || succeeds(Command::new("x86_64-w64-mingw32-gcc").arg("-dumpmachine"));
    ensure!(triple != MINGW || has_mingw(), "this needs MinGW: on Debian, install gcc-mingw-w64-x86-64-win32");
    let mut cargo = toolchain::cargo(&tools, triple)?;
    if triple.ends_with("linux-gnu") {
        // Zig can link against an older glibc than this computer has.
        cargo.env("PATH", toolchain::path_with_zig(&tools)?).args(["zigbuild", &format!("--target={triple}.2.17")]);
    } else {
        cargo.args(["build", "--target", triple]);
    }
    if triple.ends_with("msvc") {
        // Otherwise the program would need vcruntime140.dll, which is not a part of Windows.
        cargo.env("RUSTFLAGS", "-Ctarget-feature=+crt-static");
    }
    cargo.args(["--locked", "--profile", "dist", "--package", "baawa", "--target-dir"]).arg(&work);
    ensure!(succeeds(cargo.current_dir(root).env("BAAWA_APP", app)), "the build for {triple} failed");
    Ok(work.join(triple).join("dist"))
}
