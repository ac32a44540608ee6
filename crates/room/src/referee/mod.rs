//! One round as a room sees it. Each file adds methods to [`Referee`], and uses only the files
//! after it in this list: `deciding`, `streams`, `state`.

mod deciding;
mod state;
mod streams;

pub(crate) use deciding::Ruling;
pub(crate) use state::Referee;
