//! The mark, four cells, and the name beside it.

use egui::{Align2, IconData, Pos2, Rect, Vec2, pos2, vec2};
use fourfall_app::{Rgb, Theme};

use crate::canvas::{Canvas, faded, grid_cell};
use crate::text::Text;

/// The colours of the I, L, J and S.
fn colours(theme: &Theme) -> [Rgb; 4] {
    [0, 6, 5, 3].map(|piece| theme.pieces[piece])
}

pub(crate) fn mark(c: &Canvas<'_>, area: Rect, opacity: f32) {
    for (index, colour) in colours(&c.theme).into_iter().enumerate() {
        let cell = grid_cell(area, [2, 2], area.width() * 0.05, index);
        c.fill(cell, cell.width() * 0.26, faded(colour, opacity));
        c.fill(
            cell.shrink(cell.width() * 0.28),
            cell.width() * 0.1,
            faded(Rgb::WHITE, 0.15 * opacity),
        );
    }
}

/// The mark and the name in a line, `height` high.
pub(crate) fn logo(c: &Canvas<'_>, anchor: Align2, at: Pos2, height: f32) -> Rect {
    let name = Text::new("fourfall", height * 1.06, c.theme.text).bold();
    let area = anchor.anchor_size(at, vec2(height * 1.34 + name.size(c).x, height));
    mark(c, Rect::from_min_size(area.min, Vec2::splat(height)), 1.0);
    name.draw(c, Align2::RIGHT_CENTER, area.right_center());
    area
}

pub(crate) fn icon(theme: &Theme) -> IconData {
    const SIDE: u32 = 128;
    let pixel = |index: u32| {
        let (x, y, half) = (index % SIDE, index / SIDE, SIDE / 2);
        let [red, green, blue] = colours(theme)[(y / half * 2 + x / half) as usize].0;
        let core = Rect::from_min_size(Pos2::ZERO, Vec2::splat(half as f32)).shrink(18.0);
        let beyond =
            core.distance_to_pos(pos2((x % half) as f32 + 0.5, (y % half) as f32 + 0.5)) - 15.0;
        [red, green, blue, (255.0 * (0.5 - beyond).clamp(0.0, 1.0)) as u8]
    };
    IconData { rgba: (0..SIDE * SIDE).flat_map(pixel).collect(), width: SIDE, height: SIDE }
}
