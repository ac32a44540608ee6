//! The running game, and when it draws. A still screen asks for no frames.

use std::cell::RefCell;

use fourfall_app::{App, Clipboard, Front, Host, Ms, Wake};
use fourfall_gui::Layout;
use fourfall_platform::Browser;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;

use crate::device::Device;
use crate::keyboard::Keyboard;
use crate::mirror::Mirror;
use crate::pointer::Pointers;
use crate::renderer::{Frame, Renderer};
use crate::{dom, field};

const HIDDEN_TICK_MS: u32 = 200;

thread_local!(static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) });

pub(crate) struct Page {
    pub(crate) app: App,
    pub(crate) host: Browser,
    /// There is none while the browser has taken WebGL away.
    pub(crate) renderer: Option<Renderer>,
    /// Where the last frame put things.
    pub(crate) layout: Layout,
    pub(crate) keyboard: Keyboard,
    pub(crate) pointers: Pointers,
    pub(crate) mirror: Mirror,
    pub(crate) device: Device,
    /// Whether the next frame must be drawn. One that only reads gamepads need not be.
    is_stale: bool,
    frame: Option<AnimationFrame>,
    timer: Option<Timeout>,
}

/// Follows the page's address, if it names a room or carries a sheet.
pub(crate) fn open_link(app: &mut App) {
    if let Some(code) = fourfall_platform::take_room() {
        app.join_room(code);
    }
    if let Some(code) = fourfall_platform::take_shared_sheet() {
        app.open_link(&code);
    }
}

pub(crate) fn open(mut app: App, mut host: Browser, renderer: Renderer) {
    app.attach(Front::Browser, host.now());
    open_link(&mut app);
    // A reply may come while the page is in use, so serve it in a later task.
    host.on_reply(Box::new(|| wasm_bindgen_futures::spawn_local(async { update(|_| {}) })));
    PAGE.set(Some(Page {
        app,
        host,
        renderer: Some(renderer),
        layout: Layout::default(),
        keyboard: Keyboard::default(),
        pointers: Pointers::default(),
        mirror: Mirror::default(),
        device: Device::default(),
        is_stale: true,
        frame: None,
        timer: None,
    }));
}

/// Does nothing if the page is already in use. That happens for an event that the game itself sets
/// off, such as a download's click.
fn with_page(work: impl FnOnce(&mut Page)) {
    PAGE.with(|page| {
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            work(page);
        }
    });
}

/// Changes something, serves what the app then asks for, and asks for a frame.
pub(crate) fn update(change: impl FnOnce(&mut Page)) {
    with_page(|page| {
        // This may be the first event since the machine woke, and may start a game.
        page.host.tell_date(&mut page.app);
        change(page);
        page.serve();
        page.is_stale = true;
        page.ask_for_frame();
        // A hidden page gets no frames, but a room must still be heard from and reconnected to.
        if page.app.room_for_address().is_some() && dom::document().hidden() {
            page.timer = Some(Timeout::new(HIDDEN_TICK_MS, tick_while_hidden));
        }
    });
}

fn tick_while_hidden() {
    update(|page| page.app.tick(page.host.now()));
}

impl Page {
    fn serve(&mut self) {
        self.host.serve(&mut self.app);
        if let Some(Clipboard::Copy(text)) = self.app.take_clipboard() {
            field::copy(&text);
        }
        self.device.follow(&mut self.app, &self.host);
    }

    fn ask_for_frame(&mut self) {
        let on_frame = |time: f64| with_page(|page| page.on_frame(time as Ms));
        if self.frame.is_none() {
            self.frame = Some(request_animation_frame(on_frame));
        }
    }

    fn on_frame(&mut self, now: Ms) {
        self.frame = None;
        if self.host.read_gamepads() {
            self.host.serve(&mut self.app);
            self.ask_for_frame();
        }
        if std::mem::take(&mut self.is_stale) {
            self.draw(now);
        }
    }

    pub(crate) fn draw(&mut self, now: Ms) {
        let Some(renderer) = &mut self.renderer else { return };
        let events = std::mem::take(&mut self.pointers.events);
        let had_events = !events.is_empty();
        let Frame { layout, wants_another } =
            renderer.draw(&mut self.app, now, events, self.device.fit);
        self.layout = layout;
        self.serve();
        // iOS opens its keyboard only for a field that is focused within the tap's own handler, so
        // a dialog that a tap has just opened cannot wait for the next frame.
        if had_events && self.app.is_typing() && self.layout.field.is_none() {
            return self.draw(now);
        }
        let wake = if wants_another { Wake::EveryFrame } else { self.app.wake() };
        field::show(self.layout.field.as_ref(), &self.app.style().theme);
        self.mirror.show(&self.layout.regions, now, wake == Wake::EveryFrame);
        self.timer = None;
        match wake {
            Wake::EveryFrame => {
                self.is_stale = true;
                self.ask_for_frame();
            }
            Wake::At(time) => {
                self.timer = Some(Timeout::new(time.saturating_sub(now) as u32, || update(|_| {})));
            }
            Wake::Never => {}
        }
    }
}
