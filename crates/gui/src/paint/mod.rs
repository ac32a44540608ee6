//! The pictures: blocks, wells, backdrops and the logo.

pub(crate) mod backdrop;
pub(crate) mod blocks;
pub(crate) mod celebration;
mod cell;
pub(crate) mod logo;
pub(crate) mod particles;
pub(crate) mod plot;
pub(crate) mod scenery;
mod skins;
pub(crate) mod star;
pub(crate) mod well;
