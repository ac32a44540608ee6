use egui::{Align2, Rect, vec2};
use fourfall_app::TitleView;

use super::{cut_bottom, cut_top, page};
use crate::canvas::{Canvas, faded, rect, solid};
use crate::paint::logo;
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &TitleView) {
    let (mut area, foot) = page(c);
    let back = rect(foot.left(), foot.bottom() - c.target(36.0), 88.0, c.target(36.0));
    if c.narrow {
        area.max.y = area.bottom().min(back.top());
    }
    c.control(c.window, view.prompt, view.start, true);
    let height = area.height();
    let header = cut_top(&mut area, height * 0.17, 0.0);
    logo::logo(
        c,
        Align2::CENTER_CENTER,
        header.center(),
        (height * 0.13).min(header.width() * 0.17),
    );
    let name = Text::caption(&view.name, 24.0, c.theme.frame.mix(c.theme.text, 0.15)).bold();
    name.inside(c, Align2::CENTER_TOP, cut_top(&mut area, 34.0, height * 0.02));
    let prompt =
        Text::caption(view.prompt, 20.0, c.theme.accent).bold().faded(0.7 + 0.3 * view.pulse);
    prompt.inside(c, Align2::CENTER_BOTTOM, cut_bottom(&mut area, 30.0, height * 0.02));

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
    let key = (area.width() / TitleView::WIDTH).min(area.height() / rows.max(1.0)).max(0.0);
    let keyboard = Rect::from_center_size(area.center(), vec2(TitleView::WIDTH, rows) * key);
    let width = keyboard.width().max(table.width().min(640.0));
    widgets::key_table(
        c,
        Rect::from_center_size(table.center(), vec2(width, table.height())),
        &view.hints,
        columns,
    );
    for (y, cap) in (0_u8..)
        .zip(&view.keyboard)
        .flat_map(|(y, row)| row.iter().map(move |cap| (y, cap)))
        .filter(|_| key > 20.0)
    {
        let place = keyboard.min + vec2(cap.x, y.into()) * key;
        let area = rect(place.x, place.y, cap.width * key, key).shrink(key * 0.06);
        let theme = c.theme;
        if cap.lit {
            c.fill(area.expand(key * 0.05), key * 0.18, faded(theme.accent, 0.25 * view.pulse));
        }
        let fill = if cap.lit {
            theme.card.mix(theme.accent, 0.7 + 0.3 * view.pulse)
        } else {
            theme.raised
        };
        c.fill(area, key * 0.14, solid(fill));
        let label =
            Text::new(&cap.label, key * 0.36, if cap.lit { theme.on_accent } else { theme.dim })
                .bold();
        label.faded(if cap.lit { 1.0 } else { 0.55 }).inside(
            c,
            Align2::CENTER_CENTER,
            area.shrink(key * 0.06),
        );
    }
    widgets::button(c, back, &view.back);
}
