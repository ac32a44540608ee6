//! Internal to fourfall: draws the app with egui, and feeds it a window's input.

mod canvas;
mod paint;
mod screens;
mod text;
mod widgets;
mod window;

use canvas::Canvas;
use fourfall_app::{App, Ms};
pub use text::install_fonts;
pub use window::{NoWindow, run};

/// Draws one frame, and hands the app what the pointer did in it.
pub fn frame(ui: &egui::Ui, app: &mut App, now: Ms) {
    app.tick(now);
    let view = app.view();
    let mut canvas = Canvas::new(ui, view.style);
    screens::draw(&mut canvas, &view);
    let Canvas { narrow, clicked, mouse, .. } = canvas;
    app.set_narrow(narrow);
    if clicked.is_some() || !mouse.is_empty() {
        ui.ctx().request_repaint();
    }
    mouse.into_iter().for_each(|input| app.mouse(now, input));

    clicked.into_iter().for_each(|command| app.run(now, command));
}
