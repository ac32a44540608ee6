//! Tells from a window's pixels which screen it shows, and where the I piece is. The colours and
//! positions are those of the dark theme in a window of the default size.

use crate::picture::{Picture, Point};

const ACCENT_COLOUR: u32 = 0xf2b866;
const WELL_COLOUR: u32 = 0x0b0d14;
const I_PIECE_COLOUR: u32 = 0x6fc7c1;

const WELL_COLUMNS: usize = 10;
/// Only a well in play has more pixels of the well's colour than this.
const MIN_WELL_PIXELS: usize = 50_000;
/// A row of a button has more pixels of the accent colour than this, and a row of text has fewer.
const MIN_BUTTON_WIDTH: usize = 90;
/// A button has at least this many such rows, and a bar or an outline has fewer.
const MIN_BUTTON_HEIGHT: usize = 20;

/// A cell of the well, counted from the bottom left.
#[derive(PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) column: usize,
    pub(super) row: usize,
}

/// A point near the middle of the screen's one big button in the accent colour, if it has one.
pub(super) fn main_button(picture: &Picture) -> Option<Point> {
    let mut button_rows = Vec::new();
    for (y, row) in picture.rows().enumerate() {
        if row.iter().filter(|&&pixel| pixel == ACCENT_COLOUR).count() > MIN_BUTTON_WIDTH {
            button_rows.push(y);
        }
    }
    let y = button_rows[button_rows.len().checked_sub(MIN_BUTTON_HEIGHT)?];
    let points: Vec<_> = picture.find(ACCENT_COLOUR).filter(|point| point.y == y).collect();
    Some(points[points.len() / 2])
}

/// The home screen's button is at the right.
pub(crate) fn is_home(picture: &Picture) -> bool {
    main_button(picture).is_some_and(|button| button.x > 900)
}

/// The pause dialog's button is in the middle, and a pause hides the pieces.
pub(crate) fn is_paused(picture: &Picture) -> bool {
    main_button(picture).is_some_and(|button| (500..780).contains(&button.x))
        && picture.find(I_PIECE_COLOUR).next().is_none()
}

/// The results' button is at the bottom left.
pub(crate) fn is_results(picture: &Picture) -> bool {
    main_button(picture).is_some_and(|button| button.x < 450 && button.y > 600)
}

pub(crate) fn is_playing(picture: &Picture) -> bool {
    main_button(picture).is_none() && picture.find(WELL_COLOUR).count() > MIN_WELL_PIXELS
}

/// The leftmost column and lowest row of the well that show the I's colour.
pub(super) fn i_piece(picture: &Picture) -> Option<Cell> {
    let well = || picture.find(WELL_COLOUR);
    let well_left = well().map(|point| point.x).min()?;
    let well_right = well().map(|point| point.x).max()?;
    let well_bottom = well().map(|point| point.y).max()?;
    let cell_size = (well_right - well_left) / WELL_COLUMNS;

    // Hold and the previews, beside the well, may show an I too.
    let is_in_well = |point: &Point| (well_left..well_right).contains(&point.x);
    let piece = || picture.find(I_PIECE_COLOUR).filter(is_in_well);
    let piece_left = piece().map(|point| point.x).min()?;
    let piece_bottom = piece().map(|point| point.y).max()?;
    Some(Cell {
        column: (piece_left - well_left) / cell_size,
        row: (well_bottom - piece_bottom) / cell_size,
    })
}
