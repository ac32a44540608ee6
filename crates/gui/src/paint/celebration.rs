//! Light and particles around a well. Each is a function of its age, and none lies over the piece.

use std::f32::consts::{PI, TAU};

use egui::{Pos2, Rect, Shadow, Vec2, pos2, vec2};
use fourfall_app::{Burst, Celebration, Cheer, Rgb, Scene, scatter};
use fourfall_engine::{Cells, Piece};

use super::blocks::square;
use super::particles::Particles;
use crate::canvas::Canvas;
use crate::colours::faded;

/// Where a well's cells lie.
#[derive(Clone, Copy)]
pub(crate) struct WellArea {
    pub(crate) field: Rect,
    pub(crate) frame: Rect,
    pub(crate) cell: f32,
}

fn is_full(scene: &Scene<'_>) -> bool {
    scene.style.celebration == Celebration::Full
}

/// Fast at first, and slowing to rest at 1.
fn eased(age: f32) -> f32 {
    1.0 - (1.0 - age.min(1.0)).powi(3)
}

/// It rises quickly from 0 to 1, and dies away.
fn swell(age: f32) -> f32 {
    (age * 12.0).min(1.0) * (1.0 - age).max(0.0).powi(2)
}

fn any_colour(scene: &Scene<'_>, particle: u32) -> Rgb {
    scene.style.confetti(scatter(particle, 0))
}

fn light_of(scene: &Scene<'_>, burst: Burst) -> Rgb {
    let theme = &scene.style.theme;
    if burst.is_spin { theme.piece(Piece::T) } else { theme.accent }
}

/// How far the well has been pushed down, in cells.
pub(super) fn give(scene: &Scene<'_>) -> f32 {
    let push = |&(cheer, age): &(Cheer, f32)| match cheer {
        Cheer::Impact(_, _, rows @ 1..) => (0.08 + 0.005 * f32::from(rows)) * swell(age),
        Cheer::Clear(burst) => 0.03 * f32::from(burst.power) * swell(age * 2.5),
        Cheer::Raised(rows) => -0.06 * rows.min(5) as f32 * swell(age),
        Cheer::KnockOut => 0.6 * swell(age * 2.0),
        _ => 0.0,
    };
    if is_full(scene) { scene.cheers.iter().map(push).sum::<f32>().clamp(-0.3, 0.45) } else { 0.0 }
}

/// Pieces of paper that fall through an area.
pub(crate) fn confetti(c: &Canvas<'_>, scene: &Scene<'_>, area: Rect, age: f32) {
    let mut particles = Particles::default();
    for index in 0..if is_full(scene) { 170 } else { 50 } {
        let fallen = age * (0.9 + 0.9 * scatter(index, 1)) - 0.45 * scatter(index, 2);
        let sway = (age * 9.0 + index as f32).sin() * 0.015;
        let at = area.lerp_inside(vec2(scatter(index, 3) + sway, fallen));
        let colour = faded(any_colour(scene, index), (4.0 * (1.0 - age)).min(fallen * 20.0));
        particles.square(
            at,
            4.0 + 6.0 * scatter(index, 4),
            age * 14.0 * (scatter(index, 5) - 0.5),
            colour,
        );
    }
    particles.draw(c);
}

impl WellArea {
    fn centre_of(&self, x: i8, y: i8) -> Pos2 {
        square(self.field.left_bottom(), self.cell, x, y).center()
    }

    /// The colour of the light round the frame, and its strength from 0 to 1.
    fn halo(scene: &Scene<'_>) -> (Rgb, f32) {
        let theme = &scene.style.theme;
        let breath =
            if scene.style.motion { (scene.game.time().as_secs_f32() * PI).sin() } else { 0.0 };
        let mut strongest = (theme.danger(), scene.danger * (0.65 + 0.15 * breath));
        for &(cheer, age) in &scene.cheers {
            let light = match cheer {
                Cheer::Clear(burst) if burst.is_lit && burst.power > 1 => {
                    (light_of(scene, burst), swell(age) * f32::from(burst.power) / 4.0)
                }
                Cheer::AllClear | Cheer::NewLevel => (theme.accent, swell(age) * 1.2),
                Cheer::KnockOut => (theme.danger(), swell(age) * 1.4),
                _ => continue,
            };
            if light.1 > strongest.1 {
                strongest = light;
            }
        }
        (strongest.0, strongest.1.min(1.0))
    }

    pub(super) fn behind_well(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        for &(_, age) in scene.cheers.iter().filter(|(cheer, _)| *cheer == Cheer::AllClear) {
            if is_full(scene) {
                self.rays(c, scene, age);
            }
            confetti(c, scene, self.frame.expand2(vec2(self.cell * 12.0, self.cell)), age);
        }
        let (colour, strength) = Self::halo(scene);
        if strength > 0.0 {
            let blur = (self.cell * 1.4 * c.unit) as u8;
            let shadow =
                Shadow { offset: [0; 2], blur, spread: 2, color: faded(colour, 0.75 * strength) };
            c.painter.add(shadow.as_shape(c.points(self.frame), self.cell * 0.4 * c.unit));
        }
    }

