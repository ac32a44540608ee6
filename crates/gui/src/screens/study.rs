//! The coach's boards: a well, with words and buttons beside it or, on a phone, around it.

use std::time::Duration;

use egui::{Align, Align2, Rect, vec2};
use fourfall_app::{BrushButton, Button, Message, StudyView, Tone};
use fourfall_words::tr;

use super::panel::{Column, FirstReadout};
use super::play::{self, PlayAreas};
use super::touch_pad::{self, ThumbRoom};
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, grid_cell, rect};
use crate::key_hints;
use crate::paint::backdrop;
use crate::paint::well::Well;
use crate::text::Text;
use crate::widgets;

/// The size of the text, where there is room for all of it.
const ROOMY_TYPE: f32 = 16.0;

/// The room for the words above an upright phone's well. Longer ones push the well down.
const HEAD_SHARE: f32 = 0.15;
/// What a well and its two columns need, for each unit of their height, on a phone on its side.
const WELL_ASPECT: f32 = 0.81;

pub(super) fn draw(c: &mut Canvas<'_>, view: &StudyView<'_>) {
    backdrop::draw(c, Duration::ZERO);
    let PlayAreas { mut area, pause, strip } = PlayAreas::new(c, &view.play);
    // The brushes take the place of the play buttons, so that no other button does.
    let has_thumb_room = view.play.touch_pad.is_some() || c.by_touch && !view.brushes.is_empty();
    let thumb_room = has_thumb_room.then(|| touch_pad::cut_room(c, &mut area));
    let mut loose_brushes = &view.brushes[..];
    match (thumb_room, &view.play.touch_pad) {
        (Some(room), Some(pad)) => touch_pad::draw_in(c, room, pad),
        (Some(room), None) => brushes_for_thumbs(c, std::mem::take(&mut loose_brushes), room),
        (None, _) => {}
    }
    if c.narrow {
        above_and_below(c, view, loose_brushes, &mut area, pause);
    } else if c.short
        && let Some(ThumbRoom::Beside(sides)) = thumb_room
    {
        buttons_in_corners(c, &view.buttons, sides, pause);
        let width = area.width() - WELL_ASPECT * area.height();
        words(c, view, cut_left(&mut area, width, 0.0), 13.0);
    } else {
        let width = (area.width() * 0.36).min(330.0);
        area = centred(area, 0.47 * area.height() + 640.0);
        let place = cut_right(&mut area, width, 12.0);
        card(c, view, loose_brushes, place.with_min_y(pause.bottom() + 8.0));
    }
    well(c, view, area);
    play::controls(c, &view.play, strip, pause);
}

/// Takes room from `area` for the words at the top, and for the buttons at the bottom.
fn above_and_below(
    c: &mut Canvas<'_>,
    view: &StudyView<'_>,
    loose_brushes: &[BrushButton],
    area: &mut Rect,
    pause: Rect,
) {
    let head = area.with_max_x(pause.left() - 4.0).shrink2(vec2(6.0, 0.0));
    area.min.y = words(c, view, head, 13.0).max(area.top() + HEAD_SHARE * c.area.height());
    if view.play.touch_pad.is_some() || !view.brushes.is_empty() {
        area.max.y = area.bottom().min(touch_pad::clear_of_thumbs(c).bottom());
    }
    let count = view.buttons.len();
    let rows = count.div_ceil(6);
    let place = cut_bottom(area, (c.button_height(32.0) + 4.0) * rows as f32 - 4.0, 6.0);
    buttons(c, &view.buttons, place.shrink2(vec2(6.0, 0.0)), [count.div_ceil(rows), rows]);
    if !loose_brushes.is_empty() {
        let row = cut_bottom(area, 42.0, 6.0).shrink2(vec2(6.0, 0.0));
        brushes(c, loose_brushes, row, 1);
    }
}

/// Above the play buttons of a phone on its side. The right corner is narrower, as it has the pause
/// button too, so it gets only those that the left one has no room for.
fn buttons_in_corners(c: &mut Canvas<'_>, all: &[Button], [left, right]: [Rect; 2], pause: Rect) {
    let (at_right, at_left) = all.split_at(all.len().saturating_sub(4));
    let down = touch_pad::corner_rows(c);
    for (some, across) in
        [(at_left, left.x_range()), (at_right, (right.left() - 6.0..=pause.left() - 4.0).into())]
    {
        buttons(c, some, Rect::from_x_y_ranges(across, down), [some.len().div_ceil(2), 2]);
    }
}

