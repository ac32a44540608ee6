//! A colour, and mixing two.

/// An sRGB colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x000000);

    pub(crate) const fn hex(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue])
    }

    /// A clear, fairly light colour, for a hue from 0 to 1.
    pub(crate) fn of_hue(hue: f32) -> Self {
        let wave = |phase: f32| 168.0 + 84.0 * ((hue - phase / 3.0) * std::f32::consts::TAU).cos();
        Self([0.0, 1.0, 2.0].map(|phase| wave(phase) as u8))
    }

    /// This colour with `share` (0 to 1) of the other.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(std::array::from_fn(|i| {
            let (from, to) = (f32::from(self.0[i]), f32::from(other.0[i]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// Its hue at full brightness, with enough white for about this luminance, from 0 to 1.
    pub(crate) fn paled_to(self, luminance: f32) -> Self {
        let brightest = self.0.into_iter().max().unwrap_or(0).max(1);
        let full = Self(self.0.map(|it| (u32::from(it) * 255 / u32::from(brightest)) as u8));
        let luminance_of = |colour: Self| {
            let [red, green, blue] = colour.0.map(|it| (f32::from(it) / 255.0).powf(2.3));
            0.2126 * red + 0.7152 * green + 0.0722 * blue
        };
        let mut tints = (20..40_u8).map(|step| full.mix(Self::WHITE, f32::from(step) / 40.0));
        tints.find(|&tint| luminance_of(tint) >= luminance).unwrap_or(Self::WHITE)
    }

    pub fn is_light(self) -> bool {
        let [red, green, blue] = self.0.map(u32::from);
        3 * red + 6 * green + blue > 1_280
    }
}
