//! Where a key goes: to the piece if it is a move and a game is running, and else to the top screen.

use fourfall_engine::{Action, Input, Seat};
use fourfall_words::tr;

use super::hand::HandState;
use super::state::App;
use crate::clock::Ms;
use crate::command::CommandType;
use crate::input::{Control, Key, KeyEvent, KeyState, Nav, Strike};
use crate::play::can_shift;
use crate::screen::{Event, KeyMode, KeyPress};

impl App {
    pub fn key(&mut self, now: Ms, event: KeyEvent) {
        self.catch_up(now);
        self.route_key(event);
    }

    /// A key went down that the game leaves to the system, such as Alt or Caps Lock.
    pub fn unbindable_key(&mut self, now: Ms) {
        self.catch_up(now);
        self.tell_top(&Event::UnbindableKey);
    }

    /// Learns what the player's layout prints on a key.
    pub fn label_key(&mut self, key: Key, letter: char) {
        self.services.input.labels.learn(key, letter);
    }

    pub fn paste(&mut self, now: Ms, text: &str) {
        self.catch_up(now);
        self.tell_top(&Event::Pasted(text));
    }

    /// Adds what a key or an input method has typed to a dialog's line.
    pub fn type_text(&mut self, text: &str) {
        self.services.input.by_gamepad = false;
        self.tell_top(&Event::Typed(text));
    }

    /// Shows the text that an input method is still composing, which may be empty.
    pub fn compose_text(&mut self, text: &str) {
        self.tell_top(&Event::Composing(text));
    }

    /// Replaces the line that is being typed, for a front end that has a text field of its own.
    pub fn set_text(&mut self, text: &str) {
        self.services.input.by_gamepad = false;
        self.tell_top(&Event::TextReplaced(text));
    }

    /// Whether a key is the game's rather than the browser's. With Ctrl down only the moves are,
    /// so that Ctrl can turn the piece and still reload or zoom the page.
    pub fn claims(&mut self, event: &KeyEvent, with_ctrl: bool) -> bool {
        let has_meaning = event.nav().is_some() || self.services.control(event.key).is_some();
        self.key_mode() == KeyMode::Raw
            || self.move_of(event.key).is_some()
            || has_meaning && !with_ctrl
    }

    /// Gamepad buttons and touch buttons come here too.
    pub(super) fn route_key(&mut self, event: KeyEvent) {
        self.services.input.last_used = self.services.now;
        match event.state {
            KeyState::Pressed => {
                self.services.input.by_gamepad = event.key.is_pad();
                if event.key.is_pad() {
                    self.services.input.by_touch = false;
                }
                self.services.input.held.push((event.key, self.services.now));
                self.press(event);
            }
            KeyState::Repeated => self.repeat(event),
            KeyState::Released => self.release(event.key),
            KeyState::Struck => self.strike(event),
        }
    }

    pub(super) fn press_delayed_keys(&mut self) {
        if let Some(event) = self.devices.repeats.take_due(self.services.now) {
            self.press(event);
        }
        self.press_delayed_buttons();
    }

    /// The move that this key would make now, and whose it is.
    pub(super) fn move_of(&mut self, key: Key) -> Option<(Seat, Action)> {
        self.steered_session()?;
        let control = self.services.control(key)?;
        Some((control.seat(), control.action()?))
    }

    fn shortcut_of(&self, key: Key) -> Option<Control> {
        self.services.control(key).filter(|control| control.action().is_none())
    }

    /// Whether it would move a piece, if the game in view were running.
    fn is_play_key(&self, key: Key) -> bool {
        self.services.control(key).is_some_and(|control| control.action().is_some())
    }

    fn is_from_moving_hand(&mut self, key: Key) -> bool {
        self.is_play_key(key) && self.devices.hand.is_still_moving(self.services.now)
    }

    /// Whether a key that reaches a dialog may have been meant for the piece. A gamepad is trusted,
    /// since it has no other buttons to answer with.
    fn may_be_a_slip(&self, key: Key) -> bool {
        self.stack.top().is_dialog()
            && self.devices.hand != HandState::Away
            && self.is_play_key(key)
            && !key.is_pad()
    }

    fn press(&mut self, event: KeyEvent) {
        match self.move_of(event.key) {
            Some((seat, action)) => self.move_piece(seat, action, event),
            None => self.press_on_screen(event),
        }
        self.settle();
    }