fn well(c: &mut Canvas<'_>, view: &StudyView<'_>, area: Rect) {
    let play = &view.play;
    let (side, gap) =
        if c.is_small() { (58.0, 6.0) } else { ((area.width() * 0.18).min(120.0), 18.0) };
    let well = Well::fit(
        c,
        play.scene.game.rules(),
        area.shrink2(vec2(side + gap, 0.0)),
        Align2::CENTER_CENTER,
    );
    well.draw(c, &play.scene);
    if view.brushes.is_empty() {
        c.steer_by_pointer(well.field, well.cell, well.frame);
    } else {
        c.paintable(well.field, well.cell);
    }
    let frame = well.frame;
    let column =
        |x, anchor| Column::new(rect(x, frame.top(), side, frame.height()), anchor, well.cell);
    let mut left = column(frame.left() - gap - side, Align2::RIGHT_TOP);
    left.hold(c, play);
    left.readouts_up(c, &play.left.iter().collect::<Vec<_>>(), FirstReadout::Same);
    if let Some(callout) = &play.callout {
        left.callout(c, callout);
    }
    column(frame.right() + gap, Align2::LEFT_TOP).queue(c, play, 0);
}

fn card(c: &mut Canvas<'_>, view: &StudyView<'_>, loose_brushes: &[BrushButton], place: Rect) {
    widgets::card(c, place);
    let mut area = place.shrink(if c.short { 12.0 } else { 20.0 });
    let count = view.buttons.len();
    let columns = match count {
        _ if c.short => count.min(3),
        ..=3 => 1,
        _ => 2,
    };
    let rows = count.div_ceil(columns);
    let row_height = if c.short { c.button_height(34.0) + 4.0 } else { c.button_height(48.0) };
    let height = (row_height * rows as f32).min(area.height() * 0.52);
    buttons(c, &view.buttons, cut_bottom(&mut area, height, 12.0), [columns, rows]);
    if !loose_brushes.is_empty() {
        brushes(c, loose_brushes, cut_bottom(&mut area, 36.0, 12.0), 1);
    }
    let is_roomy = area.height() > 300.0;
    area.min.y = words(c, view, area, if is_roomy { ROOMY_TYPE } else { 13.0 }) + 14.0;
    if !view.keys.is_empty() && is_roomy {
        key_hints::table(c, cut_top(&mut area, 34.0 * view.keys.len() as f32, 0.0), &view.keys, 1);
    }
}

/// Draws the heading, the text and the feedback, and returns their bottom. Where there is little
/// room, the keys are part of the text.
fn words(c: &mut Canvas<'_>, view: &StudyView<'_>, mut area: Rect, size: f32) -> f32 {
    let theme = c.theme;
    let is_tight = size < ROOMY_TYPE;
    let heading = cut_top(&mut area, size * 1.9, size * if is_tight { 0.0 } else { 0.6 });
    let title = Text::new(&view.play.title, size * 1.4, theme.text).bold().or_broken(Align::LEFT);
    let title = title.inside(c, Align2::LEFT_CENTER, heading);
    c.describe(title, &view.play.title);
    c.keep_clear(title, NoticePriority::Vital);
    let mut text = view.text.clone();
    if is_tight {
        for hint in &view.keys {
            text += "  ";
            text += &tr!(gui_inline_keys, action = &hint.label, keys = &hint.keys_text());
        }
    }
    let mut paragraphs = vec![(&text, theme.dim.mix(theme.text, 0.5))];
    if let Some(Message { text: words, tone }) = &view.feedback {
        let ink = match tone {
            Tone::Good => theme.accent,
            Tone::Bad => theme.danger().mix(theme.text, 0.25),
        };
        paragraphs.push((words, ink));
    }
    for (words, ink) in paragraphs {
        let place = Text::new(words, size, ink).wrap(area.width(), Align::LEFT).draw(
            c,
            Align2::LEFT_TOP,
            area.min,
        );
        c.describe(place, words);
        c.keep_clear(place, NoticePriority::Vital);
        area.min.y = place.bottom() + size * if is_tight { 0.3 } else { 0.8 };
    }
    area.top()
}

fn buttons(c: &mut Canvas<'_>, buttons: &[Button], area: Rect, grid: [usize; 2]) {
    let gap = if c.is_small() { 4.0 } else { 8.0 };
    widgets::button_grid(c, area, buttons, grid, gap);
}

fn brushes_for_thumbs(c: &mut Canvas<'_>, all: &[BrushButton], room: ThumbRoom) {
    match room {
        ThumbRoom::Under(place) => brushes(c, all, place, 2),
        ThumbRoom::Beside(sides) => {
            for (some, side) in all.chunks(all.len().div_ceil(2)).zip(sides) {
                brushes(c, some, side.shrink2(vec2(12.0, 40.0)), 2);
            }
        }
    }
}

fn brushes(c: &mut Canvas<'_>, brushes: &[BrushButton], area: Rect, rows: usize) {
    for (index, BrushButton { colour, button }) in brushes.iter().enumerate() {
        let place = grid_cell(area, [brushes.len().div_ceil(rows), rows], 2.0, index);
        c.clickable(place, &tr!(gui_brush, letter = &button.label), &button.command);
        c.fill(place.shrink(4.0), 6.0, solid(*colour));
        c.outline(place, 9.0, 2.0, faded(c.theme.text, if button.lit { 1.0 } else { 0.0 }));
    }
}
