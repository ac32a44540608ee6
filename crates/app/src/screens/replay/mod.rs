//! The replay viewer.

mod screen;
mod viewer;

pub(crate) use screen::ReplayScreen;
