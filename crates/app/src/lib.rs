//! The files of the browser app, as a crate so that cargo alone can package them.
//!
//! The app's code is served from a folder whose name depends on its contents, such as `app-3f2a…/`. So a browser may
//! keep that code for ever, and can never mix the code of two versions.

mod join;
pub mod languages;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::Path;

use crate::languages::Languages;

/// Contents by path, with `/` between folders.
pub type Files = BTreeMap<String, Vec<u8>>;

/// `index.html` expects its code in this folder.
pub const CODE_FOLDER: &str = "app/";

/// A release build carries these files. A debug build reads them from the disk when it starts.
#[derive(rust_embed::Embed)]
#[folder = "$EMBEDDED_APP"]
struct Embedded;

/// One version of the app, ready to be served.
pub struct App {
    /// The name of the folder that holds the code.
    pub version: String,
    /// Every file, under the path by which a browser asks for it.
    pub files: Files,
}

impl App {
    /// The app that this program carries, in the given languages.
    pub fn embedded(languages: &Languages) -> io::Result<Self> {
        let mut files = embedded_files()?;
        languages.add_to(&mut files, |_| true)?;
        Ok(Self::versioned(files))
    }

    /// Renames the code's folder after the contents of all the files.
    pub fn versioned(files: Files) -> Self {
        let mut hasher = DefaultHasher::new();
        files.hash(&mut hasher);
        let version = format!("app-{:016x}", hasher.finish());
        let rename = |(name, content): (String, Vec<u8>)| match name.strip_prefix(CODE_FOLDER) {
            Some(name) => (format!("{version}/{name}"), content),
            None if name == "index.html" => {
                let page = String::from_utf8_lossy(&content);
                (name, page.replace(&format!("\"{CODE_FOLDER}"), &format!("\"{version}/")).into())
            }
            None => (name, content),
        };
        Self { files: files.into_iter().map(rename).collect(), version }
    }
}

fn embedded_files() -> io::Result<Files> {
    // This lets tests serve the bundled app without compiling the program a second time.
    if let Some(folder) = std::env::var_os("BAAWA_APP").filter(|_| cfg!(debug_assertions)) {
        return read_folder(Path::new(&folder));
    }
    let read = |name: &str| Some((name.to_owned(), Embedded::get(name)?.data.into_owned()));
    let files: Files = Embedded::iter().filter_map(|name| read(&name)).collect();
    if !files.contains_key("main.js") {
        return Ok(files);
    }
    let mut served = without_code(&files);
    served.insert(format!("{CODE_FOLDER}main.js"), join::modules(&files, "main.js")?.into());
    served.insert(format!("{CODE_FOLDER}all.css"), join::style_sheets(&files, "styles/all.css")?.into());
    served.insert(format!("{CODE_FOLDER}check.js"), join::text_of(&files, "check.js")?.into());
    Ok(served)
}

/// The page, the manifest and the pictures among the source files.
pub fn without_code(source: &Files) -> Files {
    let is_kept = |name: &str| [".html", ".webmanifest", ".svg", ".png"].iter().any(|kind| name.ends_with(kind));
    source.iter().filter(|(name, _)| is_kept(name)).map(|(name, content)| (name.clone(), content.clone())).collect()
}

/// Reads every file under a folder.
pub fn read_folder(folder: &Path) -> io::Result<Files> {
    let mut files = Files::new();
    for entry in walkdir::WalkDir::new(folder) {
        let entry = entry?;
        if let (true, Ok(name)) = (entry.file_type().is_file(), entry.path().strip_prefix(folder)) {
            files.insert(name.to_string_lossy().replace('\\', "/"), std::fs::read(entry.path())?);
        }
    }
    Ok(files)
}
