//! A real text field, laid over the one that a dialog draws. It brings the phone's keyboard, input
//! methods, selection and the clipboard.

use egui::Rect;
use fourfall_app::Theme;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;
use web_sys::{Event, HtmlInputElement};

use crate::dom;

#[wasm_bindgen]
extern "C" {
    /// It throws over plain HTTP, where the player copies from the field.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

fn input() -> HtmlInputElement {
    dom::element("field")
}

pub(crate) fn listen() {
    dom::on(&input(), "input", |page, _: &Event| page.app.set_text(&input().value()));
}

pub(crate) fn copy(text: &str) {
    if let Ok(writing) = write_text(text) {
        // It is awaited, so that a refusal is no error in the console.
        wasm_bindgen_futures::spawn_local(async {
            _ = wasm_bindgen_futures::JsFuture::from(writing).await;
        });
    }
}

pub(crate) fn show(field: Option<&(Rect, String)>, theme: &Theme) {
    let input = input();
    let was_hidden = input.hidden();
    input.set_hidden(field.is_none());
    let Some((area, text)) = field else { return };
    let (ink, ground) = (dom::colour(theme.text), dom::colour(theme.well));
    input
        .style()
        .set_css_text(&format!("{};color:{ink};background:{ground}", dom::place(area.shrink(2.0))));
    // The app has a space for each tab of a paste, and setting the value moves the caret.
    if input.value() != *text {
        input.set_value(text);
    }
    if was_hidden {
        _ = input.focus();
        input.select();
    }
}
