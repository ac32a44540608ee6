//! A chapter's map, and the chosen stage's card.

use egui::{Align2, Pos2, Rect, Shape, Vec2, epaint::CubicBezierShape, vec2};
use fourfall_app::{JourneyView, StageCard, StageNode, TodayCard};
use fourfall_engine::Mode;
use fourfall_words::tr;

use super::page::Page;
use super::stars;
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, grid_cell};
use crate::key_hints;
use crate::paint::well::Well;
use crate::paint::{backdrop, blocks};
use crate::text::Text;
use crate::widgets;

/// How far down the map each stage lies, from 0 to 1. Odd chapters take the first way.
const WAYS: [[f32; 6]; 2] = [[0.95, 0.66, 0.8, 0.42, 0.26, 0.0], [0.1, 0.45, 0.25, 0.6, 0.35, 0.1]];
/// A narrower map has its stages in two rows.
const LEAST_WIDTH_FOR_A_ROW: f32 = 690.0;

pub(super) fn draw(c: &mut Canvas<'_>, view: &JourneyView<'_>) {
    (c.style, c.theme) = (view.style, view.style.theme);
    let Page { mut area, keys } = Page::new(c);
    let gap = if c.is_small() { 6.0 } else { 14.0 };
    let size = area.size();
    let mut side = if c.narrow {
        cut_bottom(&mut area, (size.y * 0.44).clamp(250.0, 330.0), gap)
    } else {
        cut_right(&mut area, (size.x * 0.3).max(290.0), 2.0 * gap)
    };
    let is_in_a_row = area.width() >= LEAST_WIDTH_FOR_A_ROW && area.height() > 560.0;
    let disc = is_in_a_row.then(|| {
        c.window.lerp_inside(vec2(0.0, 0.73)) + vec2(area.lerp_inside(vec2(0.66, 0.0)).x, 0.0)
    });
    backdrop::draw_behind_game(c, view.scenery.as_ref(), Default::default(), disc);

    let mut foot = cut_bottom(&mut side, if c.short { 44.0 } else { 54.0 }, gap);
    if !c.shows_keys() {
        widgets::button(c, cut_left(&mut foot, 70.0, gap), &view.back);
    }
    today(c, &view.today, foot);
    card(c, &view.card, side);
    let height = if c.is_small() { 52.0 } else { 84.0 };
    heading(c, view, cut_top(&mut area, height, gap));
    chapters(c, view, cut_bottom(&mut area, c.least_target().max(26.0), 0.0));
    if is_in_a_row {
        // The sun has the room under the stages.
        area.max.y = area.bottom().min(c.window.height() * 0.73 - 30.0);
    }
    map(c, view, area, is_in_a_row);
    key_hints::line(c, keys, &view.hints, Align2::LEFT_CENTER);
}

fn heading(c: &mut Canvas<'_>, view: &JourneyView<'_>, mut area: Rect) {
    c.keep_clear(area, NoticePriority::Vital);
    c.describe(area, &tr!(gui_spoken_sequence, first = &view.heading, second = view.chapter));
    let height = area.height();
    let mut tally = cut_right(&mut area, 130.0, 6.0);
    let count = Text::new(&view.stars, (height * 0.25).max(16.0), c.theme.text).bold();
    let count = count.inside(c, Align2::RIGHT_CENTER, cut_top(&mut tally, 26.0, 0.0));
    stars::one(c, count.left_center() - vec2(16.0, 0.0), 11.0, true);
    if let Some(reward) = &view.reward {
        Text::new(reward, 13.0, c.theme.dim).inside(c, Align2::RIGHT_TOP, tally);
    }
    let line = cut_top(&mut area, height * 0.33, 0.0);
    Text::new(&view.heading, (height * 0.2).max(13.0), c.theme.dim).semibold().inside(
        c,
        Align2::LEFT_CENTER,
        line,
    );
    Text::new(view.chapter, height * 0.52, c.theme.text).bold().inside(
        c,
        Align2::LEFT_CENTER,
        area,
    );
}

