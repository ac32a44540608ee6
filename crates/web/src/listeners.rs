//! The browser's events, and the part of the page that each goes to.

use egui::{Modifiers, PointerButton};
use fourfall_app::{Interruption, TouchPhase};
use fourfall_gui::Finger;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, Event, EventTarget, MouseEvent, PointerEvent};

use crate::page::{self, Page};
use crate::renderer::Renderer;
use crate::{device, dom, field, mirror, pointer};

pub(crate) fn install() {
    listen_to_keys();
    listen_to_pointers();
    listen_to_dropped_files();
    listen_to_screen_readers();
    listen_to_focus();
    listen_to_device();
}

/// Handles an event for as long as the page lives, before any other listener does.
fn on<E: JsCast>(
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&mut Page, &E) + 'static,
) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let listener = move |event: &Event| page::update(|page| handle(page, event.unchecked_ref()));
    EventListener::new_with_options(target, name, options, listener).forget();
}

fn listen_to_keys() {
    let window = dom::window();
    on(&window, "keydown", |page, event| page.keyboard.key_down(&mut page.app, event));
    on(&window, "keyup", |page, event| page.keyboard.key_up(&mut page.app, event));
    on(&field::input(), "input", |page, _: &Event| page.app.set_text(&field::input().value()));
}

fn listen_to_pointers() {
    let canvas = dom::canvas();
    let phases = [
        ("pointerdown", TouchPhase::Down),
        ("pointermove", TouchPhase::Move),
        ("pointerup", TouchPhase::Up),
        ("pointercancel", TouchPhase::Cancel),
    ];
    for (name, phase) in phases {
        on(&canvas, name, move |page, event: &PointerEvent| {
            if event.pointer_type() != "mouse" {
                finger(page, event, phase);
            } else if phase == TouchPhase::Move {
                page.pointers.events.push(egui::Event::PointerMoved(pointer::position_of(event)));
            }
        });
    }
    // Pointer events tell of only the first of two mouse buttons.
    on(&canvas, "mousedown", |page, event| {
        if let Some(button) = pointer::button_of(event) {
            send_button(page, event, button, TouchPhase::Down);
        }
    });
    on(&dom::window(), "mouseup", |page, event| {
        if let Some(button) = pointer::button_of(event) {
            send_button(page, event, button, TouchPhase::Up);
            // This changes the layout, so it must come after the click.
            page.app.set_touch(false);
        }
    });
    on(&canvas, "mouseleave", |page, _: &Event| {
        page.pointers.events.push(egui::Event::PointerGone);
    });
    on(&canvas, "wheel", |page, event| page.pointers.wheel(event));
    // Safari zooms and selects on a double tap or a long press, whatever the style sheet says.
    for name in ["touchstart", "touchend", "contextmenu", "gesturestart"] {
        on(&canvas, name, |_, event: &Event| event.prevent_default());
    }
}

fn send_button(page: &mut Page, event: &MouseEvent, button: PointerButton, phase: TouchPhase) {
    page.pointers.events.push(egui::Event::PointerButton {
        pos: pointer::position_of(event),
        button,
        pressed: phase == TouchPhase::Down,
        modifiers: Modifiers::NONE,
    });
    // Draw at once: only within the player's click may a page open a file dialog or go full screen.
    page.draw(dom::time_of(event));
}

fn finger(page: &mut Page, event: &PointerEvent, phase: TouchPhase) {
    let (now, at) = (dom::time_of(event), pointer::position_of(event));
    let finger = Finger { id: event.pointer_id(), phase, at };
    if let Some(for_controls) =
        page.pointers.fingers.route(&mut page.app, &page.layout, now, finger)
    {
        page.pointers.events.push(for_controls);
        // At once, for the same reason as with a mouse button.
        if phase != TouchPhase::Move {
            page.draw(now);
        }
    }
    if matches!(phase, TouchPhase::Up | TouchPhase::Cancel) {
        page.app.set_touch(true);
    }
}

fn listen_to_dropped_files() {
    let window = dom::window();
    on(&window, "dragover", |_, event: &DragEvent| event.prevent_default());
    on(&window, "drop", |page, event: &DragEvent| {
        event.prevent_default();
        if let Some(files) = event.data_transfer().and_then(|data| data.files()) {
            page.host.open(files);
        }
    });
}

fn listen_to_screen_readers() {
    on(&mirror::container(), "click", |page, event: &Event| {
        if let Some(command) = event.target().and_then(|target| page.mirror.command_of(&target)) {
            page.app.run(dom::time_of(event), command);
        }
    });
}

fn listen_to_focus() {
    let window = dom::window();
    // The mirror's elements gain and lose the focus too, which is no change for the game.
    let is_of_the_page =
        |event: &Event| event.target().is_some_and(|target| !target.has_type::<Element>());
    for name in ["focus", "visibilitychange"] {
        on(&window, name, move |page, event: &Event| {
            if !is_of_the_page(event) {
                return;
            }
            if dom::document().hidden() {
                lose_focus(page, event);
            } else {
                page.app.set_focus(dom::time_of(event), true);
                page.host.look_again();
            }
        });
    }
    // The browser then asks the player, in its own words.
    on(&window, "beforeunload", |page, event: &Event| {
        if page.app.would_closing_lose_work() {
            event.prevent_default();
        }
    });
    for name in ["blur", "pagehide"] {
        on(&window, name, move |page, event: &Event| {
            if is_of_the_page(event) {
                lose_focus(page, event);
            }
        });
    }
}

fn lose_focus(page: &mut Page, event: &Event) {
    let now = dom::time_of(event);
    page.app.set_focus(now, false);
    page.keyboard.release_all(&mut page.app, now);
}

fn listen_to_device() {
    let window = dom::window();
    let canvas = dom::canvas();
    on(&window, "resize", |page, _: &Event| page.device.measure());
    // Any event asks for a frame, and frames read the gamepads.
    on(&window, "gamepadconnected", |_, _: &Event| {});
    for name in ["keyup", "pointerup"] {
        on(&window, name, |page, _: &Event| page.device.has_been_pressed = true);
    }
    for name in ["fullscreenchange", "fullscreenerror"] {
        on(&window, name, |page, _: &Event| page.device.note_full_screen(&mut page.app));
    }
    on(&window, "popstate", |page, event: &Event| {
        // Following a link within the page is reported in the same way as Back.
        let is_link = dom::window().location().hash().is_ok_and(|hash| !hash.is_empty());
        if page.device.note_history_pop() && !is_link {
            page.app.back(dom::time_of(event));
        }
        // At once, or the link would stay in the history under our next entry.
        page::open_link(&mut page.app);
    });
    on(&canvas, "webglcontextlost", |page, event: &Event| {
        // This asks the browser to restore the context.
        event.prevent_default();
        page.renderer = None;
        page.app.tick(dom::time_of(event));
        page.app.interrupt(Interruption::GraphicsLost);
    });
    on(&canvas, "webglcontextrestored", |page, _: &Event| page.renderer = Renderer::new());
    page::update(|page| {
        page.app.set_touch(device::is_coarse());
        page.device.measure();
        page.device.find_history_entry();
    });
}
