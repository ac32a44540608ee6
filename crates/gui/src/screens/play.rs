//! A game alone, or its replay.

use egui::{Align2, Pos2, Rect, pos2, vec2};
use fourfall_app::{Arrangement, Backdrop, Button, Countdown, PlayView, StarState, TouchButton};
use fourfall_words::tr;

use super::panel::{Column, FirstReadout};
use super::{stars, touch_pad, transport};
use crate::canvas::{Canvas, NoticePriority};
use crate::colours::{faded, solid};
use crate::geometry::{centred, cut_bottom, cut_top, grid_cell, rect};
use crate::key_hints;
use crate::paint::backdrop;
use crate::paint::well::Well;
use crate::text::Text;
use crate::widgets;

const TOP_BAR_FIGURES: usize = 3;

/// How a screen with a well in play is divided.
pub(super) struct PlayAreas {
    pub(super) area: Rect,
    pub(super) pause: Rect,
    /// For the keys, or a replay's transport.
    pub(super) strip: Rect,
}

impl PlayAreas {
    pub(super) fn new(c: &Canvas<'_>, view: &PlayView<'_>) -> Self {
        let margin = c.play_margin();
        let mut area = c.area.shrink2(margin);
        let side = if c.by_touch { (45.0 / c.unit).max(40.0) } else { 40.0 };
        let pause =
            Align2::RIGHT_TOP.anchor_size(area.right_top() + vec2(-2.0, 2.0), vec2(side, side));
        let strip = if view.transport.is_some() {
            let height = if c.narrow {
                30.0 + 2.0 * c.button_height(32.0)
            } else {
                26.0 + c.button_height(36.0)
            };
            cut_bottom(&mut area, height, margin.y + 2.0)
        } else if c.shows_keys() || !view.presses.is_empty() && view.touch_pad.is_none() {
            cut_bottom(&mut area, 24.0, margin.y + 2.0)
        } else {
            area.with_min_y(area.bottom())
        };
        Self { area, pause, strip }
    }
}

/// A replay's transport, or else the keys and the pause button.
pub(super) fn controls(c: &mut Canvas<'_>, view: &PlayView<'_>, strip: Rect, pause: Rect) {
    if let Some(controls) = &view.transport {
        transport::draw(c, strip, controls);
    } else {
        if view.presses.is_empty() {
            key_hints::line(c, strip, &view.hints, Align2::CENTER_CENTER);
        } else if strip.height() > 0.0 {
            presses(c, &view.presses, strip);
        }
        widgets::pause_button(c, pause, &view.pause);
    }
}

fn presses(c: &Canvas<'_>, keys: &[TouchButton], strip: Rect) {
    let row = centred(strip, 58.0 * keys.len() as f32).expand2(vec2(0.0, 4.0));
    for (index, key) in keys.iter().enumerate() {
        let (cap, theme) = (grid_cell(row, [keys.len(), 1], 6.0, index), c.theme);
        let (fill, ink) =
            if key.is_held { (theme.accent, theme.on_accent) } else { (theme.card, theme.dim) };
        c.fill(cap, 7.0, solid(fill));
        Text::new(key.face, 15.0, ink).bold().inside(c, Align2::CENTER_CENTER, cap.shrink(3.0));
    }
}

