//! Setting text.

use std::sync::Arc;

use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Galley, Pos2, Rect, Vec2};
use fourfall_app::Rgb;
use fourfall_words::is_unspaced;

use crate::canvas::Canvas;
use crate::colours::solid;
use crate::fonts::Weight;

fn floor_to_half(size: f32) -> f32 {
    (2.0 * size).floor() / 2.0
}

/// What becomes of a line that is too wide even at the least size.
#[derive(Clone, Copy)]
enum Overflow {
    Shrinks,
    Elides,
    /// Between its words. A single word shrinks.
    Breaks(Align),
}

/// A piece of text, and how to set it.
#[derive(Clone)]
pub(crate) struct Text {
    words: String,
    size: f32,
    weight: Weight,
    colour: Color32,
    /// Between letters, as a share of the size.
    spacing: f32,
    widest: f32,
    /// How its lines are aligned, if it wraps.
    wraps: Option<Align>,
    overflow: Overflow,
}

impl Text {
    pub(crate) fn new(words: &str, size: f32, colour: Rgb) -> Self {
        Self {
            words: words.into(),
            size,
            weight: Weight::Medium,
            colour: solid(colour),
            spacing: 0.0,
            widest: f32::INFINITY,
            wraps: None,
            overflow: Overflow::Shrinks,
        }
    }

    /// A small heading in spaced capitals.
    pub(crate) fn caption(words: &str, size: f32, colour: Rgb) -> Self {
        Self { spacing: 0.12, ..Self::new(&words.to_uppercase(), size, colour).semibold() }
    }

    pub(crate) fn semibold(self) -> Self {
        Self { weight: Weight::Semibold, ..self }
    }

    pub(crate) fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub(crate) fn faded(self, opacity: f32) -> Self {
        Self { colour: self.colour.gamma_multiply(opacity.clamp(0.0, 1.0)), ..self }
    }

    /// Sets it smaller if it would be wider than this.
    pub(crate) fn fit(self, widest: f32) -> Self {
        Self { widest, ..self }
    }

    /// Where fitting would make it too small to read, it is cut short with an ellipsis instead.
    pub(crate) fn or_elided(self) -> Self {
        Self { overflow: Overflow::Elides, ..self }
    }

    /// Where fitting would make it too small to read, it takes more lines instead.
    pub(crate) fn or_broken(self, align: Align) -> Self {
        Self { overflow: Overflow::Breaks(align), ..self }
    }

    pub(crate) fn wrap(self, widest: f32, align: Align) -> Self {
        Self { widest, wraps: Some(align), ..self }
    }

    /// The least size that is easy to read, in egui's points. A phone's points are small, and a
    /// paragraph needs more than a label. A very small window has to make do with less.
    fn least_size(&self, canvas: &Canvas<'_>) -> f32 {
        let (least, small_window) = match (canvas.by_touch, self.wraps) {
            (true, Some(_)) => (12.0, Vec2::new(350.0, 290.0)),
            (true, None) => (10.0, Vec2::new(350.0, 290.0)),
            (false, _) => (8.0, Vec2::new(390.0, 360.0)),
        };
        let share = (canvas.window.size() * canvas.unit / small_window).min_elem().min(1.0);
        floor_to_half(least * share)
    }

    /// `size` is in egui's points.
    fn job(&self, canvas: &Canvas<'_>, size: f32) -> LayoutJob {
        let font = FontId::new(size, self.weight.family());
        let wrap = if self.wraps.is_some() { self.widest * canvas.unit } else { f32::INFINITY };
        let mut job = LayoutJob::simple(self.words.clone(), font, Color32::PLACEHOLDER, wrap);
        job.halign = self.wraps.unwrap_or(Align::LEFT);
        for section in &mut job.sections {
            section.format.extra_letter_spacing = self.spacing * size;
            section.format.line_height = self.wraps.is_some().then_some(size * 1.35);
        }
        job
    }

    fn galley(&self, canvas: &Canvas<'_>) -> Arc<Galley> {
        // Half-pixel sizes keep the glyph atlas small as a window is dragged.
        let in_points =
            |size: f32| floor_to_half(size / canvas.pixel).max(1.0) * canvas.pixel * canvas.unit;
        let (least, widest) = (self.least_size(canvas), self.widest * canvas.unit);
        let size = in_points(self.size).max(least);
        let galley = canvas.painter.layout_job(self.job(canvas, size));
        let excess = galley.size().x / widest;
        if excess <= 1.0 || self.wraps.is_some() {
            return galley;
        }
        let smaller = in_points(size / canvas.unit / excess * 0.99);
        if smaller >= least {
            return canvas.painter.layout_job(self.job(canvas, smaller));
        }
        // Closing up the letters saves some of them.
        let mut job = Self { spacing: 0.0, ..self.clone() }.job(canvas, least);
        match self.overflow {
            Overflow::Elides => job.wrap = TextWrapping::truncate_at_width(widest),
            Overflow::Breaks(align) if self.words.contains(' ') || is_unspaced(&self.words) => {
                job.wrap.max_width = widest;
                job.halign = align;
            }
            Overflow::Breaks(_) | Overflow::Shrinks => job = self.job(canvas, smaller),
        }
        canvas.painter.layout_job(job)
    }

    /// Whether it can be read whole on a line of this width.
    pub(crate) fn fits(&self, canvas: &Canvas<'_>, widest: f32) -> bool {
        !self.clone().or_elided().fit(widest).galley(canvas).elided
    }

    pub(crate) fn size(&self, canvas: &Canvas<'_>) -> Vec2 {
        self.galley(canvas).size() / canvas.unit
    }

    /// Draws it with its `anchor` at a point, and returns where it went.
    pub(crate) fn draw(&self, canvas: &Canvas<'_>, anchor: Align2, at: Pos2) -> Rect {
        let galley = self.galley(canvas);
        let area = anchor.anchor_size(at, galley.size() / canvas.unit);
        canvas.painter.galley(
            canvas.point(area.min) - galley.rect.min.to_vec2(),
            galley,
            self.colour,
        );
        area
    }

    /// Wraps it from the top left of an area, in smaller letters if it would not fit.
    pub(crate) fn paragraph(self, canvas: &Canvas<'_>, area: Rect) {
        let mut text = self.wrap(area.width(), Align::LEFT);
        while text.size(canvas).y > area.height()
            && text.size * canvas.unit > text.least_size(canvas)
        {
            text.size -= 0.5;
        }
        text.draw(canvas, Align2::LEFT_TOP, area.min);
    }

    /// Draws it within an area, smaller if need be.
    pub(crate) fn inside(self, canvas: &Canvas<'_>, anchor: Align2, area: Rect) -> Rect {
        self.fit(area.width()).draw(canvas, anchor, anchor.pos_in_rect(&area))
    }
}
