//! Games that are ranked against each other.

use fourfall_engine::{Goal, Mode, Ranking, Setup};
use fourfall_words::engine::mode_name;
use fourfall_words::tr;

#[derive(Clone, Copy, Debug, Eq)]
pub struct Category {
    /// For a player's own sheet, its base.
    pub mode: Mode,
    /// The start level or the goal, where the mode has a choice of one.
    pub option: Option<u32>,
    pub custom: bool,
    /// The fingerprint of a player's own sheet. Sheets that play the same share their bests.
    pub(crate) sheet: Option<u64>,
    pub(crate) ranking: Ranking,
}

impl Category {
    pub(crate) fn of(setup: &Setup) -> Self {
        let mode = setup.mode;
        let rules = setup.rules().unwrap_or(*mode.rules());
        let option = match rules.goal() {
            _ if setup.sheet().is_some() => None,
            Goal::Lines(rows) | Goal::Rubble(rows) if !mode.goals().is_empty() => Some(rows),
            _ if mode.start_levels().is_some() => Some(rules.start_level()),
            _ => None,
        };
        let sheet = setup.sheet().map(|sheet| sheet.fingerprint());
        Self { mode, option, custom: rules.is_custom(), sheet, ranking: rules.ranking() }
    }

    /// The games that a leaderboard lists.
    pub(crate) fn of_board(mode: Mode, goal: Option<u32>) -> Self {
        Self { mode, option: goal, custom: false, sheet: None, ranking: mode.ranking() }
    }

    /// Such as `Sprint, 40 lines, custom`. The name of a sheet is in each of its records.
    pub(crate) fn title(&self) -> String {
        let mode = mode_name(self.mode);
        let title = match (self.option, self.mode.rules().goal()) {
            (None, _) => mode.into(),
            (Some(lines), Goal::Lines(_)) => tr!(category_lines, mode = mode, lines = lines),
            (Some(rows), Goal::Rubble(_)) => tr!(category_rows, mode = mode, rows = rows),
            (Some(level), _) => tr!(category_level, mode = mode, level = level),
        };
        if self.custom { tr!(record_custom, record = title) } else { title }
    }

    /// The order of the menus, with custom games and then sheets last.
    pub(super) fn sort_key(&self) -> impl Ord + use<> {
        (self.sheet, self.custom, Mode::solo().position(|mode| mode == self.mode), self.option)
    }
}

impl PartialEq for Category {
    fn eq(&self, other: &Self) -> bool {
        match (self.sheet, other.sheet) {
            (None, None) => {
                (self.mode, self.option, self.custom) == (other.mode, other.option, other.custom)
            }
            (ours, theirs) => ours == theirs,
        }
    }
}
