//! The things that a key can be bound to.

use fourfall_engine::{Action, Seat};
use fourfall_words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// Moves the piece.
    Play(Action),
    /// The same for the second of two players.
    Second(Action),
    Pause,
    Restart,
    Quit,
    Undo,
    Hint,
    Redo,
    Edit,
    Help,
    Ghost,
    Stripes,
    Grid,
    Colour,
    Music,
    Effects,
}

impl Control {
    /// Those that move the piece, in the order that they are listed.
    pub(crate) const MOVES: [Self; 8] = [
        Self::Play(Action::Left),
        Self::Play(Action::Right),
        Self::Play(Action::SoftDrop),
        Self::Play(Action::HardDrop),
        Self::Play(Action::Clockwise),
        Self::Play(Action::CounterClockwise),
        Self::Play(Action::HalfTurn),
        Self::Play(Action::Hold),
    ];

    /// All the others.
    pub(crate) const SHORTCUTS: [Self; 14] = [
        Self::Pause,
        Self::Restart,
        Self::Quit,
        Self::Undo,
        Self::Hint,
        Self::Redo,
        Self::Edit,
        Self::Help,
        Self::Ghost,
        Self::Stripes,
        Self::Grid,
        Self::Colour,
        Self::Music,
        Self::Effects,
    ];

    /// Those that work only on the coach's boards.
    pub(crate) const TOOLS: [Self; 4] = [Self::Undo, Self::Redo, Self::Edit, Self::Hint];

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::MOVES.into_iter().chain(Self::SHORTCUTS)
    }

    /// Its name in the settings file.
    pub(crate) fn stored_name(self) -> &'static str {
        match self {
            Self::Play(action) | Self::Second(action) => match action {
                Action::Left => "left",
                Action::Right => "right",
                Action::SoftDrop => "soft_drop",
                Action::HardDrop => "hard_drop",
                Action::Clockwise => "clockwise",
                Action::CounterClockwise => "counter_clockwise",
                Action::HalfTurn => "half_turn",
                Action::Hold => "hold",
                _ => unreachable!("only the actions of `MOVES` are bound"),
            },
            Self::Pause => "pause",
            Self::Restart => "restart",
            Self::Quit => "quit",
            Self::Undo => "undo",
            Self::Hint => "hint",
            Self::Redo => "redo",
            Self::Edit => "edit",
            Self::Help => "help",
            Self::Ghost => "ghost",
            Self::Stripes => "stripes",
            Self::Grid => "grid",
            Self::Colour => "colour",
            Self::Music => "music",
            Self::Effects => "effects",
        }
    }

    pub(crate) fn label(self) -> &'static str {
        match self {
            Self::Play(action) | Self::Second(action) => match action {
                Action::Left => tr!(control_left),
                Action::Right => tr!(control_right),
                Action::SoftDrop => tr!(control_soft_drop),
                Action::HardDrop => tr!(control_hard_drop),
                Action::Clockwise => tr!(control_clockwise),
                Action::CounterClockwise => tr!(control_counter_clockwise),
                Action::HalfTurn => tr!(control_half_turn),
                Action::Hold => tr!(control_hold),
                _ => unreachable!("only the actions of `MOVES` are bound"),
            },
            Self::Pause => tr!(control_pause),
            Self::Restart => tr!(control_restart),
            Self::Quit => tr!(control_quit),
            Self::Undo => tr!(control_undo),
            Self::Hint => tr!(control_hint),
            Self::Redo => tr!(control_redo),
            Self::Edit => tr!(control_edit),
            Self::Help => tr!(control_help),
            Self::Ghost => tr!(control_ghost),
            Self::Stripes => tr!(control_stripes),
            Self::Grid => tr!(control_grid),
            Self::Colour => tr!(control_colour),
            Self::Music => tr!(control_music),
            Self::Effects => tr!(control_effects),
        }
    }

    /// Whether it works on every screen.
    pub(crate) fn is_global(self) -> bool {
        matches!(self, Self::Help | Self::Music | Self::Effects)
    }

    pub(crate) fn seat(self) -> Seat {
        if matches!(self, Self::Second(_)) { Seat::Second } else { Seat::First }
    }

    /// The same move for this seat. A shortcut stays as it is.
    pub(crate) fn for_seat(self, seat: Seat) -> Self {
        match (self.action(), seat) {
            (Some(action), Seat::First) => Self::Play(action),
            (Some(action), Seat::Second) => Self::Second(action),
            (None, _) => self,
        }
    }

    /// What it does to the piece, unless it is a shortcut.
    pub(crate) fn action(self) -> Option<Action> {
        match self {
            Self::Play(action) | Self::Second(action) => Some(action),
            _ => None,
        }
    }
}
