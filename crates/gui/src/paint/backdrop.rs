//! What lies behind a screen.

use egui::{Align2, Rect, Vec2, pos2, vec2};
use fourfall_app::Backdrop;
use fourfall_engine::{Piece, Rules};

use super::{blocks, logo};
use crate::canvas::{Canvas, faded, solid};
use crate::text::Text;

/// `seconds` moves a backdrop that drifts.
pub(crate) fn draw(c: &Canvas<'_>, seconds: f32) {
    let (area, theme) = (c.window, &c.theme);
    if c.style.backdrop != Backdrop::Plain {
        c.glow(
            area.center() - vec2(0.0, area.height() * 0.08),
            area.size() * vec2(0.6, 0.85),
            solid(theme.glow),
        );
    }
    if c.style.backdrop == Backdrop::Drift {
        let time = if c.style.motion { seconds } else { 0.0 };
        for (index, piece) in (0_u8..).zip([0, 5, 2, 3]) {
            let phase = f32::from(index) * 1.7 + time * (0.05 + 0.017 * f32::from(index));
            let at =
                area.center() + vec2(phase.cos(), (1.3 * phase + 1.0).sin()) * area.size() * 0.33;
            c.glow(at, Vec2::splat(area.height() * 0.42), faded(theme.pieces[piece], 0.3));
        }
        for index in (0_u8..18).map(f32::from) {
            let risen = (index * 0.382 + time * (0.008 + 0.002 * (index % 5.0))).fract();
            let x = (index * 0.618).fract() * area.width() + (time * 0.3 + index).sin() * 14.0;
            let at = pos2(x, (area.height() + 80.0) * (1.0 - risen) - 40.0);
            c.ring(at, 6.0 + 5.0 * (index % 4.0), 1.5, faded(theme.text, 0.1));
        }
    }
}

/// The logo, big and dim, for a translucent well to lie over.
pub(crate) fn logo_behind(c: &Canvas<'_>, well: Rect) {
    let side = (well.width() * 1.3).min(c.area.width() * 0.9);
    let mark = Rect::from_center_size(well.center() - vec2(0.0, side * 0.16), Vec2::splat(side));
    logo::mark(c, mark, 0.3);
    let name = Text::new("fourfall", side * 0.29, c.theme.text).bold().faded(0.34);
    name.fit(side).draw(c, Align2::CENTER_TOP, mark.center_bottom());
}

/// Big, faint pieces in a menu's corners.
pub(crate) fn ornaments(c: &Canvas<'_>, rules: &Rules) {
    let (area, colour) = (c.window, c.theme.ground.mix(c.theme.text, 0.022));
    let corners = [
        (Piece::J, area.right_top() + vec2(-160.0, 160.0)),
        (Piece::L, area.left_bottom() - vec2(0.0, 12.0)),
    ];
    for (piece, at) in corners.into_iter().filter(|_| c.style.backdrop != Backdrop::Plain) {
        let Some(cells) = rules.spawn_cells(piece) else { continue };
        let (x, y) =
            cells.iter().fold((i8::MAX, i8::MAX), |low, &(x, y)| (low.0.min(x), low.1.min(y)));
        blocks::paint(
            c,
            &c.style,
            &blocks::cells_of(&cells.moved(-x, -y), at, 64.0, colour, blocks::Face::Flat),
        );
    }
}
