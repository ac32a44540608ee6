//! One side of a round, and what stands above and below the wells of any round.

use egui::{Align, Align2, Pos2, Rect, Vec2, pos2, vec2};
use fourfall_app::{Button, Message, PlayView, Side, Tone};
use fourfall_words::tr;

use super::panel::{Column, FirstReadout};
use super::play::{self, PlayAreas};
use super::touch_pad;
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{centred, cut_bottom, cut_right, cut_top, rect};
use crate::paint::backdrop;
use crate::paint::well::Well;
use crate::text::Text;
use crate::widgets;

/// A message of more bytes than this is set in smaller type.
const LONG_MESSAGE: usize = 44;

/// Whether the pointer plays in a well.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Steered,
    Watched,
}

/// Where the pips for the rounds go, by a player's name.
#[derive(Clone, Copy)]
pub(super) enum Pips {
    Below,
    Beside,
}

impl Role {
    /// Of the well that has the keys or the transport.
    pub(super) fn of_first(play: &PlayView<'_>, buttons: &[Button]) -> Self {
        if buttons.is_empty() && play.transport.is_none() { Self::Steered } else { Self::Watched }
    }
}

/// Draws the backdrop, the heading and the controls, and returns the room that is left for wells.
pub(super) fn surroundings(
    c: &mut Canvas<'_>,
    first: &PlayView<'_>,
    words: &str,
    message: Option<&str>,
    buttons: &[Button],
) -> Rect {
    backdrop::draw_behind_game(c, first.scenery.as_ref(), first.scene.game.time(), None);
    let is_playing = buttons.is_empty();
    let PlayAreas { mut area, pause, strip } = PlayAreas::new(c, first);
    if is_playing {
        touch_pad::draw(c, &mut area, first);
        play::controls(c, first, strip, pause);
    } else {
        between_rounds(c, message, buttons, &mut area, strip);
    }
    let heading = Text::new(words, if c.is_small() { 13.0 } else { 18.0 }, c.theme.dim);
    let heading = if c.narrow {
        heading.inside(c, Align2::LEFT_CENTER, cut_top(&mut area, 30.0, 0.0).shrink(6.0))
    } else if c.short && is_playing && first.touch_pad.is_some() {
        heading.draw(c, Align2::LEFT_TOP, c.area.min + vec2(10.0, 10.0))
    } else if c.short {
        heading.inside(c, Align2::LEFT_TOP, cut_top(&mut area, 16.0, 0.0).shrink2(vec2(4.0, 0.0)))
    } else {
        heading.semibold().inside(c, Align2::CENTER_TOP, cut_top(&mut area, 22.0, 0.0))
    };
    c.describe(heading, words);
    c.keep_clear(heading, NoticePriority::Vital);

    // What is at the right edge must keep clear of the pause button.
    if c.narrow {
        area.min.y = area.top().max(pause.bottom());
    } else {
        area = area.shrink2(vec2((area.right() - pause.left() + 4.0).max(0.0), 0.0));
    }
    area
}

/// A well with its columns, each `column` wide, and its name.
pub(super) fn draw(
    c: &mut Canvas<'_>,
    first_to: u32,
    side: &Side<'_>,
    mut area: Rect,
    column: f32,
    role: Role,
) -> Well {
    let play = &side.play;
    let gap = column * 0.16;
    let plate = if c.is_small() { 22.0 } else { 32.0 };
    cut_bottom(&mut area, plate, 4.0);
    let room = area.shrink2(vec2(column + gap, 0.0));
    let well = Well::fit(c, play.scene.game.rules(), room, Align2::CENTER_CENTER);
    well.draw(c, &play.scene);
    if role == Role::Steered {
        c.steer_by_pointer(well.field, well.cell, well.frame.expand2(vec2(column + gap, 0.0)));
    }
    let frame = well.frame;
    let beside = |x, anchor| {
        let place = Rect::from_x_y_ranges(x..=x + column, well.side_span(area));
        Column::new(place, anchor, well.side_cell(area))
    };
    let mut left = beside(frame.left() - gap - column, Align2::RIGHT_TOP);
    left.hold(c, play);
    left.readouts_up(c, &side.figures.iter().collect::<Vec<_>>(), FirstReadout::Same);
    match &play.callout {
        // Nobody steers in it, and its column is too narrow for the words.
        Some(callout) if role == Role::Watched && c.is_small() => {
            Column::new(well.field, Align2::CENTER_TOP, well.cell).callout(c, callout);
        }
        Some(callout) => left.callout(c, callout),
        None => {}
    }
    beside(frame.right() + gap, Align2::LEFT_TOP).queue(c, play, 0);
    name_plate(
        c,
        first_to,
        side,
        rect(frame.left(), frame.bottom() + 4.0, frame.width(), plate),
        Pips::Beside,
    );
    banner(c, side, &well);
    play::countdown(c, play, &well);
    well
}

