//! What lies behind everything, and the logo.

use crate::canvas::{Area, Canvas, WHITE, mix};
use crate::storyboard::Look;
use crate::text::{Align, Fonts, Text};

/// A GIF has few colours to spare, so the glow keeps to this many.
const GLOW_STEPS: f32 = 28.0;
const STARS: u16 = 70;

/// The glow is brightest at `centre`.
pub(crate) fn paint(c: &mut Canvas, look: &Look, centre: [f32; 2]) {
    let (colours, all, scale) = (&look.colours, c.area(), c.scale);
    if !look.has_glow {
        return c.fill(all, 0.0, colours.ground, 1.0);
    }
    let brightest = mix(colours.glow, colours.logo[1][0], 0.13);
    let width = c.pixmap.width() as usize;
    for (index, pixel) in c.pixmap.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let across = ((index % width) as f32 / scale - centre[0]) / (0.7 * all.width);
        let down = ((index / width) as f32 / scale - centre[1]) / (0.85 * all.height);
        let light = (1.0 - across * across - down * down).max(0.0).powi(2);
        let share = (light * GLOW_STEPS).round() / GLOW_STEPS;
        let [red, green, blue] = mix(colours.ground, brightest, share);
        *pixel = [red, green, blue, u8::MAX];
    }
    for star in 0..STARS {
        let at = [scatter(star, 0) * all.width, scatter(star, 1) * all.height];
        let size = 1.2 + 1.3 * scatter(star, 2);
        c.fill(Area::around(at, size, size), size, colours.text, 0.06 + 0.16 * scatter(star, 3));
    }
}

/// A number from 0 to 1 that looks random, and is the same on every run.
pub(crate) fn scatter(index: u16, property: u16) -> f32 {
    let mut bits = u32::from(index) << 16 | u32::from(property);
    for _ in 0..3 {
        bits = (bits ^ bits >> 15).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    }
    f32::from((bits >> 16) as u16) / f32::from(u16::MAX)
}

/// The mark, with the name at its right. Together they are about five times as wide as the mark.
pub(crate) fn logo(c: &mut Canvas, fonts: &Fonts, look: &Look, mark: Area) {
    let size = mark.width * 0.47;
    for (colours, y) in look.colours.logo.into_iter().zip([mark.y, mark.bottom() - size]) {
        for (colour, x) in colours.into_iter().zip([mark.x, mark.right() - size]) {
            let cell = Area::new(x, y, size, size);
            c.fill(cell, size * 0.26, colour, 1.0);
            c.fill(cell.shrunk(size * 0.28), size * 0.1, WHITE, 0.15);
        }
    }
    let name = Text::bold("fourfall", mark.height, look.colours.text);
    fonts.draw(c, &name, Align::Left, [mark.x + 1.34 * mark.width, mark.y + 0.87 * mark.height]);
}
