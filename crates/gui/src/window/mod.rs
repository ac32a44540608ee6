//! The desktop window. Keys are read here, before egui, whose events have no time or position.

mod full_screen;
mod icon;
mod keys;
mod session;
mod shell;
mod surface;
#[cfg(target_os = "linux")]
mod x11_labels;

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};

use fourfall_app::{App, Host};
use session::{LEAST_SIZE, Session};
use shell::Shell;
use surface::Surface;
use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

thread_local!(static IS_OPENING: Cell<bool> = const { Cell::new(false) });

/// Why no window could open.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoWindow(String);

/// Plays in a window until it is closed, and then has the host finish.
pub fn run(app: &mut App, host: &mut dyn Host) -> Result<(), NoWindow> {
    // winit panics if a library that it loads is missing. Report that as an error, not as a crash.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !IS_OPENING.get() {
            report(info);
        }
    }));
    IS_OPENING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| open(app, host)));
    let has_opened = !IS_OPENING.replace(false);
    match outcome {
        Ok(outcome) => outcome,
        Err(cause) if has_opened => panic::resume_unwind(cause),
        Err(cause) => {
            let message =
                cause.downcast_ref::<String>().map_or("a library is missing", String::as_str);
            let first_sentence = message.split(". ").next().unwrap_or(message);
            Err(NoWindow(first_sentence.trim_end_matches('.').replace('\n', " ")))
        }
    }
}

fn open(app: &mut App, host: &mut dyn Host) -> Result<(), NoWindow> {
    let no_display = |_| NoWindow("there is no display".into());
    let mut event_loop = EventLoop::with_user_event().build().map_err(no_display)?;
    #[cfg(target_os = "linux")]
    for (key, letter) in x11_labels::labels().unwrap_or_default() {
        app.label_key(key, letter);
    }

    let session = RefCell::new(Session::new(app, host));
    // Vsync is fixed when a window is made, so a change of it makes a new one.
    loop {
        let options = options(&session.borrow());
        let create = |context: &eframe::CreationContext<'_>| {
            IS_OPENING.set(false);
            Ok(Box::new(Surface::new(&session, context)) as Box<dyn eframe::App>)
        };
        let eframe = eframe::create_native("fourfall", options, Box::new(create), &event_loop);
        let outcome = event_loop.run_app_on_demand(&mut Shell::new(eframe, &session));
        outcome.map_err(|error| NoWindow(error.to_string()))?;
        if IS_OPENING.get() {
            return Err(NoWindow("the display has no OpenGL".into()));
        }
        if !session.borrow().needs_new_window() {
            return Ok(());
        }
    }
}

fn options(session: &Session<'_>) -> eframe::NativeOptions {
    let display = session.app.display();
    let viewport = egui::ViewportBuilder::default()
        .with_title("fourfall")
        .with_app_id("fourfall")
        .with_icon(icon::icon(&session.app.style().theme))
        .with_inner_size(session.size)
        .with_min_inner_size(LEAST_SIZE)
        .with_fullscreen(display.full_screen);
    let mut options = eframe::NativeOptions { viewport, ..Default::default() };
    options.glow_options.vsync = display.vsync;
    options
}
