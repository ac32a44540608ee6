//! A dialog, over a dimmed screen.

use std::borrow::Cow;

use fourfall_app::DialogView;
use ratatui::layout::{Alignment, Margin};
use textwrap::WordSeparator;
use textwrap::core::Word;

use crate::canvas::{Canvas, bold, ink};
use crate::geometry::{centred, cut_bottom, cut_top, line};
use crate::text::height_of;
use crate::widgets;

const MOST_FIELD_LINES: usize = 8;

/// The lines of a text field, broken anywhere and with room for the caret. A long text shows its
/// end.
fn field_lines(text: &str, width: u16) -> Vec<Cow<'_, str>> {
    let as_one_word = WordSeparator::Custom(|text| Box::new(std::iter::once(Word::from(text))));
    let options = textwrap::Options::new(usize::from(width) - 1).word_separator(as_one_word);
    let mut lines = textwrap::wrap(text, options);
    lines.split_off(lines.len().saturating_sub(MOST_FIELD_LINES))
}

pub(super) fn draw(c: &mut Canvas<'_>, view: &DialogView) {
    let is_wide = view.is_wide();
    let (width, alignment) = if is_wide { (68, Alignment::Left) } else { (28, Alignment::Center) };
    let count = view.buttons.len() as u16;
    let is_stacked = count > 2 && !is_wide;
    let buttons = if is_stacked { 2 * count - 1 } else { 1 };
    let lines = |text: &String| height_of(text, width);
    let text: u16 = view.paragraphs.iter().map(lines).sum();
    let table = (view.keys.len() as u16).div_ceil(2);
    let stepper = if view.stepper.is_some() { 2 } else { 0 };
    let typed =
        view.field.as_ref().map(|field| field_lines(&field.text, width)).unwrap_or_default();
    let error = view.error.as_ref().map_or(0, lines);
    // Each part that is there has a blank line after it.
    let parts = [table, text, stepper, typed.len() as u16, error];
    let body: u16 = parts.into_iter().filter(|&part| part > 0).map(|part| part + 1).sum();

    let frame = centred(c.buffer.area, width + 6, body + buttons + 5);
    c.fill(frame, c.theme.card);
    c.frame(frame, c.rule());
    c.better_kept_clear.push(frame);
    let mut area = frame.inner(Margin::new(3, 1));
    c.keep_clear(line(area, 0));
    c.put(cut_top(&mut area, 2), view.title.as_str(), bold(c.theme.text), alignment);
    let row = cut_bottom(&mut area, buttons + 1);
    if table > 0 {
        widgets::key_table(c, cut_top(&mut area, table + 1), &view.keys, 2);
    }
    for text in &view.paragraphs {
        c.paragraph(cut_top(&mut area, lines(text)), text, ink(c.theme.dim), alignment);
    }
    if !typed.is_empty() {
        cut_top(&mut area, 1);
    }
    let is_editable = view.field.as_ref().is_some_and(|field| !field.is_read_only);
    for (index, text) in typed.iter().enumerate() {
        let place = cut_top(&mut area, 1);
        c.fill(place, c.theme.well);
        c.keep_clear(place);
        let has_caret = index + 1 == typed.len() && is_editable;
        let caret = if has_caret { "_" } else { "" };
        c.left(place, format!("{text}{caret}"), bold(c.theme.text));
    }
    if let Some(words) = &view.error {
        cut_top(&mut area, 1);
        c.paragraph(area, words, ink(c.theme.accent), alignment);
    }
    if let Some(stepper) = &view.stepper {
        c.centre(line(area, 1), stepper.label.to_uppercase(), ink(c.theme.dim));
        widgets::stepper(c, centred(line(area, 2), 18, 1), stepper);
    }
    if is_stacked {
        for (y, button) in (0..).zip(&view.buttons) {
            widgets::stacked_button(c, line(row, 2 * y), button);
        }
    } else {
        widgets::buttons(
            c,
            centred(line(row, 0), if is_wide { 20 * count.max(2) } else { 28 }, 1),
            &view.buttons,
        );
    }
}
