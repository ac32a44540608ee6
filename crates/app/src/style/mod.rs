//! How a mode looks: its own look, with the player's choices laid over it.

mod colour;
mod figure;
mod look;
mod paint;
mod scenery;
mod skin;
mod theme;

pub use colour::Rgb;
pub(crate) use figure::{Figure, Panel, nearest_limit};
pub use look::{Arrangement, Backdrop, Blocks};
pub(crate) use look::{Intro, Look, Outro, Switch};
pub(crate) use paint::{Appearance, Colouring};
pub use paint::{Celebration, Style};
pub(crate) use scenery::SCENERY;
pub use scenery::{Scenery, Terrain, Weather};
pub(crate) use skin::Skin;
pub use theme::Theme;
pub(crate) use theme::{Palette, ThemeChoice};

#[cfg(test)]
mod tests;
