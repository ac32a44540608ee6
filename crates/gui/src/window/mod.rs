//! The desktop window. Keys are read here, before egui, whose events have no time or position.

mod icon;
mod keys;
#[cfg(target_os = "linux")]
mod layout;
mod shell;

use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};

use fourfall_app::{App, Host};
use shell::{Game, Shell, Surface};
use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

thread_local!(static IS_OPENING: Cell<bool> = const { Cell::new(false) });

/// Why no window could open.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct NoWindow(String);

/// Plays in a window until it is closed.
pub fn run(app: &mut App, host: &mut dyn Host) -> Result<(), NoWindow> {
    // winit panics if a library that it loads is missing. That is no crash, only a reason.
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
            Err(NoWindow(
                message
                    .split(". ")
                    .next()
                    .unwrap_or(message)
                    .trim_end_matches('.')
                    .replace('\n', " "),
            ))
        }
    }
}

fn open(app: &mut App, host: &mut dyn Host) -> Result<(), NoWindow> {
    let no_display = |_| NoWindow("there is no display".into());
    let mut event_loop = EventLoop::with_user_event().build().map_err(no_display)?;
    #[cfg(target_os = "linux")]
    layout::labels().into_iter().flatten().for_each(|(key, letter)| app.label_key(key, letter));

    let game = RefCell::new(Game::new(app, host));
    // Vsync is fixed when a window is made, so a change of it makes a new one.
    loop {
        let (display, options) = (game.borrow().app.display(), options(&game.borrow()));
        let create = |context: &eframe::CreationContext<'_>| {
            IS_OPENING.set(false);
            Ok(Box::new(Surface::new(&game, context)) as Box<dyn eframe::App>)
        };
        let eframe = eframe::create_native("fourfall", options, Box::new(create), &event_loop);
        let outcome = event_loop.run_app_on_demand(&mut Shell::new(eframe, &game));
        outcome.map_err(|error| NoWindow(error.to_string()))?;
        if IS_OPENING.get() {
            return Err(NoWindow("the display has no OpenGL".into()));
        }
        let Game { app, size, .. } = &mut *game.borrow_mut();
        if app.display().vsync == display.vsync {
            app.remember_window_size([size.x, size.y].map(|side| side.round() as u16));
            return Ok(());
        }
    }
}

fn options(game: &Game<'_>) -> eframe::NativeOptions {
    let display = game.app.display();
    let viewport = egui::ViewportBuilder::default()
        .with_title("fourfall")
        .with_app_id("fourfall")
        .with_icon(icon::icon(&game.app.style().theme))
        .with_inner_size(game.size)
        .with_min_inner_size(shell::LEAST_SIZE)
        .with_fullscreen(display.full_screen);
    let mut options = eframe::NativeOptions { viewport, ..Default::default() };
    options.glow_options.vsync = display.vsync;
    options
}
