use fourfall_app::{Button, Sheet};
use ratatui::layout::{Alignment, Margin};

use super::{cut_bottom, cut_top};
use crate::canvas::{Canvas, bold, centred, ink, line};
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, sheet: &Sheet) {
    let is_long = sheet.is_wide();
    let (width, alignment) = if is_long { (68, Alignment::Left) } else { (28, Alignment::Center) };
    let count = sheet.buttons.len() as u16;
    let is_stacked = count > 2 && !is_long;
    let buttons = if is_stacked { 2 * count - 1 } else { 1 };
    let lines = |text: &String| textwrap::wrap(text, usize::from(width)).len() as u16;
    let text: u16 = sheet.paragraphs.iter().map(lines).sum();
    let table = (sheet.keys.len() as u16).div_ceil(2);
    let dial = 2 * u16::from(sheet.dial.is_some());
    // A long line shows its end.
    let mut typed = sheet
        .field
        .iter()
        .flat_map(|text| {
            textwrap::wrap(
                text,
                textwrap::Options::new(usize::from(width) - 1).word_separator(
                    textwrap::WordSeparator::Custom(|line| {
                        Box::new(std::iter::once(textwrap::core::Word::from(line)))
                    }),
                ),
            )
        })
        .collect::<Vec<_>>();
    typed.drain(..typed.len().saturating_sub(8));
    let trouble = sheet.trouble.as_ref().map_or(0, lines);
    let body: u16 = [table, text, dial, typed.len() as u16, trouble]
        .into_iter()
        .filter(|&part| part > 0)
        .map(|part| part + 1)
        .sum();

    let frame = centred(c.buffer.area, width + 6, body + buttons + 5);
    c.fill(frame, c.theme.card);
    c.frame(frame, c.rule(), false);
    let mut area = frame.inner(Margin::new(3, 1));
    c.put(cut_top(&mut area, 2), sheet.title.as_str(), bold(c.theme.text), alignment);
    let row = cut_bottom(&mut area, buttons + 1);
    if table > 0 {
        widgets::key_table(c, cut_top(&mut area, table + 1), &sheet.keys, 2);
    }
    for text in &sheet.paragraphs {
        c.paragraph(cut_top(&mut area, lines(text)), text, ink(c.theme.dim), alignment);
    }
    if !typed.is_empty() {
        cut_top(&mut area, 1);
    }
    for (index, text) in typed.iter().enumerate() {
        let place = cut_top(&mut area, 1);
        c.fill(place, c.theme.well);
        c.left(
            place,
            format!("{text}{}", if index + 1 == typed.len() && !sheet.is_fixed { "_" } else { "" }),
            bold(c.theme.text),
        );
    }
    if let Some(words) = &sheet.trouble {
        cut_top(&mut area, 1);
        c.paragraph(area, words, ink(c.theme.accent), alignment);
    }
    if let Some(dial) = &sheet.dial {
        c.centre(line(area, 1), dial.label.to_uppercase(), ink(c.theme.dim));
        widgets::dial(c, centred(line(area, 2), 14, 1), dial);
    }
    if is_stacked {
        for (y, button) in (0..).zip(&sheet.buttons) {
            // With a key, even an empty one, the labels line up at the left.
            let key = Some(button.key.clone().unwrap_or_default());
            widgets::button(c, line(row, 2 * y), &Button { key, ..button.clone() });
        }
    } else {
        widgets::buttons(
            c,
            centred(line(row, 0), if is_long { 20 * count.max(2) } else { 28 }, 1),
            &sheet.buttons,
        );
    }
}
