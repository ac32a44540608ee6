use fourfall_engine::{Action, Seat};

use crate::{Key, PadButton};

/// Something that a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Play(Action),
    /// The same for the second of two players.
    Second(Action),
    Pause,
    Restart,
    Quit,
    /// These four are for the coach's boards.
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
    /// Each control, its name in the settings file, and its label. Those that move the piece lead.
    pub(crate) const ALL: [(Self, &str, &str); 22] = [
        (Self::Play(Action::Left), "left", "Left"),
        (Self::Play(Action::Right), "right", "Right"),
        (Self::Play(Action::SoftDrop), "soft_drop", "Soft drop"),
        (Self::Play(Action::HardDrop), "hard_drop", "Hard drop"),
        (Self::Play(Action::Clockwise), "clockwise", "Clockwise"),
        (Self::Play(Action::CounterClockwise), "counter_clockwise", "Counter-clockwise"),
        (Self::Play(Action::HalfTurn), "half_turn", "Half turn"),
        (Self::Play(Action::Hold), "hold", "Hold"),
        (Self::Pause, "pause", "Pause"),
        (Self::Restart, "restart", "Restart"),
        (Self::Quit, "quit", "Quit"),
        (Self::Undo, "undo", "Undo"),
        (Self::Hint, "hint", "Hint"),
        (Self::Redo, "redo", "Redo"),
        (Self::Edit, "edit", "Edit the board"),
        (Self::Help, "help", "Help"),
        (Self::Ghost, "ghost", "Ghost"),
        (Self::Stripes, "stripes", "Stripes"),
        (Self::Grid, "grid", "Grid"),
        (Self::Colour, "colour", "Colour"),
        (Self::Music, "music", "Music"),
        (Self::Effects, "effects", "Effects"),
    ];

    pub(crate) fn label(self) -> &'static str {
        let own = self.seated(Seat::First);
        Self::ALL.iter().find(|(control, ..)| *control == own).map_or("", |&(.., label)| label)
    }

    pub(crate) fn seat(self) -> Seat {
        if matches!(self, Self::Second(_)) { Seat::Second } else { Seat::First }
    }

    /// The same move, for this seat.
    pub(crate) fn seated(self, seat: Seat) -> Self {
        self.action().map_or(self, if seat == Seat::First { Self::Play } else { Self::Second })
    }

    pub(crate) fn action(self) -> Option<Action> {
        if let Self::Play(action) | Self::Second(action) = self { Some(action) } else { None }
    }
}

/// Keys and their controls. A key has one control; a control's first key is the one shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeyMap(Vec<(Key, Control)>);

const fn play(key: Key, action: Action) -> (Key, Control) {
    (key, Control::Play(action))
}

const fn pad(button: PadButton, action: Action) -> (Key, Control) {
    play(Key::Pad(button), action)
}

const ARROWS: &[(Key, Control)] = &[
    play(Key::Left, Action::Left),
    play(Key::Right, Action::Right),
    play(Key::Down, Action::SoftDrop),
    play(Key::Space, Action::HardDrop),
    play(Key::Char('x'), Action::Clockwise),
    play(Key::Up, Action::Clockwise),
    play(Key::Char('z'), Action::CounterClockwise),
    play(Key::Ctrl, Action::CounterClockwise),
    play(Key::Char('a'), Action::HalfTurn),
    play(Key::Char('c'), Action::Hold),
    play(Key::Shift, Action::Hold),
    (Key::Char('p'), Control::Pause),
    (Key::Escape, Control::Pause),
    (Key::Char('r'), Control::Restart),
    (Key::Char('q'), Control::Quit),
    (Key::Char('u'), Control::Undo),
    (Key::Char('y'), Control::Redo),
    (Key::Char('t'), Control::Hint),
    (Key::Char('e'), Control::Edit),
    (Key::Char('h'), Control::Help),
    (Key::F(1), Control::Help),
    (Key::Char('g'), Control::Ghost),
    (Key::Char('v'), Control::Stripes),
    (Key::Char('m'), Control::Music),
    (Key::Char('s'), Control::Effects),
];

/// The left hand moves, and the right hand turns.
const WASD: &[(Key, Control)] = &[
    play(Key::Char('a'), Action::Left),
    play(Key::Char('d'), Action::Right),
    play(Key::Char('s'), Action::SoftDrop),
    play(Key::Space, Action::HardDrop),
    play(Key::Char('k'), Action::Clockwise),
    play(Key::Char('w'), Action::Clockwise),
    play(Key::Char('j'), Action::CounterClockwise),
    play(Key::Char('l'), Action::HalfTurn),
    play(Key::Char('i'), Action::Hold),
    play(Key::Shift, Action::Hold),
    (Key::Char('n'), Control::Effects),
];

