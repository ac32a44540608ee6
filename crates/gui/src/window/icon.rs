//! The mark, as the window's icon.

use egui::{IconData, Pos2, Rect, Vec2, pos2};
use fourfall_app::Theme;

const SIDE: u32 = 128;
const CELL: u32 = SIDE / 2;
const CORNER_RADIUS: f32 = 15.0;
const MARGIN: f32 = 3.0;

pub(super) fn icon(theme: &Theme) -> IconData {
    let colours = theme.logo();
    // A rounded cell is every point within the radius of this smaller square.
    let core =
        Rect::from_min_size(Pos2::ZERO, Vec2::splat(CELL as f32)).shrink(CORNER_RADIUS + MARGIN);
    let mut rgba = Vec::new();
    for y in 0..SIDE {
        for x in 0..SIDE {
            let centre = pos2((x % CELL) as f32 + 0.5, (y % CELL) as f32 + 0.5);
            let outside = core.distance_to_pos(centre) - CORNER_RADIUS;
            let coverage = (0.5 - outside).clamp(0.0, 1.0);
            rgba.extend(colours[(y / CELL) as usize][(x / CELL) as usize].0);
            rgba.push((255.0 * coverage) as u8);
        }
    }
    IconData { rgba, width: SIDE, height: SIDE }
}
