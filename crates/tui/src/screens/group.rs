//! One well in full at the left, and the small wells of a round of many at the right.

use fourfall_app::{GroupView, OtherWell, Relation, Rgb, Tone};
use fourfall_engine::Rules;
use ratatui::layout::Rect;

use super::side;
use super::size::{LEAST_LINES, TooSmall, require_lines};
use crate::canvas::{Canvas, bold, ink};
use crate::celebration;
use crate::colours::true_colour;
use crate::geometry::{centred, cut_bottom, cut_left, cut_top, line};
use crate::text::{elided, padded_around, width_of};

/// The columns and rows of a well that one character can stand for, the finest first.
const SCALES: [[i8; 2]; 4] = [[1, 2], [2, 4], [4, 8], [8, 16]];
/// The bit of each dot of a braille character, by its row from the top and its column.
const BRAILLE_DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
const BRAILLE_BLANK: u32 = 0x2800;

pub(super) fn draw(c: &mut Canvas<'_>, view: &GroupView<'_>) -> Result<(), TooSmall> {
    require_lines(c, LEAST_LINES)?;
    let mut area = centred(c.buffer.area, 4 * c.buffer.area.height, c.buffer.area.height);
    let keys = cut_bottom(&mut area, 1);
    let width = area.width / 2;
    let half = cut_left(&mut area, width);
    let frame = side::draw(c, view.first_to, &view.main, half)?;

    // A replay's bar has the top line.
    cut_top(&mut area, view.main.play.transport.is_some().into());
    let heading = cut_top(&mut area, 1);
    c.centre(heading, elided(&view.heading, heading.width), ink(c.theme.dim));
    c.keep_clear(heading);
    let rules = view.main.play.scene.game.rules();
    let (scale, columns) =
        layout(rules, view.others.len() as u16, area).ok_or(TooSmall::ForTwoWells)?;
    let rows = (view.others.len() as u16).div_ceil(columns);
    if rows * (field_size(rules, scale).1 + 1) < area.height {
        let (log, latest) = (cut_bottom(&mut area, 1), view.attack_log.first());
        c.centre(log, elided(latest.map_or("", String::as_str), log.width), ink(c.theme.text));
    }
    let (width, height) = (area.width / columns, area.height / rows);
    for (index, other) in (0..).zip(&view.others) {
        let (x, y) = (area.x + index % columns * width, area.y + index / columns * height);
        small_well(c, view, other, Rect { x, y, width, height }, scale);
    }
    side::controls(c, &view.main, frame, &view.buttons, keys);
    if !view.buttons.is_empty()
        && let Some(message) = view.message.as_ref()
    {
        side::message(c, message, half);
    }
    celebration::sparks(c, &view.main.play.scene, frame);
    celebration::tint_ground(c, view.main.play.scenery.as_ref());
    Ok(())
}

/// In characters, with no walls.
fn field_size(rules: &Rules, [across, down]: [i8; 2]) -> (u16, u16) {
    let characters = |cells: i8, each: i8| (cells as u16).div_ceil(each as u16);
    (characters(rules.width(), across), characters(rules.visible_rows(), down))
}

/// The finest scale at which they all fit, with their walls and names, and how many to a row.
fn layout(rules: &Rules, count: u16, area: Rect) -> Option<([i8; 2], u16)> {
    SCALES.into_iter().find_map(|scale| {
        let (width, height) = field_size(rules, scale);
        let rows = count.div_ceil((area.width / (width + 2)).max(1));
        (rows * (height + 1) <= area.height).then(|| (scale, count.div_ceil(rows)))
    })
}

