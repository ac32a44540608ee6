//! Internal to fourfall: draws the app with egui and, on a desktop, feeds it a window's input.

mod canvas;
mod fit;
mod layout;
mod paint;
mod screens;
mod text;
mod widgets;
#[cfg(not(target_family = "wasm"))]
mod window;

use canvas::Canvas;
pub use fit::Fit;
use fourfall_app::{App, Ms};
pub use layout::{Layout, Spot};
pub use text::install_fonts;
#[cfg(not(target_family = "wasm"))]
pub use window::{NoWindow, run};

/// Draws one frame, and hands the app what the pointer did in it.
pub fn frame(ui: &egui::Ui, app: &mut App, now: Ms, fit: Fit) -> Layout {
    app.tick(now);
    let view = app.view();
    let mut canvas = Canvas::new(ui, &view, fit);
    screens::draw(&mut canvas, &view);
    let Canvas { narrow, has_demo, clicked, mouse, layout, .. } = canvas;
    app.set_home_layout(narrow, has_demo);
    if clicked.is_some() || !mouse.is_empty() {
        ui.ctx().request_repaint();
    }
    mouse.into_iter().for_each(|input| app.mouse(now, input));
    clicked.into_iter().for_each(|command| app.run(now, command));
    layout
}
