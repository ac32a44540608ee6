//! A star with five points.

use egui::{Color32, Pos2, Shape, Stroke, Vec2};

use super::particles::Particles;
use crate::canvas::Canvas;

/// The colour must be opaque, since its edge is drawn over it.
pub(crate) fn draw(c: &Canvas<'_>, centre: Pos2, radius: f32, colour: Color32) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.47 };
        centre + Vec2::angled((f32::from(index) - 2.5) * std::f32::consts::TAU / 10.0) * reach
    };
    let mut body = Particles::default();
    for point in [2, 4, 6, 8, 10] {
        body.quad([centre, corner(point - 1), corner(point), corner(point + 1)], [colour; 4]);
    }
    body.draw(c);
    let edge = (0..10).map(|index| corner(index) * c.unit).collect();
    c.painter.add(Shape::closed_line(edge, Stroke::new(c.unit, colour)));
}
