//! The coach's analysis of a game.

use fourfall_app::{AnalysisPage, AnalysisView, PlacementView};
use fourfall_engine::Tile;
use fourfall_words::tr;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::text::Span;

use super::page::Page;
use super::size::TooSmall;
use crate::canvas::{Canvas, bold, ink};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, line};
use crate::text::{elided, width_of};
use crate::well::Well;
use crate::{graph, widgets};

pub(super) fn draw(c: &mut Canvas<'_>, view: &AnalysisView<'_>) -> Result<(), TooSmall> {
    let Page { area, keys } = Page::new(c)?;
    widgets::buttons(c, centred(keys, 100, 1), &view.buttons);
    let mut area = centred(area, 100, 30);
    board(c, &view.placement, cut_right(&mut area, 24));
    area.width -= 1;
    let heading = elided(&view.heading, area.width);
    c.title(cut_top(&mut area, 1), &heading, ink(c.theme.dim));
    let headline = cut_top(&mut area, 1);
    let value = Span::styled(format!(" {} ", view.headline), c.focused());
    c.left(
        headline,
        vec![value, "  ".into(), view.note.as_deref().unwrap_or_default().into()],
        ink(c.theme.accent),
    );
    let mut tabs = cut_top(&mut area, 1);
    for tab in &view.tabs {
        widgets::tab(c, cut_left(&mut tabs, width_of(&tab.label) + 4), tab);
    }
    if let Some(done) = view.progress {
        widgets::bar(c, tabs, done);
    }
    widgets::hints(c, cut_bottom(&mut area, 1), &view.hints, Alignment::Left);
    match view.page {
        AnalysisPage::Game => {
            let inside = card(c, cut_top(&mut area, 7), view.graph.title);
            graph::draw(c, inside, &view.graph);
            details(c, &view.placement, cut_bottom(&mut area, 6));
            moments(c, view, area);
        }
        AnalysisPage::Figures => figures(c, view, area),
        AnalysisPage::Habits => habits(c, view, area),
        AnalysisPage::Match => {
            let height = (view.moments.len() as u16 + 2).min(area.height / 2);
            moments(c, view, cut_top(&mut area, height));
            figures(c, view, area);
        }
    }
    Ok(())
}

/// Returns the room inside.
fn card(c: &mut Canvas<'_>, area: Rect, caption: &str) -> Rect {
    c.frame(area, c.rule());
    c.left(
        area.inner(Margin::new(1, 0)),
        format!(" {} ", caption.to_uppercase()),
        ink(c.theme.dim),
    );
    area.inner(Margin::new(1, 1))
}

/// The well, under a line with the hold in brackets and then the queue.
fn board(c: &mut Canvas<'_>, view: &PlacementView<'_>, mut area: Rect) {
    let letter =
        |tile: &Tile| Span::styled(format!("{} ", tile.piece), bold(view.scene.style.piece(*tile)));
    let held = view.held.map_or_else(|| " ".into(), |tile| tile.piece.to_string());
    let mut pieces = vec![Span::raw(format!("[{held}] "))];
    pieces.extend(view.queue.iter().map(letter));
    let mut top = cut_top(&mut area, 1).inner(Margin::new(1, 0));
    let pending = view.scene.game.pending_garbage();
    if pending > 0 {
        c.right(cut_right(&mut top, 4), format!("+{pending}"), bold(c.theme.danger()));
    }
    c.left(top, pieces, ink(c.theme.dim));
    if let Some(well) = Well::fit_for_signs(c, view.scene.game.rules(), 1, area) {
        well.raised_to(area.y).draw(c, &view.scene);
    }
}

fn moments(c: &mut Canvas<'_>, view: &AnalysisView<'_>, area: Rect) {
    let mut list = card(c, area, view.moments_title);
    let legend = format!(
        " >< {}  () {}  !! {} ",
        tr!(draw_legend_played),
        tr!(draw_legend_better),
        tr!(tui_legend_harm)
    );
    if view.page == AnalysisPage::Game {
        c.right(line(area.inner(Margin::new(1, 0)), area.height - 1), legend, ink(c.theme.dim));
    }
    if view.moments.is_empty() && view.progress.is_none() {
        c.left(list.inner(Margin::new(1, 0)), tr!(analysis_no_moments), ink(c.theme.dim));
    }
    for moment in &view.moments[view.moments_in(list.height.into())] {
        let row = cut_top(&mut list, 1);
        let label =
            format!("{} {:>5}  {}", graph::sign_of(moment.grade), moment.time, moment.title);
        widgets::row_label(c, row, &elided(&label, row.width - 2), moment.chosen);
        c.on_click(row, &moment.command);
    }
}

fn details(c: &mut Canvas<'_>, view: &PlacementView<'_>, mut area: Rect) {
    let mut row = cut_top(&mut area, 1);
    c.right(cut_right(&mut row, width_of(&view.place) + 1), view.place.as_str(), ink(c.theme.dim));
    c.left(row, elided(&view.verdict, row.width), bold(view.grade.colour(&c.theme)));
    let used =
        c.paragraph(Rect { height: 3, ..area }, &view.text, ink(c.theme.text), Alignment::Left);
    cut_top(&mut area, used.clamp(2, 3));
    for line in view.lines.iter().take(area.height.into()) {
        let mut row = cut_top(&mut area, 1);
        c.on_click(row, &line.command);
        c.right(
            cut_right(&mut row, width_of(&line.difference) + 1),
            line.difference.as_str(),
            ink(c.theme.accent),
        );
        widgets::row_label(c, row, &elided(&line.text, row.width - 2), line.chosen);
    }
}

fn figures(c: &mut Canvas<'_>, view: &AnalysisView<'_>, area: Rect) {
    let height = view.figures.len() as u16 + 2 + u16::from(view.names.len() > 1);
    let mut list =
        card(c, Rect { height: height.min(area.height), ..area }, tr!(analysis_tab_figures))
            .inner(Margin::new(1, 0));
    let names = (view.names.len() > 1).then_some(("", &view.names));
    for (label, values) in names
        .into_iter()
        .chain(view.figures.iter().map(|(label, values)| (*label, values)))
        .take(list.height.into())
    {
        let mut row = cut_top(&mut list, 1);
        for value in values.iter().rev() {
            c.right(cut_right(&mut row, 14), elided(value, 13), bold(c.theme.text));
        }
        c.left(row, elided(label, row.width), ink(c.theme.dim));
    }
}

fn habits(c: &mut Canvas<'_>, view: &AnalysisView<'_>, mut area: Rect) {
    cut_top(&mut area, 1);
    if view.habits.is_empty() {
        c.left(area, view.no_habits, ink(c.theme.text));
    }
    for habit in &view.habits {
        let mut row = cut_top(&mut area, 1);
        widgets::button(c, cut_right(&mut row, width_of(&habit.drill.label) + 7), &habit.drill);
        c.left(row, elided(habit.title, row.width), bold(c.theme.accent));
        let used = c.paragraph(
            area,
            &tr!(gui_label_and_value, label = &habit.caption, value = &habit.text),
            ink(c.theme.text),
            Alignment::Left,
        );
        cut_top(&mut area, used + u16::from(view.habits.len() < 4));
    }
}
