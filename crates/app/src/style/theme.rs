//! Every set of colours.

use fourfall_engine::Piece;

use super::colour::Rgb;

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
    pub garbage: Rgb,
    /// I, O, T, S, Z, J, L.
    pub pieces: [Rgb; 7],
    /// How much of a piece's colour its ghost has.
    pub(crate) ghost: f32,
}

impl Theme {
    /// The colour of one of the seven tetrominoes, even where pieces are drawn in monochrome.
    pub fn piece(&self, piece: Piece) -> Rgb {
        self.pieces[piece as usize]
    }

    /// Blue and orange, which all kinds of colour vision tell apart.
    pub fn team(&self, team: u8) -> Rgb {
        self.piece(if team == 0 { Piece::I } else { Piece::L })
    }

    pub fn danger(&self) -> Rgb {
        self.piece(Piece::Z)
    }

    pub fn success(&self) -> Rgb {
        self.piece(Piece::S)
    }

    pub fn warning(&self) -> Rgb {
        self.piece(Piece::O)
    }

    /// The logo's four cells, row by row.
    pub fn logo(&self) -> [[Rgb; 2]; 2] {
        [[Piece::I, Piece::L], [Piece::J, Piece::S]].map(|row| row.map(|piece| self.piece(piece)))
    }
}

const fn colours<const N: usize>(hexes: [u32; N]) -> [Rgb; N] {
    let (mut colours, mut i) = ([Rgb::BLACK; N], 0);
    while i < N {
        colours[i] = Rgb::hex(hexes[i]);
        i += 1;
    }
    colours
}

pub(super) const DARK: Theme = Theme {
    ground: Rgb::hex(0x131723),
    glow: Rgb::hex(0x1a2031),
    well: Rgb::hex(0x0b0d14),
    frame: Rgb::hex(0x272c3d),
    card: Rgb::hex(0x1d202a),
    raised: Rgb::hex(0x222739),
    text: Rgb::hex(0xf0f2f8),
    dim: Rgb::hex(0x8d95ab),
    accent: Rgb::hex(0xf2b866),
    on_accent: Rgb::hex(0x1a1408),
    garbage: Rgb::hex(0x5a5f73),
    pieces: colours([0x6fc7c1, 0xe8c872, 0xb48ad6, 0x8fc48a, 0xe27d7d, 0x7595dc, 0xe5a069]),
    ghost: 0.3,
};

pub(super) const LIGHT: Theme = Theme {
    ground: Rgb::hex(0xe6e9f1),
    glow: Rgb::hex(0xf4f6fa),
    well: Rgb::hex(0xfdfdff),
    frame: Rgb::hex(0xc4cad9),
    card: Rgb::hex(0xffffff),
    raised: Rgb::hex(0xfbf0df),
    text: Rgb::hex(0x171b29),
    dim: Rgb::hex(0x565d73),
    accent: Rgb::hex(0x935400),
    on_accent: Rgb::hex(0xffffff),
    garbage: Rgb::hex(0x9aa0b2),
    pieces: colours([0x2fa8a3, 0xdcae2a, 0x9a62cc, 0x58a852, 0xd95757, 0x4a73d0, 0xe0812f]),
    ghost: 0.33,
};

pub(super) const HIGH_CONTRAST: Theme = Theme {
    ground: Rgb::hex(0x000000),
    glow: Rgb::hex(0x000000),
    well: Rgb::hex(0x000000),
    frame: Rgb::hex(0xffffff),
    card: Rgb::hex(0x1c1c1c),
    raised: Rgb::hex(0x383838),
    text: Rgb::hex(0xffffff),
    dim: Rgb::hex(0xe0e0e0),
    accent: Rgb::hex(0xffe600),
    on_accent: Rgb::hex(0x000000),
    garbage: Rgb::hex(0xa0a0a0),
    pieces: colours([0x00f0f0, 0xffee00, 0xe070ff, 0x30f030, 0xff4848, 0x5c8cff, 0xff9d20]),
    ghost: 0.45,
};

pub(super) const LAGOON: Theme = Theme {
    ground: Rgb::hex(0x06222e),
    glow: Rgb::hex(0x0d4252),
    well: Rgb::hex(0x04141c),
    frame: Rgb::hex(0x2d7485),
    card: Rgb::hex(0x0a2c39),
    raised: Rgb::hex(0x114050),
    text: Rgb::hex(0xeafcff),
    dim: Rgb::hex(0x9cc9d3),
    accent: Rgb::hex(0x7df0d0),
    on_accent: Rgb::hex(0x04211b),
    garbage: Rgb::hex(0x557580),
    pieces: colours([0x6fc7c1, 0xe8c872, 0xb48ad6, 0x8fc48a, 0xe27d7d, 0x7595dc, 0xe5a069]),
    ghost: 0.3,
};

