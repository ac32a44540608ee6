//! One frame, drawn into a buffer.

use fourfall_app::App;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::canvas::{Canvas, ClickTarget};
use crate::screens;
use crate::text::width_of;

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

/// What a terminal would show, for tests.
pub struct ScreenText {
    pub lines: Vec<String>,
    /// The texts that were cut short, or had others written over them.
    pub damaged: Vec<String>,
}

/// It needs no terminal.
pub fn snapshot(app: &App, columns: u16, rows: u16) -> ScreenText {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns, rows));
    let view = app.view();
    let mut canvas = Canvas::new(&mut buffer, view.style, app.display());
    canvas.written = Some(Vec::new());
    screens::draw(&mut canvas, &view);
    let mut damaged = Vec::new();
    for (text, area) in canvas.written.take().unwrap_or_default() {
        // Chinese writes its own ellipsis twice.
        let is_elided = text.replace("……", "").contains('…');
        if is_elided || !read(canvas.buffer, area).contains(text.trim()) {
            damaged.push(text);
        }
    }
    canvas.finish();
    ScreenText { lines: buffer.area.rows().map(|row| read(&buffer, row)).collect(), damaged }
}

/// A wide character hides the cell after it, as in a terminal.
fn read(buffer: &Buffer, line: Rect) -> String {
    let mut text = String::new();
    let mut next_x = line.x;
    for at in line.positions() {
        if at.x >= next_x {
            text += buffer[at].symbol();
            next_x = at.x + width_of(buffer[at].symbol());
        }
    }
    text
}
