//! Many small shapes, drawn as one mesh.

use egui::{Color32, Mesh, Pos2, Vec2};

use crate::canvas::Canvas;

#[derive(Default)]
pub(crate) struct Particles(Mesh);

impl Particles {
    /// The corners go round it.
    pub(crate) fn quad(&mut self, corners: [Pos2; 4], colours: [Color32; 4]) {
        let first = self.0.vertices.len() as u32;
        for (corner, colour) in corners.into_iter().zip(colours) {
            self.0.colored_vertex(corner, colour);
        }
        self.0.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    pub(crate) fn square(&mut self, centre: Pos2, side: f32, angle: f32, colour: Color32) {
        let arm = Vec2::angled(angle) * side * 0.7;
        self.quad([arm, arm.rot90(), -arm, -arm.rot90()].map(|it| centre + it), [colour; 4]);
    }

    /// It fades out from its head to its tail.
    pub(crate) fn streak(&mut self, head: Pos2, tail: Pos2, width: f32, colour: Color32) {
        let side = (tail - head).normalized().rot90() * width / 2.0;
        let clear = Color32::TRANSPARENT;
        self.quad(
            [head - side, head + side, tail + side, tail - side],
            [colour, colour, clear, clear],
        );
    }

    /// A small round light that fades toward its rim.
    pub(crate) fn spot(&mut self, centre: Pos2, radius: f32, colour: Color32) {
        const CORNERS: u32 = 8;
        let middle = self.0.vertices.len() as u32;
        self.0.colored_vertex(centre, colour);
        for corner in 0..CORNERS {
            let direction = Vec2::angled(corner as f32 * std::f32::consts::TAU / CORNERS as f32);
            self.0.colored_vertex(centre + direction * radius, Color32::TRANSPARENT);
            self.0.add_triangle(middle, middle + 1 + corner, middle + 1 + (corner + 1) % CORNERS);
        }
    }

    pub(crate) fn draw(mut self, c: &Canvas<'_>) {
        for vertex in &mut self.0.vertices {
            vertex.pos *= c.unit;
        }
        if !self.0.is_empty() {
            c.painter.add(self.0);
        }
    }
}
