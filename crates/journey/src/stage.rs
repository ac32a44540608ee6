//! One stage: its rules, its opponent, and the stars that a game of it earns.

use fourfall_bot::Partner;
use fourfall_engine::{Ending, Game, Piece, Sheet};

use crate::named_sheet::NamedSheet;
use crate::{StarGoal, StarProgress};

#[derive(Debug)]
pub struct Stage {
    /// Progress is stored under it, so it never changes.
    pub id: &'static str,
    /// The first is the goal of the sheet itself.
    pub goals: [StarGoal; 3],
    /// With one, the stage is one round of a `Match` on its sheet. The sheet must keep its goals.
    pub opponent: Option<Partner>,
    /// What stands for it on the map.
    pub emblem: Piece,
    pub(crate) sheet: NamedSheet,
}

impl Stage {
    pub const PER_CHAPTER: usize = 6;

    /// Its name is `journey/` and the id.
    pub fn sheet(&self) -> Sheet {
        self.sheet.get().clone()
    }

    /// The stars of a game that is over. One that is not won earns none. `has_won` matters only
    /// with an opponent.
    pub fn stars(&self, game: &Game, has_won: bool) -> [bool; 3] {
        let has_won = match self.opponent {
            Some(_) => has_won,
            None => game.ending() == Some(Ending::Finished),
        };
        self.goals.map(|goal| has_won && goal.progress_if(game, true) == StarProgress::Met)
    }
}

impl PartialEq for Stage {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Stage {}
