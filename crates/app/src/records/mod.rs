//! What is known of the kept games, and which of them are best.

mod analysed;
mod best;
mod category;
mod dropped;
mod list;
mod record;
mod saved_game;
mod series;
mod unfinished;
mod unsaved;

pub(crate) use analysed::{AnalysedGame, GameKey};
pub(crate) use best::BestGame;
pub use category::Category;
pub(crate) use dropped::DroppedGames;
pub(crate) use list::{Records, expendable};
pub use record::{GameId, Record, RoundResult};
pub(crate) use record::{grade_at_level, result_text};
pub use saved_game::SavedGame;
pub use series::{Opponent, Series};
pub(crate) use unfinished::UnfinishedGames;
pub(crate) use unsaved::UnsavedGames;
