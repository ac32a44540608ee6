//! The keyboard, which the game shares with the browser.

use fourfall_app::{App, Key, KeyEvent, KeyState, Ms};
use web_sys::KeyboardEvent;

use crate::dom;

#[derive(Default)]
pub(crate) struct Keyboard {
    /// The codes of the keys that the app has been told are down.
    held: Vec<String>,
}

pub(crate) fn learn_label(app: &mut App, code: &str, label: &str) {
    if let Some(key) = Key::from_code(code)
        && let Ok(letter) = label.parse()
    {
        app.label_key(key, letter);
    }
}

/// A phone's own keyboard may give its Enter a name, but no code.
fn code_of(event: &KeyboardEvent) -> String {
    let code = event.code();
    if code.is_empty() && event.key() == "Enter" { event.key() } else { code }
}

fn send_release(app: &mut App, now: Ms, code: &str) {
    if let Some(key) = Key::from_code(code) {
        app.key(now, KeyEvent::new(key, KeyState::Released));
    }
}

impl Keyboard {
    pub(crate) fn key_down(&mut self, app: &mut App, source: &KeyboardEvent) {
        let now = dom::time_of(source);
        let code = code_of(source);
        let ends_typing = !source.is_composing() && matches!(&*source.key(), "Enter" | "Escape");
        if app.is_typing() && !ends_typing {
            // The page's own text field takes the key.
            return;
        }
        if source.meta_key() {
            // macOS reports no release while Command is down.
            self.release_all(app, now);
        }
        let is_for_the_system = source.meta_key() || source.alt_key();
        let key = match Key::from_code(&code) {
            Some(key) if !is_for_the_system => key,
            _ => return app.unbindable_key(now),
        };
        let is_repeat = self.held.contains(&code) || source.repeat();
        let event = KeyEvent {
            key,
            state: if is_repeat { KeyState::Repeated } else { KeyState::Pressed },
            text: if matches!(key, Key::Numpad(_)) { None } else { source.key().parse().ok() },
            shifted: source.shift_key(),
        };
        let with_ctrl = source.ctrl_key() && key != Key::Ctrl;
        if app.claims(&event, with_ctrl) {
            source.prevent_default();
        } else if with_ctrl {
            return;
        }
        if !source.shift_key() {
            learn_label(app, &code, &source.key());
        }
        if !is_repeat {
            self.held.push(code);
        }
        // A phone's own keyboard sends the Enter that ends typing.
        if !app.is_typing() {
            app.set_touch(false);
        }
        app.key(now, event);
    }

    pub(crate) fn key_up(&mut self, app: &mut App, source: &KeyboardEvent) {
        let code = code_of(source);
        if let Some(index) = self.held.iter().position(|held| *held == code) {
            self.held.remove(index);
            send_release(app, dom::time_of(source), &code);
        }
    }

    pub(crate) fn release_all(&mut self, app: &mut App, now: Ms) {
        for code in self.held.drain(..) {
            send_release(app, now, &code);
        }
    }
}
