//! A game in play, tied to the host's clock: its countdown, its pauses and its end.

use fourfall_engine::{Action, Game, Handling, Input, Seat, Setup};

use super::effects::Effects;
use super::presentation::Presentation;
use super::steering::Steering;
use crate::clock::Ms;
use crate::services::{HeldAction, Services};
use crate::sound::{Cue, Tune};

/// A key is shown as pressed for this long after its release, so that the shortest tap is seen.
const AFTERGLOW: Ms = 60;

/// Anything that takes timed inputs: a game alone, a match, one of the coach's boards or a room.
/// What happens to the player's own game goes into `effects`.
pub(crate) trait Playable {
    /// The first seat is the player's own.
    fn game(&self, seat: Seat) -> &Game;

    /// The time on its own clock.
    fn elapsed(&self) -> Ms;

    /// Runs its clock to `ms`.
    fn advance(&mut self, ms: Ms, effects: &mut Effects);

    /// Applies an input at its present time.
    fn input(&mut self, seat: Seat, input: Input, effects: &mut Effects);

    fn is_over(&self) -> bool {
        false
    }

    /// The seats that are played from this machine.
    fn local_seats(&self) -> &'static [Seat] {
        &[Seat::First]
    }

    /// Whether keys move the piece now, rather than a cursor or the focus.
    fn takes_moves(&self) -> bool {
        true
    }

    fn pausing(&self) -> Pausing {
        Pausing::OnInterruption
    }
}

/// When a [`Playable`] stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pausing {
    /// Under a dialog, and also for a stall or a lost focus. It resumes after a countdown.
    OnInterruption,
    /// Only under a dialog, since nothing falls in it. It resumes at once.
    OnRequest,
    /// It runs on the host's clock, as others are playing too.
    Never,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SessionPhase {
    Countdown {
        until: Ms,
        /// The last second that was sounded.
        announced: Ms,
    },
    /// The playable's clock read `elapsed` when the host's read `since`.
    Running {
        since: Ms,
        elapsed: Ms,
    },
    Paused,
    Over {
        since: Ms,
    },
}

/// Keys, touch and the mouse know only `Session<dyn Playable>`.
pub(crate) struct Session<P: Playable + ?Sized = dyn Playable> {
    /// Of the player's own game.
    pub(crate) presentation: Presentation,
    pub(crate) steering: Steering,
    stage: SessionPhase,
    /// The length of the next countdown, if it is not the usual one.
    next_countdown: Option<Ms>,
    /// Soft drop is held for the player while this many pieces have locked.
    soft_drop_held_at: Option<u32>,
    /// The handling that each seat's game has, if that is known.
    handling: [Option<Handling>; 2],
    /// By seat, how many pieces had locked when the game was last told of assistance.
    assisted_at: [Option<u32>; 2],
    /// By action, until when on the playable's clock the player's key is shown as pressed.
    pressed_until: [Ms; Action::ALL.len()],
    pub(crate) playable: P,
}

impl<P: Playable> Session<P> {
    /// It starts paused. `setup` is that of the player's game.
    pub(crate) fn new(playable: P, setup: &Setup) -> Self {
        let game = playable.game(Seat::First);
        let is_fresh = game.time().is_zero() && game.stats().presses == 0;
        Self {
            presentation: Presentation::new(setup, game),
            steering: Steering::default(),
            stage: match playable.pausing() {
                Pausing::Never => SessionPhase::Running { since: 0, elapsed: 0 },
                Pausing::OnInterruption | Pausing::OnRequest => SessionPhase::Paused,
            },
            next_countdown: None,
            soft_drop_held_at: None,
            handling: [is_fresh.then_some(setup.handling), None],
            assisted_at: [None; 2],
            pressed_until: [0; Action::ALL.len()],
            playable,
        }
    }

    pub(crate) fn with_first_countdown(self, countdown: Ms) -> Self {
        Self { next_countdown: Some(countdown), ..self }
    }
}

