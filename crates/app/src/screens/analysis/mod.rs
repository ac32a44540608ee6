//! The coach's analysis of a game or a round, and the retrying of its mistakes.

mod figures;
mod graph;
mod habits;
mod open;
mod placement;
mod retry;
mod rounds;
mod screen;
mod sides;

pub(super) use open::{
    Analyse, analyse_button, asks_to_analyse, of_match, of_other_side, of_replay,
};
pub(super) use placement::overlays_of;
pub(super) use rounds::PlayedRound;
pub(super) use screen::AnalysisScreen;
pub(super) use sides::PlayedSide;
