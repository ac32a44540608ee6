//! The parts that several screens share.

use egui::{Align, Align2, Rect, vec2};
use fourfall_app::{Button, Command, Readout, Rgb, Stepper};
use fourfall_words::tr;

use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{grid_cell, rect};
use crate::text::Text;

pub(crate) const RADIUS: f32 = 12.0;
const BUTTON_MARGIN: f32 = 12.0;

pub(crate) fn card(c: &Canvas<'_>, area: Rect) {
    c.fill(area, RADIUS, solid(c.theme.card));
    if c.theme.card == c.theme.ground {
        c.outline(area, RADIUS, 1.0, faded(c.theme.frame, 0.6));
    }
}

/// A figure's label, in brief where it would have to be set much smaller.
pub(crate) fn caption_of(c: &Canvas<'_>, figure: &Readout, size: f32, width: f32) -> Text {
    let whole = Text::caption(figure.label, size, c.theme.dim);
    if whole.size(c).x <= width * 1.1 || c.by_touch && whole.fits(c, width) {
        whole.or_elided()
    } else {
        Text::caption(figure.short_label, size, c.theme.dim).or_elided()
    }
}

/// A figure on a card of its own.
pub(crate) fn figure(c: &mut Canvas<'_>, area: Rect, figure: &Readout) {
    card(c, area);
    // On a phone the figures may lie where a thumb is still pressing.
    if !c.by_touch
        && let Some(explain) = figure.explain.as_ref()
        && c.clickable(area, &tr!(terms_explain, term = figure.label), explain)
    {
        c.fill(area, RADIUS, solid(c.theme.raised));
    }
    c.describe(area, &tr!(gui_figure, label = figure.label, value = &figure.value));
    let inner = area.shrink2(vec2((area.width() * 0.11).min(20.0), area.height() * 0.17));
    caption_of(c, figure, (area.height() * 0.21).min(11.5), inner.width()).inside(
        c,
        Align2::LEFT_TOP,
        inner,
    );
    let size = (area.height() * 0.35).min(area.width() * 0.24);
    Text::new(&figure.value, size, c.theme.text).bold().inside(c, Align2::LEFT_BOTTOM, inner);
}

pub(crate) fn button(c: &mut Canvas<'_>, area: Rect, button: &Button) {
    let theme = c.theme;
    let hovered = c.focusable(area, &button.label, &button.command, button.focused);
    c.keep_clear(area, NoticePriority::Vital);
    let (fill, ink) = if button.focused {
        (theme.accent, theme.on_accent)
    } else {
        (theme.card.mix(theme.text, 0.06), theme.text)
    };
    c.fill(area, 10.0, solid(if hovered { fill.mix(theme.text, 0.1) } else { fill }));
    if !button.focused && theme.ground.is_light() {
        c.outline(area, 10.0, 1.0, faded(theme.text, 0.14));
    }
    let (label, key) = button_words(c, button, area.height(), ink);
    let spare = area.width() - label.size(c).x;
    // A small button has room for its label alone.
    let key = key.filter(|key| key.size(c).x + 2.0 * BUTTON_MARGIN + 6.0 <= spare);
    let mut key_room = 6.0;
    if let Some(key) = key {
        let key = key.inside(c, Align2::RIGHT_CENTER, area.shrink2(vec2(BUTTON_MARGIN, 0.0)));
        key_room += key.width() + BUTTON_MARGIN;
    }
    // The label stays centred for as long as there is room.
    let left = key_room.min(spare - key_room).max(6.0);
    let across = area.left() + left..=area.right() - key_room;
    label.inside(c, Align2::CENTER_CENTER, Rect::from_x_y_ranges(across, area.y_range()));
}

/// Its label and, unless fingers are in use, its key.
fn button_words(c: &Canvas<'_>, button: &Button, height: f32, ink: Rgb) -> (Text, Option<Text>) {
    let size = (height * 0.37).clamp(12.0, 17.0);
    let label = Text::new(&button.label, size, ink).bold().or_broken(Align::Center);
    let key = match &button.key {
        Some(key) if !c.by_touch => {
            Some(Text::new(key, (size * 0.75).max(10.5), ink).semibold().faded(0.7))
        }
        _ => None,
    };
    (label, key)
}

/// Buttons of one size, in reading order.
pub(crate) fn button_grid(
    c: &mut Canvas<'_>,
    area: Rect,
    buttons: &[Button],
    grid: [usize; 2],
    gap: f32,
) {
    for (index, each) in buttons.iter().enumerate() {
        button(c, grid_cell(area, grid, gap, index), each);
    }
}

