//! The page's elements, and values in CSS.

use fourfall_app::{Ms, Rgb};

use wasm_bindgen::JsCast;
use web_sys::{Document, Event, HtmlCanvasElement, Window};

pub(crate) fn window() -> Window {
    web_sys::window().expect("the game runs in a page")
}

pub(crate) fn document() -> Document {
    window().document().expect("a page has a document")
}

pub(crate) fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("index.html has this element").unchecked_into()
}

pub(crate) fn canvas() -> HtmlCanvasElement {
    element("game")
}

/// When it happened, which may be well before it is handled.
pub(crate) fn time_of(event: &Event) -> Ms {
    event.time_stamp() as Ms
}

pub(crate) fn css_colour(Rgb([red, green, blue]): Rgb) -> String {
    format!("rgb({red} {green} {blue})")
}

pub(crate) fn css_place(area: egui::Rect) -> String {
    let (at, size) = (area.min, area.size());
    format!("left:{}px;top:{}px;width:{}px;height:{}px", at.x, at.y, size.x, size.y)
}
