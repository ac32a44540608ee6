//! The computer's search for one move, as data that can be sent to another thread.

use serde::{Deserialize, Serialize};

use crate::{Choice, Position, Search, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Technique {
    Lines,
    Quads,
    Spins,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MoveSearch {
    pub(crate) position: Position,
    pub(crate) technique: Technique,
    pub(crate) nodes: u32,
}

impl MoveSearch {
    /// Every choice, best first. The top level takes some tens of milliseconds.
    pub fn run(&self) -> Vec<Choice> {
        let style = match self.technique {
            Technique::Lines => Style::Tidy,
            Technique::Quads => Style::Quads,
            Technique::Spins => Style::learned(&self.position),
        };
        let mut search = Search::new(&self.position, style);
        search.run(self.nodes);
        search.choices()
    }
}
