//! A window's events, which the app is given before eframe is.

use std::cell::RefCell;

use eframe::{EframeWinitApplication, UserEvent};
use fourfall_app::{App, Interruption, Key};
use winit::application::ApplicationHandler;
use winit::event::{Ime, KeyEvent, StartCause, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::keyboard::{ModifiersState, NamedKey};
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
                let is_real_press = event.state.is_pressed() && !*is_synthetic;
                let is_taken =
                    is_real_press && app.is_typing() && type_key(app, event, self.modifiers);
                if is_taken {
                    return true;
                }
                let is_for_the_system = self.modifiers.alt_key() || self.modifiers.super_key();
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
            WindowEvent::Ime(Ime::Preedit(text, _)) => app.compose_text(text),
            WindowEvent::Ime(Ime::Commit(text)) => app.type_text(text),
            WindowEvent::Ime(Ime::Disabled) => app.compose_text(""),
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

/// Handles a press while a dialog has a line to type in. Returns false for a key such as Enter,
/// which the dialog reads as a key.
fn type_key(app: &mut App, event: &KeyEvent, modifiers: ModifiersState) -> bool {
    // Windows names a key so when the input method has taken it.
    if event.logical_key == NamedKey::Process {
        return true;
    }
    // Ctrl with Alt stands for AltGr, and Alt alone is Option on a Mac. Both type.
    if (modifiers.control_key() || modifiers.super_key()) && !modifiers.alt_key() {
        if keys::label(event) == Some('v') || keys::key(event.physical_key) == Some(Key::Char('v'))
        {
            app.ask_to_paste();
        }
        return true;
    }
    match &event.text {
        Some(text) if !text.contains(char::is_control) => {
            app.type_text(text);
            true
        }
        _ => false,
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
        // After Cmd+Q, macOS ends the process as soon as this returns.
        self.session.borrow_mut().window_closed();
    }
}
