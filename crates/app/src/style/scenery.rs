//! The landscapes behind a modern game, each a few colours and two kinds of shape.

use fourfall_words::tr;

use super::colour::Rgb;
use super::theme::Theme;

/// The least luminance on which a light theme's text can be read.
const DAYLIGHT: f32 = 0.785;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Hills,
    Pines,
    Sea,
    Dunes,
    City,
    Peaks,
    /// The rim of a world, seen from above it.
    Planet,
}

/// What moves in the sky.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weather {
    Stars,
    Fireflies,
    Rain,
    Snow,
    Lanterns,
    Embers,
    Aurora,
}

/// Text can be read on `sky`, `land` and `light`, and so on any blend of them.
#[derive(Clone, Copy, Debug)]
pub struct Scenery {
    pub name: fn() -> &'static str,
    /// From the top down to the horizon.
    pub sky: [Rgb; 3],
    /// The farthest and the nearest.
    pub land: [Rgb; 2],
    /// The glow on the horizon, and the aurora.
    pub light: Rgb,
    /// Of specks, which are too small to hide a letter, and of the sun or moon, which keeps clear of text.
    pub bright: Rgb,
    pub has_disc: bool,
    pub terrain: Terrain,
    pub weather: Weather,
}

/// `colours` are the sky's three, the land's two, the light and the bright one.
const fn scenery(
    name: fn() -> &'static str,
    terrain: Terrain,
    weather: Weather,
    colours: [u32; 7],
) -> Scenery {
    let [top, middle, horizon, far, near, light, bright] = colours;
    Scenery {
        name,
        sky: [Rgb::hex(top), Rgb::hex(middle), Rgb::hex(horizon)],
        land: [Rgb::hex(far), Rgb::hex(near)],
        light: Rgb::hex(light),
        bright: Rgb::hex(bright),
        has_disc: !matches!(
            weather,
            Weather::Rain | Weather::Snow | Weather::Embers | Weather::Aurora
        ),
        terrain,
        weather,
    }
}

/// One for each level, and then round again.
#[rustfmt::skip]
pub(crate) const SCENERY: [Scenery; 10] = {
    use {Terrain::*, Weather::*};
    [
        scenery(|| tr!(scenery_first_light), Hills, Stars,
            [0x101731, 0x2a3a66, 0x634759, 0x384068, 0x181930, 0x6f4635, 0xffdda6]),
        scenery(|| tr!(scenery_deep_woods), Pines, Fireflies,
            [0x06161c, 0x0f3536, 0x295947, 0x174238, 0x06140f, 0x385834, 0xe4f5a6]),
        scenery(|| tr!(scenery_open_sea), Sea, Stars,
            [0x07142e, 0x10356a, 0x1d5478, 0x124472, 0x071a36, 0x285376, 0xe6f3ff]),
        scenery(|| tr!(scenery_dunes), Dunes, Stars,
            [0x1f1030, 0x54264a, 0x7e3c2f, 0x6a3430, 0x2a1420, 0x7c4022, 0xffc987]),
        scenery(|| tr!(scenery_night_city), City, Rain,
            [0x0c0a24, 0x2b1856, 0x6e2c76, 0x341c5c, 0x0e0a22, 0x872d6a, 0xffd98a]),
        scenery(|| tr!(scenery_snowfall), Peaks, Snow,
            [0x141c30, 0x2a3a56, 0x44506c, 0x323f5c, 0x161e32, 0x43506b, 0xf4f8ff]),
        scenery(|| tr!(scenery_lanterns), Pines, Lanterns,
            [0x160c26, 0x3c1638, 0x7a2f42, 0x4a1c38, 0x160a18, 0x82392f, 0xffb866]),
        scenery(|| tr!(scenery_embers), Peaks, Embers,
            [0x120809, 0x3a1012, 0x8a2c14, 0x421412, 0x100607, 0x8f310b, 0xffa04a]),
        scenery(|| tr!(scenery_northern_lights), Hills, Aurora,
            [0x0b1030, 0x2c2c60, 0x6b4262, 0x39305e, 0x15162e, 0x1d5954, 0xe8fff6]),
        scenery(|| tr!(scenery_orbit), Planet, Stars,
            [0x04040e, 0x0c0c2a, 0x1c1c52, 0x164a7c, 0x06142c, 0x274f91, 0xdfe4ff]),
    ]
};

impl Scenery {
    /// Under a light theme it is a pale daytime picture.
    pub(crate) fn under(mut self, theme: &Theme) -> Self {
        if theme.ground.is_light() {
            let [top, middle, horizon] = self.sky;
            self.bright = self.bright.paled_to(0.7);
            self.sky = [top.paled_to(DAYLIGHT), middle.paled_to(0.86), horizon.paled_to(0.95)];
            self.land = [self.land[0].paled_to(0.84), self.land[0].paled_to(DAYLIGHT)];
            self.light = Rgb::WHITE;
        }
        self
    }
}
