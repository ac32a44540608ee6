//! A one-player game, which is kept, ranked and measured against the best before it.

mod pace;
mod screen;
mod solo;

pub(crate) use screen::GameScreen;