pub(super) const NEON: Theme = Theme {
    ground: Rgb::hex(0x0b0514),
    glow: Rgb::hex(0x200a38),
    well: Rgb::hex(0x07030d),
    frame: Rgb::hex(0xff3fa4),
    card: Rgb::hex(0x1b0f2e),
    raised: Rgb::hex(0x2d1849),
    text: Rgb::hex(0xfff4fd),
    dim: Rgb::hex(0xb49bd4),
    accent: Rgb::hex(0xffd83d),
    on_accent: Rgb::hex(0x1d1400),
    garbage: Rgb::hex(0x62557c),
    pieces: colours([0x19e3ff, 0xffd83d, 0xc44dff, 0x3dff7a, 0xff3f5e, 0x4470ff, 0xff8f26]),
    ghost: 0.3,
};

pub(super) const PASTEL: Theme = Theme {
    ground: Rgb::hex(0xf8e6ee),
    glow: Rgb::hex(0xfff6ec),
    well: Rgb::hex(0xfffdfb),
    frame: Rgb::hex(0xecd3e0),
    card: Rgb::hex(0xfffdfb),
    raised: Rgb::hex(0xfdebf3),
    text: Rgb::hex(0x54405c),
    dim: Rgb::hex(0x735e7b),
    accent: Rgb::hex(0xa8397a),
    on_accent: Rgb::hex(0xffffff),
    garbage: Rgb::hex(0xcfc5d4),
    pieces: colours([0x9be0e4, 0xfbe38e, 0xcdb2f0, 0xb2e6ad, 0xf8a9b8, 0xa6c1f7, 0xfcc79c]),
    ghost: 0.4,
};

pub(super) const PAPER: Theme = Theme {
    ground: Rgb::hex(0xffffff),
    glow: Rgb::hex(0xffffff),
    well: Rgb::hex(0xffffff),
    frame: Rgb::hex(0x8c8c8c),
    card: Rgb::hex(0xffffff),
    raised: Rgb::hex(0xefefef),
    text: Rgb::hex(0x222222),
    dim: Rgb::hex(0x666666),
    accent: Rgb::hex(0x1c63b0),
    on_accent: Rgb::hex(0xffffff),
    garbage: Rgb::hex(0xa8a8a8),
    pieces: colours([0x3cc3d8, 0xf0cc30, 0xa868c8, 0x60b858, 0xe85c58, 0x4c7cd8, 0xf09838]),
    ghost: 0.3,
};

pub(super) const CONCRETE: Theme = Theme {
    ground: Rgb::hex(0xcfcfcf),
    glow: Rgb::hex(0xcfcfcf),
    well: Rgb::hex(0xf0f0f0),
    frame: Rgb::hex(0xf0f0f0),
    card: Rgb::hex(0xf0f0f0),
    raised: Rgb::hex(0xdedede),
    text: Rgb::hex(0x000000),
    dim: Rgb::hex(0x474747),
    accent: Rgb::hex(0x000000),
    on_accent: Rgb::hex(0xffffff),
    garbage: Rgb::hex(0x6a6a6a),
    pieces: colours([0x16a5b5, 0xe2b400, 0x9040b0, 0x3aa03a, 0xd23434, 0x2c56c8, 0xe8741a]),
    ghost: 0.3,
};

pub(super) const CARTRIDGE: Theme = Theme {
    ground: Rgb::hex(0x232326),
    glow: Rgb::hex(0x34343a),
    well: Rgb::hex(0x000000),
    frame: Rgb::hex(0xb8c4d0),
    card: Rgb::hex(0x000000),
    raised: Rgb::hex(0x26262e),
    text: Rgb::hex(0xffffff),
    dim: Rgb::hex(0xb2b2ba),
    accent: Rgb::hex(0xffc24a),
    on_accent: Rgb::hex(0x200400),
    garbage: Rgb::hex(0x707078),
    pieces: colours([0xe8ecf8, 0xe8ecf8, 0xe8ecf8, 0x2c5cf4, 0x50b8f8, 0x2c5cf4, 0x50b8f8]),
    ghost: 0.3,
};

pub(super) const CABINET: Theme = Theme {
    ground: Rgb::hex(0x0c1018),
    glow: Rgb::hex(0x1c2838),
    well: Rgb::hex(0x05070b),
    frame: Rgb::hex(0x7f93ad),
    card: Rgb::hex(0x111926),
    raised: Rgb::hex(0x1d2a3d),
    text: Rgb::hex(0xf4f7fb),
    dim: Rgb::hex(0x97a8bf),
    accent: Rgb::hex(0xf4d24a),
    on_accent: Rgb::hex(0x1c1600),
    garbage: Rgb::hex(0x5c6675),
    pieces: colours([0xe23b3b, 0xe8cc2c, 0x2cc4d8, 0xcc48cc, 0x40c048, 0x3c64ec, 0xee8a24]),
    ghost: 0.3,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ThemeChoice {
    #[default]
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

/// Both colour-blind palettes keep the pieces apart under all three kinds of dichromacy. Each does
/// best under the kind that it is named for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Palette {
    #[default]
    Standard,
    RedGreen,
    BlueYellow,
}

impl Palette {
    /// `None` keeps the theme's. They are darker in a light well, where the palest would fade.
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
