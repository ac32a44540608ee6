//! The trail of a drop, the burst of a clear, and an attack on its way across.

use std::f32::consts::{FRAC_PI_2, PI};

use crate::backdrop::scatter;
use crate::canvas::{Area, Canvas, WHITE, mix};
use crate::layout::Grid;
use crate::storyboard::{Cell, Event, EventKind, Look, Well};
use crate::text::{Align, Fonts, Text};
use crate::well::corner_radius;

const TRAIL_MS: f32 = 150.0;
const BEAM_MS: f32 = 240.0;
const LIGHT_MS: f32 = 360.0;
const ATTACK_MS: f32 = 480.0;
const REWARD_MS: f32 = 720.0;
const CONFETTI_MS: f32 = 750.0;
/// The well lights up no more than three times a second.
const BETWEEN_LIGHTS_MS: i32 = 334;

/// From 0 to 1, while an effect of this length lasts.
fn age(passed_ms: i32, length_ms: f32) -> Option<f32> {
    Some(passed_ms as f32 / length_ms).filter(|age| (0.0..1.0).contains(age))
}

/// The same in a few steps. A GIF pays for each change of a wide, soft light.
fn stepped_age(passed_ms: i32, length_ms: f32, steps: f32) -> Option<f32> {
    age(passed_ms, length_ms).map(|age| (age * steps).floor() / steps)
}

fn ease_out(age: f32) -> f32 {
    1.0 - (1.0 - age).powi(3)
}

/// The events that can be in view at this time.
fn recent(well: &Well, ms: i32) -> &[Event] {
    let end = well.events.partition_point(|event| event.ms <= ms);
    let start = well.events.partition_point(|event| event.ms < ms - CONFETTI_MS as i32);
    &well.events[start..end]
}

pub(crate) struct Effects<'a> {
    pub(crate) fonts: &'a Fonts,
    pub(crate) look: &'a Look,
    pub(crate) grid: &'a Grid,
    /// The well that attacks fly to.
    pub(crate) opponent: Option<&'a Grid>,
}

