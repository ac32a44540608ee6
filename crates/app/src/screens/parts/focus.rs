//! Which of a row of buttons Enter would press.

use crate::command::Command;
use crate::input::Nav;
use crate::view::Button;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Focus(usize);

impl Focus {
    pub(crate) fn on(index: usize) -> Self {
        Self(index)
    }

    /// The buttons may have become fewer since the focus last moved.
    fn index_in(self, buttons: &[Button]) -> usize {
        self.0.min(buttons.len().saturating_sub(1))
    }

    /// Moves along the buttons, or presses the focused one.
    pub(crate) fn navigate(&mut self, buttons: &[Button], nav: Nav) -> Option<Command> {
        let focused = buttons.get(self.index_in(buttons))?;
        self.0 = nav.cycle(self.index_in(buttons), buttons.len());
        (nav == Nav::Accept).then(|| focused.command.clone())
    }

    /// The buttons, with the focused one marked.
    pub(crate) fn mark(self, mut buttons: Vec<Button>) -> Vec<Button> {
        let index = self.index_in(&buttons);
        if let Some(button) = buttons.get_mut(index) {
            button.focused = true;
        }
        buttons
    }
}
