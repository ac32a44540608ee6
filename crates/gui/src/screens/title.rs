//! A classic's title screen, with its keys lit on a keyboard.

use std::time::Duration;

use egui::{Align2, Pos2, Rect, vec2};
use fourfall_app::{Keycap, TitleView};

use super::page::Page;
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_top, rect};
use crate::key_hints;
use crate::paint::{backdrop, logo};
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &TitleView) {
    backdrop::draw(c, Duration::ZERO);
    let Page { mut area, keys: foot } = Page::new(c);
    let back =
        rect(foot.left(), foot.bottom() - c.button_height(36.0), 88.0, c.button_height(36.0));
    if c.narrow {
        area.max.y = area.bottom().min(back.top());
    }
    // The whole window is the button that starts the game.
    let focused = true;
    c.focusable(c.window, view.prompt, &view.start, focused);
    let height = area.height();
    let header = cut_top(&mut area, height * 0.17, 0.0);
    let logo = logo::logo(
        c,
        Align2::CENTER_CENTER,
        header.center(),
        (height * 0.13).min(header.width() * 0.17),
    );
    c.keep_clear(logo, NoticePriority::Vital);
    let name = Text::caption(&view.name, 24.0, c.theme.frame.mix(c.theme.text, 0.15)).bold();
    let name = name.inside(c, Align2::CENTER_TOP, cut_top(&mut area, 34.0, height * 0.02));
    c.keep_clear(name, NoticePriority::Vital);
    let prompt =
        Text::caption(view.prompt, 20.0, c.theme.accent).bold().faded(0.7 + 0.3 * view.pulse);
    let prompt =
        prompt.inside(c, Align2::CENTER_BOTTOM, cut_bottom(&mut area, 30.0, height * 0.02));
    c.keep_clear(prompt, NoticePriority::Vital);

    let columns = if view.keyboard.is_empty() {
        1
    } else if c.narrow {
        2
    } else {
        3
    };
    if view.keyboard.is_empty() {
        area = Rect::from_center_size(area.center(), vec2(280.0, 27.0 * view.hints.len() as f32));
    }
    let table =
        cut_bottom(&mut area, 27.0 * view.hints.len().div_ceil(columns) as f32, height * 0.03);
    let rows = view.keyboard.len() as f32;
    let key_size = (area.width() / TitleView::WIDTH).min(area.height() / rows.max(1.0)).max(0.0);
    let keyboard = Rect::from_center_size(area.center(), vec2(TitleView::WIDTH, rows) * key_size);
    let width = keyboard.width().max(table.width().min(640.0));
    key_hints::table(
        c,
        Rect::from_center_size(table.center(), vec2(width, table.height())),
        &view.hints,
        columns,
    );
    // Smaller keys could not be read.
    if key_size > 20.0 {
        for (y, row) in (0_u8..).zip(&view.keyboard) {
            for cap in row {
                let corner = keyboard.min + vec2(cap.x, y.into()) * key_size;
                keycap(c, cap, corner, key_size, view.pulse);
            }
        }
    }
    widgets::button(c, back, &view.back);
}

fn keycap(c: &mut Canvas<'_>, cap: &Keycap, corner: Pos2, size: f32, pulse: f32) {
    let theme = c.theme;
    let area = rect(corner.x, corner.y, cap.width * size, size).shrink(size * 0.06);
    let label = if cap.lit {
        c.keep_clear(area, NoticePriority::Vital);
        c.fill(area.expand(size * 0.05), size * 0.18, faded(theme.accent, 0.25 * pulse));
        c.fill(area, size * 0.14, solid(theme.card.mix(theme.accent, 0.7 + 0.3 * pulse)));
        Text::new(&cap.label, size * 0.36, theme.on_accent)
    } else {
        c.fill(area, size * 0.14, solid(theme.raised));
        Text::new(&cap.label, size * 0.36, theme.dim).faded(0.55)
    };
    label.bold().inside(c, Align2::CENTER_CENTER, area.shrink(size * 0.06));
}
