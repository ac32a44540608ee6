//! A window's frames, which eframe asks for.

use std::cell::RefCell;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use egui::ViewportCommand;
use fourfall_app::{App, Clipboard, Display, Front, Ms, Wake};

use super::full_screen::FullScreenWatch;
use super::session::Session;
use crate::colours::solid;
use crate::fit::Fit;
use crate::fonts::install_fonts;
use crate::frame::frame;

/// Frames a second. It is faster than any display, and stops a driver that ignores vsync from
/// spinning.
const CAP_UNDER_VSYNC: u16 = 540;

pub(super) struct Surface<'a, 'b> {
    session: &'a RefCell<Session<'b>>,
    display: Display,
    full_screen: FullScreenWatch,
    is_attached: bool,
    /// Whether the game itself is closing the window, to exit or to make a new one.
    is_closing: bool,
}

impl<'a, 'b> Surface<'a, 'b> {
    pub(super) fn new(
        session: &'a RefCell<Session<'b>>,
        context: &eframe::CreationContext<'_>,
    ) -> Self {
        let ctx = context.egui_ctx.clone();
        install_fonts(&ctx);
        session.borrow_mut().window = context.winit_window().map_or_else(Weak::new, Arc::downgrade);
        session.borrow_mut().host.on_reply(Box::new(move || ctx.request_repaint()));
        let display = session.borrow().app.display();
        session.borrow_mut().vsync = Some(display.vsync);
        Self {
            session,
            display,
            full_screen: FullScreenWatch::default(),
            is_attached: false,
            is_closing: false,
        }
    }

    fn follow_settings(&mut self, ctx: &egui::Context, app: &App) {
        let (old, new) = (self.display, app.display());
        if new.full_screen != old.full_screen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(new.full_screen));
        }
        if app.is_exiting() || new.vsync != old.vsync {
            self.is_closing = true;
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
        self.display = new;
    }
}

fn use_clipboard(ctx: &egui::Context, app: &mut App, now: Ms) {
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

/// For this frame alone, so that no input method takes the keys of a game.
fn enable_input_method(ctx: &egui::Context, field: egui::Rect) {
    let ime = egui::output::IMEOutput {
        purpose: egui::IMEPurpose::Normal,
        rect: field,
        cursor_rect: field,
        should_interrupt_composition: false,
    };
    ctx.output_mut(|output| output.ime = Some(ime));
}

impl eframe::App for Surface<'_, '_> {
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        let Session { app, host, .. } = &mut *self.session.borrow_mut();
        if ctx.input(|input| input.viewport().minimized == Some(true)) {
            app.set_focus(host.now(), false);
        }
        if !self.is_closing && ctx.input(|input| input.viewport().close_requested()) {
            app.close(host.now());
            if !app.is_exiting() {
                ctx.send_viewport_cmd(ViewportCommand::CancelClose);
                ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            }
        }
        host.serve(app);
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx();
        let started = Instant::now();
        let Session { app, host, size, .. } = &mut *self.session.borrow_mut();
        let now = host.now();
        // The first frame is slow to appear, so a countdown starts with the second.
        if !self.is_attached && ctx.cumulative_frame_nr() > 0 {
            self.is_attached = true;
            app.attach(Front::Window, now);
        }
        use_clipboard(ctx, app, now);
        if let Some(is_on) = ctx.input(|input| self.full_screen.change(input.viewport())) {
            app.set_full_screen(is_on);
        }
        let layout = frame(ui, app, now, Fit::default());
        if let Some(field) = &layout.field {
            enable_input_method(ctx, field.area);
        }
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
        solid(self.session.borrow().app.style().theme.ground).to_normalized_gamma_f32()
    }
}
