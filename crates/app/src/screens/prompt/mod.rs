//! Dialogs with a line of text: one to type in, and one that shows what was copied.

mod copied;
mod pad_keyboard;
mod typing;

pub(super) use copied::copy;
pub(super) use typing::{Prompt, PromptText};
