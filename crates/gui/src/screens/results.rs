use egui::{Align2, Rect, vec2};
use fourfall_app::Results;

use super::{cut_bottom, cut_left, cut_right, cut_top, page};
use crate::canvas::{Canvas, faded, grid_cell};
use crate::paint::well::Well;
use crate::text::Text;
use crate::widgets;

pub(super) fn draw(c: &mut Canvas<'_>, view: &Results<'_>) {
    let (mut area, keys) = page(c);
    let gap = if c.narrow || area.height() < 560.0 { 8.0 } else { 16.0 };
    if !c.narrow {
        let width = area.width() * 0.3;
        let board = cut_right(&mut area, width, width * 0.18);
        Well::fit(c, view.scene.game.rules(), board, Align2::CENTER_BOTTOM).draw(c, &view.scene);
    }
    let height = area.height();
    heading(c, view, cut_top(&mut area, (height * 0.17).max(84.0), gap));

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
    let figures = cut_top(&mut area, (height * 0.3).min(192.0), gap);
    for (index, figure) in view.figures.iter().enumerate() {
        let card = grid_cell(figures, [columns, 2], gap, index);
        widgets::card(c, card);
        c.describe(card, &format!("{} {}", figure.label, figure.value));
        let inner = card.shrink2(vec2((card.width() * 0.11).min(20.0), card.height() * 0.18));
        Text::caption(figure.label, 11.5, c.theme.dim).inside(c, Align2::LEFT_TOP, inner);
        let size = (card.height() * 0.33).min(card.width() * 0.24);
        Text::new(&figure.value, size, c.theme.text).bold().inside(c, Align2::LEFT_BOTTOM, inner);
    }
    clears(c, view, area);
    widgets::hints(c, keys, &view.hints, Align2::LEFT_CENTER);
    if c.style.motion && view.entrance < 1.0 {
        c.fill(c.area, 0.0, faded(c.theme.ground, (1.0 - view.entrance).powi(2)));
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
        let (width, size) = (area.width() * 0.42, area.height() * 0.6);
        Text::new(face, size, c.theme.accent).bold().inside(
            c,
            Align2::RIGHT_CENTER,
            cut_right(&mut area, width, 8.0),
        );
    }
    let label = Text::new(&headline.label.to_lowercase(), 15.0, c.theme.accent).semibold();
    let size = label.size(c) + vec2(32.0, 13.0);
    let value = Text::new(&headline.value, (area.height() * 0.8).min(62.0), c.theme.text).bold();
    let value = value.inside(c, Align2::LEFT_CENTER, area.with_max_x(area.right() - size.x - 18.0));
    let pill = Align2::LEFT_CENTER.anchor_size(value.right_center() + vec2(18.0, 2.0), size);
    c.fill(pill, 16.0, faded(c.theme.accent, 0.13));
    label.draw(c, Align2::CENTER_CENTER, pill.center());
}

fn clears(c: &Canvas<'_>, view: &Results<'_>, card: Rect) {
    widgets::card(c, card);
    let mut area = card.shrink2(vec2(20.0, (card.height() * 0.07).min(18.0)));
    Text::caption("Clears", 11.5, c.theme.dim).inside(
        c,
        Align2::LEFT_TOP,
        cut_top(&mut area, 22.0, 0.0),
    );
    let most = view.clears.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    for (index, &(name, count)) in view.clears.iter().enumerate() {
        let mut row = grid_cell(area, [1, view.clears.len()], 0.0, index);
        Text::new(name, 15.0, c.theme.text).inside(
            c,
            Align2::LEFT_CENTER,
            cut_left(&mut row, 88.0, 0.0),
        );
        let number = Text::new(&count.to_string(), 15.0, c.theme.text).bold();
        number.inside(c, Align2::RIGHT_CENTER, cut_right(&mut row, 44.0, 4.0));
        widgets::bar(
            c,
            Rect::from_center_size(row.center(), vec2(row.width(), 6.0)),
            count as f32 / most as f32,
        );
    }
}
