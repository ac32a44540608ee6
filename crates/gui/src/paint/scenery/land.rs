//! The ground, as outlines that lie one before another and slide slowly past.

use egui::{Pos2, Shape, pos2, vec2};
use fourfall_app::{Rgb, Scenery, Terrain, scatter};

use crate::canvas::Canvas;
use crate::colours::{faded, solid};
use crate::paint::particles::Particles;

const LAYERS: u32 = 3;

/// One outline. Its shapes are numbered from a fixed point, so each keeps its form as it slides.
struct Layer {
    /// From 0, the farthest.
    index: u32,
    base: f32,
    slid: f32,
    width: f32,
}

impl Layer {
    /// The left edge and the number of each shape in view, for shapes of this width.
    fn shapes(&self, width: f32) -> impl Iterator<Item = (f32, u32)> {
        let first = (self.slid / width) as u32;
        let numbers = first..first + (self.width / width) as u32 + 3;
        numbers.map(move |it| (it as f32 * width - self.slid, it + 1_000 * self.index))
    }

    /// `rise` is given the distance along the land.
    fn curve(&self, rise: impl Fn(f32) -> f32) -> Vec<Pos2> {
        let along = |x: f32| x + self.slid + 700.0 * self.index as f32;
        self.shapes(14.0).map(|(x, _)| pos2(x, self.base - rise(along(x)))).collect()
    }

    fn hills(&self) -> Vec<Pos2> {
        self.curve(|x| 26.0 * (x / 150.0).sin() + 15.0 * (x / 63.0 + 1.0).sin())
    }

    fn dunes(&self) -> Vec<Pos2> {
        self.curve(|x| {
            34.0 * (x / 130.0 + 0.6 * (x / 130.0).cos()).sin() + 12.0 * (x / 310.0).sin()
        })
    }

    fn sea(&self, seconds: f32) -> Vec<Pos2> {
        let swell = 1.0 + self.index as f32;
        self.curve(|x| 3.0 * swell * (x / (16.0 * swell + 10.0) + seconds * 0.7).sin())
    }

    fn peaks(&self) -> Vec<Pos2> {
        let tallest = 190.0 / (1.0 + self.index as f32);
        let point = |(x, number): (f32, u32)| {
            let share = 0.45 * (number % 2) as f32 + 0.55 * scatter(number, 7);
            pos2(x - 40.0 * scatter(number, 8), self.base + 20.0 - tallest * share)
        };
        self.shapes(84.0).map(point).collect()
    }

    fn pines(&self) -> Vec<Pos2> {
        /// Across the tree, and up it.
        const TREE: [[f32; 2]; 7] = [
            [0.0, 0.0],
            [0.2, 0.42],
            [0.3, 0.44],
            [0.5, 1.0],
            [0.7, 0.44],
            [0.8, 0.42],
            [1.0, 0.0],
        ];
        let width = 34.0 + 16.0 * self.index as f32;
        let mut points = Vec::new();
        for (x, number) in self.shapes(width) {
            let foot = self.base + 16.0 + 18.0 * (number as f32 * 0.37).sin();
            let height = width * (1.3 + 1.2 * scatter(number, 9));
            points.extend(
                TREE[..6].iter().map(|[across, up]| pos2(x + across * width, foot - up * height)),
            );
        }
        points
    }

    fn city(&self, windows: &mut Particles, light: Rgb) -> Vec<Pos2> {
        let width = 46.0 + 16.0 * self.index as f32;
        let mut points = Vec::new();
        for (x, number) in self.shapes(width) {
            let roof = self.base + 30.0 - (190.0 - 40.0 * self.index as f32) * scatter(number, 10);
            points.extend([pos2(x, roof), pos2(x + width, roof)]);
            // The nearest lies under the line of keys, and so stays dark.
            let count = if self.index + 1 < LAYERS { 24 } else { 0 };
            for window in (0..count).filter(|&window| scatter(number, 20 + window) < 0.25) {
                let place =
                    vec2(0.25 + 0.25 * (window % 3) as f32, 0.3 + 0.28 * (window / 3) as f32);
                let at = pos2(x, roof) + place * width;
                windows.square(at, width * 0.06, std::f32::consts::FRAC_PI_4, faded(light, 0.4));
            }
        }
        points
    }

    fn planet(&self) -> Vec<Pos2> {
        let middle = self.width / 2.0;
        let sag = |x: f32| 130.0 * ((x - middle) / middle.max(420.0)).powi(2);
        let base = self.base - 40.0 * self.index as f32;
        (0..=60_u8)
            .map(|step| f32::from(step) / 30.0 * middle)
            .map(|x| pos2(x, base + sag(x)))
            .collect()
    }
}

pub(super) fn draw(c: &Canvas<'_>, scenery: &Scenery, seconds: f32, horizon: f32) {
    let [far, near] = scenery.land;
    for index in 0..LAYERS {
        let layer = Layer {
            index,
            base: horizon + c.window.height() * 0.095 * index as f32,
            slid: seconds * (1.0 + 2.0 * index as f32),
            width: c.window.width(),
        };
        let mut windows = Particles::default();
        let outline = match scenery.terrain {
            Terrain::Hills => layer.hills(),
            Terrain::Dunes => layer.dunes(),
            Terrain::Sea => layer.sea(seconds),
            Terrain::Peaks => layer.peaks(),
            Terrain::Pines => layer.pines(),
            Terrain::City => layer.city(&mut windows, scenery.bright),
            Terrain::Planet => layer.planet(),
        };
        let colour = far.mix(near, index as f32 / (LAYERS - 1) as f32);
        fill_under(c, &outline, colour, colour.mix(near, 0.6));
        windows.draw(c);
    }
}

fn fill_under(c: &Canvas<'_>, outline: &[Pos2], top: Rgb, bottom: Rgb) {
    let floor = c.window.bottom();
    // The shade follows the height on the screen, so that it has no seams.
    let shade = |at: Pos2| solid(top.mix(bottom, (2.5 * at.y / floor - 1.5).clamp(0.0, 1.0)));
    let mut ground = Particles::default();
    for &[left, right] in outline.array_windows() {
        let corners = [left, right, pos2(right.x, floor), pos2(left.x, floor)];
        ground.quad(corners, corners.map(shade));
    }
    ground.draw(c);
    // A mesh has a jagged edge, which a line smooths.
    let edge = outline.iter().map(|&point| point * c.unit).collect();
    c.painter.add(Shape::line(edge, (c.unit * 1.2, solid(top))));
}
