//! How a mode looks: its own look, with the player's settings laid over it.

mod colour;
mod look;
mod theme;

pub use colour::Rgb;
use fourfall_engine::{Mode, Piece, Tile};
pub use look::{Arrangement, Backdrop, Blocks};
pub(crate) use look::{Intro, Look, Outro};
pub use theme::Theme;
pub(crate) use theme::{Palette, ThemeChoice};

use crate::settings::Settings;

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
    /// Whether each piece has its own random colour.
    tinted: bool,
    /// Whether the ghost is grey, rather than a dim copy of the piece.
    grey_ghost: bool,
}

impl Style {
    pub(crate) fn of_menus(settings: &Settings) -> Self {
        Self::new(&look::MODERN, settings, false)
    }

    pub(crate) fn of(mode: Mode, settings: &Settings, colour_toggled: bool) -> Self {
        Self::new(Look::of(mode), settings, colour_toggled)
    }

    fn new(look: &Look, settings: &Settings, colour_toggled: bool) -> Self {
        let plain = settings.theme == ThemeChoice::HighContrast;
        let mut theme = look.theme.filter(|_| !plain).unwrap_or(settings.theme.theme());
        let palette = settings.palette.colours(theme.well);
        theme.pieces = palette.unwrap_or(theme.pieces);
        Self {
            theme,
            blocks: look.blocks,
            backdrop: if plain { Backdrop::Plain } else { look.backdrop },
            marks: settings.marks,
            monochrome: (settings.monochrome || look.monochrome) != colour_toggled,
            motion: !settings.reduced_motion,
            tinted: look.tinted && palette.is_none(),
            grey_ghost: look.grey_ghost,
        }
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
        let index = piece as usize;
        let pieces = &self.theme.pieces;
        match index / pieces.len() {
            _ if self.monochrome => self.theme.text,
            0 => pieces[index],
            1 => pieces[index % 7].mix(pieces[(index + 2) % 7], 0.4).mix(Rgb::WHITE, 0.3),
            _ => pieces[index % 7].mix(pieces[(index + 1) % 7], 0.3).mix(Rgb::BLACK, 0.25),
        }
    }

    /// The colour of a block of the stack, which is rubble if it has no tile.
    pub fn block(&self, tile: Option<Tile>) -> Rgb {
        match tile {
            None => self.theme.rubble,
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

#[cfg(test)]
mod tests;
