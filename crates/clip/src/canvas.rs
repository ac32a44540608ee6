//! Shapes and light on a bitmap, in units that are one or two pixels.

use tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, PathBuilder, Pixmap, Point,
    RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use crate::storyboard::Rgb;

pub(crate) const WHITE: Rgb = [255; 3];
pub(crate) const BLACK: Rgb = [0; 3];
/// How far a cubic's handles reach, to draw a quarter of a circle.
const ARC_HANDLE: f32 = 0.5523;

/// `from` with this share, from 0 to 1, of `to`.
pub(crate) fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    [0, 1, 2].map(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share + 0.5) as u8)
}

pub(crate) fn is_light(colour: Rgb) -> bool {
    colour.iter().zip([3, 6, 1]).map(|(&part, weight)| u32::from(part) * weight).sum::<u32>()
        > 1_280
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Area {
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    pub(crate) fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) fn around([x, y]: [f32; 2], width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub(crate) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub(crate) fn centre(self) -> [f32; 2] {
        [self.x + self.width / 2.0, self.y + self.height / 2.0]
    }

    pub(crate) fn shrunk(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }
}

/// It is opaque once its backdrop is painted.
#[derive(Clone)]
pub(crate) struct Canvas {
    pub(crate) pixmap: Pixmap,
    /// Pixels to a unit.
    pub(crate) scale: f32,
}

fn faded([red, green, blue]: Rgb, opacity: f32) -> Color {
    Color::from_rgba8(red, green, blue, (opacity * 255.0).round() as u8)
}

/// The radii go clockwise from the top left.
fn rounded(area: Area, radii: [f32; 4]) -> PathBuilder {
    let (left, top, right, bottom) = (area.x, area.y, area.right(), area.bottom());
    // Each corner, with the directions of the side that leads to it and of the one that leaves it.
    let corners = [
        ([left, top], [0.0, -1.0], [1.0, 0.0]),
        ([right, top], [1.0, 0.0], [0.0, 1.0]),
        ([right, bottom], [0.0, 1.0], [-1.0, 0.0]),
        ([left, bottom], [-1.0, 0.0], [0.0, -1.0]),
    ];
    let mut path = PathBuilder::new();
    for (([x, y], [in_x, in_y], [out_x, out_y]), radius) in corners.into_iter().zip(radii) {
        let radius = radius.min(area.width.min(area.height) / 2.0);
        let handle = radius * (1.0 - ARC_HANDLE);
        if path.is_empty() {
            path.move_to(x - in_x * radius, y - in_y * radius);
        } else {
            path.line_to(x - in_x * radius, y - in_y * radius);
        }
        if radius > 0.0 {
            let (end_x, end_y) = (x + out_x * radius, y + out_y * radius);
            let (first_x, first_y) = (x - in_x * handle, y - in_y * handle);
            path.cubic_to(first_x, first_y, x + out_x * handle, y + out_y * handle, end_x, end_y);
        }
    }
    path.close();
    path
}

fn through(points: &[[f32; 2]]) -> PathBuilder {
    let mut path = PathBuilder::new();
    path.move_to(points[0][0], points[0][1]);
    for &[x, y] in &points[1..] {
        path.line_to(x, y);
    }
    path
}

impl Canvas {
    pub(crate) fn new([width, height]: [f32; 2], scale: f32) -> Self {
        let pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32);
        Self { pixmap: pixmap.expect("a layout is never empty"), scale }
    }

    pub(crate) fn area(&self) -> Area {
        let [width, height] = [self.pixmap.width(), self.pixmap.height()].map(|it| it as f32);
        Area::new(0.0, 0.0, width / self.scale, height / self.scale)
    }

    /// Row by row, each as red, green, blue and an opaque alpha.
    pub(crate) fn pixels(&self) -> &[[u8; 4]] {
        self.pixmap.data().as_chunks().0
    }

    fn transform(&self) -> Transform {
        Transform::from_scale(self.scale, self.scale)
    }

    fn shade(&mut self, path: PathBuilder, shader: Option<Shader<'_>>) {
        if let (Some(path), Some(shader)) = (path.finish(), shader) {
            let paint = Paint { shader, ..Paint::default() };
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.transform(), None);
        }
    }

    fn stroke(&mut self, path: PathBuilder, width: f32, colour: Color) {
        if let Some(path) = path.finish() {
            let paint = Paint { shader: Shader::SolidColor(colour), ..Paint::default() };
            let stroke = Stroke { width, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint, &stroke, self.transform(), None);
        }
    }

    pub(crate) fn fill(&mut self, area: Area, radius: f32, colour: Rgb, opacity: f32) {
        self.fill_corners(area, [radius; 4], colour, opacity);
    }

    pub(crate) fn fill_corners(&mut self, area: Area, radii: [f32; 4], colour: Rgb, opacity: f32) {
        if area.width > 0.0 && area.height > 0.0 {
            self.shade(rounded(area, radii), Some(Shader::SolidColor(faded(colour, opacity))));
        }
    }

    pub(crate) fn polygon(&mut self, points: &[[f32; 2]], colour: Rgb, opacity: f32) {
        self.shade(through(points), Some(Shader::SolidColor(faded(colour, opacity))));
    }

    pub(crate) fn line(&mut self, points: &[[f32; 2]], width: f32, colour: Rgb, opacity: f32) {
        self.stroke(through(points), width, faded(colour, opacity));
    }

    /// The line lies just inside the area.
    pub(crate) fn outline(&mut self, area: Area, radius: f32, width: f32, ink: Rgb, opacity: f32) {
        let path = rounded(area.shrunk(width / 2.0), [(radius - width / 2.0).max(0.0); 4]);
        self.stroke(path, width, faded(ink, opacity));
    }

    /// The area, in a colour that is at its strongest at `from` and has faded away at `to`.
    pub(crate) fn fade(&mut self, area: Area, [from, to]: [[f32; 2]; 2], ink: Rgb, opacity: f32) {
        let stops = [(0.0, opacity), (1.0, 0.0)]
            .map(|(place, opacity)| GradientStop::new(place, faded(ink, opacity)));
        let [from, to] = [from, to].map(|[x, y]| Point::from_xy(x, y));
        let shader =
            LinearGradient::new(from, to, stops.into(), SpreadMode::Pad, Transform::identity());
        self.shade(rounded(area, [0.0; 4]), shader);
    }

    /// An oval of light that fades away toward the area's sides.
    pub(crate) fn glow(&mut self, area: Area, colour: Rgb, opacity: f32) {
        let stops = [(0.0, 1.0), (0.25, 0.8), (0.55, 0.3), (0.8, 0.06), (1.0, 0.0)]
            .map(|(place, strength)| GradientStop::new(place, faded(colour, opacity * strength)));
        let [x, y] = area.centre();
        let oval = Transform::from_row(area.width / 2.0, 0.0, 0.0, area.height / 2.0, x, y);
        let centre = Point::zero();
        let shader = RadialGradient::new(centre, centre, 1.0, stops.into(), SpreadMode::Pad, oval);
        self.shade(rounded(area, [0.0; 4]), shader);
    }
}
