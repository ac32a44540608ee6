//! The mark, as the window's icon.

use egui::{IconData, Pos2, Rect, Vec2, pos2};
use fourfall_app::Theme;

use crate::paint::logo::colours;

pub(super) fn icon(theme: &Theme) -> IconData {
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