    fn rays(&self, c: &Canvas<'_>, scene: &Scene<'_>, age: f32) {
        let (centre, mut rays) = (self.field.center(), Particles::default());
        let (ink, clear) =
            (faded(scene.style.theme.accent, 0.55 * swell(age)), faded(Rgb::BLACK, 0.0));
        for ray in 0..14_u8 {
            let angle = f32::from(ray) / 14.0 * TAU + age * 0.5;
            let end = |turn: f32| {
                centre + Vec2::angled(angle + turn) * self.cell * 26.0 * eased(age * 2.0)
            };
            rays.quad([centre, end(-0.1), end(0.0), end(0.1)], [ink, clear, clear, clear]);
        }
        rays.draw(c);
    }

    pub(super) fn behind_stack(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        let (theme, clear) = (&scene.style.theme, faded(Rgb::BLACK, 0.0));
        let (colour, strength) = Self::halo(scene);
        if strength > 0.0 {
            c.outline(self.frame, self.cell * 0.4, self.cell * 0.08, faded(colour, 1.3 * strength));
        }
        if scene.danger > 0.0 {
            let top = self.field.with_max_y(self.field.top() + self.field.height() * 0.3);
            c.gradient(top, faded(theme.danger(), 0.16 * scene.danger), clear);
        }
        for &(cheer, age) in scene.cheers.iter().filter(|_| is_full(scene)) {
            if let Cheer::Clear(burst @ Burst { is_lit: true, .. }) = cheer {
                self.beams(c, scene, burst, age);
            }
        }
        for &(_, age) in scene.cheers.iter().filter(|(cheer, _)| *cheer == Cheer::NewLevel) {
            let front = self.field.bottom() - self.field.height() * eased(age);
            let band = self
                .field
                .with_min_y(front)
                .with_max_y(self.field.bottom().min(front + 5.0 * self.cell));
            c.gradient(band, faded(theme.accent, 0.4 * (1.0 - age)), clear);
        }
    }

    pub(super) fn before_stack(&self, c: &Canvas<'_>, scene: &Scene<'_>) {
        let mut particles = Particles::default();
        for &(cheer, age) in &scene.cheers {
            match cheer {
                Cheer::Impact(tile, cells, rows) => {
                    self.dust(&mut particles, scene.style.piece(tile), &cells, rows, age);
                }
                Cheer::Spin(tile, cells) => {
                    self.swirl(&mut particles, scene.style.piece(tile), &cells, age);
                }
                Cheer::Clear(burst) => self.shards(&mut particles, scene, burst, age),
                Cheer::KnockOut => self.wreck(&mut particles, scene, age),
                Cheer::AllClear | Cheer::NewLevel | Cheer::Sent(_) | Cheer::Raised(_) => {}
            }
        }
        particles.draw(c);
    }

    /// A few sparks from each cell, which go higher after a longer drop.
    fn dust(&self, particles: &mut Particles, colour: Rgb, cells: &Cells, rows: i8, age: f32) {
        let ink = faded(colour.mix(Rgb::WHITE, 0.5), 1.0 - age);
        for (index, &(x, y)) in (0..).zip(cells.iter().cycle().take(if rows > 0 { 8 } else { 4 })) {
            let spark = index + 8 * u32::from(x.unsigned_abs());
            let rise = (0.4 + 0.08 * f32::from(rows)) * scatter(spark, 1) * eased(age);
            let offset = vec2((scatter(spark, 2) - 0.5) * (1.0 + age), -0.5 - rise);
            particles.spot(self.centre_of(x, y) + offset * self.cell, self.cell * 0.13, ink);
        }
    }

    fn swirl(&self, particles: &mut Particles, colour: Rgb, cells: &Cells, age: f32) {
        let sum =
            cells.iter().fold(Vec2::ZERO, |sum, &(x, y)| sum + self.centre_of(x, y).to_vec2());
        let centre = (sum / cells.len() as f32).to_pos2();
        let ink = faded(colour.mix(Rgb::WHITE, 0.4), 1.0 - age);
        for arm in 0..10_u8 {
            let at = |lag: f32| {
                let angle = f32::from(arm) / 10.0 * TAU + 2.5 * eased(age) - lag;
                centre + Vec2::angled(angle) * self.cell * (1.0 + 2.2 * eased(age) - lag)
            };
            particles.streak(at(0.0), at(0.45), self.cell * 0.16, ink);
        }
    }

