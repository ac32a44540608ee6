//! The keyboard, which the game shares with the browser.

use fourfall_app::{App, Key, KeyEvent, KeyState, Ms};
use web_sys::KeyboardEvent;

use crate::dom;
use crate::page::Page;

/// The codes of the keys that the app has been told are down.
#[derive(Default)]
pub(crate) struct Keyboard(Vec<String>);

pub(crate) fn listen() {
    dom::on(&dom::window(), "keydown", down);
    dom::on(&dom::window(), "keyup", |page, event: &KeyboardEvent| {
        release(page, dom::time_of(event), |code| code == event.code());
    });
}

pub(crate) fn learn_label(app: &mut App, code: &str, label: &str) {
    if let (Some(key), Ok(letter)) = (Key::from_code(code), label.parse()) {
        app.label_key(key, letter);
    }
}

fn down(page: &mut Page, source: &KeyboardEvent) {
    let (now, code) = (dom::time_of(source), source.code());
    if page.app.is_typing()
        && (source.is_composing() || !matches!(&*source.key(), "Enter" | "Escape"))
    {
        // The page's own field takes these.
        return;
    }
    if source.meta_key() {
        // macOS reports no release while Command is down.
        return release(page, now, |_| true);
    }
    let Some(key) = Key::from_code(&code).filter(|_| !source.alt_key()) else { return };
    let is_down = page.keyboard.0.contains(&code);
    let event = KeyEvent {
        key,
        state: if is_down || source.repeat() { KeyState::Repeated } else { KeyState::Pressed },
        text: source.key().parse().ok().filter(|_| !matches!(key, Key::Numpad(_))),
        shifted: source.shift_key(),
    };
    let with_ctrl = source.ctrl_key() && key != Key::Ctrl;
    if page.app.claims(&event, with_ctrl) {
        source.prevent_default();
    } else if with_ctrl {
        return;
    }
    if !source.shift_key() {
        learn_label(&mut page.app, &code, &source.key());
    }
    if event.state == KeyState::Pressed {
        page.keyboard.0.push(code);
    }
    page.app.set_touch(false);
    page.app.key(now, event);
}

pub(crate) fn release(page: &mut Page, now: Ms, is_released: impl Fn(&str) -> bool) {
    for code in page.keyboard.0.extract_if(.., |code| is_released(code)) {
        if let Some(key) = Key::from_code(&code) {
            page.app.key(now, KeyEvent::new(key, KeyState::Released));
        }
    }
}
