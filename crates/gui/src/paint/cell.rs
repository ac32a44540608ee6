//! One cell to be painted.

use egui::Rect;
use fourfall_app::Rgb;
use fourfall_engine::Piece;

#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) area: Rect,
    pub(crate) colour: Rgb,
    /// Clockwise from the top: whether the piece goes on past each side.
    pub(crate) joins: [bool; 4],
    /// Whether the piece also fills the cell below and to the right.
    pub(crate) fills_corner: bool,
    pub(crate) face: Face,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Face {
    /// A ghost or a flash: the outline alone.
    Flat,
    Garbage,
    Of(Piece),
}
