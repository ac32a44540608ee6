//! One well in full, with the small wells of a round of many around it or, on a phone, above it.

use egui::{Align2, Pos2, Rect, Vec2, vec2};
use fourfall_app::{Flight, GroupView, OtherWell, Relation, Rgb, Tone};
use fourfall_engine::Rules;
use fourfall_words::tr;

use super::side::{self, Role};
use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_left, cut_right, cut_top, grid_cell, rect};
use crate::paint::particles::Particles;
use crate::text::Text;

const LARGEST_SMALL_CELL: f32 = 15.0;
/// With less room than this on each side of the main well, the others all stand at its right.
const LEAST_FLANK: f32 = 170.0;

pub(super) fn draw(c: &mut Canvas<'_>, view: &GroupView<'_>) {
    let play = &view.main.play;
    let mut area =
        side::surroundings(c, play, &view.heading, view.message.as_deref(), &view.buttons);
    let flanks = cut_flanks(c, view, &mut area);
    let column = (area.width() * 0.17).min(110.0);
    let main =
        side::draw(c, view.first_to, &view.main, area, column, Role::of_first(play, &view.buttons));
    if let Some(team) = view.main_team {
        c.outline(main.frame, main.cell * 0.4, 2.0, solid(c.theme.team(team)));
    }

    let mut frames = Vec::new();
    let per_flank = view.others.len().div_ceil(flanks.len());
    for (others, &flank) in view.others.chunks(per_flank).zip(&flanks) {
        let (grid, cell) = best_grid(c, play.scene.game.rules(), per_flank, flank);
        let slot = slot_size(c, play.scene.game.rules(), cell);
        let size = vec2(slot.x * 1.25 * grid[0] as f32, slot.y * grid[1] as f32).min(flank.size());
        let block = Rect::from_center_size(flank.center(), size);
        for (index, other) in others.iter().enumerate() {
            frames.push(small_well(c, view, other, grid_cell(block, grid, 0.0, index), cell));
        }
    }
    flights(c, &view.flights, main.frame, &frames);
}

/// Cuts the room for the small wells from `area`, and writes the log of attacks where it fits.
fn cut_flanks(c: &mut Canvas<'_>, view: &GroupView<'_>, area: &mut Rect) -> Vec<Rect> {
    if c.narrow {
        let share = if view.others.len() > 8 { 0.27 } else { 0.18 };
        let height = area.height() * share;
        return vec![cut_top(area, height, 2.0)];
    }
    let main_width = (area.height() * 0.8).min(area.width() * 0.6);
    let flank = ((area.width() - main_width) / 2.0).min(area.height() * 0.7);
    *area = Rect::from_center_size(area.center(), vec2(main_width + 2.0 * flank, area.height()));
    if flank < LEAST_FLANK || view.others.len() < 2 {
        return vec![cut_right(area, 2.0 * flank, 4.0)];
    }
    let mut flanks = vec![cut_left(area, flank, 8.0), cut_right(area, flank, 8.0)];
    if !c.is_small() {
        cut_bottom(&mut flanks[0], 58.0, 0.0);
        attack_log(c, &view.attack_log, cut_bottom(&mut flanks[1], 58.0, 0.0));
    }
    flanks
}

fn attack_log(c: &Canvas<'_>, lines: &[String], mut area: Rect) {
    for (index, words) in lines.iter().enumerate() {
        let ink = if index == 0 { c.theme.text } else { c.theme.dim };
        let text = Text::new(words, 13.0, ink).semibold().or_elided();
        text.inside(c, Align2::CENTER_CENTER, cut_top(&mut area, 18.0, 0.0));
    }
}

fn name_height(c: &Canvas<'_>) -> f32 {
    if c.is_small() { 14.0 } else { 22.0 }
}

/// Of a small well with its name and its margins.
fn slot_size(c: &Canvas<'_>, rules: &Rules, cell: f32) -> Vec2 {
    vec2(rules.width().into(), rules.visible_rows().into()) * cell + vec2(8.0, name_height(c) + 6.0)
}

/// The columns and rows that give the largest cells, and the size of those.
fn best_grid(c: &Canvas<'_>, rules: &Rules, count: usize, area: Rect) -> ([usize; 2], f32) {
    let cells = vec2(rules.width().into(), rules.visible_rows().into());
    let mut best = ([count, 1], 0.0);
    for columns in (1..=count).rev() {
        let rows = count.div_ceil(columns);
        let room = area.size() / vec2(columns as f32, rows as f32) - slot_size(c, rules, 0.0);
        let cell = (room / cells).min_elem().min(LARGEST_SMALL_CELL);
        if cell > best.1 {
            best = ([count.div_ceil(rows), rows], cell);
        }
    }
    (best.0, ((best.1 / c.pixel).floor() * c.pixel).max(c.pixel))
}

fn relation_colour(c: &Canvas<'_>, relation: Relation) -> Rgb {
    match relation {
        Relation::Attacker => c.theme.danger(),
        Relation::Target => c.theme.accent,
    }
}

