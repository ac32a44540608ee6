//! What a key does to a piece.

use std::time::Duration;

use fourfall_engine::{Action, Game, Piece, Rules, Spin, Spins, Streak};
use serde::{Deserialize, Serialize};

use crate::board::HEIGHT;
use crate::kicks::{FARTHEST_KICK, kick, table};
use crate::{Board, Placement, Rotation, TopOut};

/// The centre of every piece as it spawns.
pub(crate) const SPAWN: (i8, i8) = (4, 20);
/// The corners around a T, clockwise, so that rotation `n` points between `n` and `n + 1`.
const CORNERS: [(i8, i8); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

/// How a piece may move. The default is SRS with quarter turns only and time for anything, as in
/// perft and the bot protocol.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moves {
    pub srs_plus: bool,
    pub half_turns: bool,
    /// The piece drops to rest at its spawn and after every move.
    pub instant_gravity: bool,
    /// Any piece spins if it turns into a place that it cannot move from.
    pub all_spins: bool,
    /// A piece that has no room to spawn is raised until it fits.
    pub clutch: bool,
}

/// One press of a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Clockwise,
    CounterClockwise,
    HalfTurn,
    Left,
    Right,
    /// Left, held until the piece stops.
    SlideLeft,
    /// Right, held until the piece stops.
    SlideRight,
    /// Soft drop, held until the piece rests.
    Sink,
    /// Soft drop, for one row.
    Down,
}

impl Step {
    /// The key to press.
    pub fn action(self) -> Action {
        match self {
            Self::Clockwise => Action::Clockwise,
            Self::CounterClockwise => Action::CounterClockwise,
            Self::HalfTurn => Action::HalfTurn,
            Self::Left | Self::SlideLeft => Action::Left,
            Self::Right | Self::SlideRight => Action::Right,
            Self::Sink | Self::Down => Action::SoftDrop,
        }
    }

    /// Whether the key is held until the piece stops, rather than tapped.
    pub fn is_held(self) -> bool {
        matches!(self, Self::SlideLeft | Self::SlideRight | Self::Sink)
    }
}

impl Moves {
    /// How the piece moves in this game now, or `None` if its field, pieces or kicks are not the
    /// standard ones.
    pub fn of(game: &Game) -> Option<Self> {
        Self::during(game.rules(), game.fall_interval(), game.streak())
    }

    /// The same, from the parts of a game that decide it.
    pub fn during(rules: &Rules, fall_interval: Option<Duration>, streak: Streak) -> Option<Self> {
        Some(Self {
            instant_gravity: fall_interval.is_some_and(|interval| interval.is_zero()),
            clutch: TopOut::of(rules).clutch && streak.combo > 0,
            ..Self::of_rules(rules)?
        })
    }

    /// The part that does not change during a game.
    pub(crate) fn of_rules(rules: &Rules) -> Option<Self> {
        rules.has_standard_pieces().then(|| Self {
            srs_plus: rules.has_srs_plus(),
            half_turns: rules.allows(Action::HalfTurn),
            all_spins: rules.spins() == Spins::All,
            ..Self::default()
        })
    }

    /// Where a piece is once it has spawned, or `None` if that ends the game.
    pub fn spawn(self, board: &Board, piece: Piece) -> Option<Placement> {
        let (x, y) = SPAWN;
        let highest = if self.clutch { HEIGHT - 1 } else { y };
        let spawned = (y..=highest)
            .map(|y| Placement { piece, rotation: Rotation::North, x, y, spin: Spin::None })
            .find(|&spawned| board.fits(spawned))?;
        Some(self.step(board, spawned, Step::Down).unwrap_or(spawned))
    }

    /// Where a press takes the piece, or `None` if it does nothing.
    pub fn step(self, board: &Board, from: Placement, step: Step) -> Option<Placement> {
        let settled = |to| if self.instant_gravity { board.dropped(to) } else { to };
        let nudge = |from: Placement, dx, dy| {
            let to = from.moved(dx, dy);
            if board.fits(to) { Some(settled(to)) } else { None }
        };
        let slide =
            |dx, dy| std::iter::successors(nudge(from, dx, dy), |&from| nudge(from, dx, dy)).last();
        match step {
            Step::Clockwise => self.turn(board, from, 1).map(settled),
            Step::CounterClockwise => self.turn(board, from, 3).map(settled),
            Step::HalfTurn if self.half_turns => self.turn(board, from, 2).map(settled),
            Step::HalfTurn => None,
            Step::Left => nudge(from, -1, 0),
            Step::Right => nudge(from, 1, 0),
            Step::Down => nudge(from, 0, -1),
            Step::SlideLeft => slide(-1, 0),
            Step::SlideRight => slide(1, 0),
            Step::Sink => slide(0, -1),
        }
    }

    fn turn(self, board: &Board, from: Placement, quarters: usize) -> Option<Placement> {
        if from.piece == Piece::O {
            // Its cells stay the same, so a turn matters only if it makes a spin.
            let spin = self.spin(board, from, false);
            return (spin != from.spin).then_some(Placement { spin, ..from });
        }
        let state = from.rotation as usize;
        let turned = Placement { rotation: Rotation::ALL[(state + quarters) % 4], ..from };
        let (index, to) = (0..)
            .map_while(|index| kick(table(from.piece, self.srs_plus), state, quarters, index))
            .map(|(dx, dy)| turned.moved(dx, dy))
            .enumerate()
            .find(|&(_, to)| board.fits(to))?;
        let kicked_far = quarters != 2 && index == FARTHEST_KICK;
        let makes_full = kicked_far && !(self.all_spins && to.y > from.y);
        Some(Placement { spin: self.spin(board, to, makes_full), ..to })
    }

    fn spin(self, board: &Board, turned: Placement, kick_makes_full: bool) -> Spin {
        match spin_by_corners(board, turned, kick_makes_full) {
            Spin::None if self.all_spins && board.holds_snugly(turned) => Spin::Mini,
            spin => spin,
        }
    }
}

fn spin_by_corners(board: &Board, turned: Placement, kick_makes_full: bool) -> Spin {
    if turned.piece != Piece::T {
        return Spin::None;
    }
    let corners = CORNERS.map(|(dx, dy)| board.blocks(turned.x + dx, turned.y + dy));
    let point = turned.rotation as usize;
    let filled_corners = corners.into_iter().filter(|&filled| filled).count();
    if filled_corners < 3 {
        Spin::None
    } else if kick_makes_full || (corners[point] && corners[(point + 1) % 4]) {
        Spin::Full
    } else {
        Spin::Mini
    }
}
