//! What a room's rounds are played by.

use std::str::FromStr;

use fourfall_engine::{Game, Goal, Mode, Setup, Sheet};

use crate::limits::MAX_ROOM_SHEET_BYTES;
use crate::wire::Want;

/// `versus`, `league` or a player's own sheet. A game always starts from them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRules(Setup);

/// Why a room cannot have a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RoomRulesError {
    /// Only a checked sheet is ever sent, so this one is from a later release.
    #[error("the room's rule sheet cannot be read; update the server")]
    Unreadable,
    #[error("a room needs rules in which the players attack each other")]
    NotVersus,
    #[error("a room's rule sheet is past the limit of {MAX_ROOM_SHEET_BYTES} bytes")]
    TooLong,
}

impl RoomRules {
    pub fn new(sheet: &Sheet) -> Result<Self, RoomRulesError> {
        let setup = Setup::of_sheet(sheet);
        if !Game::new(&setup).is_ok_and(|game| game.rules().goal() == Goal::Outlast) {
            return Err(RoomRulesError::NotVersus);
        }
        let rules = Self(setup);
        if rules.text().is_some_and(|text| text.len() > MAX_ROOM_SHEET_BYTES) {
            return Err(RoomRulesError::TooLong);
        }
        Ok(rules)
    }

    /// A round's set-up, but for its seed and handling.
    pub fn setup(&self) -> &Setup {
        &self.0
    }

    /// The sheet as it is sent. `versus` has none, since a room has that unless it says otherwise.
    pub fn text(&self) -> Option<String> {
        match self.0.sheet() {
            Some(sheet) => Some(sheet.changes()),
            None => (self.0.mode != Mode::VERSUS).then(|| Sheet::of(self.0.mode).changes()),
        }
    }

    /// What asks for a new room with these rules.
    pub fn new_room(&self, first_to: u8) -> Want {
        match self.text() {
            Some(sheet) => Want::CreateWithRules { first_to, sheet },
            None => Want::Create { first_to },
        }
    }
}

impl Default for RoomRules {
    fn default() -> Self {
        Self(Setup::new(Mode::VERSUS))
    }
}

impl FromStr for RoomRules {
    type Err = RoomRulesError;

    fn from_str(text: &str) -> Result<Self, RoomRulesError> {
        Self::new(&text.parse().map_err(|_| RoomRulesError::Unreadable)?)
    }
}
