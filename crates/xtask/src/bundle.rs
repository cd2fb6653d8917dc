//! Compiles the engine to WebAssembly, and bundles the app's code with esbuild.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use baawa_app::{Files, read_folder};
use wasm_bindgen_cli_support::Bindgen;

use crate::toolchain::{self, WASM};

/// Old phones keep old browsers. `www/check.js` tells a browser that is older than these.
const OLDEST_BROWSERS: &str = "--target=chrome100,firefox115,safari15.4";
const ENTRIES: [&str; 3] = ["main=www/main.js", "all=www/styles/all.css", "worker=site/worker.js"];

#[derive(Clone, Copy)]
pub enum Build {
    Site,
    OneFile,
    /// What a downloaded `baawa serve` sends.
    Served,
}

impl Build {
    /// The name by which the page knows its build.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Site => "site",
            Self::OneFile => "file",
            Self::Served => "served",
        }
    }

    const fn options(self) -> [&'static str; 2] {
        // For the platform `browser`, package.json leaves out the screens that need a server.
        match self {
            Self::Site => ["--platform=browser", "--external:*.svg"],
            Self::OneFile => ["--platform=browser", "--loader:.svg=dataurl"],
            Self::Served => ["--platform=neutral", "--external:*.svg"],
        }
    }
}

pub struct Bundler {
    app: PathBuf,
    /// The folder for the WebAssembly build and for the bundles.
    work: PathBuf,
}

impl Bundler {
    /// Fetches esbuild if it is missing, and compiles the engine.
    pub fn new(root: &Path, target: &Path) -> Result<Self> {
        let (app, work) = (root.join("crates/app"), target.join("wasm"));
        if !app.join("node_modules/esbuild").exists() {
            let installed = node_tool("npm").args(["ci", "--no-audit", "--no-fund"]).current_dir(&app).status();
            ensure!(installed.is_ok_and(|status| status.success()), "the site needs Node.js and npm, to fetch esbuild");
        }
        let status = toolchain::cargo(&target.join("tools"), WASM)?
            .current_dir(root)
            .args(["build", "--locked", "--profile", "site", "--package", "baawa-wasm", "--target", WASM])
            .args([Path::new("--target-dir"), &work])
            .status()
            .context("cannot run cargo")?;
        ensure!(status.success(), "the engine did not build for WebAssembly");
        Bindgen::new()
            .input_path(work.join(WASM).join("site/baawa_wasm.wasm"))
            .out_name("wasm")
            .web(true)?
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(work.join("bindings"))?;
        Ok(Self { app, work })
    }

    /// The scripts, the styles and the engine of one build.
    pub fn code(&self, build: Build) -> Result<Files> {
        let folder = self.work.join("bundles").join(build.name());
        // An earlier build may have left files that this one does not make.
        let _ = fs::remove_dir_all(&folder);
        let output = node_tool(self.app.join("node_modules/.bin/esbuild"))
            .current_dir(&self.app)
            .env("NODE_PATH", &self.work)
            .args(ENTRIES)
            .args(["--bundle", "--minify", "--format=esm", "--charset=utf8", OLDEST_BROWSERS])
            .args(build.options())
            .arg(format!("--outdir={}", folder.display()))
            .output()?;
        ensure!(output.status.success(), "cannot bundle the app: {}", String::from_utf8_lossy(&output.stderr));
        let mut files = read_folder(&folder)?;
        // This file is not bundled, because it must run in browsers that the bundles do not support.
        files.insert("check.js".to_owned(), fs::read(self.app.join("www/check.js"))?);
        files.insert("engine.wasm".to_owned(), fs::read(self.work.join("bindings/wasm_bg.wasm"))?);
        Ok(files)
    }
}

/// On Windows, npm and the tools that it installs are batch files.
fn node_tool(path: impl AsRef<Path>) -> Command {
    Command::new(path.as_ref().with_extension(if cfg!(windows) { "cmd" } else { "" }))
}
