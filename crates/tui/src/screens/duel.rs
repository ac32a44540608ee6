//! Two wells. At 80 × 24 each has 40 columns: hold, meter, well and queue.

use fourfall_app::{DuelView, Side};
use fourfall_engine::Tile;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Span;

use super::{cut_bottom, cut_left, cut_top, play};
use crate::canvas::{Canvas, bold, centred, ink, line, width_of};
use crate::colours::true_colour;
use crate::well::{self, Well};
use crate::widgets;

const COLUMN: u16 = 8;

/// Returns whether both wells fit.
pub(super) fn draw(c: &mut Canvas<'_>, view: &DuelView<'_>) -> bool {
    let mut area = centred(c.buffer.area, 4 * c.buffer.area.height, c.buffer.area.height);
    let keys = cut_bottom(&mut area, 1);
    let width = area.width / 2;
    for (each, half) in view.sides.iter().zip([cut_left(&mut area, width), area]) {
        let rules = each.play.scene.game.rules();
        let room = half.inner(Margin::new(COLUMN + 1, 0));
        let Some(well) = Well::fit(c, rules, Well::headroom(rules), room) else { return false };
        side(c, view, each, &well, half);
    }
    let heading = centred(line(Rect { y: area.y, ..keys }, 0), 30, 1);
    c.centre(heading, view.heading.as_str(), ink(c.theme.dim));
    let first = &view.sides[0].play;
    if !view.buttons.is_empty() {
        between_rounds(c, view, keys);
    } else if let Some(controls) = &first.transport {
        play::transport(c, controls, keys, 9);
    } else {
        widgets::hints(c, keys, &first.hints, Alignment::Center);
    }
    true
}

fn side(c: &mut Canvas<'_>, view: &DuelView<'_>, side: &Side<'_>, well: &Well, half: Rect) {
    let (play, frame) = (&side.play, well.frame);
    well.draw(c, &play.scene);
    let tall = if frame.height < 21 { centred(half, 1, 21) } else { frame };
    let beside = |x| Rect { x, width: COLUMN, height: tall.height - 1, ..tall };
    let (mut left, mut right) = (beside(frame.x - COLUMN - 1), beside(frame.right()));
    // The name takes the line of the floor.
    left.height = frame.bottom() - 1 - left.y;
    if let Some((tile, is_spent)) = play.hold {
        tray(c, side, "HOLD", &Vec::from_iter(tile), is_spent, cut_top(&mut left, 5));
    }
    for figure in side.figures.iter().rev() {
        let place = cut_bottom(&mut left, 3);
        let label = if width_of(figure.label) > COLUMN { figure.brief() } else { figure.label };
        c.right(line(place, 1), label.to_uppercase(), ink(c.theme.dim));
        c.right(line(place, 2), figure.value.as_str(), bold(c.theme.text));
    }
    if let Some(callout) = &play.callout {
        let notes =
            callout.notes.iter().map(|note| note.replace("back-to-back", "b2b").replace(" ×", "×"));
        let kicker = callout.kicker.into_iter().flat_map(str::split_whitespace).map(String::from);
        for words in kicker.chain([callout.name.clone()]).chain(notes) {
            c.right(cut_top(&mut left, 1), words, bold(c.theme.accent));
        }
    }
    let previews = play.scene.game.previews();
    if !previews.is_empty() {
        tray(c, side, "NEXT", previews, false, cut_top(&mut right, 19));
    }

    let pips = (0..view.first_to).map(|round| if round < side.wins { '●' } else { '○' });
    let pips = String::from_iter(pips);
    let pips = if c.ascii { pips.replace('●', "*").replace('○', "-") } else { pips };
    let plate = vec![
        Span::styled(format!(" {} ", side.name), bold(c.theme.text)),
        Span::styled(if pips.is_empty() { pips } else { pips + " " }, ink(c.theme.accent)),
    ];
    c.centre(
        Rect {
            y: frame.bottom() - 1,
            x: frame.x - COLUMN,
            width: frame.width + 2 * COLUMN,
            height: 1,
        },
        plate,
        ink(c.theme.text),
    );
    if let Some((word, is_glad)) = &side.banner {
        let place =
            Rect { y: frame.y + frame.height / 4, ..centred(frame, frame.width.max(14) - 2, 1) };
        let style =
            if *is_glad { c.focused() } else { bold(c.theme.text).bg(true_colour(c.theme.raised)) };
        c.left(place, format!("{word:^0$}", usize::from(place.width)), style);
    }
    play::countdown(c, play, well);
}

fn tray(
    c: &mut Canvas<'_>,
    side: &Side<'_>,
    name: &str,
    tiles: &[Tile],
    is_spent: bool,
    mut area: Rect,
) {
    let scene = &side.play.scene;
    c.centre(cut_top(&mut area, 1), name, ink(c.theme.dim));
    for &tile in tiles.iter().filter(|_| !scene.hidden) {
        let colour = if is_spent { c.theme.rubble } else { c.style.piece(tile) };
        let slot = Rect { height: 2, ..cut_top(&mut area, 3) };
        well::piece(c, scene.game.rules(), (tile.piece, colour), c.theme.ground, slot, 2);
    }
}

fn between_rounds(c: &mut Canvas<'_>, view: &DuelView<'_>, keys: Rect) {
    let width = view.buttons.iter().map(|button| width_of(&button.label) + 9).max().unwrap_or(0);
    widgets::buttons(c, centred(keys, width * view.buttons.len() as u16, 1), &view.buttons);
    if let Some(message) = &view.message {
        let width = (textwrap::core::display_width(message) as u16).min(60);
        let lines = textwrap::wrap(message, usize::from(width)).len() as u16;
        let card = centred(c.buffer.area, width + 6, lines + 2);
        c.fill(card, c.theme.card);
        c.frame(card, ink(c.theme.accent), false);
        c.paragraph(card.inner(Margin::new(3, 1)), message, bold(c.theme.text), Alignment::Center);
    }
}
