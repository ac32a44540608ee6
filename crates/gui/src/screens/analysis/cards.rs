//! The cards of figures, moments and habits.

use egui::{Align2, Rect, Vec2, vec2};
use fourfall_app::{AnalysisView, HabitRow};
use fourfall_engine::Piece;
use fourfall_words::tr;

use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::geometry::{cut_left, cut_right, cut_top, grid_cell};
use crate::text::Text;
use crate::widgets;

const LEAST_FIGURE_HEIGHT: f32 = 24.0;
const MOMENT_HEIGHT: f32 = 48.0;

/// As many as fit in this many columns.
pub(super) fn figures(c: &mut Canvas<'_>, view: &AnalysisView<'_>, card: Rect, columns: usize) {
    widgets::card(c, card);
    c.clickable(card, tr!(terms_open), &view.explain);
    let area = card.shrink2(vec2(18.0, 10.0));
    let heading = usize::from(view.names.len() > 1);
    let room = ((area.height() / LEAST_FIGURE_HEIGHT) as usize).saturating_sub(heading).max(1);
    let rows = room.min(view.figures.len().div_ceil(columns)).max(1);
    let height = (area.height() / (rows + heading) as f32).min(40.0);
    for (index, part) in view.figures.chunks(rows).take(columns).enumerate() {
        let mut column = grid_cell(area, [columns, 1], 36.0, index);
        let value_width = column.width() * 0.25;
        if heading > 0 {
            let mut row = cut_top(&mut column, height, 0.0);
            for (name, colour) in
                view.names.iter().zip([c.theme.accent, c.theme.piece(Piece::J)]).rev()
            {
                let place = cut_right(&mut row, value_width, 4.0);
                Text::new(name, 13.0, colour).bold().or_elided().inside(
                    c,
                    Align2::RIGHT_CENTER,
                    place,
                );
            }
        }
        for (label, values) in part {
            let mut row = cut_top(&mut column, height, 0.0);
            c.describe(row, &tr!(gui_figure, label = *label, value = values.join(", ")));
            for value in values.iter().rev() {
                let place = cut_right(&mut row, value_width, 4.0);
                Text::new(value, 15.0, c.theme.text).bold().inside(c, Align2::RIGHT_CENTER, place);
            }
            Text::new(label, 14.0, c.theme.dim).or_elided().inside(c, Align2::LEFT_CENTER, row);
        }
    }
}

/// The rounds, and as many of the match's figures as fit beside or above them.
pub(super) fn whole_match(c: &mut Canvas<'_>, view: &AnalysisView<'_>, mut area: Rect) {
    let size = area.size();
    let card = if c.narrow {
        cut_top(&mut area, size.y * 0.42, 6.0)
    } else {
        cut_left(&mut area, size.x * 0.42, 12.0)
    };
    figures(c, view, card, 1);
    moments(c, view, area);
}

