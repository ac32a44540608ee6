//! A window's events, which the app is given before eframe is.

use std::cell::RefCell;

use eframe::{EframeWinitApplication, UserEvent};
use fourfall_app::{Interruption, Key};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::keys;
use super::session::Session;

pub(super) struct Shell<'a, 'b> {
    eframe: EframeWinitApplication<'a>,
    session: &'a RefCell<Session<'b>>,
    modifiers: ModifiersState,
    /// X11 reports a loss of focus as a window opens, before it has had any.
    has_had_focus: bool,
}

impl<'a, 'b> Shell<'a, 'b> {
    pub(super) fn new(
        eframe: EframeWinitApplication<'a>,
        session: &'a RefCell<Session<'b>>,
    ) -> Self {
        Self { eframe, session, modifiers: ModifiersState::empty(), has_had_focus: false }
    }

    /// Passes an event to the app if it concerns it, and returns whether it did.
    fn forward(&mut self, event: &WindowEvent) -> bool {
        let Session { app, host, .. } = &mut *self.session.borrow_mut();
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
                let is_real_press = event.state.is_pressed() && !*is_synthetic;
                if is_real_press && keys::key(event.physical_key).is_none() {
                    app.unbindable_key(host.now());
                    return true;
                }
                // A release always counts, so that no key stays down.
                if event.state.is_pressed() && (*is_synthetic || is_for_the_system) {
                    return false;
                }
                let label = keys::label(event);
                let Some(event) = keys::event(event, self.modifiers) else { return false };
                if let Some(letter) = label {
                    app.label_key(event.key, letter);
                }
                app.key(host.now(), event);
            }
            WindowEvent::Focused(has_focus) if *has_focus || self.has_had_focus => {
                self.has_had_focus = true;
                app.set_focus(host.now(), *has_focus);
            }
            WindowEvent::DroppedFile(path) => app.open_file(path.clone()),
            WindowEvent::Occluded(true) => {
                app.tick(host.now());
                app.interrupt(Interruption::WindowHidden);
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
        if self.forward(&event)
            && let Some(window) = self.session.borrow().window.upgrade()
        {
            window.request_redraw();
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