fn chapters(c: &mut Canvas<'_>, view: &JourneyView<'_>, area: Rect) {
    let width = area.height() * view.chapters.len() as f32;
    let row = if c.narrow { centred(area, width) } else { area.with_max_x(area.left() + width) };
    for (index, chapter) in view.chapters.iter().enumerate() {
        let place = grid_cell(row, [view.chapters.len(), 1], 0.0, index);
        let hovered = c.clickable(place, &chapter.label, &chapter.command);
        let (side, ink) = match (chapter.lit, hovered) {
            (true, _) => (14.0, solid(c.theme.accent)),
            (false, _) => (10.0, faded(c.theme.text, if hovered { 0.9 } else { 0.35 })),
        };
        c.fill(Rect::from_center_size(place.center(), Vec2::splat(side)), side, ink);
    }
}

fn map(c: &mut Canvas<'_>, view: &JourneyView<'_>, area: Rect, is_in_a_row: bool) {
    let count = view.stages.len();
    let way = WAYS[view.chapters.iter().position(|it| it.lit).unwrap_or(0) % WAYS.len()];
    let slot = |index: usize| {
        if is_in_a_row {
            let column = grid_cell(area, [count, 1], 0.0, index);
            let top = column.top() + (column.height() - 130.0) * way[index];
            return column.with_min_y(top).with_max_y(top + 130.0);
        }
        // The way goes along the top row, and back along the other.
        let place = if index < count / 2 { index } else { count + count / 2 - 1 - index };
        let cell = grid_cell(area, [count / 2, 2], 0.0, place);
        Rect::from_center_size(cell.center(), vec2(cell.width(), cell.height().min(130.0)))
    };
    for (index, stage) in view.stages.iter().enumerate().skip(1) {
        path(c, [slot(index - 1).center(), slot(index).center()], stage.is_open);
    }
    for (index, stage) in view.stages.iter().enumerate() {
        node(c, stage, slot(index));
    }
}

fn path(c: &Canvas<'_>, [from, to]: [Pos2; 2], is_open: bool) {
    // Between two rows it swings out, past the words and the stars.
    let pull = if (to.x - from.x).abs() < 1.0 {
        [vec2(84.0, 0.0); 2]
    } else {
        [0.5, -0.5].map(|it| vec2((to.x - from.x) * it, 0.0))
    };
    let points = [from, from + pull[0], to + pull[1], to].map(|point| point * c.unit);
    let curve = CubicBezierShape::from_points_stroke(
        points,
        false,
        Default::default(),
        (3.5 * c.unit, solid(c.theme.accent)),
    );
    if is_open {
        c.painter.add(curve);
    } else {
        let dots = Shape::dotted_line(
            &curve.flatten(Some(0.5)),
            faded(c.theme.text, 0.4),
            11.0 * c.unit,
            2.0 * c.unit,
        );
        c.painter.extend(dots);
    }
}

fn node(c: &mut Canvas<'_>, stage: &StageNode, slot: Rect) {
    let theme = c.theme;
    let side = (slot.height() - 42.0).min(72.0);
    let tile = Rect::from_center_size(slot.center(), Vec2::splat(side));
    let won = stage.stars.iter().filter(|&&is_won| is_won).count();
    let hovered = c.clickable(
        slot.shrink(2.0),
        &tr!(stage_spoken, title = stage.title, count = won),
        &stage.command,
    );
    if stage.chosen {
        c.glow(tile.center(), Vec2::splat(side * 1.3), faded(theme.accent, 0.35));
    }
    c.fill(
        tile,
        side * 0.3,
        solid(if hovered { theme.raised } else { theme.well.mix(theme.card, 0.6) }),
    );
    let (width, edge) = if stage.chosen {
        (3.0, solid(theme.accent))
    } else {
        (1.5, faded(theme.text, if stage.is_open { 0.3 } else { 0.1 }))
    };
    c.outline(tile, side * 0.3, width, edge);
    let colour =
        theme.card.mix(c.style.colour_of(stage.emblem), if stage.is_open { 1.0 } else { 0.3 });
    blocks::centred(
        c,
        &c.style,
        Mode::MARATHON.rules(),
        stage.emblem,
        colour,
        tile.shrink(side * 0.12),
        side * 0.2,
    );
    if won > 0 {
        stars::row(c, tile.center_top() - vec2(0.0, 12.0), 8.0, stage.stars);
    }
    let title =
        Text::new(stage.title, 14.5, if stage.is_open { theme.text } else { theme.dim }).bold();
    title.inside(
        c,
        Align2::CENTER_TOP,
        slot.with_min_y(tile.bottom() + 4.0).shrink2(vec2(2.0, 0.0)),
    );
}

