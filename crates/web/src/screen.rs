//! The canvas. egui paints it directly: the game reads all input itself, and eframe's runner would
//! ask for every frame even on a still screen.

use std::sync::Arc;

use egui::{CursorIcon, Event, Pos2, RawInput, Rect, ViewportId, vec2};
use egui_glow::{Painter, glow};
use fourfall_app::{App, Ms, Rgb};
use fourfall_gui::{Fit, Layout};
use wasm_bindgen::JsCast;
use web_sys::{HtmlCanvasElement, WebGlContextAttributes};

use crate::dom;

pub(crate) struct Screen {
    canvas: HtmlCanvasElement,
    painter: Painter,
    egui: egui::Context,
    /// What the page has been told: its colour, and whether the pointer is over a button.
    dress: Option<(Rgb, bool)>,
}

pub(crate) fn canvas() -> HtmlCanvasElement {
    dom::element("game")
}

fn web_gl(canvas: &HtmlCanvasElement) -> Option<glow::Context> {
    let options = WebGlContextAttributes::new();
    options.set_alpha(false);
    options.set_depth(false);
    // egui smooths its own edges.
    options.set_antialias(false);
    let context = |kind| canvas.get_context_with_context_options(kind, &options).ok().flatten();
    match context("webgl2") {
        Some(second) => Some(glow::Context::from_webgl2_context(second.unchecked_into())),
        None => Some(glow::Context::from_webgl1_context(context("webgl")?.unchecked_into())),
    }
}

impl Screen {
    pub(crate) fn new() -> Option<Self> {
        let canvas = canvas();
        #[expect(clippy::arc_with_non_send_sync, reason = "the painter takes nothing else")]
        let painter = Painter::new(Arc::new(web_gl(&canvas)?), "", None, true).ok()?;
        let egui = egui::Context::default();
        fourfall_gui::install_fonts(&egui);
        Some(Self { canvas, painter, egui, dress: None })
    }

    /// Draws a frame, and says whether egui needs another.
    pub(crate) fn draw(
        &mut self,
        app: &mut App,
        now: Ms,
        events: Vec<Event>,
        fit: Fit,
    ) -> (Layout, bool) {
        let (bounds, ratio) =
            (self.canvas.get_bounding_client_rect(), dom::window().device_pixel_ratio());
        let pixels =
            [bounds.width(), bounds.height()].map(|side| (side * ratio).round().max(1.0) as u32);
        if pixels != [self.canvas.width(), self.canvas.height()] {
            self.canvas.set_width(pixels[0]);
            self.canvas.set_height(pixels[1]);
        }
        let size = vec2(pixels[0] as f32, pixels[1] as f32) / ratio as f32;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            max_texture_side: Some(self.painter.max_texture_side()),
            time: Some(now as f64 / 1e3),
            events,
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(ratio as f32);

        let (mut layout, ground) = (Layout::default(), app.style().theme.ground);
        let mut output =
            self.egui.run_ui(input, |ui| layout = fourfall_gui::frame(ui, app, now, fit));
        let scale = output.pixels_per_point;
        let shapes = self.egui.tessellate(std::mem::take(&mut output.shapes), scale);
        let [red, green, blue] = ground.0.map(|part| f32::from(part) / 255.0);
        self.painter.clear(pixels, [red, green, blue, 1.0]);
        self.painter.paint_and_update_textures(pixels, scale, &shapes, &mut output.textures_delta);
        self.dress(ground, output.platform_output.cursor_icon == CursorIcon::PointingHand);
        let wants_another =
            output.viewport_output.values().any(|view| view.repaint_delay.is_zero());
        (layout, wants_another)
    }

    /// A phone colours its own bars as the page says.
    fn dress(&mut self, ground: Rgb, points: bool) {
        if self.dress.replace((ground, points)) != Some((ground, points)) {
            let colour = dom::colour(ground);
            _ = dom::element::<web_sys::Element>("theme").set_attribute("content", &colour);
            _ = dom::document().body().map(|body| body.style().set_property("background", &colour));
            _ = self
                .canvas
                .style()
                .set_property("cursor", if points { "pointer" } else { "default" });
        }
    }
}
