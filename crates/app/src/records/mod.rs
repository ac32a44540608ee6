//! What is known of the kept games, and which of them are best.

mod best;
mod category;
mod dropped;
mod list;
mod record;
mod unfinished;

pub(crate) use best::BestGame;
pub use category::Category;
pub(crate) use dropped::DroppedGames;
pub(crate) use list::{Records, expendable};
pub(crate) use record::result_text;
pub use record::{GameId, Record, RoundResult};
pub(crate) use unfinished::UnfinishedGames;
