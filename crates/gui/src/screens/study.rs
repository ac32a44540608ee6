//! The coach's boards: a well, with words and buttons beside it or, on a phone, around it.

use std::time::Duration;

use egui::{Align, Align2, Rect, vec2};
use fourfall_app::{BrushButton, Message, StudyView, Tone};
use fourfall_words::tr;

use super::notice::NoticePlace;
use super::panel::{Column, FirstReadout};
use super::play::{self, PlayAreas};
use super::touch_pad;
use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_right, cut_top, grid_cell, rect};
use crate::key_hints;
use crate::paint::backdrop;
use crate::paint::well::Well;
use crate::text::Text;
use crate::widgets;

/// The size of the text, where there is room for all of it.
const ROOMY_TYPE: f32 = 16.0;

pub(super) fn draw(c: &mut Canvas<'_>, view: &StudyView<'_>) -> NoticePlace {
    backdrop::draw(c, Duration::ZERO);
    let PlayAreas { mut area, pause, strip } = PlayAreas::new(c, &view.play);
    touch_pad::draw(c, &mut area, &view.play);
    let count = view.buttons.len();
    if c.narrow {
        let head = cut_top(&mut area, 92.0, 0.0);
        words(c, view, head.with_max_x(pause.left() - 4.0).shrink2(vec2(6.0, 0.0)), 13.0);
        let rows = count.div_ceil(6);
        let row =
            cut_bottom(&mut area, c.button_height(34.0) * rows as f32, 6.0).shrink2(vec2(6.0, 0.0));
        buttons(c, view, row, [count.div_ceil(rows), rows]);
        if !view.brushes.is_empty() {
            brushes(c, view, cut_bottom(&mut area, 42.0, 6.0).shrink2(vec2(6.0, 0.0)));
        }
    } else if c.short && view.play.touch_pad.is_some() {
        // The corners above the touch buttons are all the room there is.
        let corner = |x| Rect::from_x_y_ranges(x, area.top()..=area.top() + 88.0);
        words(c, view, corner(c.area.left() + 8.0..=area.left() + 14.0), 11.0);
        let place = corner(area.right() - 40.0..=pause.left() - 4.0);
        buttons(c, view, place, [count.div_ceil(2), 2]);
    } else {
        let width = (area.width() * 0.36).min(330.0);
        area = Rect::from_center_size(
            area.center(),
            vec2(area.width().min(0.47 * area.height() + 640.0), area.height()),
        );
        let place = cut_right(&mut area, width, 12.0);
        card(c, view, place.with_min_y(pause.bottom() + 8.0));
    }
    well(c, view, area);
    play::controls(c, &view.play, strip, pause);
    NoticePlace::Bottom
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

fn card(c: &mut Canvas<'_>, view: &StudyView<'_>, place: Rect) {
    widgets::card(c, place);
    let mut area = place.shrink(if c.short { 12.0 } else { 20.0 });
    let count = view.buttons.len();
    let columns = if count > 3 || c.short && count > 1 { 2 } else { 1 };
    let rows = count.div_ceil(columns);
    let height = (c.button_height(48.0) * rows as f32).min(area.height() * 0.5);
    buttons(c, view, cut_bottom(&mut area, height, 12.0), [columns, rows]);
    if !view.brushes.is_empty() {
        brushes(c, view, cut_bottom(&mut area, 36.0, 12.0));
    }
    let is_roomy = area.height() > 300.0;
    area.min.y = words(c, view, area, if is_roomy { ROOMY_TYPE } else { 13.0 }) + 14.0;
    if !view.keys.is_empty() && is_roomy {
        key_hints::table(c, cut_top(&mut area, 34.0 * view.keys.len() as f32, 0.0), &view.keys, 1);
    }
}

/// Draws the heading, the text and the feedback, and returns their bottom. Where there is little
/// room, feedback takes the text's place and the keys are part of the text.
fn words(c: &mut Canvas<'_>, view: &StudyView<'_>, mut area: Rect, size: f32) -> f32 {
    let theme = c.theme;
    let is_tight = size < ROOMY_TYPE;
    let heading = cut_top(&mut area, size * 1.9, size * if is_tight { 0.0 } else { 0.6 });
    Text::new(&view.play.title, size * 1.4, theme.text).bold().inside(
        c,
        Align2::LEFT_CENTER,
        heading,
    );
    c.describe(heading, &view.play.title);
    let mut text = view.text.clone();
    if is_tight {
        for hint in &view.keys {
            text += "  ";
            text += &tr!(gui_inline_keys, action = &hint.label, keys = &hint.keys_text());
        }
    }
    let mut paragraphs = Vec::new();
    if !is_tight || view.feedback.is_none() {
        paragraphs.push((&text, theme.dim.mix(theme.text, 0.5)));
    }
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
        area.min.y = place.bottom() + size * 0.8;
    }
    area.top()
}

fn buttons(c: &mut Canvas<'_>, view: &StudyView<'_>, area: Rect, grid: [usize; 2]) {
    let gap = if c.is_small() { 4.0 } else { 8.0 };
    widgets::button_grid(c, area, &view.buttons, grid, gap);
}

fn brushes(c: &mut Canvas<'_>, view: &StudyView<'_>, area: Rect) {
    for (index, BrushButton { colour, button }) in view.brushes.iter().enumerate() {
        let place = grid_cell(area, [view.brushes.len(), 1], 2.0, index);
        c.clickable(place, &tr!(gui_brush, letter = &button.label), &button.command);
        c.fill(place.shrink(4.0), 6.0, solid(*colour));
        c.outline(place, 9.0, 2.0, faded(c.theme.text, if button.lit { 1.0 } else { 0.0 }));
    }
}
