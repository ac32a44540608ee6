//! The parts that several screens share.

use egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use fourfall_app::{Button, Command, Dial, Hint, Readout, Rgb};

use crate::canvas::{Canvas, faded, rect, solid};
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
    if whole.size(c).x <= width * 1.1 {
        whole
    } else {
        Text::caption(figure.brief(), size, c.theme.dim)
    }
}

/// A figure on a card of its own.
pub(crate) fn figure(c: &mut Canvas<'_>, area: Rect, figure: &Readout) {
    card(c, area);
    c.describe(area, &format!("{} {}", figure.label, figure.value));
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
    let hovered = c.control(area, &button.label, button.command, button.focused);
    let (fill, ink) = match button.focused {
        true => (theme.accent, theme.on_accent),
        false => (theme.card.mix(theme.text, 0.06), theme.text),
    };
    c.fill(area, 10.0, solid(if hovered { fill.mix(theme.text, 0.1) } else { fill }));
    if !button.focused && theme.ground.is_light() {
        c.outline(area, 10.0, 1.0, faded(theme.text, 0.14));
    }
    let (label, key) = button_words(c, button, area.height(), ink);
    let spare = area.width() - label.size(c).x;
    // A small button has room for its label alone.
    let key = key.filter(|key| key.size(c).x + 2.0 * BUTTON_MARGIN + 6.0 <= spare);
    let key_room = key.map_or(6.0, |key| {
        let key = key.inside(c, Align2::RIGHT_CENTER, area.shrink2(vec2(BUTTON_MARGIN, 0.0)));
        key.width() + BUTTON_MARGIN + 6.0
    });
    let left = key_room.min(spare - key_room).max(6.0);
    let across = area.left() + left..=area.right() - key_room;
    label.inside(c, Align2::CENTER_CENTER, Rect::from_x_y_ranges(across, area.y_range()));
}

/// Its label and, unless fingers are in use, its key.
fn button_words(c: &Canvas<'_>, button: &Button, height: f32, ink: Rgb) -> (Text, Option<Text>) {
    let size = (height * 0.37).clamp(12.0, 17.0);
    let key = |key: &String| Text::new(key, (size * 0.75).max(10.5), ink).semibold().faded(0.7);
    (
        Text::new(&button.label, size, ink).bold(),
        button.key.as_ref().filter(|_| !c.by_touch).map(key),
    )
}

/// Buttons side by side, each with room for its words and an even share of what is left.
pub(crate) fn button_row(c: &mut Canvas<'_>, area: Rect, buttons: &[Button], gap: f32) {
    let room = area.width() - gap * (buttons.len() - 1) as f32;
    let needs = |with_keys: bool| -> Vec<f32> {
        let need = |button| {
            let (label, key) = button_words(c, button, area.height(), c.theme.text);
            let key = key.filter(|_| with_keys).map_or(0.0, |key| key.size(c).x + 8.0);
            label.size(c).x + key + 2.0 * BUTTON_MARGIN
        };
        buttons.iter().map(need).collect()
    };
    let needs = needs(needs(true).iter().sum::<f32>() <= room);
    let (share, mut x) = ((room - needs.iter().sum::<f32>()) / buttons.len() as f32, area.left());
    for (each, need) in buttons.iter().zip(needs) {
        button(c, rect(x, area.top(), need + share, area.height()), each);
        x += need + share + gap;
    }
}

/// An entry of a rail or a row of tabs.
pub(crate) fn tab(c: &mut Canvas<'_>, area: Rect, button: &Button, size: f32, anchor: Align2) {
    let theme = c.theme;
    let hovered = c.control(area, &button.label, button.command, button.focused);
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
    let label = match button.lit {
        true => Text::new(&button.label, size, theme.text).bold(),
        false => Text::new(&button.label, size, theme.dim),
    };
    let margin = if anchor == Align2::LEFT_CENTER { (area.width() * 0.12).min(24.0) } else { 4.0 };
    label.inside(c, anchor, area.shrink2(vec2(margin, 0.0)));
}

pub(crate) fn dial(c: &mut Canvas<'_>, area: Rect, dial: &Dial) {
    signed_dial(c, area, dial, ["−", "+"]);
}

pub(crate) fn signed_dial(c: &mut Canvas<'_>, area: Rect, dial: &Dial, [less, more]: [&str; 2]) {
    let theme = c.theme;
    c.fill(
        area,
        9.0,
        solid(theme.ground.mix(theme.text, if theme.ground == theme.card { 0.08 } else { 0.0 })),
    );
    let (side, size) = (area.height().max(30.0) + 8.0, (area.height() * 0.48).min(19.0));
    let ends = [
        (dial.less, less, "less", area.with_max_x(area.left() + side)),
        (dial.more, more, "more", area.with_min_x(area.right() - side)),
    ];
    for (command, sign, word, end) in ends {
        let label = format!("{}: {word}", dial.label);
        let reach = if c.by_touch { end.expand2(vec2(8.0, 5.0)) } else { end };
        let hovered = command.is_some_and(|command| c.control(reach, &label, command, false));
        let sign = Text::new(sign, size, if hovered { theme.accent } else { theme.dim }).semibold();
        sign.faded(if command.is_some() { 1.0 } else { 0.3 }).inside(c, Align2::CENTER_CENTER, end);
    }
    let middle = area.shrink2(vec2(side - 8.0, 0.0));
    Text::new(&dial.value, size, theme.text).bold().inside(c, Align2::CENTER_CENTER, middle);
    c.describe(middle, &format!("{}: {}", dial.label, dial.value));
}