/// The name, and a pip for each round that the match takes.
pub(super) fn name_plate(
    c: &mut Canvas<'_>,
    first_to: u32,
    side: &Side<'_>,
    mut area: Rect,
    place: Pips,
) {
    c.describe(area, &tr!(gui_rounds_won, name = &side.name, wins = side.wins));
    let count = first_to as f32;
    let (share_of_width, largest_step) = match place {
        Pips::Below => (1.0, 14.0),
        Pips::Beside => (0.4, 20.0),
    };
    let step = (area.width() * share_of_width / count).min(area.height() * 0.6).min(largest_step);
    let (pips, anchor) = match place {
        Pips::Below => (cut_bottom(&mut area, 16.0, 0.0), Align2::CENTER_CENTER),
        Pips::Beside => (cut_right(&mut area, step * count, 4.0), Align2::LEFT_CENTER),
    };
    for index in 0..first_to {
        let centre = pips.center() + vec2((index as f32 + 0.5 - count / 2.0) * step, 0.0);
        let ink = if index < side.wins { solid(c.theme.accent) } else { faded(c.theme.text, 0.16) };
        c.fill(Rect::from_center_size(centre, Vec2::splat(step * 0.62)), step * 0.2, ink);
    }
    Text::new(&side.name, area.height() * 0.62, c.theme.text).bold().inside(
        c,
        anchor,
        area.shrink2(vec2(4.0, 0.0)),
    );
}

pub(super) fn banner(c: &mut Canvas<'_>, side: &Side<'_>, well: &Well) {
    let Some(Message { text: word, tone }) = &side.banner else { return };
    let theme = c.theme;
    if *tone == Tone::Bad {
        c.fill(well.field, 0.0, faded(theme.well, 0.5));
    }
    let centre: Pos2 = pos2(well.field.center().x, well.field.top() + well.field.height() * 0.36);
    let cell = well.cell.max(9.0);
    let band =
        Rect::from_center_size(centre, vec2((well.field.width() * 0.9).max(76.0), cell * 2.4));
    let (fill, ink) = match tone {
        Tone::Good => (theme.accent, theme.on_accent),
        Tone::Bad => (theme.raised, theme.text),
    };
    c.fill(band, well.cell * 0.4, solid(fill));
    Text::new(word, cell * 1.15, ink).bold().inside(
        c,
        Align2::CENTER_CENTER,
        band.shrink(well.cell * 0.3),
    );
    c.describe(band, &tr!(gui_label_and_value, label = &side.name, value = word));
}

fn between_rounds(
    c: &mut Canvas<'_>,
    message: Option<&str>,
    buttons: &[Button],
    area: &mut Rect,
    strip: Rect,
) {
    area.max.y = strip.bottom();
    // The message takes the place of an upright phone's play buttons, so that no button does.
    let clear = touch_pad::clear_of_thumbs(c);
    let under_thumbs = area.bottom() - clear.bottom();
    let message_place = (under_thumbs > 0.0).then(|| cut_bottom(area, under_thumbs, 0.0));
    let foot = cut_bottom(area, c.button_height(44.0), 8.0);
    let width = foot.width().min(210.0 * buttons.len() as f32) - 12.0;
    widgets::button_row(c, centred(foot, width).intersect(clear), buttons, 8.0);
    if let Some(message) = message {
        let size = if message.len() > LONG_MESSAGE || c.short { 14.0 } else { 20.0 };
        let text =
            Text::new(message, size, c.theme.text).bold().wrap(foot.width() - 16.0, Align::Center);
        let place = message_place.unwrap_or_else(|| cut_bottom(area, text.size(c).y, 4.0));
        let place = text.draw(c, Align2::CENTER_CENTER, place.center());
        c.describe(place, message);
        c.keep_clear(place, NoticePriority::Vital);
    }
}
