//! What the app knows of the front end that draws it.

use fourfall_words::tr;

use crate::input::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    Window,
    Browser,
    /// `releases` says whether the terminal reports when a key comes up.
    Terminal {
        releases: bool,
    },
}

impl Front {
    pub(crate) fn is_terminal(self) -> bool {
        matches!(self, Self::Terminal { .. })
    }

    pub(crate) fn reports_releases(self) -> bool {
        self != Self::Terminal { releases: false }
    }

    /// A terminal keeps Ctrl for Ctrl+C and Ctrl+Z. It reports Shift alone only if it reports
    /// releases.
    pub(crate) fn can_bind(self, key: Key) -> bool {
        match key {
            Key::Ctrl => !self.is_terminal(),
            Key::Shift => self.reports_releases(),
            _ => true,
        }
    }
}

/// How the front end last laid out the home screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HomeLayout {
    /// The rail is above the cards rather than at their left, so other arrows move along it.
    pub is_narrow: bool,
    /// There was room for the well in which the computer plays.
    pub has_demo: bool,
}

impl Default for HomeLayout {
    fn default() -> Self {
        Self { is_narrow: false, has_demo: true }
    }
}

/// Why play has to stop although the player did not ask.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interruption {
    /// The process did not run for a while.
    Stall,
    FocusLost,
    WindowHidden,
    TerminalTooSmall,
    Suspended,
    /// The browser took the WebGL context.
    GraphicsLost,
    GamepadUnplugged,
    FileChosen,
    /// A terminal sent more keys at once than a player types.
    Pasted,
}

impl Interruption {
    /// For the pause dialog.
    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::Stall => tr!(interrupted_stall),
            Self::FocusLost => tr!(interrupted_focus_lost),
            Self::WindowHidden => tr!(interrupted_window_hidden),
            Self::TerminalTooSmall => tr!(interrupted_terminal_too_small),
            Self::Suspended => tr!(interrupted_suspended),
            Self::GraphicsLost => tr!(interrupted_graphics_lost),
            Self::GamepadUnplugged => tr!(interrupted_gamepad_unplugged),
            Self::FileChosen => tr!(interrupted_file_chosen),
            Self::Pasted => tr!(interrupted_pasted),
        }
    }
}