pub(crate) fn bar(c: &Canvas<'_>, area: Rect, full: f32) {
    let radius = area.height() / 2.0;
    c.fill(area, radius, faded(c.theme.text, 0.1));
    if full > 0.0 {
        let width = (area.width() * full).max(area.height());
        c.fill(area.with_max_x(area.left() + width), radius, solid(c.theme.accent));
    }
}

fn keycap_text(c: &Canvas<'_>, keys: &str, scale: f32) -> (Text, Vec2) {
    let text = Text::new(keys, 12.0 * scale, c.theme.text).semibold();
    let size = vec2((text.size(c).x + 16.0 * scale).max(24.0 * scale), 23.0 * scale);
    (text, size)
}

pub(crate) fn keycap(c: &Canvas<'_>, keys: &str, scale: f32, anchor: Align2, at: Pos2) -> Rect {
    let (text, size) = keycap_text(c, keys, scale);
    let area = anchor.anchor_size(at, size);
    c.fill(area, 6.0 * scale, faded(c.theme.text, 0.04));
    c.outline(area, 6.0 * scale, 1.0, faded(c.theme.text, 0.12));
    text.draw(c, Align2::CENTER_CENTER, area.center());
    area
}

/// A line of keys. Where they do not all fit, the last one stays and those before it go.
pub(crate) fn hints(c: &mut Canvas<'_>, area: Rect, hints: &[Hint], anchor: Align2) {
    if !c.shows_keys() {
        return;
    }
    let gap = if c.narrow { 12.0 } else { 24.0 };
    let label = |c: &Canvas<'_>, hint: &Hint| Text::new(&hint.label, 13.0, c.theme.dim);
    let measure =
        |hint: &Hint| keycap_text(c, &hint.keys, 1.0).1.x + 8.0 + label(c, hint).size(c).x;
    let mut shown: Vec<(&Hint, f32)> = hints.iter().map(|hint| (hint, measure(hint))).collect();
    let width =
        |shown: &[(&Hint, f32)]| shown.iter().map(|(_, width)| width + gap).sum::<f32>() - gap;
    while shown.len() > 1 && width(&shown) > area.width() {
        shown.remove(shown.len() - 2);
    }
    let mut x = anchor.align_size_within_rect(vec2(width(&shown), 0.0), area).left();
    for (hint, width) in shown {
        let place = rect(x, area.top(), width, area.height());
        let hovered =
            hint.command.is_some_and(|command| c.control(place, &hint.label, command, false));
        keycap(c, &hint.keys, 1.0, Align2::LEFT_CENTER, place.left_center());
        let text =
            if hovered { Text::new(&hint.label, 13.0, c.theme.text) } else { label(c, hint) };
        text.draw(c, Align2::RIGHT_CENTER, place.right_center());
        x += width + gap;
    }
}

/// Labels with their keys, down each column in turn.
pub(crate) fn key_table(c: &mut Canvas<'_>, area: Rect, keys: &[Hint], columns: usize) {
    let rows = keys.len().div_ceil(columns);
    let step = vec2((area.width() + 28.0) / columns as f32, area.height() / rows as f32);
    let scale = (step.y / 26.0).min(1.0);
    for (index, hint) in keys.iter().enumerate() {
        let place = vec2((index / rows) as f32, (index % rows) as f32);
        let row = Rect::from_min_size(area.min + step * place, step - vec2(28.0, 0.0));
        let label = Text::new(&hint.label, 14.0 * scale.max(0.9), c.theme.dim);
        let mut keys: Vec<_> = hint.keys.split("  ").collect();
        let width = |keys: &[&str]| {
            keys.iter().map(|key| keycap_text(c, key, scale).1.x + 4.0).sum::<f32>()
        };
        // The last keys give way before the label grows too small to read.
        while keys.len() > 1 && width(&keys) + 0.75 * label.size(c).x > row.width() {
            keys.pop();
        }
        let mut left = row.right();
        for key in keys.into_iter().rev() {
            left = keycap(c, key, scale, Align2::RIGHT_CENTER, pos2(left, row.center().y)).left()
                - 4.0;
        }
        label.inside(c, Align2::LEFT_CENTER, row.with_max_x(left));
        c.describe(row, &format!("{}: {}", hint.label, hint.keys));
    }
}

pub(crate) fn pause_button(c: &mut Canvas<'_>, area: Rect, command: Command) {
    let hovered = c.control(area, "Pause", command, false);
    c.fill(area, 10.0, faded(c.theme.text, if hovered { 0.12 } else { 0.04 }));
    for x in [-4.5, 4.5] {
        c.fill(
            Rect::from_center_size(area.center() + vec2(x, 0.0), vec2(5.0, 16.0)),
            2.0,
            solid(c.theme.dim),
        );
    }
}

pub(crate) fn notice(c: &mut Canvas<'_>, words: &str, anchor: Align2) {
    let text = Text::new(words, 14.0, c.theme.text).semibold();
    let text = text.wrap((c.area.width() - 56.0).min(620.0), egui::Align::Center);
    let size = text.size(c) + vec2(32.0, 16.0);
    let area = anchor.align_size_within_rect(size, c.area.shrink(8.0));
    c.fill(area, 17.0, solid(c.theme.raised));
    c.outline(area, 17.0, 1.0, faded(c.theme.accent, 0.7));
    text.draw(c, Align2::CENTER_CENTER, area.center() + vec2(0.0, 1.0));
    c.describe(area, words);
}