/// Two players on one keyboard: each action's key at the left, and at the right.
const SHARED: [(Action, Key, Key); 8] = [
    (Action::Left, Key::Char('a'), Key::Left),
    (Action::Right, Key::Char('d'), Key::Right),
    (Action::SoftDrop, Key::Char('s'), Key::Down),
    (Action::HardDrop, Key::Char('w'), Key::Up),
    (Action::Clockwise, Key::Char('v'), Key::Char('.')),
    (Action::CounterClockwise, Key::Char('c'), Key::Char(',')),
    (Action::HalfTurn, Key::Char('b'), Key::Char('/')),
    (Action::Hold, Key::Char('f'), Key::Char('l')),
];

const GAMEPAD: &[(Key, Control)] = &[
    pad(PadButton::Left, Action::Left),
    pad(PadButton::StickLeft, Action::Left),
    pad(PadButton::Right, Action::Right),
    pad(PadButton::StickRight, Action::Right),
    pad(PadButton::Down, Action::SoftDrop),
    pad(PadButton::StickDown, Action::SoftDrop),
    pad(PadButton::Up, Action::HardDrop),
    pad(PadButton::East, Action::Clockwise),
    pad(PadButton::South, Action::CounterClockwise),
    pad(PadButton::North, Action::HalfTurn),
    pad(PadButton::LeftBumper, Action::Hold),
    pad(PadButton::RightBumper, Action::Hold),
    pad(PadButton::LeftTrigger, Action::Hold),
    (Key::Pad(PadButton::RightTrigger), Control::Undo),
    (Key::Pad(PadButton::Start), Control::Pause),
    (Key::Pad(PadButton::Select), Control::Restart),
];

impl KeyMap {
    pub(crate) const MOST_KEYS: usize = 4;

    pub(crate) fn arrows() -> Self {
        Self(ARROWS.to_vec())
    }

    pub(crate) fn wasd() -> Self {
        let mut map = Self::arrows();
        WASD.iter().for_each(|&(_, control)| map.clear(control));
        map.overlaid(WASD)
    }

    pub(crate) fn gamepad() -> Self {
        Self(GAMEPAD.to_vec())
    }

    pub(crate) fn shared() -> Self {
        let both = |(action, left, right)| [play(left, action), (right, Control::Second(action))];
        Self(SHARED.into_iter().flat_map(both).collect())
    }

    pub(crate) fn second_gamepad() -> Self {
        Self::gamepad().moves_of(Seat::First, Seat::Second)
    }

    /// Only one seat's moves, given to a seat.
    pub(crate) fn moves_of(&self, seat: Seat, to: Seat) -> Self {
        let own = self
            .0
            .iter()
            .filter(|(_, control)| control.action().is_some() && control.seat() == seat);
        Self(own.map(|&(key, control)| (key, control.seated(to))).collect())
    }

    pub(crate) fn bindings(&self) -> &[(Key, Control)] {
        &self.0
    }

    pub(crate) fn control(&self, key: Key) -> Option<Control> {
        self.0.iter().find(|&&(bound, _)| bound == key).map(|&(_, control)| control)
    }

    pub(crate) fn keys(&self, control: Control) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |&&(_, bound)| bound == control).map(|&(key, _)| key)
    }

    pub(crate) fn first_of(&self, controls: &[Control]) -> Option<Key> {
        self.0.iter().find(|(_, control)| controls.contains(control)).map(|&(key, _)| key)
    }

    /// Adds a key to a control, taking it from any other.
    pub(crate) fn bind(&mut self, key: Key, control: Control) {
        self.unbind(key);
        self.0.push((key, control));
    }

    pub(crate) fn unbind(&mut self, key: Key) {
        self.0.retain(|&(bound, _)| bound != key);
    }

    pub(crate) fn clear(&mut self, control: Control) {
        self.0.retain(|&(_, bound)| bound != control);
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(Control) -> bool) {
        self.0.retain(|&(_, control)| keep(control));
    }

    /// This map with `own` laid over it, and shown first.
    pub(crate) fn overlaid(mut self, own: &[(Key, Control)]) -> Self {
        own.iter().for_each(|&(key, _)| self.unbind(key));
        Self([own, &self.0].concat())
    }
}
