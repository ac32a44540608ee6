//! What can be asked of the home screen.

use crate::command::CommandType;
use crate::entry::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HomeCommand {
    Select(Entry),
    /// Plays or opens the chosen entry.
    OpenEntry,
    /// Starts a match of two people, whatever controls there are.
    StartForTwo,
    /// Takes up an invitation that was put off. With none, it goes on with the unfinished game,
    /// or lists them if there are several.
    Continue,
    Lesson,
    DailyPuzzle,
    MissedChances,
    /// With its index in the rail's `PLACES`.
    OpenPlace(usize),
    SettingsForTwo,
    EditProgram,
    EditServer,
    EditName,
}

impl CommandType for HomeCommand {
    /// A double click on a card plays it.
    fn expects_second_click(&self) -> bool {
        matches!(self, Self::Select(_))
    }
}
