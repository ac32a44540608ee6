//! The buttons of a touch screen: under the well, or at its two sides.

use egui::{Align2, Rangef, Rect, vec2};
use fourfall_app::{PlayView, TouchButton, TouchPad};
use fourfall_engine::Action::{self, *};

use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{cut_bottom, cut_left, cut_right, grid_cell};
use crate::layout::Layout;
use crate::text::Text;

/// At the least scale of a phone, this is still over 44 pixels.
const HEIGHT: f32 = 64.0;
const GAP: f32 = 9.0;

/// Where the buttons go.
#[derive(Clone, Copy)]
pub(super) enum ThumbRoom {
    Under(Rect),
    /// At the left and at the right.
    Beside([Rect; 2]),
}

/// Takes the room that the buttons need from `area`.
pub(super) fn cut_room(c: &Canvas<'_>, area: &mut Rect) -> ThumbRoom {
    if c.narrow {
        let place = cut_bottom(area, 2.0 * HEIGHT + GAP + 10.0, 14.0);
        return ThumbRoom::Under(place.with_max_y(place.bottom() - 10.0).shrink2(vec2(6.0, 0.0)));
    }
    let width = (area.width() * 0.22).min(200.0);
    let bottom = area.bottom() - (area.height() * 0.06).min(60.0);
    let top = bottom - 3.0 * (HEIGHT + 10.0) - 2.0 * GAP;
    let down = top.max(corner_rows(c).max + near_miss(c))..=bottom;
    let sides = [cut_left(area, width, 8.0), cut_right(area, width, 8.0)];
    ThumbRoom::Beside(sides.map(|side| Rect::from_x_y_ranges(side.x_range(), down.clone())))
}

/// Two rows of other buttons have room here, above the play buttons of a phone on its side.
pub(super) fn corner_rows(c: &Canvas<'_>) -> Rangef {
    let top = c.area.top() + 4.0;
    Rangef::new(top, top + 2.0 * c.button_height(32.0) + 4.0)
}

/// How far off a play button a thumb still presses it.
fn near_miss(c: &Canvas<'_>) -> f32 {
    Layout::TOUCH_TOLERANCE / c.unit + 2.0 * c.pixel
}

/// The part of the window where a thumb that is still playing does not land. Whatever follows a
/// game, or comes up over one, keeps its buttons within this.
pub(super) fn clear_of_thumbs(c: &Canvas<'_>) -> Rect {
    if !c.by_touch {
        return c.area;
    }
    let miss = near_miss(c);
    match cut_room(c, &mut c.area.shrink2(c.play_margin())) {
        ThumbRoom::Under(room) => c.area.with_max_y(room.top() - miss),
        ThumbRoom::Beside([left, right]) => {
            c.area.with_min_x(left.right() + miss).with_max_x(right.left() - miss)
        }
    }
}

/// Takes the room that the buttons need from `area`, and draws them there, if there are any.
pub(super) fn draw(c: &mut Canvas<'_>, area: &mut Rect, view: &PlayView<'_>) {
    if let Some(pad) = &view.touch_pad {
        let room = cut_room(c, area);
        draw_in(c, room, pad);
    }
}

pub(super) fn draw_in(c: &mut Canvas<'_>, room: ThumbRoom, pad: &TouchPad) {
    match room {
        ThumbRoom::Under(place) => under(c, place, pad),
        ThumbRoom::Beside([left, right]) => {
            let (moving, turning) = if pad.mirrored { (right, left) } else { (left, right) };
            beside(c, moving, pad, [&[Hold], &[Left, Right], &[SoftDrop]]);
            beside(c, turning, pad, [&[HalfTurn], &[CounterClockwise, Clockwise], &[HardDrop]]);
        }
    }
}

fn under(c: &mut Canvas<'_>, area: Rect, pad: &TouchPad) {
    let area = Rect::from_center_size(area.center(), vec2(area.width().min(480.0), area.height()));
    let [upper, lower] = [0, 1].map(|index| grid_cell(area, [1, 2], GAP, index));
    let [left, right] = [0, 1].map(|index| grid_cell(upper, [2, 1], area.width() * 0.13, index));
    let (moving, turning) = if pad.mirrored { (right, left) } else { (left, right) };
    let mut rest = offered(pad, &[SoftDrop, Hold, HalfTurn, HardDrop]);
    if pad.mirrored {
        rest.reverse();
    }
    row(c, moving, &offered(pad, &[Left, Right]), GAP);
    row(c, turning, &offered(pad, &[CounterClockwise, Clockwise]), GAP);
    let width = (area.width() * 0.26 * rest.len() as f32).min(area.width() * 0.92);
    row(c, Rect::from_center_size(lower.center(), vec2(width, HEIGHT)), &rest, 2.0 * GAP);
}

fn beside(c: &mut Canvas<'_>, area: Rect, pad: &TouchPad, rows: [&[Action]; 3]) {
    for (index, actions) in rows.into_iter().enumerate() {
        let place = grid_cell(area, [1, 3], GAP, index);
        let inset = if actions.len() == 1 { place.width() * 0.18 } else { 0.0 };
        row(c, place.shrink2(vec2(inset, 0.0)), &offered(pad, actions), GAP);
    }
}

/// The buttons for those of `actions` that the mode has.
fn offered(pad: &TouchPad, actions: &[Action]) -> Vec<TouchButton> {
    let mut buttons = Vec::new();
    for &action in actions {
        if let Some(&button) = pad.buttons.iter().find(|button| button.action == action) {
            buttons.push(button);
        }
    }
    buttons
}

fn row(c: &mut Canvas<'_>, area: Rect, buttons: &[TouchButton], gap: f32) {
    for (index, each) in buttons.iter().enumerate() {
        button(c, grid_cell(area, [buttons.len(), 1], gap, index), each);
    }
}

fn button(c: &mut Canvas<'_>, area: Rect, button: &TouchButton) {
    let &TouchButton { action, face, name, is_held } = button;
    // An arrow is set larger than a word.
    let size = match action {
        HalfTurn | Hold => 17.0,
        HardDrop => 18.0,
        _ => 26.0,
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
    c.keep_clear(area, NoticePriority::Vital);
    let area = c.points(area);
    c.layout.touch_buttons.push((action, area));
}
