//! The parts that several screens share.

use fourfall_app::{Button, KeyHint, Stepper};
use ratatui::layout::{Alignment, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::canvas::{Canvas, bold, ink};
use crate::colours::true_colour;
use crate::geometry::{centred, line};
use crate::text::{elided, width_of};

/// Before a tab or a row, for the mark that shows the focus.
pub(crate) const MARKER_WIDTH: u16 = 2;
/// Of both signs of a stepper.
pub(crate) const STEPPER_SIGNS_WIDTH: u16 = 6;

/// For its label and its key.
fn least_width(button: &Button) -> u16 {
    width_of(&button.label) + button.key.as_ref().map_or(0, |key| 1 + width_of(key))
}

pub(crate) fn button(c: &mut Canvas<'_>, area: Rect, button: &Button) {
    let surface = true_colour(c.theme.card.mix(c.theme.text, 0.08));
    let style = if button.focused { c.focused() } else { bold(c.theme.text).bg(surface) };
    // With few colours, brackets show where a button is.
    let (open, close) = if c.has_shades() {
        (" ", " ")
    } else if button.focused {
        (">", "<")
    } else {
        ("[", "]")
    };
    c.left(
        area,
        format!("{open}{:1$}{close}", "", usize::from(area.width.saturating_sub(2))),
        style,
    );
    let has_margins = area.width >= (least_width(button) + 4).max(18);
    let inner = centred(area, area.width.saturating_sub(if has_margins { 4 } else { 2 }), 1);
    match &button.key {
        Some(key) if least_width(button) <= inner.width => {
            c.left(inner, button.label.as_str(), style);
            c.right(
                inner,
                key.as_str(),
                if button.focused {
                    style
                } else {
                    ink(c.theme.dim).remove_modifier(Modifier::BOLD)
                },
            );
        }

        _ => c.centre(inner, elided(&button.label, inner.width), style),
    }
    c.on_click(area, &button.command);
    c.keep_clear(area);
}

/// One of a column of buttons, whose labels line up at the left.
pub(crate) fn stacked_button(c: &mut Canvas<'_>, area: Rect, button: &Button) {
    // A button with no key would centre its label, so give it an empty one.
    let key = Some(button.key.clone().unwrap_or_default());
    self::button(c, area, &Button { key, ..button.clone() });
}

type NeededWidth = fn(&Button) -> u16;

/// Buttons side by side, each as wide as the others unless its words need more. In a tight row they
/// close up, and then lose their keys.
pub(crate) fn buttons(c: &mut Canvas<'_>, area: Rect, buttons: &[Button]) {
    let roomy: NeededWidth = |button| least_width(button) + 4;
    let tight: NeededWidth = |button| least_width(button) + 2;
    let keyless: NeededWidth = |button| width_of(&button.label) + 2;
    let ways = [(roomy, 2), (tight, 1), (keyless, 1), (|_| 0, 1)];
    for (need, gap) in ways {
        let room = area.width + gap;
        let total = |common: u16| buttons.iter().map(|it| need(it).max(common) + gap).sum::<u16>();
        let even = room / buttons.len() as u16;
        if let Some(common) = (0..=even).rfind(|&common| total(common) <= room) {
            let mut x = area.x;
            for each in buttons {
                let width = need(each).max(common);
                button(c, Rect { x, width, ..area }, each);
                x += width + gap;
            }
            return;
        }
    }
}

/// An entry of a rail.
pub(crate) fn tab(c: &mut Canvas<'_>, area: Rect, tab: &Button) {
    let style = if tab.lit { bold(c.theme.text) } else { ink(c.theme.dim) };
    let marker = Span::styled(if tab.lit { "▌" } else { " " }, ink(c.theme.accent));
    let label = elided(&tab.label, area.width.saturating_sub(MARKER_WIDTH));
    if tab.focused {
        c.left(area, format!("› {:1$}", label, usize::from(area.width)), c.focused());
    } else {
        c.left(area, vec![marker, " ".into(), label.into()], style);
    }
    c.on_click(area, &tab.command);
    c.keep_clear(area);
}

/// Begins a row of a list.
pub(crate) fn row_label(c: &mut Canvas<'_>, area: Rect, label: &str, focused: bool) {
    if focused {
        c.fill(area, c.theme.raised);
        c.left(area, format!("› {label}"), bold(c.theme.accent));
    } else {
        c.left(area, format!("  {label}"), ink(c.theme.text));
    }
}

pub(crate) fn stepper(c: &mut Canvas<'_>, area: Rect, stepper: &Stepper) {
    stepper_with_signs(c, area, stepper, [" − ", " + "]);
}

pub(crate) fn stepper_with_signs(
    c: &mut Canvas<'_>,
    area: Rect,
    stepper: &Stepper,
    [less, more]: [&str; 2],
) {
    let value = elided(&stepper.value, area.width.saturating_sub(STEPPER_SIGNS_WIDTH));
    c.centre(area, value, bold(c.theme.text));
    let end = |x| Rect { x, width: 3, ..area };
    for (command, sign, end) in
        [(&stepper.less, less, end(area.x)), (&stepper.more, more, end(area.right() - 3))]
    {
        if let Some(command) = command {
            c.left(end, sign, bold(c.theme.accent));
            c.on_click(end, command);
        }
    }
}

/// A progress bar. `full` is from 0 to 1.
pub(crate) fn bar(c: &mut Canvas<'_>, area: Rect, full: f32) {
    let done = (f32::from(area.width) * full).ceil() as usize;
    let rest = usize::from(area.width).saturating_sub(done);
    let parts = vec![
        Span::styled("━".repeat(done), ink(c.theme.accent)),
        Span::styled("─".repeat(rest), c.rule()),
    ];
    c.left(area, parts, Style::new());
}

fn hint_width(hint: &KeyHint) -> u16 {
    width_of(&hint.keys_text()) + 1 + width_of(&hint.label)
}

/// Whether [`hints`] would show them all.
pub(crate) fn hints_fit(area: Rect, hints: &[KeyHint]) -> bool {
    hints.iter().map(|hint| hint_width(hint) + 1).sum::<u16>() <= area.width + 1
}

/// A line of key hints. If it is too long, hints are dropped from the end, but never the last one.
pub(crate) fn hints(c: &mut Canvas<'_>, area: Rect, hints: &[KeyHint], alignment: Alignment) {
    // Narrow the gaps before dropping a hint.
    let gap = if hints.iter().map(|hint| hint_width(hint) + 2).sum::<u16>() > area.width + 2 {
        1
    } else {
        2
    };
    let width = |shown: &[&KeyHint]| {
        shown.iter().map(|hint| hint_width(hint) + gap).sum::<u16>().saturating_sub(gap)
    };
    let mut shown: Vec<_> = hints.iter().collect();
    while shown.len() > 1 && width(&shown) > area.width {
        shown.remove(shown.len() - 2);
    }
    let mut x =
        if alignment == Alignment::Center { centred(area, width(&shown), 1).x } else { area.x };
    for hint in shown {
        let place = Rect { x, width: hint_width(hint).min(area.width), ..area };
        let label_width = place.width.saturating_sub(width_of(&hint.keys_text()) + 1);
        let words = vec![
            Span::styled(hint.keys_text(), bold(c.theme.text)),
            " ".into(),
            elided(&hint.label, label_width).into(),
        ];
        c.left(place, Line::from(words), ink(c.theme.dim));
        c.keep_clear(place);
        if let Some(command) = &hint.command {
            c.on_click(place, command);
        }
        x += place.width + gap;
    }
}

/// Labels with their keys, down each column in turn. Returns the lines that it took.
pub(crate) fn key_table(c: &mut Canvas<'_>, area: Rect, keys: &[KeyHint], columns: u16) -> u16 {
    let (rows, step) = ((keys.len() as u16).div_ceil(columns), (area.width + 4) / columns);
    for (index, hint) in (0..).zip(keys) {
        let row =
            Rect { x: area.x + index / rows * step, width: step - 4, ..line(area, index % rows) };
        let keys = hint.keys_text();
        c.left(
            row,
            elided(&hint.label, row.width.saturating_sub(width_of(&keys))),
            ink(c.theme.dim),
        );
        c.right(row, keys, bold(c.theme.text));
        c.keep_clear(row);
    }
    rows
}

/// The mark, two lines high, and the name beside it.
pub(crate) fn logo(c: &mut Canvas<'_>, area: Rect) {
    let symbol = if c.ascii { "[]" } else { "██" };
    for (y, row) in (0..).zip(c.theme.logo()) {
        let cells = row.map(|colour| Span::styled(symbol, ink(colour)));
        c.left(line(area, y), cells.to_vec(), Style::new());
    }
    c.title(Rect { x: area.x + 6, ..line(area, 1) }, "fourfall", bold(c.theme.text));
}
