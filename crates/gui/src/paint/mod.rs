//! The pictures: blocks, wells, backdrops and the logo.

pub(crate) mod backdrop;
pub(crate) mod blocks;
pub(crate) mod logo;
pub(crate) mod plot;
pub(crate) mod well;
