//! What a click or a key asks for.

use std::any::Any;
use std::fmt::Debug;
use std::rc::Rc;

use crate::input::Control;

/// A command of any screen. A front end can only hand it back to `App::run`.
#[derive(Clone, Debug)]
pub struct Command(Rc<dyn AnyCommand>);

impl Command {
    /// Its value, if it is of this type. A screen uses this to pick out its own commands.
    pub(crate) fn get<T: CommandType>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub(crate) fn discards(&self) -> bool {
        self.0.discards()
    }

    pub(crate) fn expects_second_click(&self) -> bool {
        self.0.expects_second_click()
    }
}

impl PartialEq for Command {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

/// A type whose values are commands. Each screen has its own, so that no list holds them all.
pub(crate) trait CommandType: Any + Debug + PartialEq + Sized {
    fn command(self) -> Command {
        Command(Rc::new(self))
    }

    /// Whether, as a dialog's button, it can throw the player's work away. A hand that is still on
    /// the play keys cannot press such a button.
    fn discards(&self) -> bool {
        false
    }

    /// Whether a quick second click in the same place is meant, although it finds another command
    /// there. Otherwise it is ignored.
    fn expects_second_click(&self) -> bool {
        false
    }
}

trait AnyCommand: Any + Debug {
    fn equals(&self, other: &dyn Any) -> bool;
    fn discards(&self) -> bool;
    fn expects_second_click(&self) -> bool;
}

impl<T: CommandType> AnyCommand for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn discards(&self) -> bool {
        CommandType::discards(self)
    }

    fn expects_second_click(&self) -> bool {
        CommandType::expects_second_click(self)
    }
}

/// As a command, a control does what its key does.
impl CommandType for Control {
    fn discards(&self) -> bool {
        matches!(self, Self::Restart | Self::Quit)
    }
}

/// Closes the top screen or dialog. Any screen can offer it, and the app carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Close;

impl CommandType for Close {}
