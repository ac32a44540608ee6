//! What lies behind a screen.

use std::time::Duration;

use egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use fourfall_app::{Backdrop, SceneryView};
use fourfall_engine::{Piece, Rules};

use super::cell::Face;
use super::{blocks, logo, scenery};
use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::text::Text;

/// `time` moves a backdrop that drifts.
pub(crate) fn draw(c: &Canvas<'_>, time: Duration) {
    let area = c.window;
    if c.style.backdrop != Backdrop::Plain {
        c.glow(
            area.center() - vec2(0.0, area.height() * 0.08),
            area.size() * vec2(0.6, 0.85),
            solid(c.theme.glow),
        );
    }
    if c.style.backdrop == Backdrop::Drift {
        let seconds = if c.style.motion { time.as_secs_f32() } else { 0.0 };
        drifting_lights(c, seconds);
        rising_bubbles(c, seconds);
    }
}

/// The scenery if there is any, and otherwise the backdrop.
pub(crate) fn draw_behind_game(
    c: &mut Canvas<'_>,
    view: Option<&SceneryView>,
    time: Duration,
    disc: Option<Pos2>,
) {
    match view {
        Some(view) => scenery::draw(c, view, disc),
        None => draw(c, time),
    }
}

fn drifting_lights(c: &Canvas<'_>, seconds: f32) {
    let area = c.window;
    for (index, piece) in (0_u8..).zip([Piece::I, Piece::J, Piece::T, Piece::S]) {
        let phase = f32::from(index) * 1.7 + seconds * (0.05 + 0.017 * f32::from(index));
        let at = area.center() + vec2(phase.cos(), (1.3 * phase + 1.0).sin()) * area.size() * 0.33;
        c.glow(at, Vec2::splat(area.height() * 0.42), faded(c.theme.piece(piece), 0.3));
    }
}

fn rising_bubbles(c: &Canvas<'_>, seconds: f32) {
    let area = c.window;
    for index in (0_u8..18).map(f32::from) {
        // Steps of the golden ratio scatter them evenly.
        let risen = (index * 0.382 + seconds * (0.008 + 0.002 * (index % 5.0))).fract();
        let x = (index * 0.618).fract() * area.width() + (seconds * 0.3 + index).sin() * 14.0;
        let at = pos2(x, (area.height() + 80.0) * (1.0 - risen) - 40.0);
        c.ring(at, 6.0 + 5.0 * (index % 4.0), 1.5, faded(c.theme.text, 0.1));
    }
}

/// The logo, big and dim, for a translucent well to lie over. It is no wider than the well, so
/// that it keeps out of the figures.
pub(crate) fn logo_behind(c: &Canvas<'_>, well: Rect) {
    let side = well.width().min(c.area.width() * 0.9);
    let mark = Rect::from_center_size(well.center() - vec2(0.0, side * 0.16), Vec2::splat(side));
    logo::mark(c, mark, 0.3);
    let name = Text::new("fourfall", side * 0.29, c.theme.text).bold().faded(0.34);
    name.fit(side).draw(c, Align2::CENTER_TOP, mark.center_bottom());
}

/// Big, faint pieces in a menu's corners.
pub(crate) fn ornaments(c: &Canvas<'_>, rules: &Rules) {
    if c.style.backdrop == Backdrop::Plain {
        return;
    }
    let area = c.window;
    let colour = c.theme.ground.mix(c.theme.text, 0.022);
    let corners = [
        (Piece::J, area.right_top() + vec2(-160.0, 160.0)),
        (Piece::L, area.left_bottom() - vec2(0.0, 12.0)),
    ];
    for (piece, at) in corners {
        let Some(cells) = rules.spawn_cells(piece) else { continue };
        let left = cells.iter().map(|&(x, _)| x).min().unwrap_or(0);
        let bottom = cells.iter().map(|&(_, y)| y).min().unwrap_or(0);
        blocks::paint(
            c,
            &c.style,
            &blocks::cells_of(&cells.moved(-left, -bottom), at, 64.0, colour, Face::Flat),
        );
    }
}
