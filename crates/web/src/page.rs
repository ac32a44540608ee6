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
use crate::screen::Screen;

thread_local!(static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) });

pub(crate) struct Page {
    pub(crate) app: App,
    pub(crate) host: Browser,
    /// There is none while the browser has taken WebGL away.
    pub(crate) screen: Option<Screen>,
    /// Where the last frame put things.
    pub(crate) layout: Layout,
    pub(crate) keyboard: Keyboard,
    pub(crate) pointers: Pointers,
    pub(crate) mirror: Mirror,
    pub(crate) device: Device,
    is_stale: bool,
    frame: Option<AnimationFrame>,
    alarm: Option<Timeout>,
}

pub(crate) fn open(mut app: App, mut host: Browser, screen: Screen) {
    app.attach(Front::Browser, host.now());
    // A reply may come while the page is in use, so the serving waits its turn.
    host.on_reply(Box::new(|| wasm_bindgen_futures::spawn_local(async { with(|_| {}) })));
    PAGE.set(Some(Page {
        app,
        host,
        screen: Some(screen),
        layout: Layout::default(),
        keyboard: Keyboard::default(),
        pointers: Pointers::default(),
        mirror: Mirror::default(),
        device: Device::default(),
        is_stale: true,
        frame: None,
        alarm: None,
    }));
}

/// An event that the page itself sets off while it is at work, such as a download's click, is
/// none of the game's.
fn enter(work: impl FnOnce(&mut Page)) {
    PAGE.with(|page| {
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            work(page);
        }
    });
}

/// Changes something, serves what the app then asks for, and asks for a frame.
pub(crate) fn with(change: impl FnOnce(&mut Page)) {
    enter(|page| {
        change(page);
        page.serve();
        page.is_stale = true;
        page.ask_for_frame();
    });
}

impl Page {
    fn serve(&mut self) {
        self.host.serve(&mut self.app);
        if let Some(Clipboard::Copy(text)) = self.app.take_clipboard() {
            crate::field::copy(&text);
        }
        self.device.follow(&self.app, &self.host);
    }

    fn ask_for_frame(&mut self) {
        let on_frame = |time: f64| enter(|page| page.on_frame(time as Ms));
        self.frame.get_or_insert_with(|| request_animation_frame(on_frame));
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
        let Some(screen) = &mut self.screen else { return };
        let events = std::mem::take(&mut self.pointers.events);
        let (layout, wants_another) = screen.draw(&mut self.app, now, events, self.device.fit);
        self.layout = layout;
        self.serve();
        let wake = if wants_another { Wake::EveryFrame } else { self.app.wake() };
        crate::field::show(self.layout.field.as_ref(), &self.app.style().theme);
        self.mirror.show(&self.layout.spots, now, wake == Wake::EveryFrame);
        self.alarm = None;
        match wake {
            Wake::EveryFrame => {
                self.is_stale = true;
                self.ask_for_frame();
            }
            Wake::At(time) => {
                self.alarm = Some(Timeout::new(time.saturating_sub(now) as u32, || with(|_| {})));
            }
            Wake::Never => {}
        }
    }
}
