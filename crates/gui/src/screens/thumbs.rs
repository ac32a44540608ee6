//! The buttons of a touch screen: under the well, or at its two sides.

use egui::{Align2, Rect, vec2};
use fourfall_app::TouchPad;
use fourfall_engine::Action::{self, *};

use super::{cut_bottom, cut_left, cut_right};
use crate::canvas::{Canvas, faded, grid_cell, solid};
use crate::text::Text;

/// At the least scale of a phone, this is still over 44 pixels.
const HEIGHT: f32 = 64.0;
const GAP: f32 = 9.0;

/// Takes the room that the buttons need from `area`, and draws them there.
pub(super) fn draw(c: &mut Canvas<'_>, area: &mut Rect, pad: &TouchPad) {
    if c.narrow {
        let place = cut_bottom(area, 2.0 * HEIGHT + GAP + 10.0, 14.0);
        under(c, place.with_max_y(place.bottom() - 10.0).shrink2(vec2(6.0, 0.0)), pad);
    } else {
        let width = (area.width() * 0.22).min(200.0);
        let mut sides = [cut_left(area, width, 8.0), cut_right(area, width, 8.0)];
        if pad.mirrored {
            sides.reverse();
        }
        beside(c, sides[0], pad, [&[Hold], &[Left, Right], &[SoftDrop]]);
        beside(c, sides[1], pad, [&[HalfTurn], &[CounterClockwise, Clockwise], &[HardDrop]]);
    }
}

fn under(c: &mut Canvas<'_>, area: Rect, pad: &TouchPad) {
    let area = Rect::from_center_size(area.center(), vec2(area.width().min(480.0), area.height()));
    let [upper, lower] = [0, 1].map(|index| grid_cell(area, [1, 2], GAP, index));
    let mut halves = [0, 1].map(|index| grid_cell(upper, [2, 1], area.width() * 0.13, index));
    let mut rest = offered(pad, &[SoftDrop, Hold, HalfTurn, HardDrop]);
    if pad.mirrored {
        halves.reverse();
        rest.reverse();
    }
    row(c, halves[0], &offered(pad, &[Left, Right]), GAP);
    row(c, halves[1], &offered(pad, &[CounterClockwise, Clockwise]), GAP);
    let width = (area.width() * 0.26 * rest.len() as f32).min(area.width() * 0.92);
    row(c, Rect::from_center_size(lower.center(), vec2(width, HEIGHT)), &rest, 2.0 * GAP);
}

fn beside(c: &mut Canvas<'_>, area: Rect, pad: &TouchPad, rows: [&[Action]; 3]) {
    let height = 3.0 * (HEIGHT + 10.0) + 2.0 * GAP;
    let foot = (area.height() * 0.06).min(60.0);
    let area =
        Rect::from_x_y_ranges(area.x_range(), area.bottom() - foot - height..=area.bottom() - foot);
    for (index, actions) in rows.into_iter().enumerate() {
        let place = grid_cell(area, [1, 3], GAP, index);
        let inset = if actions.len() == 1 { place.width() * 0.18 } else { 0.0 };
        row(c, place.shrink2(vec2(inset, 0.0)), &offered(pad, actions), GAP);
    }
}

fn offered(pad: &TouchPad, actions: &[Action]) -> Vec<(Action, bool)> {
    let find = |&action: &Action| pad.buttons.iter().find(|button| button.0 == action).copied();
    actions.iter().filter_map(find).collect()
}

fn row(c: &mut Canvas<'_>, area: Rect, buttons: &[(Action, bool)], gap: f32) {
    for (index, &(action, is_held)) in buttons.iter().enumerate() {
        button(c, grid_cell(area, [buttons.len(), 1], gap, index), action, is_held);
    }
}

fn button(c: &mut Canvas<'_>, area: Rect, action: Action, is_held: bool) {
    let (face, size, name) = match action {
        Left => ("←", 26.0, "Left"),
        Right => ("→", 26.0, "Right"),
        SoftDrop => ("↓", 26.0, "Soft drop"),
        Clockwise => ("↻", 26.0, "Clockwise"),
        CounterClockwise => ("↺", 26.0, "Counter-clockwise"),
        HalfTurn => ("180", 17.0, "Half turn"),
        Hold => ("Hold", 17.0, "Hold"),
        _ => ("Drop", 18.0, "Hard drop"),
    };
    let theme = c.theme;
    let (fill, ink) = match action {
        HardDrop => (theme.card.mix(theme.accent, 0.16), theme.accent),
        _ => (theme.card, theme.text),
    };
    c.fill(area, 16.0, solid(if is_held { fill.mix(ink, 0.25) } else { fill }));
    c.outline(area, 16.0, 1.0, faded(ink, if theme.card == theme.ground { 0.6 } else { 0.12 }));
    Text::new(face, size, ink).semibold().inside(c, Align2::CENTER_CENTER, area.shrink(4.0));
    c.describe(area, name);
    let area = c.points(area);
    c.layout.thumbs.push((action, area));
}