/// Buttons side by side, each with room for its words and an even share of what is left.
pub(crate) fn button_row(c: &mut Canvas<'_>, area: Rect, buttons: &[Button], gap: f32) {
    let room = area.width() - gap * (buttons.len() - 1) as f32;
    let mut with_keys = Vec::new();
    let mut without_keys = Vec::new();
    for button in buttons {
        let (label, key) = button_words(c, button, area.height(), c.theme.text);
        let label_width = label.size(c).x.max(c.least_target() - 2.0 * BUTTON_MARGIN);
        let key_width = key.map_or(0.0, |key| key.size(c).x + 8.0);
        with_keys.push(label_width + key_width + 2.0 * BUTTON_MARGIN);
        without_keys.push(label_width + 2.0 * BUTTON_MARGIN);
    }
    let needs = if with_keys.iter().sum::<f32>() <= room { with_keys } else { without_keys };
    let need_of_all = needs.iter().sum::<f32>();
    let share = (room - need_of_all) / buttons.len() as f32;
    // Where there is too little, the words give way and the least target does not.
    let beyond_least = need_of_all - c.least_target() * buttons.len() as f32;
    let mut x = area.left();
    for (each, need) in buttons.iter().zip(needs) {
        let width = if share >= 0.0 {
            need + share
        } else {
            need - (need_of_all - room) * (need - c.least_target()) / beyond_least
        };
        button(c, rect(x, area.top(), width, area.height()), each);
        x += width + gap;
    }
}

/// An entry of a rail or a row of tabs.
pub(crate) fn tab(c: &mut Canvas<'_>, area: Rect, button: &Button, size: f32, anchor: Align2) {
    let theme = c.theme;
    let hovered = c.focusable(area, &button.label, &button.command, button.focused);
    c.keep_clear(area, NoticePriority::Vital);
    if button.lit || hovered {
        c.fill(area, 10.0, solid(if hovered { theme.raised } else { theme.card }));
    }
    if button.focused {
        c.outline(area, 10.0, 2.0, solid(theme.accent));
    } else if button.lit && anchor == Align2::LEFT_CENTER {
        c.fill(rect(area.left(), area.center().y - 11.0, 4.0, 22.0), 2.0, solid(theme.accent));
    } else if button.lit {
        c.fill(
            rect(area.center().x - 11.0, area.bottom() - 3.0, 22.0, 3.0),
            1.5,
            solid(theme.accent),
        );
    }
    let label = if button.lit {
        Text::new(&button.label, size, theme.text).bold()
    } else {
        Text::new(&button.label, size, theme.dim)
    };
    let margin = if anchor == Align2::LEFT_CENTER { (area.width() * 0.12).min(24.0) } else { 4.0 };
    label.or_broken(anchor.x()).inside(c, anchor, area.shrink2(vec2(margin, 0.0)));
}

pub(crate) fn stepper(c: &mut Canvas<'_>, area: Rect, stepper: &Stepper) {
    stepper_with_signs(c, area, stepper, ["−", "+"]);
}

pub(crate) fn stepper_with_signs(
    c: &mut Canvas<'_>,
    area: Rect,
    stepper: &Stepper,
    [less, more]: [&str; 2],
) {
    let theme = c.theme;
    c.fill(
        area,
        9.0,
        solid(theme.ground.mix(theme.text, if theme.ground == theme.card { 0.08 } else { 0.0 })),
    );
    let side = area.height().max(30.0) + 8.0;
    let size = (area.height() * 0.48).min(19.0);
    let ends = [
        (
            &stepper.less,
            less,
            tr!(gui_stepper_less, label = &stepper.label),
            area.with_max_x(area.left() + side),
        ),
        (
            &stepper.more,
            more,
            tr!(gui_stepper_more, label = &stepper.label),
            area.with_min_x(area.right() - side),
        ),
    ];
    for (command, sign, label, end) in ends {
        let reach = if c.by_touch { c.reach(end.expand2(vec2(8.0, 0.0))) } else { end };
        let hovered = command.as_ref().is_some_and(|command| c.clickable(reach, &label, command));
        let sign = Text::new(sign, size, if hovered { theme.accent } else { theme.dim }).semibold();
        sign.faded(if command.is_some() { 1.0 } else { 0.3 }).inside(c, Align2::CENTER_CENTER, end);
    }
    let middle = area.shrink2(vec2(side - 8.0, 0.0));
    Text::new(&stepper.value, size, theme.text).bold().inside(c, Align2::CENTER_CENTER, middle);
    c.describe(middle, &tr!(gui_label_and_value, label = &stepper.label, value = &stepper.value));
}

/// A progress bar. `full` is from 0 to 1.
pub(crate) fn bar(c: &Canvas<'_>, area: Rect, full: f32) {
    let radius = area.height() / 2.0;
    c.fill(area, radius, faded(c.theme.text, 0.1));
    if full > 0.0 {
        let width = (area.width() * full).max(area.height());
        c.fill(area.with_max_x(area.left() + width), radius, solid(c.theme.accent));
    }
}

pub(crate) fn pause_button(c: &mut Canvas<'_>, area: Rect, command: &Command) {
    let hovered = c.clickable(area, tr!(gui_pause), command);
    c.keep_clear(area, NoticePriority::Vital);
    c.fill(area, 10.0, faded(c.theme.text, if hovered { 0.12 } else { 0.04 }));
    for x in [-4.5, 4.5] {
        c.fill(
            Rect::from_center_size(area.center() + vec2(x, 0.0), vec2(5.0, 16.0)),
            2.0,
            solid(c.theme.dim),
        );
    }
}
