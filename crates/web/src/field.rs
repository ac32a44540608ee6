//! A real text field, laid over the one that a dialog draws. It brings the phone's keyboard, input
//! methods, selection and the clipboard.

use fourfall_app::Theme;
use fourfall_gui::FieldOverlay;
use wasm_bindgen::prelude::*;
use web_sys::HtmlInputElement;
use web_sys::js_sys::Promise;

use crate::dom;

#[wasm_bindgen]
extern "C" {
    /// It throws over plain HTTP, where the player copies from the field.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn write_text(text: &str) -> Result<Promise, JsValue>;
}

pub(crate) fn input() -> HtmlInputElement {
    dom::element("field")
}

pub(crate) fn copy(text: &str) {
    if let Ok(writing) = write_text(text) {
        // It is awaited, so that a refusal is no error in the console.
        wasm_bindgen_futures::spawn_local(async {
            let _ = wasm_bindgen_futures::JsFuture::from(writing).await;
        });
    }
}

pub(crate) fn show(field: Option<&FieldOverlay>, theme: &Theme) {
    let input = input();
    let was_hidden = input.hidden();
    input.set_hidden(field.is_none());
    let Some(FieldOverlay { area, text }) = field else { return };
    let (ink, ground) = (dom::css_colour(theme.text), dom::css_colour(theme.well));
    input.style().set_css_text(&format!(
        "{};color:{ink};background:{ground}",
        dom::css_place(area.shrink(2.0))
    ));
    // Setting the value moves the caret, so set it only if the app has changed the text.
    if input.value() != *text {
        input.set_value(text);
    }
    if was_hidden {
        let _ = input.focus();
        input.select();
    }
}