    fn press_on_screen(&mut self, event: KeyEvent) {
        let mode = self.key_mode();
        if self.is_from_moving_hand(event.key) || mode == KeyMode::Ignored {
            return;
        }
        if !self.is_play_key(event.key) {
            self.devices.hand.act_on_purpose();
        }
        let press = KeyPress { event, shortcut: self.shortcut_of(event.key) };
        if let Some(command) = self.stack.top_mut().key(&press, &mut self.services) {
            if command.discards() && self.may_be_a_slip(event.key) {
                self.services.notify_briefly(tr!(play_key_cannot_discard));
            } else {
                self.dispatch(&command);
            }
        } else if let Some(shortcut) = press.shortcut
            && shortcut.is_global()
            && press.nav().is_none()
            && matches!(mode, KeyMode::Menu | KeyMode::NoRepeat)
        {
            self.dispatch(&shortcut.command());
        }
    }

    fn move_piece(&mut self, seat: Seat, action: Action, event: KeyEvent) {
        self.services.input.by_mouse = false;
        let Some(session) = self.stack.top_mut().session().filter(|it| it.is_running()) else {
            return;
        };
        session.steering.stop();
        if event.state != KeyState::Struck {
            return session.send_as(seat, Input::Press(action));
        }
        // No release will come, so each strike is a tap, and Shift stands in for holding the key.
        let game = session.playable.game(seat);
        let pieces_locked = game.stats().pieces;
        let is_shift = matches!(action, Action::Left | Action::Right);
        if is_shift && event.shifted && seat == Seat::First {
            session.steering.go_to_wall(action, pieces_locked);
            session.follow_steering();
            return;
        }
        if is_shift && game.falling().is_some() && !can_shift(game, action) {
            self.devices.repeats.has_hit_a_wall = true;
        }
        self.devices.repeats.pieces_locked = pieces_locked;
        session.tap_as(seat, action);
    }

    fn release(&mut self, key: Key) {
        let held = &mut self.services.input.held;
        if let Some(index) = held.iter().position(|&(held, _)| held == key) {
            held.remove(index);
        }
        let Some((seat, action)) = self.move_of(key) else { return };
        // Another key of the same action may still be down.
        let is_still_held = self
            .services
            .held_actions()
            .iter()
            .any(|held| (held.seat, held.action) == (seat, action));
        if !is_still_held && let Some(session) = self.steered_session() {
            session.send_as(seat, Input::Release(action));
        }
    }

    /// The engine repeats moves itself, so the keyboard's repeat is only for text and menus.
    fn repeat(&mut self, event: KeyEvent) {
        if self.is_from_moving_hand(event.key) {
            return;
        }
        let is_undo_or_redo =
            matches!(self.shortcut_of(event.key), Some(Control::Undo | Control::Redo));
        let moves_focus = event.nav().is_some_and(|nav| nav.repeats() && nav != Nav::Erase);
        let repeats = match self.key_mode() {
            KeyMode::Text => !matches!(event.key, Key::Enter | Key::Escape),
            KeyMode::Raw => event.nav() == Some(Nav::Erase),
            KeyMode::Menu => is_undo_or_redo || moves_focus && self.steered_session().is_none(),
            KeyMode::NoRepeat | KeyMode::Ignored => false,
        };
        if repeats {
            self.press(event);
        }
    }

    /// A key from a terminal that does not say whether it is a press or a repeat.
    fn strike(&mut self, event: KeyEvent) {
        if self.key_mode() == KeyMode::Text {
            return self.press(event);
        }
        let (strike, delayed) = self.devices.repeats.classify(event.key, self.services.now);
        if let Some(delayed) = delayed {
            self.press(delayed);
        }
        let action = self.move_of(event.key).map(|(_, action)| action);
        let has_run_its_course = self.held_key_has_run_its_course(event.key);
        match strike {
            Strike::Press => self.press(event),
            Strike::Repeat => match action {
                None => self.repeat(event),
                Some(Action::Left | Action::Right | Action::SoftDrop) if !has_run_its_course => {
                    self.press(event);
                }
                Some(_) => {}
            },
            Strike::Ambiguous => {
                // These would do harm if the strike turned out to be a repeat.
                let is_toggle = event.nav().is_none() && self.shortcut_of(event.key).is_some();
                if has_run_its_course || action == Some(Action::HardDrop) || is_toggle {
                    self.devices.repeats.delay(event, self.services.now);
                } else {
                    self.press(event);
                }
            }
        }
    }

    /// Repeats of a held key are ignored once the piece is against a wall, or once the piece that
    /// it was soft-dropping has locked.
    fn held_key_has_run_its_course(&mut self, key: Key) -> bool {
        let Some((seat, action)) = self.move_of(key) else { return false };
        let Some(session) = self.stack.top_mut().session() else { return false };
        let (game, repeats) = (session.playable.game(seat), &self.devices.repeats);
        match action {
            Action::SoftDrop => game.stats().pieces != repeats.pieces_locked,
            Action::Left | Action::Right => repeats.has_hit_a_wall && !can_shift(game, action),
            _ => false,
        }
    }
}