pub(super) fn draw(c: &mut Canvas<'_>, view: &PlayView<'_>) {
    // Only a wide window has room for a sun or a moon beyond the right column.
    let has_room = c.area.width() > 1_100.0 && view.scene.game.rules().width() <= 12 && !c.by_touch;
    let disc = has_room.then(|| c.area.lerp_inside(vec2(0.89, 0.42)));
    backdrop::draw_behind_game(c, view.scenery.as_ref(), view.scene.game.time(), disc);
    let PlayAreas { mut area, pause, strip } = PlayAreas::new(c, view);
    touch_pad::draw(c, &mut area, view);
    let lead = &view.lead;
    let top_bar = c.narrow.then(|| {
        cut_top(&mut area, if lead.note.is_some() { 56.0 } else { 44.0 }, 2.0)
            .with_max_x(pause.left() - 8.0)
    });
    let under = (view.arrangement == Arrangement::Under).then(|| cut_bottom(&mut area, 48.0, 6.0));

    let (side, gap) = if c.narrow {
        (52.0, 5.0)
    } else if c.short {
        (84.0, 10.0)
    } else {
        (150.0, 24.0)
    };
    let anchor = if view.arrangement == Arrangement::Listed {
        Align2::CENTER_TOP
    } else {
        Align2::CENTER_CENTER
    };
    let well = Well::fit(c, view.scene.game.rules(), area.shrink2(vec2(side + gap, 0.0)), anchor);
    if c.style.backdrop == Backdrop::Logo {
        backdrop::logo_behind(c, well.frame.expand(gap * 0.5));
    }
    well.draw(c, &view.scene);
    if view.transport.is_none() {
        c.steer_by_pointer(well.field, well.cell, well.frame.expand2(vec2(side + gap, 0.0)));
    }

    let widest = if c.is_small() { 110.0 } else { 142.0 };
    let width = (well.frame.left() - gap - area.left()).min(widest);
    let column = |x, anchor| {
        let mut place = Rect::from_x_y_ranges(x..=x + width, well.side_span(area));
        if view.transport.is_none() && place.intersects(pause) {
            place.min.y = pause.bottom();
        }
        Column::new(place, anchor, well.side_cell(area))
    };
    let mut left = column(well.frame.left() - gap - width, Align2::RIGHT_TOP);
    let mut right = column(well.frame.right() + gap, Align2::LEFT_TOP);
    sides(c, view, &mut left, &mut right, top_bar);

    if let Some(under) = under {
        let score = Text::new(&lead.value, 40.0, c.theme.text).bold();
        let score = score.draw(
            c,
            Align2::CENTER_CENTER,
            pos2(under.center().x, well.frame.bottom() + 32.0),
        );
        if let Some(pace) = &lead.note {
            Text::new(pace, 14.0, c.theme.dim).draw(
                c,
                Align2::LEFT_CENTER,
                score.right_center() + vec2(14.0, 4.0),
            );
        }
    }
    if view.corner.is_empty() {
        controls(c, view, strip, pause);
    } else {
        corners(c, view, strip, well.frame);
        widgets::pause_button(c, pause, &view.pause);
    }
    if !c.narrow || view.arrangement == Arrangement::Under {
        let title = Text::new(&view.title, 18.0, c.theme.text)
            .bold()
            .fit((well.frame.left() - c.area.left()).max(200.0) - 40.0);
        let title = title.draw(
            c,
            Align2::LEFT_CENTER,
            pos2(c.area.left() + c.play_margin().x.max(12.0), pause.center().y - 2.0),
        );
        c.keep_clear(title, NoticePriority::Vital);
        let room = Rect::from_x_y_ranges(
            title.left()..=well.frame.left() - 2.0 * gap - width,
            title.bottom() + 4.0..=area.bottom(),
        );
        under_title(c, view, room);
    }

    countdown(c, view, &well);
}

/// The scenery's name, and a stage's goals. With little room, a stage has only its stars.
fn under_title(c: &mut Canvas<'_>, view: &PlayView<'_>, mut room: Rect) {
    if room.width() < 170.0 || c.short && view.touch_pad.is_some() {
        return stars_won(c, view, room.min + vec2(28.0, 12.0));
    }
    if let Some(scenery) = &view.scenery {
        let line = cut_top(&mut room, 18.0, 0.0);
        Text::new((scenery.current.name)(), 13.0, c.theme.dim).inside(c, Align2::LEFT_TOP, line);
    }
    let list = Rect::from_min_size(room.min + vec2(0.0, 12.0), vec2(room.width().min(280.0), 96.0));
    stars::goals(c, &view.stars, list, 14.0);
}

fn stars_won(c: &Canvas<'_>, view: &PlayView<'_>, centre: Pos2) {
    stars::row(c, centre, 9.0, view.stars.iter().map(|row| row.state == StarState::Won));
}

fn sides(
    c: &mut Canvas<'_>,
    view: &PlayView<'_>,
    left: &mut Column,
    right: &mut Column,
    top_bar: Option<Rect>,
) {
    left.hold(c, view);
    left.counts(c, view);
    let mut left_figures: Vec<_> = view.left.iter().collect();
    let mut right_figures = view.lead_and_right();
    // These arrangements draw the score elsewhere.
    if view.arrangement == Arrangement::Under || !view.corner.is_empty() {
        right_figures.clear();
    }
    if let Some(bar) = top_bar {
        // The lead and the next two go above the well, and the rest stay beside it.
        let mut above = Vec::new();
        if !right_figures.is_empty() {
            above.push(right_figures.remove(0));
        }
        for side in [&mut left_figures, &mut right_figures] {
            while above.len() < TOP_BAR_FIGURES && !side.is_empty() {
                above.push(side.remove(0));
            }
        }
        if above.len() < TOP_BAR_FIGURES {
            stars_won(
                c,
                view,
                grid_cell(bar, [TOP_BAR_FIGURES, 1], 10.0, TOP_BAR_FIGURES - 1).center(),
            );
        }
        for (index, readout) in above.into_iter().enumerate() {
            let area =
                grid_cell(bar.with_min_x(bar.left() + 8.0), [TOP_BAR_FIGURES, 1], 10.0, index);
            Column::in_bar(area).readouts_down(c, &[readout]);
        }
    }
    if view.arrangement == Arrangement::Listed {
        right.readouts_down(c, &right_figures);
        right.queue(c, view, 0);
    } else {
        right.queue(c, view, right_figures.len());
        // Where there is a top bar, the lead has gone there.
        let first = if top_bar.is_some() { FirstReadout::Same } else { FirstReadout::Larger };
        right.readouts_up(c, &right_figures, first);
    }
    left.readouts_up(c, &left_figures, FirstReadout::Same);
    if let Some(callout) = &view.callout {
        left.widened_to(c.area.left() + c.play_margin().x).callout(c, callout);
    }
}

