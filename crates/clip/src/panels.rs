//! What stands around a well: hold, the queue, figures, a clear's name and the verdict.

use crate::blocks::{self, Block};
use crate::canvas::{Area, Canvas};
use crate::layout::{NARROW_COLUMN, Place};
use crate::storyboard::{Banner, Callout, Figure, Frame, Look, Storyboard, Well};
use crate::text::{Align, Fonts, Text};

const CAPTION_SIZE: f32 = 10.5;
const CAPTION_HEIGHT: f32 = 18.0;
const SLOT_HEIGHT: f32 = 46.0;
const SLOT_PADDING: f32 = 7.0;
const PREVIEW_CELL: f32 = 15.0;
const MOST_PREVIEWS: usize = 5;
const FIGURE_HEIGHT: f32 = 52.0;
const MOST_FIGURES: usize = 3;
const MOST_NOTES: usize = 3;

/// A tray under its caption, with room for this many pieces.
fn tray(x: f32, column: Area, pieces: usize) -> Area {
    Area::new(x, column.y + CAPTION_HEIGHT, NARROW_COLUMN, pieces as f32 * SLOT_HEIGHT + 8.0)
}

fn hold_tray(place: &Place) -> Area {
    tray(place.left.right() - NARROW_COLUMN, place.left, 1)
}

/// The trays and their captions, which never change.
pub(crate) fn trays(c: &mut Canvas, fonts: &Fonts, board: &Storyboard, well: &Well, place: &Place) {
    let previews = well.frames.iter().map(|frame| frame.next.len()).max().unwrap_or(0);
    let next = tray(place.right.x, place.right, previews.min(MOST_PREVIEWS));
    let trays = [
        (well.has_hold, &board.hold_label, hold_tray(place)),
        (previews > 0, &board.next_label, next),
    ];
    let colours = &board.look.colours;
    for (is_there, label, area) in trays {
        if is_there {
            c.fill(area, 10.0, colours.well, 0.55);
            let caption = Text::caption(label, CAPTION_SIZE, colours.dim).fit(area.width);
            fonts.draw(c, &caption, Align::Left, [area.x + 1.0, area.y - 8.0]);
        }
    }
}

/// The held piece and the previews.
pub(crate) fn waiting_pieces(frame: &Frame, place: &Place) -> Vec<Vec<Block>> {
    let slot = |tray: Area, index: usize| {
        let y = tray.y + 4.0 + index as f32 * SLOT_HEIGHT;
        Area { y, height: SLOT_HEIGHT, ..tray }.shrunk(SLOT_PADDING)
    };
    let mut pieces = vec![blocks::centred(&frame.held, slot(hold_tray(place), 0), PREVIEW_CELL)];
    let queue = tray(place.right.x, place.right, MOST_PREVIEWS);
    for (index, cells) in frame.next.iter().take(MOST_PREVIEWS).enumerate() {
        pieces.push(blocks::centred(cells, slot(queue, index), PREVIEW_CELL));
    }
    pieces
}

/// At the foot of both columns.
pub(crate) fn figures(c: &mut Canvas, fonts: &Fonts, look: &Look, frame: &Frame, place: &Place) {
    let columns = [
        (&frame.left, place.left, Align::Right, place.left.right()),
        (&frame.right, place.right, Align::Left, place.right.x),
    ];
    for (figures, column, align, x) in columns {
        let mut y = column.bottom() - 4.0;
        for Figure { label, value } in figures.iter().take(MOST_FIGURES).rev() {
            let label = Text::caption(label, CAPTION_SIZE, look.colours.dim);
            fonts.draw(c, &label.fit(column.width), align, [x, y - 26.0]);
            let value = Text::bold(value, 25.0, look.colours.text);
            fonts.draw(c, &value.fit(column.width), align, [x, y]);
            y -= FIGURE_HEIGHT;
        }
    }
}

/// It springs out from the well's left side, and fades at the end.
pub(crate) fn callout(c: &mut Canvas, fonts: &Fonts, look: &Look, it: &Callout, place: &Place) {
    let (colours, column) = (&look.colours, place.left);
    let spring = (1.0 - it.age / 0.06).max(0.0).powi(2);
    let opacity = (1.0 - it.age) / 0.06;
    let (x, y) = (column.right() + 10.0 * spring, column.y + 0.38 * column.height);
    let mut line = |text: Text, y: f32| {
        fonts.draw(c, &text.faded(opacity).fit(column.width), Align::Right, [x, y]);
    };
    if let Some(kicker) = &it.kicker {
        line(Text::caption(kicker, 15.0, colours.spin), y - 33.0);
    }
    line(Text::bold(&it.name, 30.0 + 6.0 * spring, colours.text), y);
    for (index, note) in it.notes.iter().take(MOST_NOTES).enumerate() {
        line(Text::semibold(note, 15.0, colours.accent), y + 22.0 + 19.0 * index as f32);
    }
}

pub(crate) fn banner(c: &mut Canvas, fonts: &Fonts, look: &Look, it: &Banner, place: &Place) {
    let (colours, inside) = (&look.colours, place.grid.frame().shrunk(2.0));
    let band = Area::around(inside.centre(), inside.width, 64.0_f32.min(inside.height));
    let colour = if it.is_good { colours.accent } else { colours.danger };
    c.fill(band, 0.0, colours.well, 0.88);
    for y in [band.y, band.bottom() - 2.0] {
        c.fill(Area { y, height: 2.0, ..band }, 0.0, colour, 1.0);
    }
    let [x, y] = band.centre();
    let text = Text::bold(&it.text, 30.0, colour).fit(band.width - 20.0);
    fonts.draw(c, &text, Align::Centre, [x, y + 11.0]);
}
