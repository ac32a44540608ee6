//! One side of a round, in 40 columns: hold, meter, well and queue. Also what stands under the wells.

use fourfall_app::{Button, Message, Scene, Side, Tone};
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Span;

use super::panel::Tray;
use super::size::TooSmall;
use super::{play, transport};
use crate::blocks::{self, PieceColours};
use crate::canvas::{Canvas, bold, ink};
use crate::colours::true_colour;
use crate::geometry::{centred, cut_bottom, cut_top, line};
use crate::text::{height_of, padded_around, width_of};
use crate::well::{USUAL_HEIGHT, Well};
use crate::widgets;

const COLUMN_WIDTH: u16 = 8;

/// Returns its well's frame.
pub(super) fn draw(
    c: &mut Canvas<'_>,
    first_to: u32,
    side: &Side<'_>,
    half: Rect,
) -> Result<Rect, TooSmall> {
    let rules = side.play.scene.game.rules();
    let room = half.inner(Margin::new(COLUMN_WIDTH + 1, 0));
    let well = &Well::fit(c, rules, Well::headroom(rules), room).ok_or(TooSmall::ForTwoWells)?;
    let (play, frame) = (&side.play, well.frame);
    well.draw(c, &play.scene);
    // A half-block well is short, so the columns beside it keep the height of a usual one.
    let tall = if frame.height < USUAL_HEIGHT { centred(half, 1, USUAL_HEIGHT) } else { frame };
    let beside = |x| Rect { x, width: COLUMN_WIDTH, height: tall.height - 1, ..tall };
    let (mut left, mut right) = (beside(frame.x - COLUMN_WIDTH - 1), beside(frame.right()));
    // The name takes the line of the floor.
    left.height = frame.bottom() - 1 - left.y;
    if let Some(hold) = Tray::hold(play) {
        narrow_tray(c, &play.scene, &hold, cut_top(&mut left, 5));
    }
    for figure in side.figures.iter().rev() {
        let place = cut_bottom(&mut left, 3);
        let label =
            if width_of(figure.label) > COLUMN_WIDTH { figure.short_label } else { figure.label };
        c.right(line(place, 1), label.to_uppercase(), ink(c.theme.dim));
        c.right(line(place, 2), figure.value.as_str(), bold(c.theme.text));
    }
    if let Some(callout) = &play.callout {
        let notes = callout.notes.iter().map(|note| note.short_text.as_str());
        let kicker = callout.kicker.iter().flat_map(|words| words.split_whitespace());
        for words in kicker.chain([callout.name.as_str()]).chain(notes) {
            c.right(cut_top(&mut left, 1), words, bold(c.theme.accent));
        }
    }
    if let Some(queue) = Tray::queue(play) {
        narrow_tray(c, &play.scene, &queue, cut_top(&mut right, 19));
    }

    let (won, not_won) = if c.ascii { ('*', '-') } else { ('●', '○') };
    let pips: String =
        (0..first_to).map(|round| if round < side.wins { won } else { not_won }).collect();
    let plate = vec![
        Span::styled(format!(" {} ", side.name), bold(c.theme.text)),
        Span::styled(if pips.is_empty() { pips } else { pips + " " }, ink(c.theme.accent)),
    ];
    c.centre(
        Rect {
            y: frame.bottom() - 1,
            x: frame.x - COLUMN_WIDTH,
            width: frame.width + 2 * COLUMN_WIDTH,
            height: 1,
        },
        plate,
        ink(c.theme.text),
    );
    if let Some(Message { text: word, tone }) = &side.banner {
        let place =
            Rect { y: frame.y + frame.height / 4, ..centred(frame, frame.width.max(14) - 2, 1) };
        let style = match tone {
            Tone::Good => c.focused(),
            Tone::Bad => bold(c.theme.text).bg(true_colour(c.theme.raised)),
        };
        c.left(place, padded_around(word, place.width), style);
    }
    play::countdown(c, play, well);
    Ok(frame)
}

fn narrow_tray(c: &mut Canvas<'_>, scene: &Scene<'_>, tray: &Tray, mut area: Rect) {
    c.centre(cut_top(&mut area, 1), tray.name.to_uppercase(), ink(c.theme.dim));
    if scene.hidden {
        return;
    }
    // Pieces that are larger than a tetromino fit only as half-blocks.
    let scale = if blocks::largest_piece(scene.game.rules()) == (4, 2) || c.ascii { 2 } else { 1 };
    for &tile in &tray.tiles {
        let slot = Rect { height: if scale == 2 { 2 } else { 3 }, ..cut_top(&mut area, 3) };
        let colours = PieceColours { piece: tray.colour_of(c, tile), ground: c.theme.ground };
        blocks::piece(c, scene.game.rules(), tile.piece, colours, slot, scale);
    }
}

/// The line of keys or, in its place, the buttons or the transport. `frame` is that of `first`.
pub(super) fn controls(
    c: &mut Canvas<'_>,
    first: &Side<'_>,
    frame: Rect,
    buttons: &[Button],
    keys: Rect,
) {
    if !buttons.is_empty() {
        let width = buttons.iter().map(|button| width_of(&button.label) + 9).max().unwrap_or(0);
        widgets::buttons(c, centred(keys, width * buttons.len() as u16, 1), buttons);
    } else if let Some(controls) = &first.play.transport {
        // Three figures fill the left edge, so the hints then go under the first queue.
        let beside = match first.figures.len() {
            0..=2 => transport::at_left_edge(c),
            _ => Rect { x: frame.right(), width: COLUMN_WIDTH + 2, ..frame },
        };
        transport::draw(c, controls, keys, beside, 9);
    } else {
        play::hints_or_presses(c, &first.play, keys);
    }
}

/// On a card in the middle of `area`.
pub(super) fn message(c: &mut Canvas<'_>, message: &str, area: Rect) {
    let width = width_of(message).min(60).min(area.width - 6);
    let lines = height_of(message, width);
    let card = centred(area, width + 6, lines + 2);
    c.keep_clear(card);
    c.fill(card, c.theme.card);
    c.frame(card, ink(c.theme.accent));
    c.paragraph(card.inner(Margin::new(3, 1)), message, bold(c.theme.text), Alignment::Center);
}