fn card(c: &mut Canvas<'_>, stage: &StageCard<'_>, card: Rect) {
    c.fill(card, 16.0, faded(c.theme.card, 0.94));
    let is_roomy = card.height() > 420.0;
    let mut area = card.shrink(if is_roomy { 22.0 } else { 10.0 });
    let (gap, line) = if is_roomy { (12.0, 34.0) } else { (4.0, 20.0) };
    widgets::button(c, cut_bottom(&mut area, if is_roomy { 46.0 } else { 40.0 }, gap), &stage.play);
    if !is_roomy && c.narrow {
        let width = area.height() * 0.5;
        picture(c, stage, cut_right(&mut area, width.min(84.0), 8.0));
    }
    stars::goals(
        c,
        &stage.goals,
        cut_bottom(&mut area, 3.0 * line, gap),
        if is_roomy { 16.0 } else { 13.5 },
    );
    if is_roomy || c.short {
        Text::caption(&stage.caption, 11.5, c.theme.dim).inside(
            c,
            Align2::LEFT_TOP,
            cut_top(&mut area, 18.0, 0.0),
        );
    }
    let title = cut_top(&mut area, if is_roomy { 36.0 } else { 24.0 }, 2.0);
    c.describe(title, &tr!(gui_label_and_value, label = stage.title, value = stage.hint));
    c.keep_clear(title, NoticePriority::Vital);
    Text::new(stage.title, title.height() * 0.75, c.theme.text).bold().inside(
        c,
        Align2::LEFT_CENTER,
        title,
    );
    let words = if is_roomy { cut_top(&mut area, 62.0, gap) } else { area };
    Text::new(stage.hint, 14.0, c.theme.dim).paragraph(c, words);
    if is_roomy {
        picture(c, stage, area);
    }
}

fn picture(c: &Canvas<'_>, stage: &StageCard<'_>, area: Rect) {
    Well::with_headroom(c, stage.scene.game.rules(), 1, area, Align2::CENTER_CENTER)
        .draw(c, &stage.scene);
}

fn today(c: &mut Canvas<'_>, today: &TodayCard, card: Rect) {
    let button = &today.button;
    let hovered = c.clickable(
        card,
        &tr!(gui_label_and_value, label = &button.label, value = today.detail),
        &button.command,
    );
    c.keep_clear(card, NoticePriority::Vital);
    c.fill(card, 14.0, faded(if hovered { c.theme.raised } else { c.theme.card }, 0.94));
    let mut area =
        card.shrink2(vec2(if c.is_small() { 10.0 } else { 22.0 }, (card.height() - 36.0) / 2.0));
    if !c.by_touch
        && let Some(key) = button.key.as_ref()
    {
        Text::new(key, 12.0, c.theme.dim).semibold().inside(
            c,
            Align2::RIGHT_CENTER,
            cut_right(&mut area, 14.0, 4.0),
        );
    }
    Text::new(&button.label, 15.0, c.theme.text).bold().inside(c, Align2::LEFT_TOP, area);
    Text::new(today.detail, 13.0, c.theme.dim).or_elided().inside(c, Align2::LEFT_BOTTOM, area);
}
