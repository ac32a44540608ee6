//! The coach's boards: a well, with words and buttons at its right.

use fourfall_app::{Button, StudyView};
use ratatui::layout::{Alignment, Margin, Rect};

use super::{cut_bottom, cut_right, cut_top, play};
use crate::canvas::{Canvas, bold, centred, ink};
use crate::colours::true_colour;
use crate::well::Well;
use crate::widgets;

const COLUMN: u16 = 12;
const PANEL: u16 = 30;

pub(super) fn draw(c: &mut Canvas<'_>, view: &StudyView<'_>) {
    let all = c.buffer.area;
    let mut area = centred(all, all.height + 2 * COLUMN + PANEL + 8, all.height);
    let keys = cut_bottom(&mut area, 1);
    let place = cut_right(&mut area, PANEL);
    let (shown, rules) = (&view.play, view.play.scene.game.rules());
    let Some(well) = Well::fit_with(
        c,
        rules,
        Well::headroom(rules),
        area.inner(Margin::new(COLUMN + 1, 0)),
        true,
    ) else {
        return;
    };
    well.draw(c, &shown.scene);
    if !view.brushes.is_empty() {
        well.cells().for_each(|(place, x, y)| c.on_click(place, StudyView::paint(x, y, true)));
    }
    let frame = well.frame;
    let beside = |x| Rect { x, width: COLUMN, height: frame.height - 1, ..frame };
    play::left_column(c, shown, &mut beside(frame.x - COLUMN - 1), 2);
    let tiles: Vec<_> = shown.scene.game.previews().iter().copied().map(Some).collect();
    play::tray(
        c,
        shown,
        ("NEXT", &tiles, false),
        &mut beside(frame.right() + 1),
        2,
        Alignment::Left,
    );
    panel(c, view, Rect { y: well.top(), height: frame.bottom() - well.top(), ..place });
    widgets::hints(c, Rect { y: keys.y, height: 1, ..all }, &shown.hints, Alignment::Center);
}

fn panel(c: &mut Canvas<'_>, view: &StudyView<'_>, place: Rect) {
    c.frame(place, c.rule(), false);
    let mut area = place.inner(Margin::new(2, 1));
    let step = if view.buttons.len() > 4 { 1 } else { 2 };
    for button in view.buttons.iter().rev() {
        let key = Some(button.key.clone().unwrap_or_default());
        widgets::button(c, cut_bottom(&mut area, 1), &Button { key, ..button.clone() });
        cut_bottom(&mut area, step - 1);
    }
    if !view.brushes.is_empty() {
        let row = cut_bottom(&mut area, 2);
        for (index, (colour, button)) in (0..).zip(&view.brushes) {
            let place = Rect { x: row.x + 3 * index, width: 3, height: 1, ..row };
            let words = if button.lit {
                format!("[{}]", button.label)
            } else {
                format!(" {} ", button.label)
            };
            let style = if c.has_shades() {
                bold(c.theme.well).bg(true_colour(*colour))
            } else {
                bold(*colour)
            };
            c.left(place, words, style);
            c.on_click(place, button.command);
        }
    }
    c.left(cut_top(&mut area, 2), view.play.title.as_str(), bold(c.theme.accent));
    let used = c.paragraph(area, &view.text, ink(c.theme.text), Alignment::Left);
    cut_top(&mut area, used + 1);
    if !view.keys.is_empty() {
        let used = widgets::key_table(c, area, &view.keys, 1);
        cut_top(&mut area, used + 1);
    }
    if let Some((words, is_glad)) = &view.remark {
        let colour = if *is_glad { c.theme.accent } else { c.theme.pieces[4] };
        c.paragraph(area, words, bold(colour), Alignment::Left);
    }
}
