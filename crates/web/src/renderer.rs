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

pub(crate) struct Renderer {
    canvas: HtmlCanvasElement,
    painter: Painter,
    egui: egui::Context,
    /// What the page was last told.
    page_style: Option<PageStyle>,
}

#[derive(Clone, Copy, PartialEq)]
struct PageStyle {
    background: Rgb,
    is_over_button: bool,
}

pub(crate) struct Frame {
    pub(crate) layout: Layout,
    /// Whether egui needs another frame at once.
    pub(crate) wants_another: bool,
}

fn web_gl(canvas: &HtmlCanvasElement) -> Option<glow::Context> {
    let options = WebGlContextAttributes::new();
    options.set_alpha(false);
    options.set_depth(false);
    // egui smooths its own edges.
    options.set_antialias(false);
    let context = |kind| canvas.get_context_with_context_options(kind, &options).ok().flatten();
    match context("webgl2") {
        Some(gl) => Some(glow::Context::from_webgl2_context(gl.unchecked_into())),
        None => Some(glow::Context::from_webgl1_context(context("webgl")?.unchecked_into())),
    }
}

impl Renderer {
    pub(crate) fn new() -> Option<Self> {
        let canvas = dom::canvas();
        #[expect(clippy::arc_with_non_send_sync, reason = "the painter takes nothing else")]
        let painter = Painter::new(Arc::new(web_gl(&canvas)?), "", None, true).ok()?;
        let egui = egui::Context::default();
        fourfall_gui::install_fonts(&egui);
        Some(Self { canvas, painter, egui, page_style: None })
    }

    pub(crate) fn draw(&mut self, app: &mut App, now: Ms, events: Vec<Event>, fit: Fit) -> Frame {
        let bounds = self.canvas.get_bounding_client_rect();
        let ratio = dom::window().device_pixel_ratio();
        let pixels @ [width, height] =
            [bounds.width(), bounds.height()].map(|side| (side * ratio).round().max(1.0) as u32);
        if pixels != [self.canvas.width(), self.canvas.height()] {
            self.canvas.set_width(width);
            self.canvas.set_height(height);
        }
        let size = vec2(width as f32, height as f32) / ratio as f32;
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            max_texture_side: Some(self.painter.max_texture_side()),
            time: Some(now as f64 / 1e3),
            events,
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(ratio as f32);

        let ground = app.style().theme.ground;
        let mut layout = Layout::default();
        let mut output =
            self.egui.run_ui(input, |ui| layout = fourfall_gui::frame(ui, app, now, fit));
        let scale = output.pixels_per_point;
        let shapes = self.egui.tessellate(std::mem::take(&mut output.shapes), scale);
        let [red, green, blue] = ground.0.map(|part| f32::from(part) / 255.0);
        self.painter.clear(pixels, [red, green, blue, 1.0]);
        self.painter.paint_and_update_textures(pixels, scale, &shapes, &mut output.textures_delta);
        let is_over_button = output.platform_output.cursor_icon == CursorIcon::PointingHand;
        self.style_page(PageStyle { background: ground, is_over_button });
        let wants_another =
            output.viewport_output.values().any(|view| view.repaint_delay.is_zero());
        Frame { layout, wants_another }
    }

    fn style_page(&mut self, style: PageStyle) {
        if self.page_style == Some(style) {
            return;
        }
        self.page_style = Some(style);
        let colour = dom::css_colour(style.background);
        // A phone colours its own bars by this element.
        let _ = dom::element::<web_sys::Element>("theme").set_attribute("content", &colour);
        if let Some(body) = dom::document().body() {
            let _ = body.style().set_property("background", &colour);
        }
        let cursor = if style.is_over_button { "pointer" } else { "default" };
        let _ = self.canvas.style().set_property("cursor", cursor);
    }
}
