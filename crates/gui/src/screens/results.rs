use egui::{Align2, Rect, vec2};
use fourfall_app::Results;

use super::{cut_bottom, cut_left, cut_right, cut_top, page};
use crate::canvas::{Canvas, faded, grid_cell};
use crate::paint::plot;
use crate::paint::well::Well;
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &Results<'_>) {
    let (mut area, keys) = page(c);
    let gap = if c.narrow || area.height() < 560.0 { 8.0 } else { 16.0 };
    if !c.narrow {
        let width = area.width() * if c.short { 0.22 } else { 0.3 };
        let board = cut_right(&mut area, width, width * 0.18);
        Well::fit(c, view.scene.game.rules(), board, Align2::CENTER_BOTTOM).draw(c, &view.scene);
    }
    let height = area.height();
    heading(
        c,
        view,
        cut_top(&mut area, (height * 0.17).clamp(if c.short { 70.0 } else { 84.0 }, 112.0), gap),
    );

    let mut row = cut_bottom(&mut area, 46.0, gap);
    if let (Some(question), 1) = (view.remark, view.buttons.len()) {
        let width = row.width() * 0.55;
        Text::new(question, 22.0, c.theme.text).bold().inside(
            c,
            Align2::LEFT_CENTER,
            cut_left(&mut row, width, gap),
        );
    }
    for (index, button) in view.buttons.iter().enumerate() {
        widgets::button(c, grid_cell(row, [view.buttons.len(), 1], gap, index), button);
    }
    let columns = if view.figures.len() > 6 { 4 } else { 3 };
    let figures =
        cut_top(&mut area, (height * 0.25).clamp(if c.short { 130.0 } else { 0.0 }, 168.0), gap);
    for (index, figure) in view.figures.iter().enumerate() {
        widgets::figure(c, grid_cell(figures, [columns, 2], gap, index), figure);
    }
    clears(c, view, cut_bottom(&mut area, 60.0, gap));
    if !c.short {
        plot::draw(c, area, &view.plot);
    }
    widgets::hints(c, keys, &view.hints, Align2::LEFT_CENTER);
    if c.style.motion && view.entrance < 1.0 {
        c.fill(c.window, 0.0, faded(c.theme.ground, (1.0 - view.entrance).powi(2)));
    }
}

fn heading(c: &mut Canvas<'_>, view: &Results<'_>, mut area: Rect) {
    let headline = &view.headline;
    c.describe(area, &format!("{}. {} {}", view.heading, headline.label, headline.value));
    Text::new(&view.heading, 18.0, c.theme.dim).inside(
        c,
        Align2::LEFT_TOP,
        cut_top(&mut area, 24.0, 0.0),
    );
    if let (Some(face), 2..) = (view.remark, view.buttons.len()) {
        let (width, size) = (area.width() * 0.3, area.height() * 0.5);
        Text::new(face, size, c.theme.accent).bold().inside(
            c,
            Align2::RIGHT_CENTER,
            cut_right(&mut area, width, 8.0),
        );
    }
    let label = Text::new(&view.verdict, 15.0, c.theme.accent).semibold().fit(area.width() * 0.4);
    let size = label.size(c) + vec2(32.0, 13.0);
    let value = Text::new(&headline.value, (area.height() * 0.8).min(62.0), c.theme.text).bold();
    let value = value.inside(c, Align2::LEFT_CENTER, area.with_max_x(area.right() - size.x - 18.0));
    let pill = Align2::LEFT_CENTER.anchor_size(value.right_center() + vec2(18.0, 2.0), size);
    c.fill(pill, 16.0, faded(c.theme.accent, 0.13));
    label.draw(c, Align2::CENTER_CENTER, pill.center());
}

fn clears(c: &mut Canvas<'_>, view: &Results<'_>, card: Rect) {
    widgets::card(c, card);
    for (index, &(name, count)) in view.clears.iter().enumerate() {
        let place = grid_cell(card.shrink2(vec2(8.0, 10.0)), [view.clears.len(), 1], 4.0, index);
        c.describe(place, &format!("{name} {count}"));
        Text::new(name, 12.5, c.theme.dim).inside(c, Align2::CENTER_TOP, place);
        let ink = if count > 0 { c.theme.text } else { c.theme.dim };
        Text::new(&count.to_string(), 19.0, ink).bold().inside(c, Align2::CENTER_BOTTOM, place);
    }
}