    /// A line of light along each row, which reaches far out of the well for a big clear.
    fn beams(&self, c: &Canvas<'_>, scene: &Scene<'_>, burst: Burst, age: f32) {
        let mut particles = Particles::default();
        let (light, power) = (light_of(scene, burst), f32::from(burst.power));
        let strength = swell(age * 1.3);
        let reach = self.field.width() / 2.0 + self.cell * 1.8 * (power - 1.0) * eased(age * 2.5);
        for y in burst.rows.iter() {
            let middle = pos2(self.field.center().x, self.centre_of(0, y).y);
            for side in [-1.0, 1.0] {
                let end = middle + vec2(side * reach, 0.0);
                particles.streak(middle, end, self.cell * 0.3, faded(light, strength));
                particles.streak(
                    middle,
                    middle.lerp(end, 0.5),
                    self.cell * 0.3,
                    faded(Rgb::WHITE, strength),
                );
            }
        }
        if let Some(y) = burst
            .rows
            .iter()
            .nth(burst.rows.count() as usize / 2)
            .filter(|_| burst.power >= Burst::BIG)
        {
            let centre = pos2(self.field.center().x, self.centre_of(0, y).y);
            c.glow(centre, vec2(reach, self.cell * 7.0), faded(light, 0.3 * strength));
        }
        particles.draw(c);
    }

    /// The cleared rows, flying apart to both sides.
    fn shards(&self, particles: &mut Particles, scene: &Scene<'_>, burst: Burst, age: f32) {
        let power = f32::from(burst.power);
        let in_all = if is_full(scene) {
            6 + 20 * u32::from(burst.power)
        } else {
            4 + 5 * u32::from(burst.power)
        };
        for (index, y) in (0..in_all).zip(Vec::from_iter(burst.rows.iter()).into_iter().cycle()) {
            let shard = burst.seed.wrapping_add(index);
            let across = 2.0 * scatter(shard, 1) - 1.0;
            let start = pos2(
                self.field.center().x + across * self.field.width() / 2.0,
                self.centre_of(0, y).y,
            );
            let speed = (1.5 + 2.2 * power) * (0.25 + 0.75 * scatter(shard, 2));
            let flight =
                vec2(across.signum(), 0.25 - 0.85 * scatter(shard, 3)) * speed * eased(age);
            let at = start + (flight + vec2(0.0, 2.5 * age * age)) * self.cell;
            let side = self.cell * (0.12 + 0.24 * scatter(shard, 4)) * (1.0 - 0.5 * age);
            let colour = faded(any_colour(scene, shard), 1.8 * (1.0 - age));
            particles.square(at, side, 8.0 * age * across + scatter(shard, 5), colour);
        }
    }

    /// A copy of the stack is thrown up and falls away.
    fn wreck(&self, particles: &mut Particles, scene: &Scene<'_>, age: f32) {
        let every = if is_full(scene) { 1 } else { 4 };
        for (index, (x, y, block)) in (0..).zip(scene.game.board().blocks()).step_by(every) {
            let start = self.centre_of(x, y);
            let outward =
                (start.x - self.field.center().x) / self.cell + 4.0 * (scatter(index, 1) - 0.5);
            let flight = vec2(
                1.6 * outward * eased(age),
                26.0 * age * age - (6.0 + 12.0 * scatter(index, 2)) * age,
            );
            let colour = faded(scene.style.block(block.tile()), 2.0 * (1.0 - age));
            particles.square(
                start + flight * self.cell,
                self.cell * 0.7 * (1.0 - 0.6 * age),
                age * 2.0 * outward,
                colour,
            );
        }
    }

    /// Draws this well's attacks on their way to the foot of the other.
    pub(crate) fn attacks(&self, c: &Canvas<'_>, scene: &Scene<'_>, target: &Self) {
        // They keep between the wells, so that they cross neither piece.
        let [from, to] = if self.frame.left() < target.frame.left() {
            [self.frame.right_center(), target.frame.left_center()]
        } else {
            [self.frame.left_center(), target.frame.right_center()]
        };
        let to = to + vec2(0.0, target.field.height() * 0.4);
        let colour = scene.style.theme.accent;
        let mut particles = Particles::default();
        for &(cheer, age) in &scene.cheers {
            let Cheer::Sent(rows) = cheer else { continue };
            let size = self.cell.max(target.cell) * (0.35 + 0.07 * rows.min(8) as f32);
            let path = |share: f32| {
                let share = share.clamp(0.0, 1.0);
                from.lerp(to, share) - vec2(0.0, self.field.height() * 0.22 * (share * PI).sin())
            };
            for step in 0..16_u8 {
                let lag = f32::from(step) / 16.0;
                let at = path(age * 1.3 - 0.3 * lag);
                particles.spot(at, size * (2.0 - 1.4 * lag), faded(colour, 0.5 * (1.0 - lag)));
            }
            particles.spot(path(age * 1.3), size, faded(Rgb::WHITE, 1.0));
        }
        particles.draw(c);
    }
}
