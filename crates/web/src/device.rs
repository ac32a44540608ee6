//! The page around the game: its size, focus and history, the screen's sleep, and updates.

use fourfall_app::{App, Ms};
use fourfall_gui::Fit;
use fourfall_platform::Browser;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;
use web_sys::{Element, Event};

use crate::page::{self, Page};
use crate::screen::{self, Screen};
use crate::{dom, keyboard};

#[wasm_bindgen]
extern "C" {
    /// It throws over plain HTTP. web-sys has it only as an unstable API.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;

    type WakeLock;
    #[wasm_bindgen(method)]
    fn release(this: &WakeLock);
}

/// Whether the history has an entry of ours, for Back to take in place of the page.
#[derive(Clone, Copy, Default, PartialEq)]
enum Trail {
    #[default]
    Bare,
    Marked,
    /// We have gone back ourselves, and the browser has yet to say so.
    Erasing,
}

#[derive(Default)]
pub(crate) struct Device {
    pub(crate) fit: Fit,
    pub(crate) has_update: bool,
    trail: Trail,
    is_awake: bool,
    wake_lock: Option<Promise>,
    is_full_screen: bool,
    /// Full screen is refused before this.
    has_been_pressed: bool,
}

pub(crate) fn listen() {
    let (window, canvas) = (dom::window(), screen::canvas());
    let focus = |has_focus| {
        move |page: &mut Page, event: &Event| {
            // The mirror's elements gain and lose the focus too.
            if event.target().is_some_and(|target| !target.has_type::<Element>()) {
                set_focus(page, dom::time_of(event), has_focus && !dom::document().hidden());
            }
        }
    };
    for (name, has_focus) in
        [("focus", true), ("visibilitychange", true), ("blur", false), ("pagehide", false)]
    {
        dom::on(&window, name, focus(has_focus));
    }
    dom::on(&window, "resize", |page, _: &Event| page.device.measure());
    dom::on(&window, "gamepadconnected", |_, _: &Event| {});
    for name in ["keyup", "pointerup"] {
        dom::on(&window, name, |page, _: &Event| page.device.has_been_pressed = true);
    }
    dom::on(&window, "popstate", |page, event: &Event| {
        if std::mem::take(&mut page.device.trail) == Trail::Marked {
            page.app.back(dom::time_of(event));
        }
    });
    dom::on(&canvas, "webglcontextlost", |page, event: &Event| {
        // This asks for it back.
        event.prevent_default();
        page.screen = None;
        page.app.tick(dom::time_of(event));
        page.app.interrupt("The browser took the screen away, so the game waited for you.");
    });
    dom::on(&canvas, "webglcontextrestored", |page, _: &Event| page.screen = Screen::new());
    page::with(|page| {
        page.app.set_touch(is_coarse());
        page.device.measure();
        // A reload keeps the entry, and the game starts at home.
        if window.history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
        {
            page.device.trail = Trail::Marked;
        }
    });
}

fn is_coarse() -> bool {
    dom::window()
        .match_media("(pointer: coarse)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

fn set_focus(page: &mut Page, now: Ms, has_focus: bool) {
    page.app.set_focus(now, has_focus);
    if has_focus {
        page.host.look_again();
    } else {
        keyboard::release(page, now, |_| true);
    }
}

impl Device {
    fn measure(&mut self) {
        let [all, safe] =
            ["game", "safe"].map(|id| dom::element::<Element>(id).get_bounding_client_rect());
        let insets =
            [safe.left(), safe.top(), all.right() - safe.right(), all.bottom() - safe.bottom()];
        self.fit = Fit { insets: insets.map(|inset| inset as f32), follows_zoom: !is_coarse() };
    }

    /// Brings the browser into line with the app.
    pub(crate) fn follow(&mut self, app: &App, host: &Browser) {
        self.mark_trail(!app.is_home());
        self.keep_awake(app.is_under_way());
        self.go_full_screen(app.display().full_screen && self.has_been_pressed);
        if self.has_update && app.is_home() && self.trail == Trail::Bare && host.is_saved() {
            self.has_update = false;
            _ = dom::window().location().reload();
        }
    }

    fn mark_trail(&mut self, is_wanted: bool) {
        let Ok(history) = dom::window().history() else { return };
        match (self.trail, is_wanted) {
            (Trail::Bare, true) if history.push_state(&JsValue::TRUE, "").is_ok() => {
                self.trail = Trail::Marked;
            }
            (Trail::Marked, false) if history.back().is_ok() => self.trail = Trail::Erasing,
            _ => {}
        }
    }

    fn keep_awake(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_awake, is_wanted) == is_wanted {
            return;
        }
        let asked = is_wanted.then(|| request_wake_lock("screen").ok()).flatten();
        let held = std::mem::replace(&mut self.wake_lock, asked.clone());
        // Each is awaited, so that a refusal is no error in the console.
        wasm_bindgen_futures::spawn_local(async move {
            let Some(request) = held.or(asked) else { return };
            if let (Ok(lock), false) =
                (wasm_bindgen_futures::JsFuture::from(request).await, is_wanted)
            {
                lock.unchecked_into::<WakeLock>().release();
            }
        });
    }

    fn go_full_screen(&mut self, is_wanted: bool) {
        let document = dom::document();
        if std::mem::replace(&mut self.is_full_screen, is_wanted) == is_wanted {
            return;
        }
        if is_wanted {
            _ = document.document_element().map(|root| root.request_fullscreen());
        } else if document.fullscreen_element().is_some() {
            document.exit_fullscreen();
        }
    }
}
