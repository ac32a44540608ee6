//! From a placement to timed inputs. Each is rehearsed on a copy of the game, so gravity, handling
//! and the lock timer are the engine's own, and inputs that would miss are never given.

use fourfall_engine::{Action, Event, Game, Input};

use crate::{Board, Moves, Placement, Step};

/// How often gravity may spoil a route before the placement is given up.
const MOST_ROUTES: usize = 4;
/// How often a held key's work is looked at.
const GLANCE_MS: u64 = 4;
/// A tap is shorter than any usual `das`.
const LONGEST_TAP_MS: u64 = 50;

/// Inputs in order, each with its time on the game clock.
pub(crate) type Inputs = Vec<(u64, Input)>;

/// When the keys are pressed.
#[derive(Clone, Copy)]
pub(crate) struct Pace {
    pub(crate) start_ms: u64,
    /// From one press to the next. With none, no key is held.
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
pub(crate) fn rehearse(game: &Game, moves: Moves, to: Placement, pace: Pace) -> Option<Inputs> {
    let mut rehearsal = Rehearsal {
        board: game.board().into(),
        game: game.clone(),
        now: pace.start_ms.max(now_ms(game)),
        tap_ms: pace.tap_ms,
        inputs: Vec::new(),
        locked: None,
    };
    rehearsal.wait(0);
    if rehearsal.piece()?.piece != to.piece {
        rehearsal.tap(Action::Hold);
    }
    rehearsal.steer(moves, to);
    rehearsal.wait(pace.drop_ms.saturating_sub(rehearsal.now));
    if rehearsal.locked.is_none() {
        rehearsal.give(Input::Press(Action::HardDrop));
        rehearsal.give(Input::Release(Action::HardDrop));
    }
    // Where the rules know no spins, the cells are all that counts.
    let spin = if game.rules().has_spins() { to.spin } else { Default::default() };
    (rehearsal.locked? == Placement { spin, ..to.canonical() }).then_some(rehearsal.inputs)
}

/// The last resort, when no placement that was wanted can be reached.
pub(crate) fn drop_where_it_is(game: &Game, ms: u64) -> Inputs {
    [Input::Press, Input::Release].map(|key| (ms.max(now_ms(game)), key(Action::HardDrop))).into()
}

struct Rehearsal {
    game: Game,
    board: Board,
    now: u64,
    tap_ms: u64,
    inputs: Inputs,
    locked: Option<Placement>,
}

impl Rehearsal {
    fn piece(&self) -> Option<Placement> {
        Placement::falling(&self.game).filter(|_| self.locked.is_none())
    }

    /// Stops when a hard drop would arrive, or at `None` when nothing would.
    fn steer(&mut self, moves: Moves, to: Placement) -> Option<()> {
        let (mut route, mut routes) = (Vec::new(), 0..MOST_ROUTES);
        loop {
            if moves.instant_gravity && self.can(Step::Down) {
                self.hold_down(Step::Down);
            }
            let at = self.piece().filter(|at| at.piece == to.piece)?;
            let end = route.iter().try_fold(at, |at, &step| moves.step(&self.board, at, step));
            if end.is_none_or(|end| self.board.dropped(end).canonical() != to.canonical()) {
                routes.next()?;
                route = moves.route(&self.board, at, to)?;
            }
            match (!route.is_empty()).then(|| route.remove(0)) {
                None => return Some(()),
                Some(Step::SlideLeft) => self.hold_down(Step::Left),
                Some(Step::SlideRight) => self.hold_down(Step::Right),
                Some(Step::Sink) => self.hold_down(Step::Down),
                Some(step) => self.tap(step.action()),
            }
        }
    }

    fn can(&self, step: Step) -> bool {
        self.piece().is_some_and(|at| Moves::default().step(&self.board, at, step).is_some())
    }

    fn tap(&mut self, action: Action) {
        // Soft drop repeats with no first delay.
        let down = if action == Action::SoftDrop { 0 } else { LONGEST_TAP_MS.min(self.tap_ms / 2) };
        self.give(Input::Press(action));
        self.wait(down);
        self.give(Input::Release(action));
        self.wait(self.tap_ms - down);
    }

    /// Repeats a step until it is blocked.
    fn hold_down(&mut self, step: Step) {
        if self.tap_ms == 0 {
            while self.can(step) {
                self.tap(step.action());
            }
            return;
        }
        self.give(Input::Press(step.action()));
        self.wait(self.tap_ms / 2);
        while self.can(step) {
            self.wait(GLANCE_MS);
        }
        self.give(Input::Release(step.action()));
        self.wait(self.tap_ms.div_ceil(2));
    }

    fn give(&mut self, input: Input) {
        self.inputs.push((self.now, input));
        self.locked = self.locked.or(first_lock(self.game.input(self.now, input)));
    }

    fn wait(&mut self, ms: u64) {
        self.now += ms;
        self.locked = self.locked.or(first_lock(self.game.advance(self.now)));
    }
}

fn first_lock(events: &[Event]) -> Option<Placement> {
    (0..events.len()).find_map(|index| Placement::locked(&events[index..]))
}
