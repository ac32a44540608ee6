//! Packing a folder into one file. Everything in the archive is inside a folder of the same name.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use walkdir::WalkDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(super) fn tar_gz(folder: &Path) -> Result<PathBuf> {
    let path = folder.with_added_extension("tar.gz");
    let mut archive = tar::Builder::new(GzEncoder::new(File::create(&path)?, Compression::best()));
    // Leave out the owners and permissions that the files have on the build machine.
    archive.mode(tar::HeaderMode::Deterministic);
    archive.append_dir_all(folder.file_name().context("the folder has no name")?, folder)?;
    archive.into_inner()?.finish()?;
    Ok(path)
}

pub(super) fn zip(folder: &Path) -> Result<PathBuf> {
    let path = folder.with_added_extension("zip");
    let parent = folder.parent().context("the folder has no parent")?;
    let mut archive = ZipWriter::new(File::create(&path)?);
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(parent)?;
            archive.start_file_from_path(name, SimpleFileOptions::default())?;
            archive.write_all(&fs::read(entry.path())?)?;
        }
    }
    archive.finish()?;
    Ok(path)
}
