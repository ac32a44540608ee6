//! What differs from one of the coach's boards to another.

use fourfall_coach::Exercise;

use crate::command::{Command, CommandType};
use crate::entry::Activity;
use crate::input::Control;
use crate::screen::{KeyPress, Loss, Transition};
use crate::services::{Legend, Services};
use crate::view::{Button, StudyView};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Passed,
    Failed,
}

/// Goes on to another board of the same kind.
#[derive(Debug, PartialEq)]
pub(crate) struct Next;

impl CommandType for Next {}

impl Next {
    pub(super) const LETTER: char = 'n';

    pub(crate) fn button(label: &str, legend: &Legend<'_>) -> Button {
        legend.letter_button(label, Self::LETTER, Self)
    }
}

/// What came of a command.
pub(crate) enum TaskAnswer {
    /// The board has changed other than by play, so the effects on it are out of date.
    BoardChanged,
    /// The same, and play goes on at once, with any dialogs closed.
    BoardReplaced,
    Transition(Transition),
}

impl From<Transition> for TaskAnswer {
    fn from(transition: Transition) -> Self {
        Self::Transition(transition)
    }
}

pub(crate) trait Task: 'static {
    /// Whose help it shows.
    const ACTIVITY: Activity;
    /// Which of [`Control::TOOLS`] it has.
    const TOOLS: &[Control] = &[];

    fn exercise(&self) -> &dyn Exercise;

    fn exercise_mut(&mut self) -> &mut dyn Exercise;

    /// Fills in the title, the text and the figures.
    fn describe(&self, view: &mut StudyView<'_>, legend: &Legend<'_>);

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button>;

    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer;

    /// Once there is one, the keys go to the buttons.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    /// It is called once, as the task gets its outcome.
    fn ended(&mut self, _services: &mut Services) {}

    /// It is called before every input, since the player may change to other controls.
    fn follow_controls(&mut self, _services: &Services) {}

    /// Its own keys, which come before the shared ones.
    fn key(&self, _press: &KeyPress) -> Option<Command> {
        None
    }

    /// The command for text that was pasted on the board.
    fn pasted(&self, _text: &str, _services: &mut Services) -> Option<Command> {
        None
    }

    fn loss(&self) -> Option<Loss> {
        None
    }

    /// While the board is edited, its clock stands still and keys do not move the piece.
    fn is_editing(&self) -> bool {
        false
    }

    /// With no gravity, an interruption costs nothing and does not pause.
    fn has_gravity(&self) -> bool {
        false
    }

    /// A button of its own for the pause dialog.
    fn pause_button(&self) -> Option<Button> {
        None
    }

    /// It is called as time passes, to start searches and take their answers.
    fn tick(&mut self, _services: &mut Services) {}

    /// The player is leaving it.
    fn closing(&mut self, _services: &mut Services) {}

    /// While it waits for its board, no key moves a piece.
    fn is_waiting(&self) -> bool {
        false
    }
}
