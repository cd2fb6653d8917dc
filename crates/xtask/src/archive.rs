//! Writes files to a `.zip` or a `.tar.gz`.

use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::time::SystemTime;

use anyhow::Result;
use baawa_app::Files;
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::write::{SimpleFileOptions, ZipWriter};

/// The files are at the top of the archive, because Windows unpacks an archive into a new folder by itself.
pub fn zip(path: &Path, files: &Files) -> Result<()> {
    let mut archive = ZipWriter::new(File::create(path)?);
    for (name, content) in files {
        archive.start_file(name, SimpleFileOptions::default().compression_level(Some(9)))?;
        archive.write_all(content)?;
    }
    Ok(archive.finish().map(drop)?)
}

/// The files are in a folder named `baawa`. All but the `.txt` and `.ftl` files can be run.
pub fn tar_gz(path: &Path, files: &Files) -> Result<()> {
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(path)?, Compression::best()));
    for (name, content) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(content.len() as u64);
        header.set_mode(if name.ends_with(".txt") || name.ends_with(".ftl") { 0o644 } else { 0o755 });
        header.set_mtime(SystemTime::UNIX_EPOCH.elapsed()?.as_secs());
        archive.append_data(&mut header, format!("baawa/{name}"), content.as_slice())?;
    }
    Ok(archive.into_inner()?.finish().map(drop)?)
}
