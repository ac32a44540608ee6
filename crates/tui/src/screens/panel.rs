//! The columns beside the well: hold, the queue, figures and the name of a clear.

use fourfall_app::{Blocks, Hold, PlayView, Readout, Rgb};
use fourfall_engine::{Piece, Rules, Tile};
use fourfall_words::tr;
use ratatui::layout::{Alignment, Rect};

use super::stars;
use crate::blocks::{self, PieceColours};
use crate::canvas::{Canvas, bold, ink};
use crate::geometry::{cut_bottom, cut_left, cut_right, cut_top, line};
use crate::text::width_of;
use crate::widgets;

/// A note may run this many columns past the right of its column.
const NOTE_OVERHANG: u16 = 6;

/// The hold or the queue.
pub(super) struct Tray {
    pub(super) name: &'static str,
    pub(super) tiles: Vec<Tile>,
    is_spent: bool,
}

impl Tray {
    /// There is none if the mode has no hold.
    pub(super) fn hold(view: &PlayView<'_>) -> Option<Self> {
        let Hold { tile, is_spent } = view.hold?;
        Some(Self { name: tr!(draw_hold), tiles: Vec::from_iter(tile), is_spent })
    }

    /// There is none if the mode shows no pieces ahead.
    pub(super) fn queue(view: &PlayView<'_>) -> Option<Self> {
        let tiles = view.scene.game.previews().to_vec();
        if tiles.is_empty() {
            return None;
        }
        Some(Self { name: tr!(draw_next), tiles, is_spent: false })
    }

    pub(super) fn colour_of(&self, c: &Canvas<'_>, tile: Tile) -> Rgb {
        if self.is_spent { c.theme.garbage } else { c.style.piece(tile) }
    }
}

/// How a tray's pieces are arranged.
struct TrayGrid {
    scale: u16,
    columns: u16,
    rows: u16,
    slot_width: u16,
    slot_height: u16,
}

impl TrayGrid {
    /// The first of these that fits is used. ASCII has no odd scale, and so may need two columns.
    const SCALES_AND_COLUMNS: [(u16, u16); 6] = [(4, 1), (3, 1), (2, 1), (1, 1), (1, 2), (2, 2)];

    fn fit(c: &Canvas<'_>, rules: &Rules, slots: u16, largest_scale: u16, area: Rect) -> Self {
        let (longest, tallest) = blocks::largest_piece(rules);
        let grid = |scale: u16, columns: u16| Self {
            scale,
            columns,
            rows: slots.div_ceil(columns),
            slot_width: longest * scale + 2,
            slot_height: (tallest * scale).div_ceil(2) + 1,
        };
        for (scale, columns) in Self::SCALES_AND_COLUMNS {
            let grid = grid(scale, columns);
            let is_usable = scale <= largest_scale && (scale.is_multiple_of(2) || !c.ascii);
            if is_usable
                && grid.slot_width * columns <= area.width + 4
                && grid.slot_height * grid.rows <= area.height
            {
                return grid;
            }
        }
        grid(2, 2)
    }
}

/// Takes room for a tray from the top of `area`, and draws its pieces as large as lets them all
/// fit.
fn draw_tray(
    c: &mut Canvas<'_>,
    view: &PlayView<'_>,
    tray: &Tray,
    area: &mut Rect,
    largest_scale: u16,
    side: Alignment,
) {
    let rules = view.scene.game.rules();
    // An empty hold keeps its slot.
    let slots = tray.tiles.len().max(1) as u16;
    let TrayGrid { scale, columns, rows, slot_width, slot_height } =
        TrayGrid::fit(c, rules, slots, largest_scale, *area);
    // A single piece gets a blank line above and below.
    let padding = u16::from(slots == 1);
    let mut place = cut_top(area, slot_height * rows + 2 * padding);
    if side == Alignment::Right {
        place.x = place.right() - slot_width;
    }
    place.width = slot_width * columns;

    c.left(cut_top(&mut place, 1), tray.name.to_uppercase(), ink(c.theme.dim));
    let ground = if c.style.blocks == Blocks::Tiles { c.theme.ground } else { c.theme.card };
    c.fill(place, ground);
    cut_top(&mut place, padding);
    if view.scene.hidden {
        return;
    }
    for (index, &tile) in (0..).zip(&tray.tiles) {
        let x = place.x + index / rows * slot_width;
        let y = place.y + index % rows * slot_height;
        let slot = Rect::new(x, y, slot_width, slot_height - 1);
        let colours = PieceColours { piece: tray.colour_of(c, tile), ground };
        blocks::piece(c, rules, tile.piece, colours, slot, scale);
    }
}

