//! Which key has which control, and the layouts that the game offers.

use fourfall_engine::{Action, Seat};

use super::control::Control;
use super::key::Key;
use super::pad_button::PadButton;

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
    /// For one control.
    pub(crate) const MOST_KEYS: usize = 4;

    /// Ctrl with this key closes a window or a tab.
    pub(crate) const CLOSES_WITH_CTRL: Key = Key::Char('w');

    pub(crate) fn arrows() -> Self {
        Self(ARROWS.to_vec())
    }

    pub(crate) fn wasd() -> Self {
        let mut map = Self::arrows();
        for &(_, control) in WASD {
            map.clear(control);
        }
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

    /// The keys that move the piece of the seat `from`, bound to the same moves for the seat `to`.
    pub(crate) fn moves_of(&self, from: Seat, to: Seat) -> Self {
        let mut moves = Vec::new();
        for &(key, control) in &self.0 {
            if control.action().is_some() && control.seat() == from {
                moves.push((key, control.for_seat(to)));
            }
        }
        Self(moves)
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

    /// Whether a key must stay unused because of another. With both Ctrl and W in play, a player
    /// would soon press them together.
    pub(crate) fn rules_out(&self, key: Key) -> bool {
        key == Key::Ctrl && self.control(Self::CLOSES_WITH_CTRL).is_some()
    }

    /// Whatever their order.
    pub(crate) fn has_same_bindings(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|binding| other.0.contains(binding))
    }

    /// The first key that is bound to any of these.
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

    /// This map with these bindings added. They win over its own, and their keys are shown first.
    pub(crate) fn overlaid(mut self, own: &[(Key, Control)]) -> Self {
        for &(key, _) in own {
            self.unbind(key);
        }
        Self([own, &self.0].concat())
    }
}
