//! The page around the game: its size, focus and history, the screen's sleep, and updates.

use fourfall_app::App;
use fourfall_gui::{Fit, Insets};
use fourfall_platform::Browser;
use fourfall_words::{Language, current_language, tr};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Element;
use web_sys::js_sys::Promise;

use crate::{dom, field};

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
enum HistoryEntry {
    #[default]
    Absent,
    Present,
    /// We have gone back ourselves, and the browser has yet to say so.
    Removing,
}

#[derive(Default)]
pub(crate) struct Device {
    pub(crate) fit: Fit,
    pub(crate) has_update: bool,
    history_entry: HistoryEntry,
    /// The room that the address of that entry names.
    room_in_address: Option<String>,
    is_awake: bool,
    wake_lock: Option<Promise>,
    is_full_screen: bool,
    /// The one that the page is marked with.
    language: Option<Language>,
    /// A browser refuses full screen until the player has pressed something.
    pub(crate) has_been_pressed: bool,
}

/// Whether the main pointer is a finger.
pub(crate) fn is_coarse() -> bool {
    dom::window()
        .match_media("(pointer: coarse)")
        .ok()
        .flatten()
        .is_some_and(|query| query.matches())
}

impl Device {
    /// A reload keeps our history entry, although the game starts at home.
    pub(crate) fn find_history_entry(&mut self) {
        let state = dom::window().history().and_then(|history| history.state());
        if state.is_ok_and(|state| state.is_truthy()) {
            self.history_entry = HistoryEntry::Present;
        }
    }

    /// Notes that the history went back, and returns whether the player did that rather than we.
    pub(crate) fn note_history_pop(&mut self) -> bool {
        self.room_in_address = None;
        std::mem::take(&mut self.history_entry) == HistoryEntry::Present
    }

    pub(crate) fn measure(&mut self) {
        let [all, safe] =
            ["game", "safe"].map(|id| dom::element::<Element>(id).get_bounding_client_rect());
        let insets = Insets {
            left: safe.left() as f32,
            top: safe.top() as f32,
            right: (all.right() - safe.right()) as f32,
            bottom: (all.bottom() - safe.bottom()) as f32,
        };
        self.fit = Fit { insets, follows_zoom: !is_coarse() };
    }

    /// Brings the browser into line with the app.
    pub(crate) fn follow(&mut self, app: &mut App, host: &Browser) {
        self.keep_history_entry(!app.is_home());
        self.keep_room_in_address(app);
        self.keep_awake(app.is_under_way());
        self.keep_full_screen(app);
        self.keep_language();
        if self.has_update
            && app.is_home()
            && self.history_entry == HistoryEntry::Absent
            && host.is_saved()
        {
            self.has_update = false;
            let _ = dom::window().location().reload();
        }
    }

    /// A screen reader chooses its voice by it, and the text field its font.
    fn keep_language(&mut self) {
        let language = current_language();
        if self.language.replace(language) != Some(language)
            && let Some(root) = dom::document().document_element()
        {
            let _ = root.set_attribute("lang", language.code());
            let _ = field::input().set_attribute("aria-label", tr!(page_text_field));
        }
    }

    fn keep_history_entry(&mut self, is_wanted: bool) {
        let Ok(history) = dom::window().history() else { return };
        if is_wanted
            && self.history_entry == HistoryEntry::Absent
            && history.push_state(&JsValue::TRUE, "").is_ok()
        {
            self.history_entry = HistoryEntry::Present;
        } else if !is_wanted
            && self.history_entry == HistoryEntry::Present
            && history.back().is_ok()
        {
            self.history_entry = HistoryEntry::Removing;
        }
    }

    fn keep_room_in_address(&mut self, app: &App) {
        let room = app.room_for_address();
        let code = room.map(|code| code.as_str());
        if self.history_entry == HistoryEntry::Present && self.room_in_address.as_deref() != code {
            self.room_in_address = code.map(String::from);
            fourfall_platform::show_room_in_address(room);
        }
    }

    fn keep_awake(&mut self, is_wanted: bool) {
        if self.is_awake == is_wanted {
            return;
        }
        self.is_awake = is_wanted;
        if is_wanted {
            self.wake_lock = request_wake_lock("screen").ok();
            if let Some(request) = self.wake_lock.clone() {
                // It is awaited, so that a refusal is no error in the console.
                spawn_local(async {
                    let _ = JsFuture::from(request).await;
                });
            }
        } else if let Some(request) = self.wake_lock.take() {
            spawn_local(async {
                if let Ok(lock) = JsFuture::from(request).await {
                    lock.unchecked_into::<WakeLock>().release();
                }
            });
        }
    }

    /// Makes the setting say what the browser has done.
    pub(crate) fn note_full_screen(&mut self, app: &mut App) {
        self.is_full_screen = dom::document().fullscreen_element().is_some();
        app.set_full_screen(self.is_full_screen);
    }

    fn keep_full_screen(&mut self, app: &mut App) {
        let is_wanted = app.display().full_screen && self.has_been_pressed;
        let document = dom::document();
        if self.is_full_screen == is_wanted {
            return;
        }
        self.is_full_screen = is_wanted;
        if is_wanted {
            // Some phones have no full screen at all. Other refusals come later, as an event.
            if document.document_element().is_none_or(|root| root.request_fullscreen().is_err()) {
                self.note_full_screen(app);
            }
        } else if document.fullscreen_element().is_some() {
            document.exit_fullscreen();
        }
    }
}
