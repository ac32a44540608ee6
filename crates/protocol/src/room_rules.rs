//! What a room's rounds are played by.

use std::str::FromStr;

use fourfall_engine::{Goal, Mode, Ranking, Rules, Setup, Sheet};

use crate::limits::MAX_ROOM_SHEET_BYTES;
use crate::wire::{Form, RoomSettings};

/// A mode with no end of its own that is played for lines becomes a race to this many.
const LINES_OF_A_RACE: &str = "40";

/// Any mode or sheet. Where its players do not attack each other, a round is a race.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomRules {
    setup: Setup,
    rules: Rules,
}

/// Why a room cannot have a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomRulesError {
    /// Only a checked sheet is ever sent, so this one is from a later release.
    Unreadable,
    /// It is past [`MAX_ROOM_SHEET_BYTES`].
    TooLong,
}

impl RoomRules {
    pub fn new(sheet: &Sheet) -> Result<Self, RoomRulesError> {
        let setup = Setup::of_sheet(sheet);
        let rules = setup.rules().map_err(|_| RoomRulesError::Unreadable)?;
        if rules.ranking() == Ranking::Lines && rules.goal() == Goal::Endless {
            let race = sheet.with("goal_lines", LINES_OF_A_RACE);
            return Self::new(&race.map_err(|_| RoomRulesError::Unreadable)?);
        }
        let rules = Self { setup, rules };
        if rules.text().len() > MAX_ROOM_SHEET_BYTES {
            return Err(RoomRulesError::TooLong);
        }
        Ok(rules)
    }

    /// A round's set-up, but for its seed and handling.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn has_attacks(&self) -> bool {
        self.rules.goal() == Goal::Outlast
    }

    /// The sheet as it is sent, which is its changes to its base.
    pub fn text(&self) -> String {
        match self.setup.sheet() {
            Some(sheet) => sheet.changes(),
            None => Sheet::of(self.setup.mode).changes(),
        }
    }

    /// Those of a new room with these rules.
    pub fn settings(&self, seats: u8, first_to: u8) -> RoomSettings {
        let form = Form::LastStanding;
        RoomSettings { rules: self.text(), form, first_to, seats, is_listed: false }
    }
}

impl Default for RoomRules {
    fn default() -> Self {
        Self { setup: Setup::new(Mode::VERSUS), rules: *Mode::VERSUS.rules() }
    }
}

impl FromStr for RoomRules {
    type Err = RoomRulesError;

    fn from_str(text: &str) -> Result<Self, RoomRulesError> {
        Self::new(&text.parse().map_err(|_| RoomRulesError::Unreadable)?)
    }
}
