//! The placement that is in view: its board, its verdict and the best lines.

use egui::{Align2, Rect, vec2};
use fourfall_app::PlacementView;
use fourfall_engine::Tile;
use fourfall_words::tr;

use crate::canvas::Canvas;
use crate::colours::solid;
use crate::geometry::{cut_bottom, cut_left, cut_right, cut_top, rect};
use crate::paint::blocks;
use crate::paint::well::Well;
use crate::text::Text;

/// The well, with the pieces and the rival in a column beside it.
pub(super) fn board(c: &mut Canvas<'_>, view: &PlacementView<'_>, area: Rect) {
    let (scene, rules) = (&view.scene, view.scene.game.rules());
    let width = (area.width() * 0.24).min(area.height() * 0.19);
    let all = Rect::from_center_size(
        area.center(),
        vec2(area.width().min(area.height() * 0.72), area.height()),
    );
    let room = all.with_max_x(all.right() - width - 10.0).with_min_x(all.left() + 8.0);
    let well = Well::with_headroom(c, rules, 1, room, Align2::CENTER_BOTTOM);
    well.draw(c, scene);

    let mut column = rect(well.frame.right() + 10.0, well.frame.top(), width, well.frame.height());
    if column.height() > 300.0
        && let Some(rival) = view.rival.as_ref()
    {
        let place = cut_bottom(&mut column, width * 2.1, 2.0);
        Well::with_headroom(c, rules, 0, place, Align2::LEFT_BOTTOM).draw(c, rival);
        caption(c, tr!(analysis_rival), cut_bottom(&mut column, 14.0, 4.0));
    }
    let (in_play, previews) = view.queue.split_at(view.queue.len().min(1));
    let groups = [
        (tr!(draw_hold), view.held.as_slice()),
        (tr!(analysis_now), in_play),
        (tr!(draw_next), previews),
    ];
    let count = view.queue.len() + usize::from(view.held.is_some());
    let height = ((column.height() - 3.0 * 18.0) / count.max(1) as f32).min(well.cell * 2.2);
    for (words, tiles) in groups.into_iter().filter(|(_, tiles)| !tiles.is_empty()) {
        caption(c, words, cut_top(&mut column, 16.0, 2.0));
        for &tile in tiles {
            piece(c, view, tile, cut_top(&mut column, height, 0.0));
        }
    }
}

fn caption(c: &Canvas<'_>, words: &str, area: Rect) {
    Text::caption(words, 11.0, c.theme.dim).or_elided().inside(c, Align2::LEFT_BOTTOM, area);
}

fn piece(c: &Canvas<'_>, view: &PlacementView<'_>, tile: Tile, slot: Rect) {
    let style = &view.scene.style;
    let cell = slot.height() * 0.4;
    let place = slot.with_max_x(slot.right().min(slot.left() + 4.0 * cell));
    blocks::centred(c, style, view.scene.game.rules(), tile.piece, style.piece(tile), place, cell);
}

/// What the outlines on the board mean.
pub(super) fn key(c: &mut Canvas<'_>, mut area: Rect) {
    for (words, ink) in
        [(tr!(draw_legend_played), c.theme.text), (tr!(draw_legend_better), c.theme.accent)]
    {
        let swatch = cut_left(&mut area, 13.0, 6.0);
        c.outline(rect(swatch.left(), swatch.center().y - 6.5, 13.0, 13.0), 3.0, 2.0, solid(ink));
        area.min.x =
            Text::new(words, 13.0, c.theme.dim).inside(c, Align2::LEFT_CENTER, area).right() + 14.0;
    }
    let dot = cut_left(&mut area, 7.0, 6.0);
    c.fill(rect(dot.left(), dot.center().y - 3.5, 7.0, 7.0), 3.5, solid(c.theme.danger()));
    Text::new(tr!(tui_legend_harm), 13.0, c.theme.dim).or_elided().inside(
        c,
        Align2::LEFT_CENTER,
        area,
    );
}

pub(super) fn verdict(c: &mut Canvas<'_>, view: &PlacementView<'_>, mut area: Rect) {
    c.describe(
        area,
        &tr!(gui_remark_spoken, time = &view.place, piece = &view.verdict, remark = &view.text),
    );
    let mut row = cut_top(&mut area, 20.0, 2.0);
    let width = row.width() * 0.4;
    Text::new(&view.place, 13.0, c.theme.dim).or_elided().inside(
        c,
        Align2::RIGHT_CENTER,
        cut_right(&mut row, width, 6.0),
    );
    let ink = view.grade.colour(&c.theme).mix(c.theme.text, 0.25);
    Text::new(&view.verdict, 15.0, ink).bold().or_elided().inside(c, Align2::LEFT_CENTER, row);
    Text::new(&view.text, 13.5, c.theme.text).paragraph(c, area);
}

pub(super) fn line_height(c: &Canvas<'_>) -> f32 {
    c.button_height(34.0)
}

/// As many as fit, and always the one that is being played out.
pub(super) fn lines(c: &mut Canvas<'_>, view: &PlacementView<'_>, mut area: Rect) {
    let room = ((area.height() + 6.5) / (line_height(c) + 6.0)) as usize;
    let chosen = view.lines.iter().position(|line| line.chosen).unwrap_or(0);
    for line in view.lines.iter().skip((chosen + 1).saturating_sub(room)).take(room) {
        let row = cut_top(&mut area, line_height(c), 6.0);
        let label = tr!(gui_label_and_value, label = &line.text, value = &line.difference);
        let hovered = c.clickable(row, &label, &line.command);
        c.fill(row, 8.0, solid(if hovered || line.chosen { c.theme.raised } else { c.theme.card }));
        let inner = row.shrink2(vec2(12.0, 0.0));
        let difference = Text::new(&line.difference, 13.0, c.theme.accent).bold().inside(
            c,
            Align2::RIGHT_CENTER,
            inner,
        );
        let rest = inner.with_max_x(difference.left() - 8.0);
        Text::new(&line.text, 13.0, c.theme.text).semibold().or_elided().inside(
            c,
            Align2::LEFT_CENTER,
            rest,
        );
    }
}
