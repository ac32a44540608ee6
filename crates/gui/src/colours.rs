//! The theme's colours as egui's, and those that it lends from its pieces.

use egui::Color32;
use fourfall_app::{Rgb, Theme};
use fourfall_engine::Piece;

pub(crate) fn solid(colour: Rgb) -> Color32 {
    let [red, green, blue] = colour.0;
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn faded(colour: Rgb, opacity: f32) -> Color32 {
    solid(colour).gamma_multiply(opacity.clamp(0.0, 1.0))
}

/// The theme's colour for one of the seven tetrominoes, even where pieces are drawn in monochrome.
pub(crate) fn piece_colour(theme: &Theme, piece: Piece) -> Rgb {
    theme.pieces[piece as usize]
}

pub(crate) fn danger_colour(theme: &Theme) -> Rgb {
    piece_colour(theme, Piece::Z)
}

pub(crate) fn warning_colour(theme: &Theme) -> Rgb {
    piece_colour(theme, Piece::O)
}
