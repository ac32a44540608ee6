//! Counting a game's finesse faults.

use fourfall_bot::{Board, Moves, Placement};
use fourfall_engine::{Action, Event, EventKind, Game, Input, Playback, Spin};

use super::presses::{HalfTurns, Presses, fewest_presses, route_from_above};
use crate::moves::{human_moves, is_tucked};

/// Counts a game's finesse faults as it is played.
///
/// Only shifts and turns count, from the piece's spawn or hold. Tucks and spins are not judged, nor is
/// a piece that was steered by gestures or shortcuts. The half turn is expected only of a piece on which the player used it.
#[derive(Clone, Debug, Default)]
pub struct Finesse {
    /// `None` while no piece is in play.
    spawn: Option<Spawn>,
    /// For the piece in play or, during a delay, the keys that are held for the next.
    pressed: Vec<Action>,
    is_assisted: bool,
    judged: u32,
    faults: u32,
    last: Option<Presses>,
}

/// How the piece in play could move as it spawned.
#[derive(Clone, Copy, Debug)]
struct Spawn {
    moves: Moves,
    board: Board,
}

impl Spawn {
    fn of(game: &Game) -> Option<Self> {
        game.falling()?;
        let moves = human_moves(game.rules(), game.fall_interval(), game.streak())?;
        Some(Self { moves, board: game.board().into() })
    }
}

impl Finesse {
    /// For a game from now on. In one that the coach does not cover, nothing is judged.
    pub fn new(game: &Game) -> Self {
        Self { spawn: Spawn::of(game), ..Self::default() }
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
        // A lock by a timer comes before the press, which is then the next piece's. But where a piece
        // locks on touch, the press itself can cause the lock. So count the press at its own event.
        let is_from_press = |event: &Event| {
            event.time == game.time()
                && matches!(event.kind, EventKind::Shifted | EventKind::Turned)
        };
        let press_index = events.iter().rposition(is_from_press).unwrap_or(events.len());
        let (before_press, from_press) = events.split_at(press_index);
        self.record_events(game, before_press);
        if let Some(input) = input {
            self.record_input(game, input);
        }
        self.record_events(game, from_press);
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

    fn record_input(&mut self, game: &Game, input: Input) {
        let is_between_pieces = self.spawn.is_none();
        match input {
            Input::Assisted => self.is_assisted = true,
            Input::Press(Action::SoftDrop | Action::HardDrop | Action::Hold) => {}
            Input::Press(action) if game.rules().allows(action) => self.pressed.push(action),
            // A tap that begins and ends during a delay does nothing.
            Input::Release(action) if is_between_pieces => {
                self.pressed.retain(|&held| held != action);
            }
            Input::ReleaseAll if is_between_pieces => self.pressed.clear(),
            _ => {}
        }
    }

    fn record_events(&mut self, game: &Game, events: &[Event]) {
        for (index, event) in events.iter().enumerate() {
            match event.kind {
                EventKind::Spawned(_) => self.spawn = Spawn::of(game),
                EventKind::Held if self.spawn.is_some() => self.pressed.clear(),
                EventKind::Locked(..) => self.record_lock(Placement::locked(&events[index..])),
                _ => {}
            }
        }
    }

    fn record_lock(&mut self, placement: Option<Placement>) {
        self.last = placement.and_then(|placement| self.judge(placement));
        if let Some(presses) = &self.last {
            self.judged += 1;
            if presses.is_fault() {
                self.faults += 1;
            }
        }
        self.spawn = None;
        self.is_assisted = false;
        self.pressed.clear();
    }

    fn judge(&self, placement: Placement) -> Option<Presses> {
        let Spawn { moves, board } = self.spawn?;
        if self.is_assisted || placement.spin != Spin::None || is_tucked(&board, placement) {
            return None;
        }
        let used_half_turn = self.pressed.contains(&Action::HalfTurn);
        let half_turns = if used_half_turn { HalfTurns::Allowed } else { HalfTurns::Banned };
        let on_empty_field = fewest_presses(placement.piece, &placement.cells(), half_turns)?;
        let on_this_stack = route_from_above(moves, half_turns, &board, placement)?;
        // Expect the longer: a high stack or fast gravity may block the usual route, and a shortcut
        // that only this stack allows is not required.
        let is_shortcut = on_this_stack.len() < on_empty_field.len();
        let fewest = if is_shortcut { on_empty_field } else { on_this_stack };
        Some(Presses { used: self.pressed.len() as u32, fewest })
    }
}
