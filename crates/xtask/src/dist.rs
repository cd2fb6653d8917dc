//! The downloads: the one-file game, the static site, and an archive with the program for each system.

use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::Path;

use anyhow::{Result, bail};
use baawa_app::{Files, read_folder};

use crate::site::{self, ONE_FILE, replaced};
use crate::{archive, notices, program, toolchain};

/// Writes the downloads that this computer can build to `folder`.
pub fn build(root: &Path, target: &Path, folder: &Path) -> Result<()> {
    let systems = match OS {
        "linux" => vec![(OS, format!("{ARCH}-unknown-linux-gnu")), ("windows", toolchain::MINGW.to_owned())],
        "windows" => vec![(OS, format!("{ARCH}-pc-windows-msvc"))],
        "macos" => vec![(OS, format!("{ARCH}-apple-darwin"))],
        _ => bail!("the downloads can be built only on Linux, Windows and macOS"),
    };
    let (target, site_folder) = (std::path::absolute(target)?, target.join("site"));
    // The whole folder goes into an archive, so it must hold nothing from an earlier build.
    let _ = fs::remove_dir_all(&site_folder);
    let app = site::build(root, &target, &site_folder)?;
    fs::create_dir_all(folder)?;
    fs::copy(site_folder.join(ONE_FILE), folder.join(ONE_FILE))?;
    archive::zip(&folder.join("baawa-site.zip"), &read_folder(&site_folder)?)?;

    let languages = read_folder(&root.join("crates/app/languages"))?;
    for (system, triple) in systems {
        let mut files = text_files(root, system, &triple)?;
        // A translator begins from these, and needs no other download.
        files.extend(languages.iter().map(|(name, content)| (format!("languages/{name}"), content.clone())));
        let program = if system == "windows" { "baawa.exe" } else { "baawa" };
        files.insert(program.to_owned(), fs::read(program::build(root, &target, &triple, &app)?.join(program))?);
        let path = folder.join(format!("baawa-{system}-{}", triple.split('-').next().unwrap_or(ARCH)));
        match system {
            "windows" => archive::zip(&path.with_extension("zip"), &files)?,
            _ => archive::tar_gz(&path.with_extension("tar.gz"), &files)?,
        }
    }
    Ok(())
}

/// The guide, the licences and the launchers.
fn text_files(root: &Path, system: &str, triple: &str) -> Result<Files> {
    let read = |name: &str| fs::read_to_string(root.join("crates/xtask/download").join(name));
    let (launcher, kind, line_end) = match system {
        "windows" => (read("launcher.bat")?, "bat", "\r\n"),
        "macos" => (read("launcher.sh")?, "command", "\n"),
        _ => (read("launcher.sh")?, "sh", "\n"),
    };
    let system_guide = read(&format!("guide-{system}.txt"))?;
    let texts = [
        (format!("Play in the browser.{kind}"), replaced(&launcher, "@HOST@", "127.0.0.1")?),
        (format!("Play with a class.{kind}"), replaced(&launcher, "@HOST@", "0.0.0.0")?),
        ("Read me first.txt".to_owned(), replaced(&read("guide.txt")?, "@SYSTEM@\n", &system_guide)?),
        ("licences/LICENSE-MIT.txt".to_owned(), fs::read_to_string(root.join("LICENSE-MIT"))?),
        ("licences/LICENSE-APACHE.txt".to_owned(), fs::read_to_string(root.join("LICENSE-APACHE"))?),
        ("licences/THIRD-PARTY.txt".to_owned(), notices::text(root, triple)?),
    ];
    let with_line_ends = |text: String| text.lines().flat_map(|line| [line, line_end]).collect::<String>().into();
    Ok(texts.map(|(name, text)| (name, with_line_ends(text))).into())
}
