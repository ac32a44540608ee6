//! What can be done to the practice board, beside its shortcuts.

use fourfall_coach::{Fumen, GarbageFlow};
use fourfall_engine::Piece;

use crate::command::CommandType;

#[derive(Debug, PartialEq)]
pub(super) enum PracticeCommand {
    OpenTools,
    StopEditing,
    /// To the previous or the next page of the fumen.
    TurnPage(i8),
    SetGravity(u32),
    OpenGarbage,
    SetGarbage(GarbageFlow),
    CopyFumen,
    SavePicture,
    SharePuzzle,
    LoadFumen(Fumen),
    Deal {
        hold: Option<Piece>,
        /// Letters that have been checked. With none, the pieces stay.
        queue: String,
    },
}

impl CommandType for PracticeCommand {
    fn expects_second_click(&self) -> bool {
        matches!(self, Self::SetGravity(_) | Self::SetGarbage(_))
    }
}
