//! Painting in design units, which scale with the window and land on whole pixels.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Ui, Vec2};
use fourfall_app::{Command, Mouse, Style, Theme, View};

use crate::fit::{Fit, Scale};
use crate::layout::Layout;
use crate::presses::Presses;

/// In egui's points. The buttons that play the game are larger still.
const LEAST_TARGET: f32 = 32.0;

/// How much it matters that a notice leaves something in view.
#[derive(Clone, Copy)]
pub(crate) enum NoticePriority {
    /// Figures, rows and the like.
    Detail,
    /// A well that is played in.
    Well,
    /// Titles, key hints, buttons and instructions.
    Vital,
}

pub(crate) struct Canvas<'a> {
    pub(crate) ui: &'a Ui,
    pub(crate) painter: Painter,
    /// egui's points in a unit.
    pub(crate) unit: f32,
    /// A pixel's size in units.
    pub(crate) pixel: f32,
    pub(crate) window: Rect,
    /// The part of the window that is laid out in.
    pub(crate) area: Rect,
    /// Whether to lay out for an upright phone.
    pub(crate) narrow: bool,
    /// Whether to lay out for a phone on its side.
    pub(crate) short: bool,
    pub(crate) by_touch: bool,
    pub(crate) style: Style,
    pub(crate) theme: Theme,
    /// False while drawing what a dialog covers.
    pub(crate) takes_input: bool,
    /// Whether the home screen's well has been drawn.
    pub(crate) has_demo: bool,
    pub(crate) presses: Presses,
    /// The command of a button that a screen reader has pressed.
    pub(crate) activated: Option<Command>,
    pub(crate) mouse: Vec<Mouse>,
    pub(crate) layout: Layout,
    /// What a notice should not cover.
    pub(crate) kept_clear: Vec<(Rect, NoticePriority)>,
    /// How many areas have been given to egui, which numbers their ids.
    pub(crate) sensed_areas: u32,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(ui: &'a Ui, view: &View<'_>, fit: Fit) -> Self {
        let size = ui.ctx().viewport_rect().size();
        let Scale { unit, area, short } = fit.scale(size);
        Self {
            ui,
            painter: ui.painter().clone(),
            unit,
            pixel: 1.0 / (unit * ui.pixels_per_point()),
            window: Rect::from_min_size(Pos2::ZERO, size / unit),
            area,
            narrow: !short && area.width() < 760.0,
            short,
            by_touch: view.by_touch,
            style: view.style,
            theme: view.style.theme,
            takes_input: true,
            has_demo: false,
            presses: Presses::load(ui.ctx()),
            activated: None,
            mouse: Vec::new(),
            layout: Layout::default(),
            kept_clear: Vec::new(),
            sensed_areas: 0,
        }
    }

    /// Whether to lay out for a phone, either way up.
    pub(crate) fn is_small(&self) -> bool {
        self.narrow || self.short
    }

    /// Whether to show the line of key hints.
    pub(crate) fn shows_keys(&self) -> bool {
        !self.by_touch && !self.short
    }

    /// The height of something to press: this much, or more for a finger.
    pub(crate) fn button_height(&self, height: f32) -> f32 {
        if self.by_touch && self.area.height() > 700.0 {
            height.max(46.0)
        } else {
            height.max(self.least_target())
        }
    }

    /// The least side of anything that a finger presses.
    pub(crate) fn least_target(&self) -> f32 {
        // Snapping its edges can take a pixel off.
        if self.by_touch { LEAST_TARGET / self.unit + self.pixel } else { 0.0 }
    }

    /// Where something small can be pressed: on it, and as far around it as a finger needs.
    pub(crate) fn reach(&self, area: Rect) -> Rect {
        Rect::from_center_size(area.center(), area.size().max(Vec2::splat(self.least_target())))
    }

    /// Around a screen that has a well in play.
    pub(crate) fn play_margin(&self) -> Vec2 {
        if self.is_small() { Vec2::new(6.0, 8.0) } else { Vec2::new(32.0, 14.0) }
    }

    /// Asks a notice to leave an area in view, unless a dialog covers it anyway.
    pub(crate) fn keep_clear(&mut self, area: Rect, worth: NoticePriority) {
        if self.takes_input {
            self.kept_clear.push((area, worth));
        }
    }

    /// The nearest whole number of pixels.
    pub(crate) fn snap(&self, length: f32) -> f32 {
        (length / self.pixel).round() * self.pixel
    }

    /// The nearest whole number of pixels, but at least one.
    pub(crate) fn snap_visible(&self, length: f32) -> f32 {
        self.snap(length).max(self.pixel)
    }

    /// A place in units, as the nearest pixel in egui's points.
    pub(crate) fn point(&self, at: Pos2) -> Pos2 {
        Pos2::new(self.snap(at.x), self.snap(at.y)) * self.unit
    }

    pub(crate) fn points(&self, area: Rect) -> Rect {
        Rect::from_min_max(self.point(area.min), self.point(area.max))
    }

    pub(crate) fn fill(&self, area: Rect, radius: f32, colour: Color32) {
        self.fill_corners(area, [radius; 4], colour);
    }

    /// The radii go clockwise from the top left.
    pub(crate) fn fill_corners(&self, area: Rect, radii: [f32; 4], colour: Color32) {
        let [nw, ne, se, sw] = radii.map(|radius| (radius * self.unit).round() as u8);
        self.painter.rect_filled(self.points(area), egui::CornerRadius { nw, ne, sw, se }, colour);
    }

    pub(crate) fn outline(&self, area: Rect, radius: f32, width: f32, colour: Color32) {
        let stroke = Stroke::new(self.snap_visible(width) * self.unit, colour);
        self.painter.rect_stroke(self.points(area), radius * self.unit, stroke, StrokeKind::Inside);
    }

    /// A convex shape, with its corners clockwise.
    pub(crate) fn polygon(&self, corners: &[Pos2], colour: Color32) {
        let corners = corners.iter().map(|&corner| corner * self.unit).collect();
        self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
    }

    pub(crate) fn line(&self, ends: [Pos2; 2], width: f32, colour: Color32) {
        self.painter.line_segment(ends.map(|end| end * self.unit), (width * self.unit, colour));
    }

    pub(crate) fn ring(&self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(
            centre * self.unit,
            radius * self.unit,
            (width * self.unit, colour),
        );
    }

    pub(crate) fn gradient(&self, area: Rect, top: Color32, bottom: Color32) {
        let area = self.points(area);
        let mut mesh = Mesh::default();
        mesh.colored_vertex(area.left_top(), top);
        mesh.colored_vertex(area.right_top(), top);
        mesh.colored_vertex(area.left_bottom(), bottom);
        mesh.colored_vertex(area.right_bottom(), bottom);
        mesh.indices.extend([0, 1, 2, 1, 3, 2]);
        self.painter.add(mesh);
    }

    /// A soft ellipse of light.
    pub(crate) fn glow(&self, centre: Pos2, radii: Vec2, colour: Color32) {
        const SPOKES: u32 = 40;
        const RINGS: u32 = 8;
        let mut mesh = Mesh::default();
        for ring in 0..=RINGS {
            let distance = ring as f32 / RINGS as f32;
            // Smoothstep, from full at the centre to nothing at the rim.
            let strength = 1.0 - distance * distance * (3.0 - 2.0 * distance);
            for spoke in 0..SPOKES {
                let direction = Vec2::angled(spoke as f32 / SPOKES as f32 * std::f32::consts::TAU);
                let at = centre + direction * radii * distance;
                mesh.colored_vertex(at * self.unit, colour.gamma_multiply(strength));
                if ring < RINGS {
                    let here = ring * SPOKES + spoke;
                    let next = ring * SPOKES + (spoke + 1) % SPOKES;
                    mesh.add_triangle(here, next, here + SPOKES);
                    mesh.add_triangle(next, next + SPOKES, here + SPOKES);
                }
            }
        }
        self.painter.add(mesh);
    }
}