impl<P: Playable + ?Sized> Session<P> {
    pub(crate) fn game(&self) -> &Game {
        self.playable.game(Seat::First)
    }

    pub(crate) fn stage(&self) -> SessionPhase {
        self.stage
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self.stage, SessionPhase::Running { .. })
    }

    /// Whether it is running or counting down.
    pub(crate) fn is_live(&self) -> bool {
        matches!(self.stage, SessionPhase::Running { .. } | SessionPhase::Countdown { .. })
    }

    /// Whether the keys that move a piece go to it.
    pub(crate) fn takes_moves(&self) -> bool {
        self.is_live() && self.playable.takes_moves()
    }

    pub(crate) fn over_since(&self) -> Option<Ms> {
        match self.stage {
            SessionPhase::Over { since } => Some(since),
            _ => None,
        }
    }

    pub(crate) fn tune(&self) -> Tune {
        match self.stage {
            SessionPhase::Running { .. } => Tune::Playing,
            SessionPhase::Over { .. } => Tune::Stopped,
            _ if self.playable.elapsed() == 0 => Tune::Stopped,
            _ => Tune::Paused,
        }
    }

    /// Lets go of every key and, if it can be paused, stops its clock.
    pub(crate) fn pause(&mut self) {
        for &seat in self.playable.local_seats() {
            self.send_as(seat, Input::ReleaseAll);
        }
        if self.is_live() && self.playable.pausing() != Pausing::Never {
            self.stage = SessionPhase::Paused;
        }
    }

    pub(crate) fn skip_next_countdown(&mut self) {
        self.next_countdown = Some(0);
    }

    pub(crate) fn resume(&mut self, services: &Services) {
        let usual = match self.playable.pausing() {
            Pausing::OnInterruption => services.countdown(),
            Pausing::OnRequest | Pausing::Never => 0,
        };
        let countdown = self.next_countdown.take().unwrap_or(usual);
        self.resume_at(services.now + countdown);
    }

    /// Counts down until this time, if it is paused.
    pub(crate) fn resume_at(&mut self, until: Ms) {
        if self.stage == SessionPhase::Paused {
            self.stage = SessionPhase::Countdown { until, announced: 0 };
        }
    }

    /// Runs to the present, and passes on the sounds.
    pub(crate) fn tick(&mut self, services: &mut Services) {
        if let SessionPhase::Countdown { until, announced } = self.stage {
            self.count_down(until, announced, services);
        }
        if let SessionPhase::Running { since, elapsed } = self.stage {
            self.playable.advance(elapsed + services.now - since, &mut self.presentation.effects);
            self.check_for_end(services.now);
            if self.soft_drop_held_at.is_some_and(|pieces| pieces != self.game().stats().pieces) {
                self.soft_drop_held_at = None;
                self.send(Input::Release(Action::SoftDrop));
            }
            self.follow_steering();
            self.presentation.effects.update(self.playable.game(Seat::First));
        }
        services.cues.append(&mut self.presentation.effects.cues);
    }

    fn count_down(&mut self, until: Ms, announced: Ms, services: &Services) {
        let second = until.saturating_sub(services.now).div_ceil(1_000);
        if second != announced {
            self.presentation.effects.cues.push(if second > 0 { Cue::Countdown } else { Cue::Go });
        }
        if second > 0 {
            self.stage = SessionPhase::Countdown { until, announced: second };
            return;
        }
        self.stage = SessionPhase::Running { since: until, elapsed: self.playable.elapsed() };
        for &seat in self.playable.local_seats() {
            let handling = match seat {
                Seat::First => services.settings.handling,
                Seat::Second => services.settings.second_handling,
            };
            self.send_handling(seat, handling);
            for held in services.held_actions().into_iter().filter(|held| held.seat == seat) {
                self.send_held(held, handling, until);
            }
        }
    }

    fn send_handling(&mut self, seat: Seat, handling: Handling) {
        let known = self.handling[seat as usize].replace(handling);
        // A game that was continued or taken over may have been left with keys down.
        if known.is_none() {
            self.send_as(seat, Input::ReleaseAll);
        }
        if known != Some(handling) {
            self.send_as(seat, Input::Handling(handling));
        }
    }

    /// A shift or a soft drop that was held through the countdown applies as it ends.
    fn send_held(&mut self, held: HeldAction, handling: Handling, start: Ms) {
        let HeldAction { seat, action, since } = held;
        let is_charged = since + Ms::from(handling.das) <= start;
        match action {
            Action::Left | Action::Right if is_charged => self.send_as(seat, Input::Charge(action)),
            Action::Left | Action::Right | Action::SoftDrop => {
                self.send_as(seat, Input::Press(action));
            }
            _ => {}
        }
    }

    pub(crate) fn send(&mut self, input: Input) {
        self.send_as(Seat::First, input);
    }

    /// Applies an input at the game's present, if the game is running.
    pub(crate) fn send_as(&mut self, seat: Seat, input: Input) {
        if let SessionPhase::Running { since, elapsed } = self.stage {
            if seat == Seat::First {
                self.note_press(input);
            }
            self.playable.input(seat, input, &mut self.presentation.effects);
            self.check_for_end(since + self.playable.elapsed() - elapsed);
        }
    }

    fn note_press(&mut self, input: Input) {
        match input {
            Input::Press(action) | Input::Charge(action) => {
                self.pressed_until[action as usize] = Ms::MAX;
            }
            Input::Release(action) => {
                self.pressed_until[action as usize] = self.playable.elapsed() + AFTERGLOW;
            }
            Input::ReleaseAll => self.pressed_until.fill(0),
            _ => {}
        }
    }

    pub(super) fn shows_as_pressed(&self, action: Action) -> bool {
        self.playable.elapsed() < self.pressed_until[action as usize]
    }

    pub(crate) fn tap(&mut self, action: Action) {
        self.tap_as(Seat::First, action);
    }

    /// Taps for the player, whose gesture, pointer or terminal key cannot be held as a key can. The
    /// game is told so once for each piece, so that no later review counts the taps as faults.
    pub(crate) fn tap_as(&mut self, seat: Seat, action: Action) {
        let pieces = Some(self.playable.game(seat).stats().pieces);
        if self.is_running() && self.assisted_at[seat as usize] != pieces {
            self.assisted_at[seat as usize] = pieces;
            self.send_as(seat, Input::Assisted);
        }
        self.send_as(seat, Input::Press(action));
        self.send_as(seat, Input::Release(action));
    }

    /// Stands in for a hard drop, in a mode that has none.
    pub(crate) fn soft_drop_until_lock(&mut self) {
        self.soft_drop_held_at = Some(self.game().stats().pieces);
        self.send(Input::Press(Action::SoftDrop));
    }

    pub(crate) fn follow_steering(&mut self) {
        while self.is_running()
            && let Some(action) = self.steering.next_tap(self.playable.game(Seat::First))
        {
            self.tap(action);
        }
    }

    /// Ends the game by the player's own choice, even while it is paused.
    pub(crate) fn stop(&mut self, now: Ms) {
        self.stage = SessionPhase::Running { since: now, elapsed: self.playable.elapsed() };
        self.send(Input::Stop);
    }

    fn check_for_end(&mut self, now: Ms) {
        if self.playable.is_over() {
            self.stage = SessionPhase::Over { since: now };
        }
    }
}

/// A game that is not recorded.
impl Playable for Game {
    fn game(&self, _: Seat) -> &Game {
        self
    }

    fn elapsed(&self) -> Ms {
        self.time().as_millis() as Ms
    }

    fn advance(&mut self, ms: Ms, effects: &mut Effects) {
        effects.add(Game::advance(self, ms));
    }

    fn input(&mut self, _: Seat, input: Input, effects: &mut Effects) {
        effects.add(Game::input(self, self.elapsed(), input));
    }

    fn is_over(&self) -> bool {
        self.ending().is_some()
    }
}
