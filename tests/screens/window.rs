//! A window with no display.

use egui::{Context, Event, FontId, FullOutput, Pos2, RawInput, Rect, Shape, Vec2};
use fourfall_app::{App, Ms};
use fourfall_gui::{Fit, Layout};

pub(crate) const DESKTOP: Vec2 = Vec2::new(1280.0, 800.0);

pub(crate) struct Window {
    pub(crate) ctx: Context,
    pub(crate) area: Rect,
    pub(crate) fit: Fit,
    /// Where the last frame put things.
    pub(crate) layout: Layout,
}

pub(crate) struct DrawnText {
    pub(crate) text: String,
    /// The room that its ink takes.
    pub(crate) area: Rect,
    pub(crate) font_size: f32,
    /// Whether it is set to wrap, with room between its lines.
    pub(crate) is_paragraph: bool,
    /// Whether it was cut short with an ellipsis.
    pub(crate) is_elided: bool,
}

impl Window {
    pub(crate) fn new(size: Vec2) -> Self {
        let ctx = Context::default();
        fourfall_gui::install_fonts(&ctx);
        let area = Rect::from_min_size(Pos2::ZERO, size);
        Self { ctx, area, fit: Fit::default(), layout: Layout::default() }
    }

    pub(crate) fn frame(&mut self, app: &mut App, now: Ms, events: Vec<Event>) -> FullOutput {
        let input = RawInput { screen_rect: Some(self.area), events, ..RawInput::default() };
        let draw = |ui: &mut egui::Ui| self.layout = fourfall_gui::frame(ui, app, now, self.fit);
        let mut output = self.ctx.run_ui(input, draw);
        output.textures_delta.clear();
        output
    }

    pub(crate) fn has_glyph(&self, letter: char) -> bool {
        letter.is_ascii() || self.ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), letter))
    }

    /// Draws a frame, and returns the text that no dialog covers.
    pub(crate) fn texts(&mut self, app: &mut App, now: Ms) -> Vec<DrawnText> {
        let has_dialog = app.view().dialog.is_some();
        let mut texts = Vec::new();
        for clipped in self.frame(app, now, Vec::new()).shapes {
            match clipped.shape {
                Shape::Rect(veil)
                    if has_dialog && veil.rect.expand(1.0).contains_rect(self.area) =>
                {
                    texts.clear();
                }
                Shape::Text(shape) if !shape.galley.text().is_empty() => texts.push(DrawnText {
                    text: shape.galley.text().to_owned(),
                    area: shape.visual_bounding_rect(),
                    font_size: shape.galley.job.sections[0].format.font_id.size,
                    is_paragraph: shape.galley.job.sections[0].format.line_height.is_some(),
                    is_elided: shape.galley.elided,
                }),
                _ => {}
            }
        }
        texts
    }
}
