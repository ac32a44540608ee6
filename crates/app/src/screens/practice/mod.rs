//! The practice board: undo, hints, an editor, and fumens in and out.

mod advice;
mod commands;
mod editor;
mod garbage;
mod share_puzzle;
mod task;
mod tools;

pub(crate) use task::{from_position, new};
pub(super) use tools::copy_fumen;