/// Returns its frame.
fn small_well(
    c: &mut Canvas<'_>,
    view: &GroupView<'_>,
    other: &OtherWell<'_>,
    mut slot: Rect,
    cell: f32,
) -> Rect {
    let (theme, rules) = (c.theme, other.game.rules());
    let words = other.banner.as_ref().map(|it| &it.text).or(other.figure.as_ref());
    let spoken = words.map_or_else(
        || other.name.clone(),
        |it| tr!(gui_label_and_value, label = &other.name, value = it),
    );
    match &other.command {
        Some(command) if slot.size().min_elem() >= c.least_target() => {
            c.clickable(slot, &spoken, command);
        }
        _ => c.describe(slot, &spoken),
    }
    let size = vec2(rules.width().into(), rules.visible_rows().into()) * cell;
    cut_top(&mut slot, 3.0, 0.0);
    let field = rect(c.snap(slot.center().x - size.x / 2.0), c.snap(slot.top()), size.x, size.y);
    let frame = field.expand(1.5);
    c.fill(frame, cell * 0.4, faded(theme.well, 0.9));
    if !view.main.play.scene.hidden {
        blocks(c, view, other, field, cell);
    }
    let (width, edge) = match (other.relation.filter(|_| !other.is_out), other.team) {
        (Some(relation), _) => (2.5, relation_colour(c, relation)),
        (None, Some(team)) => (1.5, theme.team(team)),
        (None, None) => (1.0, theme.frame),
    };
    c.outline(frame, cell * 0.4, width, solid(edge));

    let plate = slot.with_min_y(frame.bottom() + 1.0).with_max_y(frame.bottom() + name_height(c));
    let ink = if other.is_out { theme.dim } else { theme.text };
    let plate = plate.shrink2(vec2(1.0, 0.0));
    let text = |name: &str| Text::new(name, (name_height(c) * 0.62).max(10.0), ink).semibold();
    let whole = text(&other.name);
    let name = if whole.fits(c, plate.width()) { whole } else { text(&other.short_name()) };
    name.or_elided().inside(c, Align2::CENTER_CENTER, plate);
    let height = (cell * 2.4).max(14.0);
    let width = (field.width() - 4.0).max(slot.width().min(56.0) - 2.0);
    let band = |words: &str, down: f32, tone: Tone| {
        let (fill, ink) = match tone {
            Tone::Good => (theme.accent, theme.on_accent),
            Tone::Bad => (theme.raised, theme.text),
        };
        let area =
            Rect::from_center_size(field.center_top() + vec2(0.0, down), vec2(width, height));
        c.fill(area, 4.0, solid(fill));
        let text = Text::new(words, (height * 0.6).max(10.0), ink).bold().or_elided();
        text.inside(c, Align2::CENTER_CENTER, area);
    };
    if let Some(figure) = &other.figure {
        band(figure, height / 2.0, Tone::Bad);
    }
    if let Some(banner) = &other.banner {
        band(&banner.text, (field.height() * 0.4).max(1.6 * height), banner.tone);
    }
    frame
}

/// Plain squares in one mesh, since fifteen wells in a skin would cost more than the main one.
fn blocks(c: &Canvas<'_>, view: &GroupView<'_>, other: &OtherWell<'_>, field: Rect, cell: f32) {
    let (game, style) = (other.game, &view.main.play.scene.style);
    let rows = game.rules().visible_rows();
    let gap = if cell >= 6.0 { c.pixel } else { 0.0 };
    let mut mesh = Particles::default();
    let mut fill = |area: Rect, colour: Rgb| {
        let colour = if other.is_out { colour.mix(style.theme.well, 0.65) } else { colour };
        let corners = [area.left_top(), area.right_top(), area.right_bottom(), area.left_bottom()];
        mesh.quad(corners, [solid(colour); 4]);
    };
    let square = |x: i8, y: i8| {
        let top = field.bottom() - f32::from(y + 1) * cell;
        rect(field.left() + f32::from(x) * cell, top, cell - gap, cell - gap)
    };
    for (x, y, block) in
        game.board().blocks().filter(|&(x, y, _)| y < rows && game.opacity(x, y) > 0)
    {
        fill(square(x, y), style.block(block.tile()));
    }
    if let Some(piece) = game.falling() {
        for &(x, y) in piece.cells.iter().filter(|&&(_, y)| y < rows) {
            fill(square(x, y), style.piece(piece.tile));
        }
    }
    let waiting = game.pending_garbage().min(rows as u32) as f32 * cell;
    fill(rect(field.left() - 4.0, field.bottom() - waiting, 2.0, waiting), style.theme.danger());
    mesh.draw(c);
}

/// Those of the main well end at its nearer wall, so that they never cross its piece.
fn flights(c: &Canvas<'_>, flights: &[Flight], main: Rect, others: &[Rect]) {
    let mut particles = Particles::default();
    for flight in flights {
        let centre = |place: Option<usize>| place.map(|index| others[index].center());
        let at_main = |other: Pos2| main.clamp(other);
        let (from, to, colour) = match (centre(flight.from), centre(flight.to)) {
            (Some(from), None) => (from, at_main(from), c.theme.danger()),
            (None, Some(to)) => (at_main(to), to, c.theme.accent),
            (Some(from), Some(to)) => (from, to, c.theme.dim),
            (None, None) => continue,
        };
        let is_own = flight.from.is_none() || flight.to.is_none();
        let size = (4.0 + f32::from(flight.rows.min(8))) * if is_own { 1.5 } else { 0.9 };
        let along = |share: f32| from.lerp(to, share.clamp(0.0, 1.0));
        let head = along(flight.age * 1.4);
        if is_own || !main.contains(head) {
            let tail = along(flight.age * 1.4 - if is_own { 0.45 } else { 0.08 });
            particles.streak(head, tail, size * 0.6, faded(colour, 0.85));
            particles.spot(head, size * 1.6, faded(colour, 1.0));
        }
    }
    particles.draw(c);
}
