//! The page's elements and events.

use fourfall_app::{Ms, Rgb};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Document, Event, EventTarget, Window};

use crate::page::{self, Page};

pub(crate) fn window() -> Window {
    web_sys::window().expect("the game runs in a page")
}

pub(crate) fn document() -> Document {
    window().document().expect("a page has a document")
}

pub(crate) fn element<T: JsCast>(id: &str) -> T {
    document().get_element_by_id(id).expect("index.html has this element").unchecked_into()
}

/// When it happened, which may be well before it is handled.
pub(crate) fn time_of(event: &Event) -> Ms {
    event.time_stamp() as Ms
}

/// Handles an event for as long as the page lives, before any other listener does.
pub(crate) fn on<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&mut Page, &E) + 'static,
) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = move |event: &Event| page::with(|page| handle(page, event.unchecked_ref()));
    EventListener::new_with_options(target, name, options, listener).forget();
}

/// In CSS.
pub(crate) fn colour(Rgb([red, green, blue]): Rgb) -> String {
    format!("rgb({red} {green} {blue})")
}

/// In CSS.
pub(crate) fn place(area: egui::Rect) -> String {
    let (at, size) = (area.min, area.size());
    format!("left:{}px;top:{}px;width:{}px;height:{}px", at.x, at.y, size.x, size.y)
}
