//! The theme's colours as egui's.

use egui::Color32;
use fourfall_app::Rgb;

pub(crate) fn solid(colour: Rgb) -> Color32 {
    let [red, green, blue] = colour.0;
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn faded(colour: Rgb, opacity: f32) -> Color32 {
    solid(colour).gamma_multiply(opacity.clamp(0.0, 1.0))
}