fn small_well(
    c: &mut Canvas<'_>,
    view: &GroupView<'_>,
    other: &OtherWell<'_>,
    slot: Rect,
    scale: [i8; 2],
) {
    let theme = c.theme;
    let (width, height) = field_size(other.game.rules(), scale);
    let all = centred(slot, width + 2, height + 1);
    let field = Rect { x: all.x + 1, width, height, ..all };
    c.fill(field, theme.well);
    let relation = other.relation.filter(|_| !other.is_out);
    let (wall, colour) = match (relation, other.team) {
        (Some(Relation::Attacker), _) => ("<", theme.danger()),
        (Some(Relation::Target), _) => (">", theme.accent),
        // Colour alone would not tell a team-mate from a rival.
        (None, Some(team)) if Some(team) == view.main_team => ("+", theme.team(team)),
        (None, team) => ("│", team.map_or(theme.frame, |team| theme.team(team))),
    };
    for y in 0..height {
        let walls = line(all, y);
        c.left(Rect { width: 1, ..walls }, wall, ink(colour));
        c.left(Rect { x: field.right(), width: 1, ..walls }, wall, ink(colour));
        for x in (0..width).filter(|_| !view.main.play.scene.hidden) {
            let corner = (x as i8 * scale[0], (height - 1 - y) as i8 * scale[1]);
            character(c, view, other, corner, scale, Rect { x: field.x + x, width: 1, ..walls });
        }
    }
    let plate = Rect { y: field.bottom(), height: 1, ..slot };
    let style = if other.is_out { ink(theme.dim) } else { bold(theme.text) };
    let fits = width_of(&other.name) < plate.width;
    let name = if fits { other.name.clone() } else { other.short_name() };
    c.centre(plate, elided(&name, plate.width - 1), style);
    let band = |y| Rect { y, height: 1, ..all };
    if let Some(figure) = &other.figure {
        c.centre(band(field.y), elided(figure, all.width), bold(theme.text));
    }
    if let Some(banner) = &other.banner {
        let style = match banner.tone {
            Tone::Good => c.focused(),
            Tone::Bad => bold(theme.text).bg(true_colour(theme.raised)),
        };
        let text = padded_around(&elided(&banner.text, all.width), all.width);
        c.centre(band(field.y + (height / 3).max(1)), text, style);
    }
    if let Some(command) = &other.command {
        c.on_click(all, command);
    }
}

fn colour_at(view: &GroupView<'_>, other: &OtherWell<'_>, x: i8, y: i8) -> Option<Rgb> {
    let style = &view.main.play.scene.style;
    let piece = other.game.falling().filter(|piece| piece.cells.contains(&(x, y)));
    let colour = match piece {
        Some(piece) => style.piece(piece.tile),
        None if other.game.opacity(x, y) == 0 => return None,
        None => style.block(other.game.board().get(x, y)?.tile()),
    };
    Some(if other.is_out { colour.mix(style.theme.well, 0.6) } else { colour })
}

/// Draws the cells from this lower left one on, as two half-blocks or as eight dots.
fn character(
    c: &mut Canvas<'_>,
    view: &GroupView<'_>,
    other: &OtherWell<'_>,
    (x, y): (i8, i8),
    scale: [i8; 2],
    place: Rect,
) {
    let well = c.theme.well;
    if scale == SCALES[0] && !c.ascii && c.has_shades() {
        let [lower, upper] = [y, y + 1].map(|y| colour_at(view, other, x, y).unwrap_or(well));
        return c.left(place, "▀", ink(upper).bg(true_colour(lower)));
    }
    let (mut dots, mut colour) = (0, None);
    for (row, bits) in (0..4).rev().zip(BRAILLE_DOTS) {
        for (column, bit) in (0..2).zip(bits) {
            let found = colour_at(view, other, x + column * scale[0] / 2, y + row * scale[1] / 4);
            dots |= if found.is_some() { bit } else { 0 };
            colour = colour.or(found);
        }
    }
    let Some(colour) = colour else { return };
    let sign = match char::from_u32(BRAILLE_BLANK + dots) {
        Some(braille) if !c.ascii => braille,
        _ if dots.count_ones() > 4 => '#',
        _ => '.',
    };
    c.left(place, sign.to_string(), ink(colour).bg(true_colour(well)));
}
