//! A game alone, or its replay.

use fourfall_app::{Arrangement, Backdrop, CornerButton, Countdown, PlayView};
use fourfall_words::tr;
use ratatui::layout::{Alignment, Margin, Rect};

use super::panel;
use super::size::{LEAST_LINES, TooSmall, require_lines};
use super::transport;
use crate::canvas::{Canvas, bold, ink};
use crate::celebration;
use crate::geometry::{centred, cut_bottom, cut_left, cut_right, cut_top, line};
use crate::text::{padded_around, width_of};
use crate::well::{USUAL_HEIGHT, Well};
use crate::widgets;

const SIDE_WIDTH: u16 = 20;
/// Beside the widest well, at two columns a cell, 80 columns leave this much.
const NARROW_SIDE_WIDTH: u16 = 17;

fn least_lines(c: &Canvas<'_>, view: &PlayView<'_>) -> u16 {
    if !c.ascii {
        return LEAST_LINES;
    }
    // With no half-blocks every row takes a line, and so do the floor and the keys.
    let rules = view.scene.game.rules();
    LEAST_LINES.max((rules.visible_rows() + Well::headroom(rules)) as u16 + 2)
}

pub(super) fn draw(c: &mut Canvas<'_>, view: &PlayView<'_>) -> Result<(), TooSmall> {
    require_lines(c, least_lines(c, view))?;
    let all = c.buffer.area;
    let mut area = all;
    let mut keys = cut_bottom(&mut area, 1);
    let rules = view.scene.game.rules();
    let under = if view.arrangement == Arrangement::Under { 2 } else { 0 };
    let is_crowded = 2 * rules.width() as u16 + 2 + 2 * (SIDE_WIDTH + 2) > area.width;
    let side_width = if is_crowded { NARROW_SIDE_WIDTH } else { SIDE_WIDTH };
    let room = Rect { height: area.height - under, ..area }.inner(Margin::new(side_width + 2, 0));
    let Some(mut well) = Well::fit(c, rules, Well::headroom(rules), room) else {
        return Ok(());
    };
    if view.arrangement == Arrangement::Listed {
        well = well.raised_to(area.y);
    }
    bubbles(c, view, area);
    well.draw(c, &view.scene);
    let frame = well.frame;

    c.title(area.inner(Margin::new(1, 0)), &view.title, bold(c.theme.text));
    match &view.transport {
        Some(controls) => {
            transport::draw(c, controls, keys, transport::at_left_edge(c), (all.width / 3).min(60));
        }
        None => {
            let words = format!("[{}]", tr!(tui_pause));
            let width = width_of(&words);
            let pause = Rect::new(all.right() - width - 1, all.y, width, 1);
            c.left(pause, words, ink(c.theme.dim));
            c.on_click(pause, &view.pause);
            c.keep_clear(pause);
        }
    }

    let column = if well.is_low() { centred(area, side_width, USUAL_HEIGHT) } else { frame };
    let side = |x| Rect { x, width: side_width, height: column.height - 1, ..column };
    let (mut left, mut right) = (side(frame.x - 2 - side_width), side(frame.right() + 2));
    panel::left_column(c, view, &mut left, well.scale);
    match view.arrangement {
        Arrangement::Corners if view.transport.is_none() => corners(c, view, &mut keys),
        Arrangement::Flanked | Arrangement::Corners => {
            panel::readouts_up(c, &mut right, &view.lead_and_right(), Alignment::Left);
        }
        Arrangement::Listed => {
            for figure in view.lead_and_right() {
                panel::readout(c, cut_top(&mut right, 3), figure, Alignment::Left);
            }
        }
        Arrangement::Under => {
            let score = &view.lead;
            c.centre(Rect { y: frame.bottom(), ..frame }, score.value.as_str(), bold(c.theme.text));
            if let Some(pace) = &score.note {
                c.centre(Rect { y: frame.bottom() + 1, ..frame }, pace.as_str(), ink(c.theme.dim));
            }
        }
    }
    panel::queue(c, view, &mut right, well.scale);
    hints_or_presses(c, view, keys);
    countdown(c, view, &well);
    celebration::sparks(c, &view.scene, frame);
    celebration::tint_ground(c, view.scenery.as_ref());
    Ok(())
}

pub(super) fn hints_or_presses(c: &mut Canvas<'_>, view: &PlayView<'_>, keys: Rect) {
    if view.presses.is_empty() {
        return widgets::hints(c, keys, &view.hints, Alignment::Center);
    }
    let width = view.presses.iter().map(|key| width_of(key.face)).max().unwrap_or(0).min(7);
    let mut row = centred(keys, (width + 3) * view.presses.len() as u16, 1);
    for key in &view.presses {
        let style = if key.is_held { c.focused() } else { ink(c.theme.dim) };
        c.left(
            cut_left(&mut row, width + 3),
            format!("[{}]", padded_around(key.face, width)),
            style,
        );
    }
}

/// The drifting backdrop. Each bubble has its own column, start and speed.
fn bubbles(c: &mut Canvas<'_>, view: &PlayView<'_>, area: Rect) {
    if view.scene.style.backdrop != Backdrop::Drift {
        return;
    }
    let tenths = if c.style.motion { view.scene.game.time().as_millis() as u32 / 100 } else { 0 };
    for index in 0..16_u32 {
        let risen = (index * 7 + tenths / (9 + index % 7)) % u32::from(area.height);
        let place = Rect::new(
            (index * 37 % u32::from(area.width)) as u16,
            area.bottom() - 1 - risen as u16,
            1,
            1,
        );
        c.left(place, "∘", ink(c.theme.frame));
    }
}

/// The buttons and the score of [`Arrangement::Corners`], which take both ends of the line of keys.
fn corners(c: &mut Canvas<'_>, view: &PlayView<'_>, keys: &mut Rect) {
    let score = &view.lead;
    let place = cut_right(keys, 12);
    let caption = score.note.clone().unwrap_or_else(|| tr!(tui_score).to_uppercase());
    c.right(Rect::new(place.right() - 23, place.y - 1, 22, 1), caption, ink(c.theme.dim));
    c.right(place.inner(Margin::new(1, 0)), score.value.as_str(), bold(c.theme.accent));
    let corner = cut_left(keys, 12);
    for (rise, CornerButton { button, label_with_state }) in (0..).zip(view.corner.iter().rev()) {
        let place = Rect { x: corner.x + 1, y: corner.y - rise, width: 16, ..corner };
        let style = if button.lit { bold(c.theme.text) } else { ink(c.theme.dim) };
        let key = button.key.as_deref().unwrap_or(" ");
        c.left(place, format!("[{key}] {label_with_state}"), style);
        c.on_click(place, &button.command);
        c.keep_clear(place);
    }
}

pub(super) fn countdown(c: &mut Canvas<'_>, view: &PlayView<'_>, well: &Well) {
    let Some(Countdown { second, .. }) = view.countdown else { return };
    let mut place = centred(well.frame, 7, 3);
    place.y = well.top() + well.frame.height / 4;
    c.fill(place, c.theme.card);
    c.frame(place, ink(c.theme.accent));
    c.centre(line(place, 1), second.to_string(), bold(c.theme.text));
    if !view.own_keys.is_empty() {
        let table = Rect {
            x: place.x - 6,
            y: place.bottom(),
            width: 19,
            height: view.own_keys.len() as u16,
        };
        c.fill(table, c.theme.card);
        widgets::key_table(c, table.inner(Margin::new(1, 0)), &view.own_keys, 1);
    }
}
