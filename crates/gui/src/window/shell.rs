//! The two halves of a window: its events, taken before eframe's, and its frames.

use std::cell::RefCell;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use eframe::{EframeWinitApplication, UserEvent};
use egui::ViewportCommand;
use fourfall_app::{App, Clipboard, Display, Front, Host, Key, Wake};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::ModifiersState;
use winit::window::{Window, WindowId};

use super::keys;
use crate::canvas::solid;

/// Keeps a driver that ignores vsync from spinning, and is above any display that heeds it.
const CAP_UNDER_VSYNC: u16 = 540;
const FIRST_SIZE: egui::Vec2 = egui::vec2(1280.0, 800.0);
pub(super) const LEAST_SIZE: egui::Vec2 = egui::vec2(320.0, 480.0);

pub(super) struct Game<'a> {
    pub(super) app: &'a mut App,
    host: &'a mut dyn Host,
    window: Weak<Window>,
    pub(super) size: egui::Vec2,
}

impl<'a> Game<'a> {
    pub(super) fn new(app: &'a mut App, host: &'a mut dyn Host) -> Self {
        let size = app.window_size().map_or(FIRST_SIZE, |sides| sides.map(f32::from).into());
        Self { app, host, window: Weak::new(), size: size.max(LEAST_SIZE) }
    }
}

pub(super) struct Surface<'a, 'b> {
    game: &'a RefCell<Game<'b>>,
    display: Display,
    is_attached: bool,
}

impl<'a, 'b> Surface<'a, 'b> {
    pub(super) fn new(game: &'a RefCell<Game<'b>>, context: &eframe::CreationContext<'_>) -> Self {
        let ctx = context.egui_ctx.clone();
        crate::install_fonts(&ctx);
        game.borrow_mut().window = context.winit_window().map_or_else(Weak::new, Arc::downgrade);
        game.borrow_mut().host.on_reply(Box::new(move || ctx.request_repaint()));
        Self { game, display: game.borrow().app.display(), is_attached: false }
    }

    fn follow_settings(&mut self, ctx: &egui::Context, app: &App) {
        let (old, new) = (self.display, app.display());
        if new.full_screen != old.full_screen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(new.full_screen));
        }
        if app.is_exiting() || new.vsync != old.vsync {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        self.display = new;
    }
}

fn use_clipboard(ctx: &egui::Context, app: &mut App, now: fourfall_app::Ms) {
    for event in ctx.input(|input| input.events.clone()) {
        if let egui::Event::Paste(text) = event {
            app.paste(now, &text);
        }
    }
    match app.take_clipboard() {
        Some(Clipboard::Copy(text)) => ctx.copy_text(text),
        Some(Clipboard::Paste) => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
        None => {}
    }
}

impl eframe::App for Surface<'_, '_> {
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        let Game { app, host, .. } = &mut *self.game.borrow_mut();
        if ctx.input(|input| input.viewport().minimized == Some(true)) {
            app.set_focus(host.now(), false);
        }
        host.serve(app);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let (ctx, started) = (ui.ctx(), Instant::now());
        let Game { app, host, size, .. } = &mut *self.game.borrow_mut();
        let now = host.now();
        // The first frame is slow to appear, so a countdown starts with the second.
        if !self.is_attached && ctx.cumulative_frame_nr() > 0 {
            self.is_attached = true;
            app.attach(Front::Window, now);
        }
        use_clipboard(ctx, app, now);
        crate::frame(ui, app, now, crate::Fit::default());
        host.serve(app);
        self.follow_settings(ctx, app);
        if !self.display.full_screen {
            *size = ctx.viewport_rect().size();
        }
        let cap = if self.display.vsync { CAP_UNDER_VSYNC } else { self.display.frame_cap };
        let wait = match app.wake() {
            _ if !self.is_attached => Duration::ZERO,
            Wake::EveryFrame => {
                (Duration::from_secs(1) / cap.into()).saturating_sub(started.elapsed())
            }
            Wake::At(time) => Duration::from_millis(time.saturating_sub(now)),
            Wake::Never => return,
        };
        // egui takes a frame's predicted length off every wait.
        ctx.request_repaint_after(
            wait + Duration::from_secs_f32(ctx.input(|input| input.predicted_dt)),
        );
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        solid(self.game.borrow().app.style().theme.ground).to_normalized_gamma_f32()
    }
}

pub(super) struct Shell<'a, 'b> {
    eframe: EframeWinitApplication<'a>,
    game: &'a RefCell<Game<'b>>,
    modifiers: ModifiersState,
    /// X11 reports a loss of focus as a window opens, before it has had any.
    has_had_focus: bool,
}

impl<'a, 'b> Shell<'a, 'b> {
    pub(super) fn new(eframe: EframeWinitApplication<'a>, game: &'a RefCell<Game<'b>>) -> Self {
        Self { eframe, game, modifiers: ModifiersState::empty(), has_had_focus: false }
    }

    /// Gives the app what concerns it, and says whether there was anything.
    fn take(&mut self, event: &WindowEvent) -> bool {
        let Game { app, host, .. } = &mut *self.game.borrow_mut();
        match event {
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                let is_shortcut = self.modifiers.control_key() || self.modifiers.super_key();
                // AltGr comes as Ctrl with Alt, and types a sign.
                if app.is_typing()
                    && is_shortcut
                    && !self.modifiers.alt_key()
                    && event.state.is_pressed()
                {
                    let is_paste = keys::label(event) == Some('v')
                        || keys::key(event.physical_key) == Some(Key::Char('v'));
                    if is_paste {
                        app.ask_to_paste();
                    }
                    return is_paste;
                }
                let is_for_the_system = self.modifiers.alt_key() || self.modifiers.super_key();
                let is_ours = !event.state.is_pressed() || !(*is_synthetic || is_for_the_system);
                let label = keys::label(event);
                let Some(event) = keys::event(event, self.modifiers).filter(|_| is_ours) else {
                    return false;
                };
                label.into_iter().for_each(|letter| app.label_key(event.key, letter));
                app.key(host.now(), event);
            }
            WindowEvent::Focused(has_focus) if *has_focus || self.has_had_focus => {
                self.has_had_focus = true;
                app.set_focus(host.now(), *has_focus);
            }
            WindowEvent::DroppedFile(path) => app.open_file(path.clone()),
            WindowEvent::Occluded(true) => {
                app.tick(host.now());
                app.interrupt("The window was hidden, so the game waited for you.");
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                return false;
            }
            _ => return false,
        }
        host.serve(app);
        true
    }
}

impl ApplicationHandler<UserEvent> for Shell<'_, '_> {
    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if self.take(&event) {
            self.game.borrow().window.upgrade().iter().for_each(|window| window.request_redraw());
        }
        if !matches!(event, WindowEvent::KeyboardInput { .. }) {
            self.eframe.window_event(event_loop, id, event);
        }
    }

    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.resumed(event_loop);
    }

    fn new_events(&mut self, event_loop: &ActiveEventLoop, cause: StartCause) {
        self.eframe.new_events(event_loop, cause);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: UserEvent) {
        self.eframe.user_event(event_loop, event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.about_to_wait(event_loop);
    }

    fn suspended(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.suspended(event_loop);
    }

    fn exiting(&mut self, event_loop: &ActiveEventLoop) {
        self.eframe.exiting(event_loop);
    }
}
