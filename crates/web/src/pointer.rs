//! The mouse and fingers. A finger on a game in play goes straight to the app, with its own time.
//! Any other is egui's pointer.

use egui::{Event, Modifiers, MouseWheelUnit, PointerButton, pos2, vec2};
use fourfall_app::Phase;
use web_sys::{DragEvent, MouseEvent, PointerEvent, WheelEvent};

use crate::page::Page;
use crate::{dom, screen};

#[derive(Default)]
pub(crate) struct Pointers {
    /// For egui's next frame.
    pub(crate) events: Vec<Event>,
    playing: Vec<i32>,
    /// egui has one pointer, which is the first finger on a control.
    pressing: Option<i32>,
}

pub(crate) fn listen() {
    let (canvas, window) = (screen::canvas(), dom::window());
    let phases = [
        ("pointerdown", Phase::Down),
        ("pointermove", Phase::Move),
        ("pointerup", Phase::Up),
        ("pointercancel", Phase::Cancel),
    ];
    for (name, phase) in phases {
        dom::on(&canvas, name, move |page, event: &PointerEvent| {
            match event.pointer_type().as_str() {
                "mouse" if phase == Phase::Move => {
                    page.pointers.events.push(Event::PointerMoved(place_of(event)));
                }
                "mouse" => {}
                _ => finger(page, event, phase),
            }
        });
    }
    // Pointer events tell of only the first of two mouse buttons.
    dom::on(&canvas, "mousedown", |page, event| mouse_button(page, event, true));
    dom::on(&window, "mouseup", |page, event| mouse_button(page, event, false));
    dom::on(&canvas, "mouseleave", |page, _: &MouseEvent| {
        page.pointers.events.push(Event::PointerGone);
    });
    dom::on(&canvas, "wheel", wheel);
    // Safari zooms and selects on a double tap or a long press, whatever the style sheet says.
    for name in ["touchstart", "touchend", "contextmenu", "gesturestart"] {
        dom::on(&canvas, name, |_, event: &web_sys::Event| event.prevent_default());
    }
    dom::on(&window, "dragover", |_, event: &DragEvent| event.prevent_default());
    dom::on(&window, "drop", |page, event: &DragEvent| {
        event.prevent_default();
        if let Some(file) = event.data_transfer().and_then(|data| data.files()?.get(0)) {
            page.host.open(file);
        }
    });
}

fn place_of(event: &MouseEvent) -> egui::Pos2 {
    pos2(event.client_x() as f32, event.client_y() as f32)
}

fn press(page: &mut Page, event: &MouseEvent, button: PointerButton, pressed: bool) {
    let (pos, modifiers) = (place_of(event), Modifiers::NONE);
    page.pointers.events.push(Event::PointerButton { pos, button, pressed, modifiers });
    // Only within the player's click may a page open a file dialog or go full screen.
    page.draw(dom::time_of(event));
}

fn mouse_button(page: &mut Page, event: &MouseEvent, pressed: bool) {
    let button = match event.button() {
        0 => PointerButton::Primary,
        2 => PointerButton::Secondary,
        _ => return,
    };
    press(page, event, button, pressed);
    // The screen changes its layout with this, so the click is first let land.
    if !pressed {
        page.app.set_touch(false);
    }
}

fn finger(page: &mut Page, event: &PointerEvent, phase: Phase) {
    let (id, at) = (event.pointer_id(), place_of(event));
    let pointers = &mut page.pointers;
    if phase == Phase::Down && page.layout.plays_at(at) {
        pointers.playing.push(id);
    } else if phase == Phase::Down {
        pointers.pressing.get_or_insert(id);
    }
    let has_left = matches!(phase, Phase::Up | Phase::Cancel);
    if pointers.playing.contains(&id) {
        pointers.playing.retain(|&other| other != id || !has_left);
        page.app.touch(dom::time_of(event), page.layout.touch(id, phase, at));
    } else if pointers.pressing == Some(id) {
        match phase {
            Phase::Down | Phase::Up => press(page, event, PointerButton::Primary, !has_left),
            Phase::Move => pointers.events.push(Event::PointerMoved(at)),
            Phase::Cancel => {}
        }
        if has_left {
            page.pointers.pressing = None;
            page.pointers.events.push(Event::PointerGone);
        }
    }
    if has_left {
        page.app.set_touch(true);
    }
}

/// With Ctrl it is the browser's zoom.
fn wheel(page: &mut Page, event: &WheelEvent) {
    if !event.ctrl_key() && event.delta_y() != 0.0 {
        event.prevent_default();
        // A wheel's notch is 50 to 120 pixels or 3 lines, and a touchpad sends a few pixels a time.
        let is_notch =
            event.delta_mode() != WheelEvent::DOM_DELTA_PIXEL || event.delta_y().abs() >= 50.0;
        let up = -event.delta_y() as f32;
        page.pointers.events.push(Event::MouseWheel {
            unit: if is_notch { MouseWheelUnit::Line } else { MouseWheelUnit::Point },
            delta: vec2(0.0, if is_notch { up.signum() } else { up }),
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: Modifiers::NONE,
        });
    }
}
