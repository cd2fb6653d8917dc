//! Build tasks.

mod archive;
mod bundle;
mod dist;
mod notices;
mod one_file;
mod program;
mod site;
mod toolchain;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask site [FOLDER]   Builds the static site, in target/site unless told where.
       cargo xtask dist            Builds the downloads, in target/dist.";

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate is in crates/");
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), PathBuf::from);
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let folder = match arguments.as_slice() {
        [task] if task == "site" || task == "dist" => target.join(task),
        [task, folder] if task == "site" && !folder.to_string_lossy().starts_with('-') => folder.into(),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    let (built, subject) = if arguments[0] == "dist" {
        (dist::build(root, &target, &folder), "The downloads are")
    } else {
        (site::build(root, &target, &folder).map(drop), "The site is")
    };
    match built {
        Ok(()) => {
            println!("{subject} in {}", folder.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
