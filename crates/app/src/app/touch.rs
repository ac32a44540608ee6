//! Playing by touch.

use fourfall_engine::Action;

use super::state::App;
use crate::clock::Ms;
use crate::input::{Gesture, Key, KeyEvent, KeyState, Touch, TouchContext, TouchPhase};

impl App {
    /// Says whether the player last used a finger. Screens then show what to touch, and no keys.
    pub fn set_touch(&mut self, by_touch: bool) {
        self.services.input.by_touch = by_touch;
        if by_touch {
            self.services.input.by_gamepad = false;
        }
    }

    /// A finger that landed on a game in play. `now` is the event's own time stamp, so that a slow
    /// frame does not make a flick seem slow.
    pub fn touch(&mut self, now: Ms, touch: Touch) {
        self.catch_up(now);
        if touch.phase == TouchPhase::Down && self.falls_through_to_play(now) {
            return;
        }
        let drag_step = self.services.settings.touch.drag_step();
        let game = self.steered_session().map(|session| session.game());
        let context = TouchContext {
            now,
            drag_step,
            pieces_locked: game.map_or(0, |game| game.stats().pieces),
            has_half_turn: game.is_some_and(|game| game.rules().allows(Action::HalfTurn)),
        };
        for gesture in self.devices.fingers.read(touch, context) {
            self.services.input.by_mouse = false;
            self.play_gesture(gesture);
        }
        self.settle();
    }

    fn play_gesture(&mut self, gesture: Gesture) {
        let button = |action, state| KeyEvent::new(Key::Touch(action), state);
        // A release counts even after the game has stopped, or the button would stay held.
        if let Gesture::Release(action) = gesture {
            return self.route_key(button(action, KeyState::Released));
        }
        let Some(session) = self.steered_session() else { return };
        match gesture {
            Gesture::Press(action) => self.route_key(button(action, KeyState::Pressed)),
            _ if !session.is_running() => {}
            Gesture::Step(side @ (Action::Left | Action::Right)) => {
                session.steering.nudge(side);
                session.follow_steering();
            }
            Gesture::Step(action) | Gesture::Tap(action) => session.tap(action),
            Gesture::Flick if session.game().rules().allows(Action::HardDrop) => {
                session.tap(Action::HardDrop);
            }
            Gesture::Flick => session.soft_drop_until_lock(),
            Gesture::Release(_) => {}
        }
    }
}
