//! From a placement to timed inputs. Each is rehearsed on a copy of the game, so gravity, handling
//! and the lock timer are the engine's own, and inputs that would miss are never given.

use fourfall_engine::{Action, Event, EventKind, Game, Input, Spin};

use crate::{Board, Level, Moves, Placement, Step};

/// How often gravity may spoil a route before the placement is given up.
const MAX_ROUTES: usize = 4;
/// How often to check whether a held key has moved the piece all the way.
const POLL_MS: u64 = 4;
/// Under a sheet's slowest gravity, a soft drop could take hours.
const LONGEST_HOLD_MS: u64 = 30_000;
/// A tap is shorter than any usual `das`.
const LONGEST_TAP_MS: u64 = 50;

/// Inputs in order, each with its time on the game clock.
pub(crate) type TimedInputs = Vec<(u64, Input)>;

/// When the keys are pressed.
#[derive(Clone, Copy)]
pub(crate) struct KeyTiming {
    pub(crate) start_ms: u64,
    /// From one press to the next. At 0, a key is tapped many times in place of being held.
    pub(crate) tap_ms: u64,
    /// The hard drop comes no sooner.
    pub(crate) drop_ms: u64,
}

pub(crate) fn now_ms(game: &Game) -> u64 {
    game.time().as_millis() as u64
}

/// The inputs that lock the piece in play, or else the one that hold gives, at `to`.
///
/// If `moves` has instant gravity and the game does not, the piece is kept on the ground.
pub(crate) fn rehearse(
    game: &Game,
    moves: Moves,
    to: Placement,
    timing: KeyTiming,
) -> Option<TimedInputs> {
    let mut rehearsal = Rehearsal {
        board: game.board().into(),
        game: game.clone(),
        now: timing.start_ms.max(now_ms(game)),
        tap_ms: timing.tap_ms,
        inputs: Vec::new(),
        locked: None,
    };
    rehearsal.wait(0);
    if rehearsal.piece()?.piece != to.piece {
        rehearsal.tap(Action::Hold);
    }
    rehearsal.steer(moves, to);
    rehearsal.wait(timing.drop_ms.saturating_sub(rehearsal.now));
    if rehearsal.locked.is_none() {
        rehearsal.send(Input::Press(Action::HardDrop));
        rehearsal.send(Input::Release(Action::HardDrop));
    }
    // Where the rules know no spins, the cells are all that counts.
    let spin = if game.rules().has_spins() { to.spin } else { Spin::None };
    (rehearsal.locked? == Placement { spin, ..to.canonical() }).then_some(rehearsal.inputs)
}

/// The inputs that play these placements, slowly enough to follow. `None` if the engine does not
/// lock each where it should be. The game must have no gravity.
pub fn inputs_to_watch(game: &Game, placements: &[Placement]) -> Option<Vec<(u64, Input)>> {
    const PAUSE_MS: u64 = 700;
    const TAP_MS: u64 = 240;
    let mut game = game.clone();
    game.input(0, Input::Handling(Level::DEMO.handling()));
    let mut inputs = vec![(0, Input::Handling(Level::DEMO.handling()))];
    for &placement in placements {
        let timing = KeyTiming { start_ms: now_ms(&game) + PAUSE_MS, tap_ms: TAP_MS, drop_ms: 0 };
        game.advance(timing.start_ms);
        // Quarter turns are plainer, and enough for nearly everything.
        let moves = Moves::of(&game)?;
        let tries = [Moves { half_turns: false, ..moves }, moves];
        for (ms, input) in
            tries.into_iter().find_map(|it| rehearse(&game, it, placement, timing))?
        {
            game.input(ms, input);
            inputs.push((ms, input));
        }
    }
    Some(inputs)
}

/// The last resort, when no placement that was wanted can be reached.
pub(crate) fn drop_in_place(game: &Game, ms: u64) -> TimedInputs {
    let ms = ms.max(now_ms(game));
    vec![(ms, Input::Press(Action::HardDrop)), (ms, Input::Release(Action::HardDrop))]
}

struct Rehearsal {
    game: Game,
    board: Board,
    now: u64,
    tap_ms: u64,
    inputs: TimedInputs,
    locked: Option<Placement>,
}

impl Rehearsal {
    fn piece(&self) -> Option<Placement> {
        if self.locked.is_some() { None } else { Placement::falling(&self.game) }
    }

    /// Moves the piece until a hard drop would put it at `to`, or until no route is left.
    fn steer(&mut self, moves: Moves, to: Placement) {
        let mut route = Vec::new();
        let mut routes_planned = 0;
        loop {
            if moves.instant_gravity && self.can(Step::Down) {
                self.hold_down(Step::Down);
            }
            let Some(at) = self.piece().filter(|at| at.piece == to.piece) else { return };
            // Gravity may have moved the piece, so check that the rest of the route still arrives.
            let end = route.iter().try_fold(at, |at, &step| moves.step(&self.board, at, step));
            if end.is_none_or(|end| self.board.dropped(end).canonical() != to.canonical()) {
                if routes_planned == MAX_ROUTES {
                    return;
                }
                let Some(new_route) = moves.route(&self.board, at, to) else { return };
                route = new_route;
                routes_planned += 1;
            }
            if route.is_empty() {
                return;
            }
            match route.remove(0) {
                Step::SlideLeft => self.hold_down(Step::Left),
                Step::SlideRight => self.hold_down(Step::Right),
                Step::Sink => self.hold_down(Step::Down),
                step => self.tap(step.action()),
            }
        }
    }

    fn can(&self, step: Step) -> bool {
        self.piece().is_some_and(|at| Moves::default().step(&self.board, at, step).is_some())
    }

    fn tap(&mut self, action: Action) {
        // Soft drop repeats with no first delay.
        let held_ms =
            if action == Action::SoftDrop { 0 } else { LONGEST_TAP_MS.min(self.tap_ms / 2) };
        self.send(Input::Press(action));
        self.wait(held_ms);
        self.send(Input::Release(action));
        self.wait(self.tap_ms - held_ms);
    }

    /// Repeats a step until it is blocked.
    fn hold_down(&mut self, step: Step) {
        if self.tap_ms == 0 {
            while self.can(step) {
                self.tap(step.action());
            }
            return;
        }
        self.send(Input::Press(step.action()));
        self.wait(self.tap_ms / 2);
        let give_up_ms = self.now + LONGEST_HOLD_MS;
        while self.can(step) && self.now < give_up_ms {
            self.wait(POLL_MS);
        }
        self.send(Input::Release(step.action()));
        self.wait(self.tap_ms.div_ceil(2));
    }

    fn send(&mut self, input: Input) {
        self.inputs.push((self.now, input));
        let changes = Changes::of(self.game.input(self.now, input));
        self.note(changes);
    }

    fn wait(&mut self, ms: u64) {
        self.now += ms;
        let changes = Changes::of(self.game.advance(self.now));
        self.note(changes);
    }

    fn note(&mut self, changes: Changes) {
        self.locked = self.locked.or(changes.first_lock);
        if changes.has_risen {
            self.board = self.game.board().into();
        }
    }
}

/// What one call to the game did to the stack.
struct Changes {
    first_lock: Option<Placement>,
    /// Garbage on a timer can rise under a falling piece.
    has_risen: bool,
}

impl Changes {
    fn of(events: &[Event]) -> Self {
        Self {
            first_lock: (0..events.len()).find_map(|index| Placement::locked(&events[index..])),
            has_risen: events.iter().any(|event| matches!(event.kind, EventKind::Raised(_))),
        }
    }
}
