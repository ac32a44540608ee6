//! Rule sheets on the command line: `fourfall rules`, and the `--rules` flag.

use std::path::Path;

use anyhow::{Context, Result, anyhow};
use fourfall_app::{RuleSet, read_share_code};
use fourfall_engine::{Error, Sheet};

use crate::cli::ModeOrSheet;

pub(crate) fn print_rules(mode: &str) -> Result<String> {
    let text = fourfall_words::sheet::commented_text(&Sheet::of(mode.parse()?));
    Ok(text.trim_end().into())
}

/// What to play. A sheet takes `--level` as its start level, and a mode leaves that to its options.
pub(crate) fn chosen(choice: ModeOrSheet<'_>, level: Option<u32>) -> Result<RuleSet> {
    let file = match choice {
        ModeOrSheet::Mode(name) => return Ok(RuleSet::Mode(name.parse()?)),
        ModeOrSheet::Sheet(file) => file,
    };
    let sheet = open(file)?;
    let Some(level) = level else { return Ok(RuleSet::Sheet(sheet)) };
    let at_level = sheet.with("start_level", &level.to_string());
    Ok(RuleSet::Sheet(at_level.map_err(|why| Error::Options(why.to_string()))?))
}

fn open(file: &Path) -> Result<Sheet> {
    if !file.exists()
        && let Some(shared) = read_share_code(&file.to_string_lossy())
    {
        return shared.map_err(|why| anyhow!("cannot open the shared mode: {}", why.text()));
    }
    fourfall_platform::open_sheet(file).with_context(|| format!("cannot open {file:?}"))
}
