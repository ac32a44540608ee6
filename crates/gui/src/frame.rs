//! One frame, for a window or a page.

use fourfall_app::{App, HomeLayout, Ms};

use crate::canvas::Canvas;
use crate::fit::Fit;
use crate::layout::Layout;
use crate::screens;

/// Draws one frame, and hands the app what the pointer did in it.
pub fn frame(ui: &egui::Ui, app: &mut App, now: Ms, fit: Fit) -> Layout {
    app.tick(now);
    let view = app.view();
    let mut canvas = Canvas::new(ui, &view, fit);
    screens::draw(&mut canvas, &view);
    let Canvas { narrow, has_demo, clicked, mouse, layout, .. } = canvas;
    app.set_home_layout(HomeLayout { is_narrow: narrow, has_demo });
    if clicked.is_some() || !mouse.is_empty() {
        ui.ctx().request_repaint();
    }
    for input in mouse {
        app.mouse(now, input);
    }
    if let Some(command) = clicked {
        let place = ui.input(|input| input.pointer.interact_pos()).unwrap_or_default();
        app.click(now, &command, place.into());
    }
    layout
}
