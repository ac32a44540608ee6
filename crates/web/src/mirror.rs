//! Unseen elements that lie where the canvas's buttons and words are, for screen readers.

use fourfall_app::{Command, Ms};
use fourfall_gui::Region;
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, HtmlElement};

use crate::dom;

/// The least time between updates while the screen is moving.
const BETWEEN_UPDATES: Ms = 250;

pub(crate) fn container() -> Element {
    dom::element("mirror")
}

struct Mirrored {
    region: Region,
    element: HtmlElement,
}

#[derive(Default)]
pub(crate) struct Mirror {
    shown: Vec<Mirrored>,
    updated: Ms,
}

impl Mirror {
    /// What a click on this element asks for.
    pub(crate) fn command_of(&self, target: &EventTarget) -> Option<&Command> {
        let clicked =
            self.shown.iter().find(|shown| target == shown.element.as_ref() as &EventTarget)?;
        clicked.region.command.as_ref()
    }

    pub(crate) fn show(&mut self, regions: &[Region], now: Ms, is_moving: bool) {
        if is_moving && now < self.updated + BETWEEN_UPDATES && regions.len() == self.shown.len() {
            return;
        }
        self.updated = now;
        for surplus in self.shown.drain(regions.len().min(self.shown.len())..) {
            surplus.element.remove();
        }
        for (index, region) in regions.iter().enumerate() {
            match self.shown.get_mut(index) {
                Some(shown) if shown.region == *region => {}
                Some(shown) => {
                    shown.region.clone_from(region);
                    describe(&shown.element, region);
                }
                None => {
                    let element: HtmlElement = dom::document()
                        .create_element("div")
                        .expect("div is a tag")
                        .unchecked_into();
                    let _ = container().append_child(&element);
                    describe(&element, region);
                    self.shown.push(Mirrored { region: region.clone(), element });
                }
            }
        }
    }
}

fn describe(element: &HtmlElement, region: &Region) {
    element.set_text_content(Some(&region.label));
    element.set_tab_index(-1);
    let _ = element
        .set_attribute("role", if region.command.is_some() { "button" } else { "paragraph" });
    element.style().set_css_text(&dom::css_place(region.area));
    if region.focused && dom::element::<HtmlElement>("field").hidden() {
        let _ = element.focus();
    }
}
