//! What the coach has to say against one placement.

use fourfall_bot::Placement;
use serde::{Deserialize, Serialize};

use super::alternative::Alternative;
use super::explanation::Payoff;
use super::flaw::{Flaw, Reason};
use crate::finesse::Presses;
use crate::moves::Move;

/// Its cells are on the board as the piece spawned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    /// The piece's number, from 1, as [`Playback::seek_piece`] takes it.
    ///
    /// [`Playback::seek_piece`]: fourfall_engine::Playback::seek_piece
    pub piece: u32,
    /// When it locked.
    pub ms: u64,
    pub explanation: Explanation,
    /// How much better the better move was. One hole is about 100. For finesse, the extra presses.
    pub cost: u32,
    pub played: Move,
    /// For a pause and for finesse, the same as `played`.
    pub better: Move,
    /// What the explanation points at: the holes, the well or the slot. It may be empty.
    pub highlight: Vec<(i8, i8)>,
    /// The big clear that the better line soon comes to and the played one does not, with the way there.
    pub payoff: Option<(Payoff, Vec<Placement>)>,
    /// Whether the better move covers a cell or ends a back-to-back, and the played one does not.
    pub has_drawback: bool,
}

/// What went wrong, and what was better.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Explanation {
    Placement {
        flaw: Flaw,
        alternative: Alternative,
    },
    /// The piece took this long, where the game's median is `usual_ms`.
    Pause {
        ms: u32,
        usual_ms: u32,
    },
    Finesse(Presses),
}

impl Finding {
    pub fn reason(&self) -> Reason {
        match self.explanation {
            Explanation::Placement { flaw, .. } => flaw.reason(),
            Explanation::Pause { .. } => Reason::Pause,
            Explanation::Finesse(_) => Reason::Finesse,
        }
    }
}
