//! The game as Windows wants it.
//!
//! A Windows program either always has a console or never has one, so the game comes twice. A double
//! click starts `fourfall.exe`, which has none. For `fourfall`, a shell finds `fourfall.com` first.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::{Context, Result};
use editpe::Image;
use editpe::constants::IMAGE_SUBSYSTEM_WINDOWS_GUI;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

use super::folder::Folder;
use crate::project;

pub(super) fn add_game(folder: &Folder, built: &Path) -> Result<()> {
    folder.copy(built, "fourfall.com")?;
    let mut program = Image::parse_file(built)?;
    let mut resources = program.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon()?)?;
    program.set_resource_directory(resources)?;
    program.set_subsystem(IMAGE_SUBSYSTEM_WINDOWS_GUI);
    folder.write("fourfall.exe", program.data())
}

/// The bytes of an `.ico` file.
fn icon() -> Result<Vec<u8>> {
    let file = File::open(project::root().join("crates/web/page/icon-192.png"))?;
    // `ico` cannot read a picture that has a palette.
    let mut decoder = png::Decoder::new(BufReader::new(file));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().context("the icon is too large")?];
    let png::OutputInfo { width, height, .. } = reader.next_frame(&mut rgba)?;
    let mut icons = IconDir::new(ResourceType::Icon);
    icons.add_entry(IconDirEntry::encode(&IconImage::from_rgba_data(width, height, rgba))?);
    let mut bytes = Vec::new();
    icons.write(&mut bytes)?;
    Ok(bytes)
}