/// As many as fit, around the one in view.
pub(super) fn moments(c: &mut Canvas<'_>, view: &AnalysisView<'_>, card: Rect) {
    widgets::card(c, card);
    let mut area = card.shrink2(vec2(20.0, 10.0));
    let caption = cut_top(&mut area, 20.0, 2.0);
    Text::caption(view.moments_title, 11.5, c.theme.dim).inside(c, Align2::LEFT_CENTER, caption);
    if view.moments.is_empty() && view.progress.is_none() {
        Text::new(tr!(analysis_no_moments), 15.0, c.theme.text).inside(
            c,
            Align2::LEFT_CENTER,
            area,
        );
    }
    let room = ((area.height() / MOMENT_HEIGHT.max(c.least_target())) as usize).max(1);
    let shown = view.moments_in(room);
    if shown.len() < view.moments.len() {
        let range = format!("{}–{} / {}", shown.start + 1, shown.end, view.moments.len());
        Text::new(&range, 12.0, c.theme.dim).inside(c, Align2::RIGHT_CENTER, caption);
    }
    let height = area.height() / room as f32;
    for moment in &view.moments[shown] {
        let mut row = cut_top(&mut area, height, 0.0);
        let label = tr!(gui_spoken_sequence, first = &moment.time, second = &moment.title);
        if c.clickable(row, &label, &moment.command) || moment.chosen {
            c.fill(row.expand2(vec2(10.0, 0.0)), 8.0, solid(c.theme.raised));
        }
        let dot =
            Rect::from_center_size(cut_left(&mut row, 10.0, 10.0).center(), Vec2::splat(10.0));
        c.fill(dot, 5.0, solid(moment.grade.colour(&c.theme)));
        Text::new(&moment.time, 14.0, c.theme.dim).inside(
            c,
            Align2::LEFT_CENTER,
            cut_left(&mut row, 40.0, 8.0),
        );
        let words = Rect::from_center_size(row.center(), vec2(row.width(), 37.0));
        Text::new(&moment.title, 15.0, c.theme.text).bold().or_elided().inside(
            c,
            Align2::LEFT_TOP,
            words,
        );
        Text::new(&moment.detail, 12.5, c.theme.dim).or_elided().inside(
            c,
            Align2::LEFT_BOTTOM,
            words,
        );
    }
}

pub(super) fn habits(c: &mut Canvas<'_>, view: &AnalysisView<'_>, mut area: Rect) {
    if view.habits.is_empty() {
        let card = cut_top(&mut area, 64.0, 0.0);
        widgets::card(c, card);
        c.describe(card, view.no_habits);
        Text::new(view.no_habits, 15.0, c.theme.text).inside(
            c,
            Align2::LEFT_CENTER,
            card.shrink(16.0),
        );
        return;
    }
    let least = if c.narrow { 124.0 } else { 70.0 };
    let count = view.habits.len().min(((area.height() + 8.0) / (least + 8.0)) as usize).max(1);
    let height = ((area.height() + 8.0) / count as f32 - 8.0).min(least + 16.0);
    for each in view.habits.iter().take(count) {
        habit(c, each, cut_top(&mut area, height, 8.0));
    }
}

pub(super) fn habit(c: &mut Canvas<'_>, habit: &HabitRow, card: Rect) {
    c.fill(card, widgets::RADIUS, faded(c.theme.accent, 0.08));
    c.outline(card, widgets::RADIUS, 1.0, faded(c.theme.accent, 0.3));
    let mut area = card.shrink2(vec2(if c.narrow { 12.0 } else { 20.0 }, 8.0));
    let size = vec2((area.width() * 0.4).min(160.0), c.button_height(42.0));
    let mut top = if c.narrow { cut_top(&mut area, size.y, 4.0) } else { area };
    let place = cut_right(&mut top, size.x, 12.0);
    let place = Rect::from_center_size(place.center(), size);
    widgets::button(c, place, &habit.drill);
    c.outline(place, 10.0, 1.0, faded(c.theme.text, 0.25));
    if c.narrow {
        Text::caption(&habit.caption, 11.0, c.theme.dim).or_elided().inside(
            c,
            Align2::LEFT_TOP,
            top,
        );
        Text::new(habit.title, 17.0, c.theme.accent).bold().or_elided().inside(
            c,
            Align2::LEFT_BOTTOM,
            top,
        );
    } else {
        area = top;
        let row = cut_top(&mut area, 22.0, 1.0);
        let title =
            Text::new(habit.title, 16.0, c.theme.accent).bold().inside(c, Align2::LEFT_CENTER, row);
        Text::caption(&habit.caption, 11.0, c.theme.dim).or_elided().inside(
            c,
            Align2::LEFT_CENTER,
            row.with_min_x(title.right() + 12.0),
        );
    }
    c.describe(area, &tr!(gui_spoken_sequence, first = habit.title, second = &habit.text));
    Text::new(&habit.text, 13.5, c.theme.text).paragraph(c, area);
}
