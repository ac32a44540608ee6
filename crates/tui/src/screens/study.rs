//! The coach's boards: a well, with words and buttons at its right.

use fourfall_app::{BrushButton, Message, StudyView, Tone};
use ratatui::layout::{Alignment, Margin, Rect};

use super::panel;
use super::size::{LEAST_LINES, TooSmall, require_lines};
use crate::canvas::{Canvas, bold, ink};
use crate::colours::true_colour;
use crate::geometry::{centred, cut_bottom, cut_right, cut_top};
use crate::well::Well;
use crate::widgets;

const COLUMN_WIDTH: u16 = 12;
const PANEL_WIDTH: u16 = 30;

pub(super) fn draw(c: &mut Canvas<'_>, view: &StudyView<'_>) -> Result<(), TooSmall> {
    require_lines(c, LEAST_LINES)?;
    let all = c.buffer.area;
    let mut area = centred(all, all.height + 2 * COLUMN_WIDTH + PANEL_WIDTH + 8, all.height);
    let keys = cut_bottom(&mut area, 1);
    let place = cut_right(&mut area, PANEL_WIDTH);
    let play = &view.play;
    let rules = play.scene.game.rules();
    let room = area.inner(Margin::new(COLUMN_WIDTH + 1, 0));
    let Some(well) = Well::fit_for_signs(c, rules, Well::headroom(rules), room) else {
        return Ok(());
    };
    well.draw(c, &play.scene);
    if !view.brushes.is_empty() {
        // A terminal reports clicks and no drags, so each click begins a stroke.

        for at in well.positions() {
            let (x, y) = well.cell_at(at);
            c.on_click(Rect::new(at.x, at.y, 1, 1), &StudyView::start_stroke(x, y));
        }
    }
    let frame = well.frame;
    let beside = |x| Rect { x, width: COLUMN_WIDTH, height: frame.height - 1, ..frame };
    panel::left_column(c, play, &mut beside(frame.x - COLUMN_WIDTH - 1), 2);
    panel::queue(c, play, &mut beside(frame.right() + 1), 2);
    card(c, view, Rect { y: well.top(), height: frame.bottom() - well.top(), ..place });
    widgets::hints(c, Rect { y: keys.y, height: 1, ..all }, &play.hints, Alignment::Center);
    Ok(())
}

fn card(c: &mut Canvas<'_>, view: &StudyView<'_>, place: Rect) {
    c.frame(place, c.rule());
    c.keep_clear(place);
    let mut area = place.inner(Margin::new(2, 1));
    let step = if view.buttons.len() > 4 { 1 } else { 2 };
    for button in view.buttons.iter().rev() {
        widgets::stacked_button(c, cut_bottom(&mut area, 1), button);
        cut_bottom(&mut area, step - 1);
    }
    if !view.brushes.is_empty() {
        let row = cut_bottom(&mut area, 2);
        for (index, BrushButton { colour, button }) in (0..).zip(&view.brushes) {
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
            c.on_click(place, &button.command);
        }
    }
    c.left(cut_top(&mut area, 2), view.play.title.as_str(), bold(c.theme.accent));
    let used = c.paragraph(area, &view.text, ink(c.theme.text), Alignment::Left);
    cut_top(&mut area, used + 1);
    if !view.keys.is_empty() {
        let used = widgets::key_table(c, area, &view.keys, 1);
        cut_top(&mut area, used + 1);
    }
    if let Some(Message { text: words, tone }) = &view.feedback {
        let colour = match tone {
            Tone::Good => c.theme.accent,
            Tone::Bad => c.theme.danger(),
        };
        c.paragraph(area, words, bold(colour), Alignment::Left);
    }
}
