//! Files that a command names: replays to open, and the backups of `export` and `import`.

use std::path::Path;

use anyhow::{Context, Result};
use fourfall_engine::Playback;
use fourfall_platform::ImportScope;

pub(crate) fn open_replay(file: &Path) -> Result<Playback> {
    fourfall_platform::open_replay(file).with_context(|| format!("cannot open {file:?}"))
}

pub(crate) fn export(file: &Path) -> Result<String> {
    let count = fourfall_platform::export_backup(file)
        .with_context(|| format!("cannot export to {file:?}"))?;
    let games = if count == 1 { "game" } else { "games" };
    Ok(format!("Exported the settings and {count} {games}"))
}

pub(crate) fn import(file: &Path, scope: ImportScope) -> Result<String> {
    let imported = fourfall_platform::import_backup(file, scope)
        .with_context(|| format!("cannot import {file:?}"))?;
    let games = imported.games.text();
    Ok(match imported.settings_changed {
        0 => games,
        count => format!("{games}; {count} of your settings changed"),
    })
}
