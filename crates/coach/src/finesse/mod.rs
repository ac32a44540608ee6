//! Finesse: placing a piece with the fewest presses.

mod drill;

use std::time::Duration;

pub use drill::Drill;
use fourfall_bot::{Board, Moves, Placement, Step};
use fourfall_engine::{Action, Event, EventKind, Game, Input, Piece, Playback, Spin};

use crate::words::{capitalised, number};

/// From this speed on, a piece lands before a player has steered it.
const TOO_FAST: Duration = Duration::from_millis(25);

/// The fewest shifts and turns that bring a piece over these cells on an empty field, or `None` if
/// they are not its shape. A shift that is held to the wall is one press.
pub fn fewest_presses(piece: Piece, cells: &[(i8, i8)], half_turns: bool) -> Option<Vec<Step>> {
    let (empty, moves) = (Board::default(), Moves { half_turns, ..Moves::default() });
    from_above(moves, &empty, empty.dropped(Placement::covering(piece, cells)?))
}

/// `None` if the place takes a soft drop.
fn from_above(moves: Moves, board: &Board, to: Placement) -> Option<Vec<Step>> {
    let route = moves.route(board, moves.spawn(board, to.piece)?, to)?;
    route.iter().all(|step| step.action() != Action::SoftDrop).then_some(route)
}

/// Whether a placement has any of the stack above it.
pub(crate) fn is_tucked(board: &Board, placement: Placement) -> bool {
    let heights = board.heights();
    placement.cells().iter().any(|&(x, y)| heights[x as usize] > y as u32)
}

/// How a player can move the piece in a game: under very fast gravity, as if it were instant.
pub(crate) fn human_moves(game: &Game) -> Option<Moves> {
    let is_fast = game.fall_interval().is_some_and(|interval| interval < TOO_FAST);
    let instant_gravity = is_fast && !game.rules().locks_on_touch();
    Some(Moves { instant_gravity, ..Moves::of(game)? })
}

/// The shifts and turns of one placement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presses {
    pub used: u32,
    pub fewest: Vec<Step>,
}

impl Presses {
    /// How many were not needed. Any at all make a fault.
    pub(crate) fn extra(&self) -> u32 {
        self.used.saturating_sub(self.fewest.len() as u32)
    }

    /// The fewest presses in words, such as "hold right, turn clockwise".
    pub(crate) fn way(&self) -> String {
        let words = self.fewest.iter().map(|step| match step {
            Step::Clockwise => "turn clockwise",
            Step::CounterClockwise => "turn counter-clockwise",
            Step::HalfTurn => "half turn",
            Step::Left => "tap left",
            Step::Right => "tap right",
            Step::SlideLeft => "hold left",
            Step::SlideRight => "hold right",
            Step::Sink | Step::Down => "soft drop",
        });
        if self.fewest.is_empty() { "just drop".into() } else { Vec::from_iter(words).join(", ") }
    }

    /// Such as "Four presses where two would do: hold right, turn clockwise".
    pub fn text(&self) -> String {
        let used = capitalised(number(self.used));
        let presses = if self.used == 1 { "press" } else { "presses" };
        let fewest =
            if self.fewest.is_empty() { "none".into() } else { number(self.fewest.len() as u32) };
        format!("{used} {presses} where {fewest} would do: {}", self.way())
    }
}

/// Counts a game's finesse faults as it is played.
///
/// Only shifts and turns count, from the piece's spawn or hold. Tucks and spins are not judged, and
/// the half turn is expected only of a piece on which the player used it.
#[derive(Clone, Debug, Default)]
pub struct Finesse {
    /// How the piece in play could move as it spawned.
    spawn: Option<(Moves, Board)>,
    /// For the piece in play or, during a delay, the keys that are held for the next.
    pressed: Vec<Action>,
    judged: u32,
    faults: u32,
    last: Option<Presses>,
}

impl Finesse {
    /// For a game from now on. In one that the coach does not cover, nothing is judged.
    pub fn new(game: &Game) -> Self {
        let mut finesse = Self::default();
        finesse.note_spawn(game);
        finesse
    }

    /// For the whole of a replay's first side.
    pub fn of(playback: &Playback) -> Self {
        let mut playback = playback.clone();
        playback.seek_piece(1);
        let mut finesse = Self::new(playback.game());
        while let Some((input, game, events)) = playback.step() {
            finesse.see(input, game, events);
        }
        finesse
    }

    /// Takes in one call to the game: its input if it had one, the game after it, and its events.
    pub fn see(&mut self, input: Option<Input>, game: &Game, events: &[Event]) {
        // Timers fire before a press, but where a piece locks on touch, a lock can follow its move.
        let is_its_move = |event: &Event| {
            event.time == game.time()
                && matches!(event.kind, EventKind::Shifted | EventKind::Turned)
        };
        let own = events.iter().rposition(is_its_move).unwrap_or(events.len());
        self.take_events(game, &events[..own]);
        self.take_input(game, input);
        self.take_events(game, &events[own..]);
    }

    /// How many placements were judged.
    pub fn judged(&self) -> u32 {
        self.judged
    }

    /// How many of those took more presses than they needed.
    pub fn faults(&self) -> u32 {
        self.faults
    }

    /// The share with no fault, rounded down, once there is a placement to judge.
    pub fn percent(&self) -> Option<u32> {
        (100 * (self.judged - self.faults)).checked_div(self.judged)
    }

    /// The last placement, unless it was not judged.
    pub fn last(&self) -> Option<&Presses> {
        self.last.as_ref()
    }

    fn note_spawn(&mut self, game: &Game) {
        let moves = human_moves(game).filter(|_| game.falling().is_some());
        self.spawn = moves.map(|moves| (moves, game.board().into()));
    }

    fn take_input(&mut self, game: &Game, input: Option<Input>) {
        match input {
            Some(Input::Press(Action::SoftDrop | Action::HardDrop | Action::Hold)) => {}
            Some(Input::Press(action)) if game.rules().allows(action) => self.pressed.push(action),
            // A tap that begins and ends during a delay does nothing.
            Some(Input::Release(action)) if self.spawn.is_none() => {
                self.pressed.retain(|&held| held != action);
            }
            Some(Input::ReleaseAll) if self.spawn.is_none() => self.pressed.clear(),
            _ => {}
        }
    }

    fn take_events(&mut self, game: &Game, events: &[Event]) {
        for (index, event) in events.iter().enumerate() {
            match event.kind {
                EventKind::Spawned(_) => self.note_spawn(game),
                EventKind::Held if self.spawn.is_some() => self.pressed.clear(),
                EventKind::Locked(..) => {
                    self.last =
                        Placement::locked(&events[index..]).and_then(|place| self.judge(place));
                    self.judged += u32::from(self.last.is_some());
                    self.faults += u32::from(self.last.as_ref().is_some_and(|it| it.extra() > 0));
                    self.spawn = None;
                    self.pressed.clear();
                }
                _ => {}
            }
        }
    }

    fn judge(&self, placement: Placement) -> Option<Presses> {
        let (moves, board) = self.spawn?;
        if placement.spin != Spin::None || is_tucked(&board, placement) {
            return None;
        }
        let half_turns = self.pressed.contains(&Action::HalfTurn);
        let usual = fewest_presses(placement.piece, &placement.cells(), half_turns)?;
        // A high or fast game may bar the usual way. A trick that it opens is never expected.
        let here = from_above(Moves { half_turns, ..moves }, &board, placement)?;
        let fewest = if here.len() >= usual.len() { here } else { usual };
        Some(Presses { used: self.pressed.len() as u32, fewest })
    }
}
