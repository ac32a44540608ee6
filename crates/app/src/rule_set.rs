//! What a game is played by: a built-in mode, or a player's own sheet.

use fourfall_engine::{Mode, Rules, Setup, Sheet};
use fourfall_words::engine::mode_name;
use fourfall_words::sheet::sheet_name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RuleSet {
    /// With whatever options the player has chosen for it.
    Mode(Mode),
    Sheet(Sheet),
}

impl RuleSet {
    pub(crate) fn of_setup(setup: &Setup) -> Self {
        setup.sheet().map_or(Self::Mode(setup.mode), |sheet| Self::Sheet(sheet.clone()))
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Mode(mode) => mode_name(*mode).into(),
            Self::Sheet(sheet) => sheet_name(sheet),
        }
    }

    /// The mode whose look and keys it has.
    pub(crate) fn base(&self) -> Mode {
        match self {
            Self::Mode(mode) => *mode,
            Self::Sheet(sheet) => sheet.base(),
        }
    }

    /// Before any options.
    pub(crate) fn rules(&self) -> &Rules {
        match self {
            Self::Mode(mode) => mode.rules(),
            Self::Sheet(sheet) => sheet.rules(),
        }
    }

    pub(crate) fn sheet(&self) -> Option<&Sheet> {
        match self {
            Self::Mode(_) => None,
            Self::Sheet(sheet) => Some(sheet),
        }
    }
}

/// The sheet's game with attack between two sides, and no end but topping out.
pub(crate) fn as_versus(sheet: &Sheet) -> Sheet {
    let mut changes = Vec::new();
    for setting in sheet.settings() {
        let is_target = setting.key.starts_with("goal_") || setting.key.ends_with("_limit");
        if is_target && setting.value != "off" {
            changes.push((setting.key, "off"));
        } else if (setting.key, setting.value.as_str()) == ("attack", "none") {
            changes.push(("attack", "standard"));
        }
    }
    changes.extend([("endless", "false"), ("versus", "true")]);
    changes.into_iter().fold(sheet.clone(), |sheet, (key, value)| {
        sheet.with(key, value).expect("no other key depends on these")
    })
}
