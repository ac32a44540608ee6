//! The colours and shapes to paint with.

use fourfall_engine::{Piece, Tile};

use super::colour::Rgb;
use super::look::{self, Backdrop, Blocks, Look};
use super::skin::Skin;
use super::theme::{Palette, Theme, ThemeChoice};

/// The player's settings that change how things are painted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Appearance {
    pub(crate) theme: ThemeChoice,
    pub(crate) palette: Palette,
    pub(crate) marks: bool,
    pub(crate) monochrome: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) skin: Skin,
    pub(crate) scenery: bool,
    pub(crate) celebration: Celebration,
    /// The most that this machine has kept up with. It is measured, and never stored.
    pub(crate) affordable: Celebration,
}

impl Default for Appearance {
    fn default() -> Self {
        Self {
            theme: ThemeChoice::default(),
            palette: Palette::default(),
            marks: false,
            monochrome: false,
            reduced_motion: false,
            skin: Skin::default(),
            scenery: true,
            celebration: Celebration::Full,
            affordable: Celebration::Full,
        }
    }
}

/// How much light and motion answer what the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Celebration {
    Off,
    /// Fewer particles, no wide light, and a well and scenery that stand still.
    Gentle,
    Full,
}

/// The Colour key swaps a game between monochrome and colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Colouring {
    #[default]
    Usual,
    Swapped,
}

impl Colouring {
    pub(crate) fn swap(&mut self) {
        *self = match self {
            Self::Usual => Self::Swapped,
            Self::Swapped => Self::Usual,
        };
    }
}

/// All that a front end needs to know to paint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub theme: Theme,
    pub blocks: Blocks,
    pub backdrop: Backdrop,
    /// Whether each kind of piece carries a mark of its own.
    pub marks: bool,
    pub monochrome: bool,
    /// False under reduced motion.
    pub motion: bool,
    /// It is off in a mode that has a look of its own.
    pub celebration: Celebration,
    pub(crate) has_scenery: bool,
    /// Whether each piece has its own random colour.
    tinted: bool,
    /// Whether the ghost is grey, rather than a dim copy of the piece.
    grey_ghost: bool,
}

impl Style {
    pub(crate) fn of_menus(appearance: Appearance) -> Self {
        Self::new(&look::MODERN, appearance, Colouring::Usual)
    }

    pub(crate) fn new(look: &Look, appearance: Appearance, colouring: Colouring) -> Self {
        let is_high_contrast = appearance.theme == ThemeChoice::HighContrast;
        let mut theme = match look.theme {
            Some(own) if !is_high_contrast => own,
            _ => appearance.theme.theme(),
        };
        let palette = appearance.palette.colours(theme.well);
        theme.pieces = palette.unwrap_or(theme.pieces);
        let is_monochrome = appearance.monochrome || look.monochrome;
        let is_modern = look.theme.is_none();
        Self {
            theme,
            blocks: if is_modern { appearance.skin.blocks() } else { look.blocks },
            celebration: if is_modern {
                appearance.celebration.min(appearance.affordable)
            } else {
                Celebration::Off
            },
            has_scenery: is_modern
                && appearance.scenery
                && appearance.affordable != Celebration::Off
                && !is_high_contrast,
            backdrop: if is_high_contrast { Backdrop::Plain } else { look.backdrop },
            marks: appearance.marks,
            monochrome: match colouring {
                Colouring::Usual => is_monochrome,
                Colouring::Swapped => !is_monochrome,
            },
            motion: !appearance.reduced_motion,
            tinted: look.tinted && palette.is_none(),
            grey_ghost: look.grey_ghost,
        }
    }

    /// With brighter faint text, since scenery is lighter than a dark theme's ground.
    pub(crate) fn over_scenery(mut self) -> Self {
        if self.has_scenery && !self.theme.ground.is_light() {
            self.theme.dim = self.theme.dim.mix(self.theme.text, 0.56);
        }
        self
    }

    /// The colour of a piece in play, in hold or in the queue.
    pub fn piece(&self, tile: Tile) -> Rgb {
        if self.tinted && !self.monochrome {
            Rgb::of_hue(f32::from(tile.tint) / 256.0)
        } else {
            self.colour_of(tile.piece)
        }
    }

    /// The colour that stands for a kind of piece.
    pub fn colour_of(&self, piece: Piece) -> Rgb {
        if self.monochrome {
            return self.theme.text;
        }
        // A theme has seven colours. Further pieces get lighter mixes of them, and then darker.
        let colours = &self.theme.pieces;
        let index = piece as usize;
        let colour = |offset: usize| colours[(index + offset) % colours.len()];
        match index / colours.len() {
            0 => colour(0),
            1 => colour(0).mix(colour(2), 0.4).mix(Rgb::WHITE, 0.3),
            _ => colour(0).mix(colour(1), 0.3).mix(Rgb::BLACK, 0.25),
        }
    }

    /// One of the pieces' colours, for a number from 0 up to 1.
    pub fn confetti(&self, choice: f32) -> Rgb {
        let colours = &self.theme.pieces;
        if self.monochrome {
            self.theme.text
        } else {
            colours[(choice * colours.len() as f32) as usize]
        }
    }

    /// The colour of a block of the stack, which is garbage if it has no tile.
    pub fn block(&self, tile: Option<Tile>) -> Rgb {
        match tile {
            None => self.theme.garbage,
            Some(_) if self.monochrome => self.theme.well.mix(self.theme.text, 0.45),
            Some(tile) => self.piece(tile),
        }
    }

    pub fn ghost(&self, tile: Tile) -> Rgb {
        if self.grey_ghost || self.monochrome {
            self.theme.well.mix(self.theme.text, 0.18)
        } else {
            self.theme.well.mix(self.piece(tile), self.theme.ghost)
        }
    }
}
