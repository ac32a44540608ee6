//! Unseen elements that lie where the canvas's buttons and words are, for screen readers.

use fourfall_app::Ms;
use fourfall_gui::Spot;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use crate::dom;

/// A running clock is mirrored no oftener than this.
const BETWEEN_UPDATES: Ms = 250;

#[derive(Default)]
pub(crate) struct Mirror {
    shown: Vec<(Spot, HtmlElement)>,
    updated: Ms,
}

pub(crate) fn listen() {
    dom::on(&dom::element::<Element>("mirror"), "click", |page, event: &MouseEvent| {
        let is_target = |element: &HtmlElement| event.target().as_ref() == Some(element.as_ref());
        let clicked = page.mirror.shown.iter().find(|(_, element)| is_target(element));
        if let Some(command) = clicked.and_then(|(spot, _)| spot.command) {
            page.app.run(dom::time_of(event), command);
        }
    });
}

impl Mirror {
    pub(crate) fn show(&mut self, spots: &[Spot], now: Ms, is_moving: bool) {
        if is_moving && now < self.updated + BETWEEN_UPDATES && spots.len() == self.shown.len() {
            return;
        }
        self.updated = now;
        self.shown.drain(spots.len().min(self.shown.len())..).for_each(|(_, old)| old.remove());
        for (index, spot) in spots.iter().enumerate() {
            if index == self.shown.len() {
                let element: HtmlElement =
                    dom::document().create_element("div").expect("div is a tag").unchecked_into();
                _ = dom::element::<Element>("mirror").append_child(&element);
                self.shown.push((spot.clone(), element));
            } else if self.shown[index].0 == *spot {
                continue;
            }
            self.shown[index].0.clone_from(spot);
            describe(&self.shown[index].1, spot);
        }
    }
}

fn describe(element: &HtmlElement, spot: &Spot) {
    element.set_text_content(Some(&spot.label));
    element.set_tab_index(-1);
    _ = element.set_attribute("role", if spot.command.is_some() { "button" } else { "paragraph" });
    element.style().set_css_text(&dom::place(spot.area));
    if spot.focused && dom::element::<HtmlElement>("field").hidden() {
        _ = element.focus();
    }
}
