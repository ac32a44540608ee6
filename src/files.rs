//! Files that a command names: replays to open, and the backups of `export` and `import`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use fourfall_engine::Playback;
use fourfall_platform::{ImportScope, is_match_file};
use fourfall_words::tr;

use crate::console::{print, warn};
use crate::matches;

pub(crate) fn open_replay(file: &Path) -> Result<Playback> {
    fourfall_platform::open_replay(file).with_context(|| format!("cannot open {file:?}"))
}

pub(crate) fn export(file: &Path) -> Result<String> {
    let count = fourfall_platform::export_backup(file)
        .with_context(|| format!("cannot export to {file:?}"))?;
    Ok(tr!(command_exported, count = count, digits = count.to_string()))
}

/// One bad file does not keep the others out. The last one's fault is the command's error.
pub(crate) fn import(files: &[PathBuf], scope: ImportScope, player: Option<&str>) -> Result<()> {
    let mut outcome = Ok(());
    for file in files {
        let imported = if is_match_file(file) {
            matches::import(file, player)
        } else {
            import_backup(file, scope)
        };
        match imported {
            Ok(line) => print(&line)?,
            Err(error) => {
                if let Err(earlier) = std::mem::replace(&mut outcome, Err(error)) {
                    warn(&format!("{earlier:#}"));
                }
            }
        }
    }
    outcome
}

fn import_backup(file: &Path, scope: ImportScope) -> Result<String> {
    let imported = fourfall_platform::import_backup(file, scope)
        .with_context(|| format!("cannot import {file:?}"))?;
    let games = imported.games.text();
    Ok(match imported.settings_changed {
        0 => games,
        count => tr!(command_imported_settings, games = games, count = count),
    })
}
