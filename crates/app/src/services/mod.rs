//! What every screen shares. Nothing here knows a screen.

mod analyses;
mod coaching;
mod games;
mod imports;
mod input_state;
mod journey;
mod key_maps;
mod language;
mod launch;
mod legend;
mod preferences;
mod searches;
mod sheets;
mod sparring;
mod state;

pub(crate) use analyses::SharedAnalysis;
pub(crate) use input_state::HeldAction;
pub(crate) use journey::StageResult;
pub use launch::Launch;
pub(crate) use legend::Legend;
pub(crate) use searches::{Searches, Ticket};
pub(crate) use state::Services;
