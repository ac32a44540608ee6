//! The game as a macOS application bundle.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use icns::{IconFamily, Image};

use super::folder::Folder;
use crate::project;

const BUNDLE: &str = "fourfall.app";

pub(super) fn add_bundle(folder: &Folder, built: &Path) -> Result<()> {
    let contents = Path::new(BUNDLE).join("Contents");
    let info = include_str!("Info.plist").replace("{{version}}", env!("CARGO_PKG_VERSION"));
    folder.write(contents.join("Info.plist"), info)?;
    folder.write(contents.join("Resources/fourfall.icns"), icon()?)?;
    folder.copy(built, contents.join("MacOS/fourfall"))
}

/// Signs it with no identity. macOS calls a downloaded bundle damaged if only its program is signed.
pub(super) fn sign_bundle(folder: &Folder) -> Result<()> {
    let mut codesign = Command::new("codesign");
    codesign.args(["--force", "--sign", "-"]).arg(folder.path.join(BUNDLE));
    ensure!(codesign.status()?.success(), "cannot sign the bundle");
    Ok(())
}

/// The bytes of an `.icns` file.
fn icon() -> Result<Vec<u8>> {
    let png = File::open(project::root().join("crates/web/page/icon-512.png"))?;
    let mut icons = IconFamily::new();
    icons.add_icon(&Image::read_png(BufReader::new(png))?)?;
    let mut bytes = Vec::new();
    icons.write(&mut bytes)?;
    Ok(bytes)
}
