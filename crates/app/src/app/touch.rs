//! Playing by touch.

use fourfall_engine::{Action, Input, Rules};

use super::App;
use crate::input::{Deed, Reading};
use crate::{Key, KeyEvent, KeyState, Ms, Touch, TouchPad};

impl App {
    /// Says whether the player last used a finger. Screens then show what to touch, and no keys.
    pub fn set_touch(&mut self, by_touch: bool) {
        self.by_touch = by_touch;
    }

    /// A finger that landed on a game in play.
    pub fn touch(&mut self, now: Ms, touch: Touch) {
        self.catch_up(now);
        // A flick is timed by the finger's own stamps, which a slow frame does not stretch.
        let step = self.settings.touch.step();
        let game = self.live_session().map(|session| session.game());
        let reading = Reading {
            now,
            step,
            locks: game.map_or(0, |game| game.stats().pieces),
            has_half_turn: game.is_some_and(|game| game.rules().allows(Action::HalfTurn)),
        };
        for deed in self.fingers.read(touch, reading) {
            self.carry_out(deed);
        }
    }

    fn carry_out(&mut self, deed: Deed) {
        let button = |action, state| KeyEvent::new(Key::Touch(action), state);
        self.mouse.steers = false;
        match (deed, self.live_session()) {
            (Deed::Release(action), _) => self.route(button(action, KeyState::Released)),
            (_, None) => {}
            (Deed::Press(action), _) => self.route(button(action, KeyState::Pressed)),
            (_, Some(session)) if !session.is_running() => {}
            (Deed::Step(side @ (Action::Left | Action::Right)), Some(session)) => {
                session.steer.nudge(side);
                session.follow_steer();
            }
            (Deed::Step(action) | Deed::Tap(action), Some(session)) => session.tap(action),
            (Deed::Flick, Some(session)) if session.game().rules().allows(Action::HardDrop) => {
                session.tap(Action::HardDrop);
            }
            (Deed::Flick, Some(session)) => {
                session.sinks_after = Some(session.game().stats().pieces);
                session.send(Input::Press(Action::SoftDrop));
            }
        }
    }

    /// The buttons for a game of these rules, if the player uses buttons.
    pub(super) fn touch_pad(&self, rules: &Rules) -> Option<TouchPad> {
        let is_offered = |&&action: &&Action| {
            rules.allows(action) && (action != Action::CounterClockwise || rules.turns_both_ways())
        };
        let is_held = |action| self.held.iter().any(|&(key, _)| key == Key::Touch(action));
        (self.by_touch && !self.settings.touch.gestures).then(|| TouchPad {
            buttons: Action::ALL.iter().filter(is_offered).map(|&a| (a, is_held(a))).collect(),
            mirrored: self.settings.touch.left_handed,
        })
    }
}
