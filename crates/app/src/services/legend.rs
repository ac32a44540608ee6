//! The keys or touches in force, in words.

use fourfall_engine::{Action, Rules, Seat};
use fourfall_words::tr;

use super::state::Services;
use crate::command::CommandType;
use crate::input::{Control, Key, KeyLabels, KeyMap};
use crate::settings::TouchControls;
use crate::view::{Button, KeyHint, TouchButton};

const SHIFTS: [Control; 2] = [Control::Play(Action::Left), Control::Play(Action::Right)];
const TURNS: [Control; 2] =
    [Control::Play(Action::CounterClockwise), Control::Play(Action::Clockwise)];

#[derive(Clone, Copy)]
pub(crate) struct Legend<'a> {
    keys: &'a KeyMap,
    labels: &'a KeyLabels,
    /// While the player uses fingers, and not keys.
    touch: Option<TouchControls>,
}

impl Services {
    /// For the screen in view.
    pub(crate) fn legend(&self) -> Legend<'_> {
        self.legend_of(&self.input.keys)
    }

    pub(crate) fn legend_of<'a>(&'a self, keys: &'a KeyMap) -> Legend<'a> {
        let touch = self.input.by_touch.then_some(self.settings.touch.controls);
        Legend { keys, labels: &self.input.labels, touch }
    }
}

impl Legend<'_> {
    pub(crate) fn is_for_touch(&self) -> bool {
        self.touch.is_some()
    }

    pub(crate) fn is_for_two_players(&self) -> bool {
        self.touch.is_none()
            && self.keys.bindings().iter().any(|(_, control)| control.seat() == Seat::Second)
    }

    /// The key that is shown for a control.
    pub(crate) fn key(&self, control: Control) -> Option<String> {
        self.keys.keys(control).next().map(|key| self.labels.of(key))
    }

    /// A button that does what a control does, and shows its key.
    pub(crate) fn button(&self, label: &str, control: Control) -> Button {
        Button { key: self.key(control), ..Button::new(label, control) }
    }

    /// Whether no control has this letter, so that a screen may use it for a button.
    pub(crate) fn is_free(&self, letter: char) -> bool {
        self.keys.control(Key::Char(letter)).is_none()
    }

    /// A button that shows this letter as its key, if the letter is free.
    pub(crate) fn letter_button(
        &self,
        label: &str,
        letter: char,
        command: impl CommandType,
    ) -> Button {
        let key = self.is_free(letter).then(|| letter.to_ascii_uppercase().into());
        Button { key, ..Button::new(label, command) }
    }

    /// The hint of a shortcut, which can be clicked. There is none if it has no key.
    pub(crate) fn shortcut(&self, control: Control, label: &str) -> Option<KeyHint> {
        Some(KeyHint::new(&self.key(control)?, label).on_click(control))
    }

    fn move_hint(&self, controls: &[Control], label: &str) -> Option<KeyHint> {
        let keys: Vec<_> = controls.iter().filter_map(|&control| self.key(control)).collect();
        (!keys.is_empty()).then(|| KeyHint::new(&keys.join(" "), label))
    }

    /// The keys that move the piece, briefly.
    pub(crate) fn moves(&self, rules: &Rules) -> Vec<KeyHint> {
        let turn = if rules.turns_both_ways() {
            self.move_hint(&TURNS, tr!(hint_turn))
        } else {
            self.keys.first_of(&TURNS).map(|key| KeyHint::new(&self.labels.of(key), tr!(hint_turn)))
        };
        let hints = [
            self.move_hint(&SHIFTS, tr!(hint_move)),
            self.move_hint(&[Control::Play(Action::SoftDrop)], tr!(hint_soft_drop)),
            self.move_hint(&[Control::Play(Action::HardDrop)], tr!(hint_drop)),
            turn,
            self.move_hint(&[Control::Play(Action::Hold)], tr!(hint_hold)),
        ];
        hints.into_iter().flatten().collect()
    }

    /// The key or the touch for one action.
    pub(crate) fn how_to(&self, action: Action) -> Option<KeyHint> {
        let control = Control::Play(action);
        match self.touch {
            Some(controls) => Some(touch_hint(action, controls)),
            None => self.move_hint(&[control], control.label()),
        }
    }

    /// For help: every key of every control that has one, or every touch.
    pub(crate) fn table(&self, rules: &Rules) -> Vec<KeyHint> {
        if let Some(controls) = self.touch {
            return touch_table(rules, controls);
        }
        let turns_one_way = !rules.turns_both_ways();
        let row = |control| match control {
            Control::Play(Action::Clockwise) if turns_one_way => {
                self.row(&TURNS, tr!(control_turn))
            }
            Control::Play(Action::CounterClockwise) if turns_one_way => None,
            // A classic's own keys may have taken Quit's.
            Control::Quit if self.key(control).is_none() => {
                let mut row = self.row(&[Control::Pause], tr!(help_key_quit_by_pause))?;
                // The long label needs the room.
                row.keys.truncate(1);
                Some(row)
            }
            _ => self.row(&[control], control.label()),
        };
        Control::all().filter_map(row).collect()
    }

    /// All keys of these controls: the first player's, and then the second's.
    fn row(&self, controls: &[Control], label: &str) -> Option<KeyHint> {
        let second_player = controls.iter().filter_map(|it| it.action()).map(Control::Second);
        let mut keys = Vec::new();
        for control in controls.iter().copied().chain(second_player) {
            keys.extend(self.keys.keys(control).map(|key| self.labels.of(key)));
        }
        (!keys.is_empty()).then(|| KeyHint::with_keycaps(keys, label))
    }
}

fn touch_hint(action: Action, controls: TouchControls) -> KeyHint {
    let gesture = match action {
        Action::Left | Action::Right => tr!(gesture_drag_sideways),
        Action::SoftDrop => tr!(gesture_drag_down),
        Action::Clockwise => tr!(gesture_tap_right),
        Action::CounterClockwise => tr!(gesture_tap_left),
        Action::HalfTurn => tr!(gesture_two_fingers),
        Action::Hold => tr!(gesture_swipe_up),
        _ => tr!(gesture_flick_down),
    };
    let (button, label) = match action {
        Action::Left | Action::Right => ("← →", tr!(control_move)),
        _ => (TouchButton::face_of(action), Control::Play(action).label()),
    };
    KeyHint::new(if controls == TouchControls::Gestures { gesture } else { button }, label)
}

fn touch_table(rules: &Rules, controls: TouchControls) -> Vec<KeyHint> {
    let by_gestures = controls == TouchControls::Gestures;
    let hint = |action| touch_hint(action, controls);
    let mut table = vec![hint(Action::Left), hint(Action::SoftDrop)];
    if rules.allows(Action::HardDrop) {
        table.push(hint(Action::HardDrop));
    } else if by_gestures {
        table.push(KeyHint::new(tr!(gesture_flick_down), tr!(control_soft_drop_to_rest)));
    }
    if rules.turns_both_ways() {
        table.extend([hint(Action::Clockwise), hint(Action::CounterClockwise)]);
    } else {
        table.push(KeyHint::new(
            if by_gestures { tr!(gesture_tap) } else { TouchButton::face_of(Action::Clockwise) },
            tr!(control_turn),
        ));
    }
    for action in [Action::HalfTurn, Action::Hold] {
        if rules.allows(action) {
            table.push(hint(action));
        }
    }
    table
}