impl Effects<'_> {
    pub(crate) fn paint(&self, c: &mut Canvas, well: &Well, ms: i32) {
        let (mut next_light, mut last_reward) = (i32::MIN, None);
        for event in recent(well, ms) {
            let passed = ms - event.ms;
            match &event.kind {
                EventKind::Drop { cells, rows } => self.trail(c, cells, *rows, passed),
                EventKind::Clear { rows, is_big, reward, attacks } => {
                    let Some(&middle) = rows.get(rows.len() / 2) else { continue };
                    let centre = self.grid.row(middle).centre();
                    if *is_big && event.ms >= next_light {
                        next_light = event.ms + BETWEEN_LIGHTS_MS;
                        self.light(c, centre, passed);
                    }
                    let (reach, pieces) = if *is_big { (130.0, 16) } else { (40.0, 6) };
                    for &y in rows {
                        self.beam(c, y, reach, passed);
                        let seed = (event.ms as u16).wrapping_mul(31).wrapping_add(97 * y as u16);
                        for piece in 0..pieces {
                            self.confetti(c, y, reach, seed.wrapping_add(piece), passed);
                        }
                    }
                    if let (Some(opponent), true) = (self.opponent, attacks) {
                        self.attack(c, centre, opponent, passed);
                    }
                    last_reward = Some((reward, centre, passed));
                }
            }
        }
        if let Some((reward, centre, passed)) = last_reward {
            self.reward(c, reward, centre, passed);
        }
    }

    fn trail(&self, c: &mut Canvas, cells: &[Cell], rows: i8, passed_ms: i32) {
        let Some(age) = stepped_age(passed_ms, TRAIL_MS, 2.0) else { return };
        let length = f32::from(rows.min(8)) * self.grid.cell;
        for cell in cells.iter().filter(|cell| !cell.joins[0]) {
            let top = self.grid.square(cell.x, cell.y);
            let area = Area { y: top.y - length, height: length, ..top };
            c.fade(area, [[top.x, top.y], [top.x, area.y]], cell.colour, 0.3 * (1.0 - age));
        }
    }

    /// A pool of light on the rows, and a halo around the well.
    fn light(&self, c: &mut Canvas, centre: [f32; 2], passed_ms: i32) {
        let Some(age) = stepped_age(passed_ms, LIGHT_MS, 3.0) else { return };
        let (light, frame, strength) = (self.look.colours.light, self.grid.frame(), 1.0 - age);
        let size = frame.width.max(200.0);
        c.glow(Area::around(centre, 1.5 * size, size), mix(light, WHITE, 0.2), 0.42 * strength);
        for (ring, opacity) in (0_u8..).zip([1.0, 0.34, 0.22, 0.13, 0.07, 0.03]) {
            let out = 2.0 * f32::from(ring);
            let radius = corner_radius(self.look) + out;
            c.outline(frame.shrunk(-out), radius, 2.0, light, opacity * strength);
        }
    }

    /// A line of light along a row, which reaches past both walls and thins away.
    fn beam(&self, c: &mut Canvas, y: i8, reach: f32, passed_ms: i32) {
        let Some(age) = age(passed_ms, BEAM_MS) else { return };
        let (row, colours) = (self.grid.row(y), &self.look.colours);
        let width = row.width + 2.0 * reach;
        let height = 2.0 * (row.height * 0.36 * (1.0 - age).powi(2)).ceil();
        let centre = row.centre().map(f32::round);
        let beam = Area::around(centre, width, height);
        for (x, end) in [(beam.x, beam.x), (centre[0], beam.right())] {
            let half = Area { x, width: width / 2.0, ..beam };
            let white_end = [(centre[0] + end) / 2.0, centre[1]];
            c.fade(half, [centre, [end, centre[1]]], colours.light, 0.9);
            c.fade(half, [centre, white_end], WHITE, 1.0);
        }
    }

    /// One small square that is thrown out of a row, and falls as it spins and shrinks.
    fn confetti(&self, c: &mut Canvas, y: i8, reach: f32, seed: u16, passed_ms: i32) {
        let chance = |property| scatter(seed, property);
        let Some(age) = age(passed_ms, CONFETTI_MS * (0.55 + 0.45 * chance(0))) else { return };
        let (row, side) = (self.grid.row(y), 2.0 * chance(1) - 1.0);
        let thrown = side.signum() * (20.0 + 1.2 * reach * chance(2)) * ease_out(age);
        let x = row.centre()[0] + side * row.width / 2.0 + thrown;
        let y = row.centre()[1] - (20.0 + reach) * chance(3) * ease_out(age) + 70.0 * age * age;
        let radius = (3.0 + 3.5 * chance(4)) * (1.0 - age * age);
        let turn = PI * (chance(5) + 2.0 * side * age);
        let corners = [0.0, 1.0, 2.0, 3.0].map(|corner| {
            let (sin, cos) = (turn + corner * FRAC_PI_2).sin_cos();
            [x + radius * cos, y + radius * sin]
        });
        let colours = &self.look.colours.confetti;
        c.polygon(&corners, colours[usize::from(seed) % colours.len()], 1.0);
    }

    /// A comet, in an arc to the other well's meter.
    fn attack(&self, c: &mut Canvas, from: [f32; 2], opponent: &Grid, passed_ms: i32) {
        let Some(age) = age(passed_ms, ATTACK_MS) else { return };
        let to = [opponent.frame().x - 4.0, opponent.row(1).centre()[1]];
        let at = |share: f32| {
            let share = share.max(0.0);
            let [x, y] = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
            [x, y - 520.0 * share * (1.0 - share)]
        };
        let colours = &self.look.colours;
        for part in (0_u8..12).map(f32::from) {
            let (share, strength) = (age - 0.025 * part, 1.0 - part / 12.0);
            c.line(&[at(share), at(share - 0.025)], 8.0 * strength, colours.light, strength);
        }
        c.glow(Area::around(at(age), 40.0, 40.0), colours.light, 0.7);
        c.fill(Area::around(at(age), 11.0, 11.0), 6.0, WHITE, 1.0);
    }

    fn reward(&self, c: &mut Canvas, words: &str, [x, y]: [f32; 2], passed_ms: i32) {
        let Some(age) = age(passed_ms, REWARD_MS) else { return };
        let (y, colours) = (y - 40.0 - 40.0 * ease_out((3.0 * age).min(1.0)), &self.look.colours);
        let text = |colour| Text::bold(words, 28.0, colour).faded(8.0 - 8.0 * age);
        // The outline keeps it legible over the stack.
        for [right, down] in [[-1.5, -1.0], [1.5, -1.0], [-1.5, 2.0], [1.5, 2.0]] {
            self.fonts.draw(c, &text(colours.well), Align::Centre, [x + right, y + down]);
        }
        self.fonts.draw(c, &text(mix(colours.accent, colours.text, 0.5)), Align::Centre, [x, y]);
    }
}
