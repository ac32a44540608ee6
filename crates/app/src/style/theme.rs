//! Every set of colours.

use crate::Rgb;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    /// Behind everything, at the edges.
    pub ground: Rgb,
    /// Behind everything, in the middle.
    pub glow: Rgb,
    pub well: Rgb,
    pub frame: Rgb,
    pub card: Rgb,
    /// A card that is chosen or pointed at.
    pub raised: Rgb,
    pub text: Rgb,
    pub dim: Rgb,
    pub accent: Rgb,
    pub on_accent: Rgb,
    pub rubble: Rgb,
    /// I, O, T, S, Z, J, L.
    pub pieces: [Rgb; 7],
    /// How much of a piece's colour its ghost has.
    pub(crate) ghost: f32,
}

const fn colours<const N: usize>(hexes: [u32; N]) -> [Rgb; N] {
    let (mut colours, mut i) = ([Rgb::BLACK; N], 0);
    while i < N {
        colours[i] = Rgb::hex(hexes[i]);
        i += 1;
    }
    colours
}

const fn theme(surfaces: [u32; 6], inks: [u32; 5], pieces: [u32; 7]) -> Theme {
    let [ground, glow, well, frame, card, raised] = colours(surfaces);
    let [text, dim, accent, on_accent, rubble] = colours(inks);
    let (pieces, ghost) = (colours(pieces), 0.3);
    Theme {
        ground,
        glow,
        well,
        frame,
        card,
        raised,
        text,
        dim,
        accent,
        on_accent,
        rubble,
        pieces,
        ghost,
    }
}

pub(super) const DARK: Theme = theme(
    [0x131723, 0x1a2031, 0x0b0d14, 0x272c3d, 0x1d202a, 0x222739],
    [0xf0f2f8, 0x8d95ab, 0xf2b866, 0x1a1408, 0x5a5f73],
    [0x6fc7c1, 0xe8c872, 0xb48ad6, 0x8fc48a, 0xe27d7d, 0x7595dc, 0xe5a069],
);

pub(super) const LIGHT: Theme = Theme {
    ghost: 0.33,
    ..theme(
        [0xe6e9f1, 0xf4f6fa, 0xfdfdff, 0xc4cad9, 0xffffff, 0xfbf0df],
        [0x171b29, 0x565d73, 0x935400, 0xffffff, 0x9aa0b2],
        [0x2fa8a3, 0xdcae2a, 0x9a62cc, 0x58a852, 0xd95757, 0x4a73d0, 0xe0812f],
    )
};

pub(super) const HIGH_CONTRAST: Theme = Theme {
    ghost: 0.45,
    ..theme(
        [0x000000, 0x000000, 0x000000, 0xffffff, 0x1c1c1c, 0x383838],
        [0xffffff, 0xe0e0e0, 0xffe600, 0x000000, 0xa0a0a0],
        [0x00f0f0, 0xffee00, 0xe070ff, 0x30f030, 0xff4848, 0x5c8cff, 0xff9d20],
    )
};

pub(super) const LAGOON: Theme = theme(
    [0x06222e, 0x0d4252, 0x04141c, 0x2d7485, 0x0a2c39, 0x114050],
    [0xeafcff, 0x9cc9d3, 0x7df0d0, 0x04211b, 0x557580],
    [0x6fc7c1, 0xe8c872, 0xb48ad6, 0x8fc48a, 0xe27d7d, 0x7595dc, 0xe5a069],
);

pub(super) const NEON: Theme = theme(
    [0x0b0514, 0x200a38, 0x07030d, 0xff3fa4, 0x1b0f2e, 0x2d1849],
    [0xfff4fd, 0xb49bd4, 0xffd83d, 0x1d1400, 0x62557c],
    [0x19e3ff, 0xffd83d, 0xc44dff, 0x3dff7a, 0xff3f5e, 0x4470ff, 0xff8f26],
);

pub(super) const PASTEL: Theme = Theme {
    ghost: 0.4,
    ..theme(
        [0xf8e6ee, 0xfff6ec, 0xfffdfb, 0xecd3e0, 0xfffdfb, 0xfdebf3],
        [0x54405c, 0x735e7b, 0xa8397a, 0xffffff, 0xcfc5d4],
        [0x9be0e4, 0xfbe38e, 0xcdb2f0, 0xb2e6ad, 0xf8a9b8, 0xa6c1f7, 0xfcc79c],
    )
};

pub(super) const PAPER: Theme = theme(
    [0xffffff, 0xffffff, 0xffffff, 0x8c8c8c, 0xffffff, 0xefefef],
    [0x222222, 0x666666, 0x1c63b0, 0xffffff, 0xa8a8a8],
    [0x3cc3d8, 0xf0cc30, 0xa868c8, 0x60b858, 0xe85c58, 0x4c7cd8, 0xf09838],
);

pub(super) const CONCRETE: Theme = theme(
    [0xcfcfcf, 0xcfcfcf, 0xf0f0f0, 0xf0f0f0, 0xf0f0f0, 0xdedede],
    [0x000000, 0x474747, 0x000000, 0xffffff, 0x6a6a6a],
    [0x16a5b5, 0xe2b400, 0x9040b0, 0x3aa03a, 0xd23434, 0x2c56c8, 0xe8741a],
);

pub(super) const CARTRIDGE: Theme = theme(
    [0x232326, 0x34343a, 0x000000, 0xb8c4d0, 0x000000, 0x26262e],
    [0xffffff, 0xb2b2ba, 0xffc24a, 0x200400, 0x707078],
    [0xe8ecf8, 0xe8ecf8, 0xe8ecf8, 0x2c5cf4, 0x50b8f8, 0x2c5cf4, 0x50b8f8],
);

pub(super) const CABINET: Theme = theme(
    [0x0c1018, 0x1c2838, 0x05070b, 0x7f93ad, 0x111926, 0x1d2a3d],
    [0xf4f7fb, 0x97a8bf, 0xf4d24a, 0x1c1600, 0x5c6675],
    [0xe23b3b, 0xe8cc2c, 0x2cc4d8, 0xcc48cc, 0x40c048, 0x3c64ec, 0xee8a24],
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThemeChoice {
    Dark,
    Light,
    HighContrast,
}

impl ThemeChoice {
    pub(super) fn theme(self) -> Theme {
        match self {
            Self::Dark => DARK,
            Self::Light => LIGHT,
            Self::HighContrast => HIGH_CONTRAST,
        }
    }
}

/// Both colour-blind palettes hold under all three dichromacies; each is widest apart under its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Palette {
    Standard,
    RedGreen,
    BlueYellow,
}

impl Palette {
    /// They are darker in a light well, where the palest would fade.
    pub(super) fn colours(self, well: Rgb) -> Option<[Rgb; 7]> {
        let shade = if well.is_light() { 0.14 } else { 0.0 };
        let colours = |hexes| colours(hexes).map(|colour: Rgb| colour.mix(Rgb::BLACK, shade));
        match self {
            Self::Standard => None,
            Self::RedGreen => Some(colours([
                0x5aebec, 0xfcd313, 0x8634ff, 0xbae49b, 0xbb265a, 0x5c85d2, 0xa26b00,
            ])),
            Self::BlueYellow => Some(colours([
                0x1deef0, 0xf9c134, 0x9e4ffd, 0xbde187, 0xe80c67, 0x527abc, 0x9d4e00,
            ])),
        }
    }
}