pub(super) fn queue(c: &mut Canvas<'_>, view: &PlayView<'_>, area: &mut Rect, scale: u16) {
    if let Some(queue) = Tray::queue(view) {
        draw_tray(c, view, &queue, area, scale, Alignment::Left);
    }
}

pub(super) fn left_column(c: &mut Canvas<'_>, view: &PlayView<'_>, area: &mut Rect, scale: u16) {
    readouts_up(c, area, &Vec::from_iter(&view.left), Alignment::Right);
    if !view.stars.is_empty() {
        // They need more than the column's width.
        let width = area.right().saturating_sub(1).min(30);
        let place = cut_bottom(area, stars::height(&view.stars, width));
        stars::goals(c, &view.stars, Rect { x: place.right() - width, width, ..place });
    }
    if let Some(hold) = Tray::hold(view) {
        draw_tray(c, view, &hold, area, scale, Alignment::Right);
    }
    for &(piece, count) in &view.counts {
        let mut row = cut_top(area, 2);
        c.right(cut_right(&mut row, 4), format!("{count:03}"), bold(c.theme.accent));
        let place = line(cut_right(&mut row, 6), 0);
        let colours = PieceColours { piece: c.style.colour_of(piece), ground: c.theme.ground };
        if c.ascii {
            c.centre(place, piece.to_string(), bold(colours.piece));
        } else {
            blocks::piece(c, view.scene.game.rules(), piece, colours, place, 1);
        }
    }
    if let Some(callout) = &view.callout {
        if area.height > 6 {
            cut_top(area, 1);
        }
        if let Some(kicker) = &callout.kicker {
            c.right(cut_top(area, 1), kicker.as_str(), bold(c.theme.piece(Piece::T)));
        }
        c.right(cut_top(area, 1), callout.name.as_str(), bold(c.theme.text));
        for note in &callout.notes {
            c.right(cut_top(area, 1), note.text.as_str(), ink(c.theme.accent));
        }
        if let Some(points) = &callout.points {
            c.right(cut_top(area, 1), points.as_str(), bold(c.theme.accent));
        }
    }
}

/// Stacks readouts up from the bottom of `area`.
pub(super) fn readouts_up(
    c: &mut Canvas<'_>,
    area: &mut Rect,
    readouts: &[&Readout],
    side: Alignment,
) {
    for figure in readouts.iter().rev() {
        readout(c, cut_bottom(area, 2), figure, side);
        // In a low terminal, the queue needs the blank lines of the two readouts under it.
        let is_tight = area.height <= 18 && side == Alignment::Left && readouts.len() == 2;
        if !is_tight {
            cut_bottom(area, 1);
        }
    }
}

pub(super) fn readout(c: &mut Canvas<'_>, area: Rect, readout: &Readout, side: Alignment) {
    let fits_after_value =
        |note| width_of(note) + width_of(&readout.value) + 3 <= area.width + NOTE_OVERHANG;
    // A note that is too long to follow the value takes the label's place.
    let (label, note) = match readout.note.as_deref() {
        Some(note) if !fits_after_value(note) => (note.to_owned(), None),
        note => (readout.label.to_uppercase(), note),
    };
    c.put(area, label, ink(c.theme.dim), side);
    let mut rest = line(area, 1);
    if side == Alignment::Left {
        rest.width += NOTE_OVERHANG;
    }
    c.put(rest, readout.value.as_str(), bold(c.theme.text), side);
    let cut = if side == Alignment::Right { cut_right } else { cut_left };
    cut(&mut rest, width_of(&readout.value) + 1);
    if let Some(full) = readout.bar {
        widgets::bar(c, cut(&mut rest, 10), full);
    } else if let Some(note) = note {
        c.put(rest, format!("({note})"), ink(c.theme.dim), side);
    }
}
