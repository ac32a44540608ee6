//! One frame, drawn into a buffer.

use fourfall_app::App;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::canvas::{Canvas, ClickTarget};
use crate::screens;

pub(crate) struct Frame {
    /// The topmost is last.
    pub(crate) click_targets: Vec<ClickTarget>,
    /// False if the screen needs a larger terminal, and a message was drawn in its place.
    pub(crate) fits: bool,
}

pub(crate) fn draw(app: &App, buffer: &mut Buffer) -> Frame {
    let view = app.view();
    let mut canvas = Canvas::new(buffer, view.style, app.display());
    let fits = screens::draw(&mut canvas, &view);
    Frame { click_targets: canvas.finish(), fits }
}

/// What a terminal of this size would show now. It needs no terminal.
pub fn snapshot(app: &App, columns: u16, rows: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    draw(app, &mut buffer);
    buffer
}
