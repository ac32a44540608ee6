//! A replay's controls: the seek bar and the buttons.

use egui::{Align2, Rect, vec2};
use fourfall_app::Transport;

use crate::canvas::Canvas;
use crate::colours::solid;
use crate::geometry::{cut_right, cut_top, grid_cell};
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, strip: Rect, controls: &Transport) {
    let mut area = Rect::from_center_size(
        strip.center(),
        vec2(strip.width().min(1210.0) - 8.0, strip.height()),
    );
    let mut line = cut_top(&mut area, 18.0, 8.0);
    Text::new(&format!("{}   {}", controls.position, controls.speed), 13.0, c.theme.dim).inside(
        c,
        Align2::RIGHT_CENTER,
        cut_right(&mut line, 168.0, 12.0),
    );
    let track = line.shrink2(vec2(8.0, 6.0));
    c.seek_bar(track, &controls.position);
    widgets::bar(c, track, controls.progress);
    c.fill(
        Rect::from_center_size(track.lerp_inside(vec2(controls.progress, 0.5)), vec2(16.0, 16.0)),
        8.0,
        solid(c.theme.text),
    );
    let count = controls.buttons.len();
    let rows = if c.narrow { 2 } else { 1 };
    for (index, row) in controls.buttons.chunks(count.div_ceil(rows)).enumerate() {
        widgets::button_row(c, grid_cell(area, [1, rows], 4.0, index), row, 4.0);
    }
}
