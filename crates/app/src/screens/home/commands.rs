//! What can be asked of the home screen.

use crate::command::CommandType;
use crate::entry::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum HomeCommand {
    Select(Entry),
    /// Plays or opens the chosen entry.
    OpenEntry,
    /// Goes on with the unfinished game that is on offer.
    Continue,
    Lesson,
    /// With its index in the rail's `PLACES`.
    OpenPlace(usize),
    SettingsForTwo,
    EditProgram,
    EditServer,
    EditName,
}

impl CommandType for HomeCommand {}
