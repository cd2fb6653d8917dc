//! Build tasks.

mod archive;
mod bundle;
mod dist;
mod messages;
mod notices;
mod one_file;
mod program;
mod site;
mod toolchain;
mod used_messages;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

const USAGE: &str = "usage: cargo xtask site [FOLDER]   Builds the static site, in target/site unless told where.
       cargo xtask dist            Builds the downloads, in target/dist.
       cargo xtask messages        Checks the app's words, and writes their types for TypeScript.";

fn main() -> ExitCode {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("the crate is in crates/");
    let target = std::env::var_os("CARGO_TARGET_DIR").map_or_else(|| root.join("target"), PathBuf::from);
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let build_site = |folder: &Path| site::build(root, &target, folder).map(|_| place("The site is", folder));
    let done = match arguments.as_slice() {
        [task] if task == "site" => build_site(&target.join(task)),
        [task, folder] if task == "site" && !folder.to_string_lossy().starts_with('-') => build_site(folder.as_ref()),
        [task] if task == "dist" => {
            let folder = target.join(task);
            dist::build(root, &target, &folder).map(|()| place("The downloads are", &folder))
        }
        [task] if task == "messages" => messages::check(root).map(|()| "The app's words have no faults".to_owned()),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match done {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn place(subject: &str, folder: &Path) -> String {
    format!("{subject} in {}", folder.display())
}
