//! Lines of antialiased text, in the game's fonts.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;

use ab_glyph::{Font, FontArc, ScaleFont, point};
use fourfall_fonts::{INTER_BOLD, INTER_SEMIBOLD};

use crate::canvas::{Canvas, mix};
use crate::storyboard::Rgb;

/// A glyph can start at this many places within a pixel.
const SUBPIXELS: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Weight {
    Semibold,
    Bold,
}

#[derive(Clone, Copy)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

pub(crate) struct Text {
    words: String,
    /// Of an em.
    size: f32,
    colour: Rgb,
    opacity: f32,
    weight: Weight,
    /// Added between letters, in ems.
    spacing: f32,
    widest: f32,
}

impl Text {
    pub(crate) fn bold(words: &str, size: f32, colour: Rgb) -> Self {
        let (weight, widest) = (Weight::Bold, f32::MAX);
        Self { words: words.into(), size, colour, opacity: 1.0, weight, spacing: 0.0, widest }
    }

    pub(crate) fn semibold(words: &str, size: f32, colour: Rgb) -> Self {
        Self { weight: Weight::Semibold, ..Self::bold(words, size, colour) }
    }

    /// In spaced capitals.
    pub(crate) fn caption(words: &str, size: f32, colour: Rgb) -> Self {
        Self { spacing: 0.1, ..Self::semibold(&words.to_uppercase(), size, colour) }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { opacity: opacity.clamp(0.0, 1.0), ..self }
    }

    /// It shrinks if it would be wider.
    pub(crate) fn fit(self, widest: f32) -> Self {
        Self { widest, ..self }
    }
}

#[derive(PartialEq, Eq, Hash)]
struct GlyphKey {
    letter: char,
    weight: Weight,
    half_pixels: u32,
    subpixel: u8,
}

/// Each pixel that a glyph touches, from the pen's place, and how much of it is covered.
type Coverage = Vec<(i32, i32, f32)>;

pub(crate) struct Fonts {
    /// By weight.
    inter: [FontArc; 2],
    fallbacks: Vec<FontArc>,
    glyphs: RefCell<HashMap<GlyphKey, Coverage>>,
}

impl Fonts {
    pub(crate) fn new(fallbacks: &[Cow<'static, [u8]>]) -> Self {
        let read = |bytes: &Cow<'static, [u8]>| {
            let font = match bytes {
                Cow::Borrowed(bytes) => FontArc::try_from_slice(bytes),
                Cow::Owned(bytes) => FontArc::try_from_vec(bytes.clone()),
            };
            font.expect("the game's own fonts are sound")
        };
        Self {
            inter: [INTER_SEMIBOLD, INTER_BOLD].map(|bytes| read(&bytes.into())),
            fallbacks: fallbacks.iter().map(read).collect(),
            glyphs: RefCell::default(),
        }
    }

    /// The first that has the letter. If none does, Inter draws a box.
    fn face(&self, weight: Weight, letter: char) -> &FontArc {
        let inter = &self.inter[weight as usize];
        let mut faces = std::iter::once(inter).chain(&self.fallbacks);
        faces.find(|face| face.glyph_id(letter).0 != 0).unwrap_or(inter)
    }

    /// In ems.
    fn advance(&self, text: &Text, letter: char) -> f32 {
        let face = self.face(text.weight, letter);
        face.h_advance_unscaled(face.glyph_id(letter)) / face.units_per_em().unwrap_or(1.0)
    }

    fn coverage(&self, key: &GlyphKey) -> Coverage {
        let face = self.face(key.weight, key.letter);
        let ems = face.height_unscaled() / face.units_per_em().unwrap_or(1.0);
        let mut glyph = face.as_scaled(ems * key.half_pixels as f32 / 2.0).scaled_glyph(key.letter);
        glyph.position = point(f32::from(key.subpixel) / SUBPIXELS, 0.0);
        let mut coverage = Vec::new();
        if let Some(outline) = face.outline_glyph(glyph) {
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, share| {
                if share > 0.01 {
                    let (x, y) = (x as i32 + corner.x as i32, y as i32 + corner.y as i32);
                    coverage.push((x, y, share.min(1.0)));
                }
            });
        }
        coverage
    }

    /// `y` is the baseline. Returns the text's width.
    pub(crate) fn draw(&self, c: &mut Canvas, text: &Text, align: Align, [x, y]: [f32; 2]) -> f32 {
        let step = |letter| self.advance(text, letter) + text.spacing;
        let ems = (text.words.chars().map(step).sum::<f32>() - text.spacing).max(0.01);
        let half_pixels = (2.0 * c.scale * text.size.min(text.widest / ems)).max(1.0) as u32;
        let em = half_pixels as f32 / 2.0;
        let mut pen = match align {
            Align::Left => x * c.scale,
            Align::Centre => x * c.scale - ems * em / 2.0,
            Align::Right => x * c.scale - ems * em,
        };
        let baseline = (y * c.scale).round() as i32;
        let mut glyphs = self.glyphs.borrow_mut();
        for letter in text.words.chars() {
            let subpixel = (pen.fract() * SUBPIXELS) as u8;
            let key = GlyphKey { letter, weight: text.weight, half_pixels, subpixel };
            for &(x, y, share) in &*glyphs.entry(key).or_insert_with_key(|key| self.coverage(key)) {
                blend(c, [pen as i32 + x, baseline + y], text.colour, share * text.opacity);
            }
            pen += step(letter) * em;
        }
        ems * em / c.scale
    }
}

fn blend(c: &mut Canvas, [x, y]: [i32; 2], colour: Rgb, share: f32) {
    let (width, height) = (c.pixmap.width() as i32, c.pixmap.height() as i32);
    if (0..width).contains(&x) && (0..height).contains(&y) {
        let pixel = &mut c.pixmap.data_mut()[4 * (y * width + x) as usize..][..3];
        pixel.copy_from_slice(&mix([pixel[0], pixel[1], pixel[2]], colour, share));
    }
}
