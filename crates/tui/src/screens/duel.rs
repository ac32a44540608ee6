//! Two wells. At 80 × 24 each has 40 columns.

use fourfall_app::DuelView;
use ratatui::layout::Rect;

use super::side;
use super::size::{LEAST_LINES, TooSmall, require_lines};
use crate::canvas::{Canvas, ink};
use crate::celebration;
use crate::geometry::{centred, cut_bottom, cut_left, line};

pub(super) fn draw(c: &mut Canvas<'_>, view: &DuelView<'_>) -> Result<(), TooSmall> {
    require_lines(c, LEAST_LINES)?;
    let mut area = centred(c.buffer.area, 4 * c.buffer.area.height, c.buffer.area.height);
    let keys = cut_bottom(&mut area, 1);
    let width = area.width / 2;
    let mut frames = Vec::new();
    for (each, half) in view.sides.iter().zip([cut_left(&mut area, width), area]) {
        frames.push(side::draw(c, view.first_to, each, half)?);
    }
    let heading = centred(line(Rect { y: area.y, ..keys }, 0), 30, 1);
    c.centre(heading, view.heading.as_str(), ink(c.theme.dim));
    c.keep_clear(heading);
    side::controls(c, &view.sides[0], frames[0], &view.buttons, keys);
    if !view.buttons.is_empty()
        && let Some(message) = view.message.as_ref()
    {
        side::message(c, message, c.buffer.area);
    }
    for (side, frame) in view.sides.iter().zip(frames) {
        celebration::sparks(c, &side.play.scene, frame);
    }
    celebration::tint_ground(c, view.sides[0].play.scenery.as_ref());
    Ok(())
}