/// The buttons and the score of [`Arrangement::Corners`].
fn corners(c: &mut Canvas<'_>, view: &PlayView<'_>, strip: Rect, well: Rect) {
    let room = well.left() - strip.left() - 16.0;
    let (buttons, score_top) = if c.narrow {
        (strip.with_max_x(strip.left() + 232.0).expand2(vec2(0.0, 3.0)), strip.top() - 6.0)
    } else {
        (rect(strip.left(), well.bottom() - 64.0, room.min(280.0), 64.0), well.bottom() - 64.0)
    };
    for (index, corner) in view.corner.iter().enumerate() {
        corner_button(c, grid_cell(buttons, [view.corner.len(), 1], 6.0, index), &corner.button);
    }
    let score = &view.lead;
    let area = Rect::from_x_y_ranges(
        buttons.right().max(strip.right() - room.max(130.0))..=strip.right(),
        score_top..=buttons.bottom(),
    );
    let size = if c.narrow { 26.0 } else { 44.0 };
    Text::new(&score.value, size, c.theme.accent).bold().inside(c, Align2::RIGHT_BOTTOM, area);
    if !c.narrow {
        Text::caption(score.note.as_deref().unwrap_or(score.label), 12.0, c.theme.dim).inside(
            c,
            Align2::RIGHT_TOP,
            area.translate(vec2(0.0, -6.0)),
        );
        key_hints::line(c, strip, &view.hints, Align2::CENTER_CENTER);
    }
}

fn corner_button(c: &mut Canvas<'_>, area: Rect, button: &Button) {
    let hovered = c.clickable(area, &button.label, &button.command);
    c.keep_clear(area, NoticePriority::Vital);
    let ink = if button.lit { c.theme.text } else { c.theme.dim };
    c.fill(area, 6.0, solid(if hovered { c.theme.raised } else { c.theme.card }));
    c.outline(area, 6.0, 2.0, faded(c.theme.frame, if button.lit { 1.0 } else { 0.25 }));
    let mut inner = area.shrink2(vec2(4.0, area.height() * 0.12));
    if !c.narrow
        && let Some(key) = &button.key
    {
        Text::new(key, 22.0, ink).bold().inside(
            c,
            Align2::CENTER_CENTER,
            cut_top(&mut inner, 30.0, 0.0),
        );
    }
    Text::new(&button.label, 12.0, ink).inside(c, Align2::CENTER_CENTER, inner);
}

pub(super) fn countdown(c: &mut Canvas<'_>, view: &PlayView<'_>, well: &Well) {
    let Some(Countdown { second, elapsed }) = view.countdown else { return };
    c.describe(well.field, &tr!(gui_countdown, seconds = second));
    let centre = well.field.center() - vec2(0.0, well.field.height() * 0.16);
    let size = (well.cell * 2.1).min(well.field.size().min_elem() * 0.42);
    let disc = Rect::from_center_size(centre, vec2(size, size) * 2.0);
    c.fill(disc, size, faded(c.theme.well, 0.85));
    c.outline(
        disc,
        size,
        3.0,
        faded(c.theme.accent, if c.style.motion { 1.0 - 0.8 * elapsed } else { 1.0 }),
    );
    Text::new(&second.to_string(), size * 1.2, c.theme.text).bold().draw(
        c,
        Align2::CENTER_CENTER,
        centre,
    );
    if !view.own_keys.is_empty() {
        let rows = view.own_keys.len() as f32;
        let size = vec2(
            (well.field.width() - 12.0).clamp(well.frame.width().min(200.0), 260.0),
            (well.frame.bottom() - disc.bottom() - 14.0)
                .clamp(21.0 * rows + 16.0, 26.0 * rows + 16.0),
        );
        // The table goes under the well and the player's name if the well is too small for it.
        let (inside, under) = (disc.bottom() + 14.0, well.frame.bottom() + 30.0);
        let goes_under = inside + size.y > under - 26.0 && under + size.y < c.area.bottom();
        let top = if goes_under { under } else { inside.min(c.area.bottom() - size.y) };
        let area = Align2::CENTER_TOP.anchor_size(pos2(centre.x, top), size);
        c.fill(area, widgets::RADIUS, faded(c.theme.card, 0.94));
        key_hints::table(c, area.shrink2(vec2(14.0, 8.0)), &view.own_keys, 1);
    }
}
