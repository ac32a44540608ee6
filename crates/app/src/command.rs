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
}

trait AnyCommand: Any + Debug {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: CommandType> AnyCommand for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

/// As a command, a control does what its key does.
impl CommandType for Control {}

/// Closes the top screen or dialog. Any screen can offer it, and the app carries it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Close;

impl CommandType for Close {}
