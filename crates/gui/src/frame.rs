//! One frame, for a window or a page.

use fourfall_app::{App, HomeLayout, Ms};

use crate::canvas::Canvas;
use crate::fit::Fit;
use crate::layout::Layout;
use crate::presses::Pressed;
use crate::{fonts, screens};

/// Draws one frame, and hands the app what the pointer did in it.
pub fn frame(ui: &egui::Ui, app: &mut App, now: Ms, fit: Fit) -> Layout {
    app.tick(now);
    app.count_frame(now);
    fonts::follow_language(ui.ctx());
    let view = app.view();
    let mut canvas = Canvas::new(ui, &view, fit);
    screens::draw(&mut canvas, &view);
    let Canvas { narrow, has_demo, presses, activated, mouse, layout, .. } = canvas;
    let Pressed { drags, click } = presses.follow(ui.ctx(), &layout);
    app.set_home_layout(HomeLayout { is_narrow: narrow, has_demo });
    if click.is_some() || activated.is_some() || !drags.is_empty() || !mouse.is_empty() {
        ui.ctx().request_repaint();
    }
    for input in mouse {
        app.mouse(now, input);
    }
    for command in drags.iter().chain(&activated) {
        app.run(now, command);
    }
    if let Some((command, place)) = click {
        app.click(now, &command, place.into());
    }
    layout
}
