//! Games that are ranked against each other.

use fourfall_engine::{Goal, Mode, Options};
use fourfall_words::engine::mode_name;
use fourfall_words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub mode: Mode,
    /// The start level or the goal, where the mode has a choice of one.
    pub option: Option<u32>,
    pub custom: bool,
}

impl Category {
    pub(crate) fn of(mode: Mode, options: &Options) -> Self {
        let rules = options.apply(mode).unwrap_or(*mode.rules());
        let option = match rules.goal() {
            Goal::Lines(rows) | Goal::Rubble(rows) => Some(rows),
            _ if mode.start_levels().is_some() => Some(rules.start_level()),
            _ => None,
        };
        Self { mode, option, custom: rules.is_custom() }
    }

    /// Such as `Sprint, 40 lines, custom`.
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

    /// The order of the menus, with custom games last.
    pub(super) fn sort_key(&self) -> impl Ord + use<> {
        (self.custom, Mode::ALL.iter().position(|&mode| mode == self.mode), self.option)
    }
}
