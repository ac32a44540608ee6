//! Pages of rows under tabs: the settings, or the puzzles.

use fourfall_app::{ListRow, ListView, RowValue, SmallWell};
use fourfall_words::tr;
use ratatui::layout::{Alignment, Margin, Rect};

use super::page::Page;
use super::size::TooSmall;
use crate::canvas::{Canvas, bold, ink};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, line};
use crate::text::{elided, width_of};
use crate::well::Well;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &ListView<'_>) -> Result<(), TooSmall> {
    let Page { area, keys } = Page::new(c)?;
    widgets::hints(c, keys, &view.hints, Alignment::Center);
    let mut area = centred(area, 100, 35);
    let title = format!("  {}", view.title);
    // With no tabs, the rail is there for the title.
    let rail_width = if view.tabs.is_empty() { (width_of(&title) + 1).clamp(13, 24) } else { 13 };
    let mut rail = cut_left(&mut area, rail_width);
    let title = elided(&title, rail.width);
    c.title(cut_top(&mut rail, 2), &title, bold(c.theme.accent));
    for tab in &view.tabs {
        widgets::tab(c, line(cut_top(&mut rail, 2), 0), tab);
    }
    widgets::button(c, line(rail, 1), &view.back);

    if let Some(SmallWell { scene, command, .. }) = &view.well {
        let place = cut_right(&mut area, 22);
        cut_right(&mut area, 1);
        if let Some(well) = Well::fit(c, scene.game.rules(), 2, Rect { height: 23, ..place }) {
            well.draw(c, scene);
            c.on_click(well.frame, command);
        }
    }
    let mut notes = cut_bottom(&mut area, 6).inner(Margin::new(1, 0));
    notes.y = rows(c, view, area);
    let used = c.paragraph(notes, &view.help, ink(c.theme.dim), Alignment::Left);
    cut_top(&mut notes, used);
    if let Some(warning) = &view.warning {
        c.paragraph(notes, warning, ink(c.theme.accent), Alignment::Left);
    }
    Ok(())
}

/// Draws the rows that fit and, if there are more, a way to the others. Returns the bottom edge.
fn rows(c: &mut Canvas<'_>, view: &ListView<'_>, area: Rect) -> u16 {
    if view.rows.is_empty() {
        return area.y;
    }
    let per_page = view.rows.len().min(usize::from(area.height) - 2) as u16;
    let step = if area.height > 2 * per_page { 2 } else { 1 };
    let card = Rect { height: step * (per_page - 1) + 3, ..area };
    c.frame(card, c.rule());
    let (shown, page) = view.page(per_page.into());
    if shown.len() < view.rows.len() {
        let place = centred(line(card, card.height - 1), 20, 1);
        c.fill(place, c.theme.ground);
        widgets::stepper_with_signs(c, place, &page, [" ↑ ", " ↓ "]);
    }
    for (y, each) in (0..).zip(&view.rows[shown]) {
        row(c, line(card.inner(Margin::new(1, 1)), y * step), each);
    }
    card.bottom()
}

/// How much of `room` a row's value gets. If the label is long too, each gets half.
fn value_width(row: &ListRow, room: u16) -> u16 {
    let wanted = match &row.value {
        RowValue::Stepper(stepper) => {
            let usual = if room > 48 { 21 } else { 13 };
            (width_of(&stepper.value) + widgets::STEPPER_SIGNS_WIDTH).max(usual)
        }
        RowValue::Plain(words) | RowValue::Accented(words) => width_of(words) + 2,
        RowValue::Keys(_) | RowValue::Prompt(_) => 0,
    };
    wanted.min(room.saturating_sub(width_of(&row.label)).max(room / 2))
}

fn row(c: &mut Canvas<'_>, mut area: Rect, row: &ListRow) {
    c.on_click(area, &row.command);
    let value_width = value_width(row, area.width - widgets::MARKER_WIDTH);
    let label = elided(&row.label, area.width - widgets::MARKER_WIDTH - value_width);
    widgets::row_label(c, area, &label, row.focused);
    let ending = |words: &str| format!("{} ", elided(words, value_width.saturating_sub(2)));
    match &row.value {
        RowValue::Stepper(stepper) => {
            widgets::stepper(c, cut_right(&mut area, value_width), stepper);
        }
        RowValue::Keys(keys) if keys.is_empty() => {
            c.right(area, format!("{} ", tr!(draw_no_keys)), ink(c.theme.dim));
        }
        RowValue::Keys(keys) => {
            for key in keys.iter().rev() {
                let place = cut_right(&mut area, width_of(&key.label) + 3);
                c.left(place, format!("[{}]", key.label), bold(c.theme.text));
                c.on_click(place, &key.command);
            }
        }
        RowValue::Prompt(words) => c.right(area, format!(" {words} "), c.focused()),
        RowValue::Plain(verb) => c.right(area, ending(verb), ink(c.theme.dim)),
        RowValue::Accented(verb) => c.right(area, ending(verb), bold(c.theme.accent)),
    }
}
