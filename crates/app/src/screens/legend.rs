//! The keys or touches in force, in words.

use fourfall_engine::{Action, Rules, Seat};

use crate::command::Do;
use crate::input::{Control, KeyMap, Labels};
use crate::settings::TouchSettings;
use crate::{Button, Hint, Key};

pub(crate) struct Legend<'a> {
    pub(crate) keys: &'a KeyMap,
    pub(crate) labels: &'a Labels,
    pub(crate) rules: Rules,
    /// While the player uses fingers, and not keys.
    pub(crate) touch: Option<TouchSettings>,
}

const TURNS: [Control; 2] =
    [Control::Play(Action::CounterClockwise), Control::Play(Action::Clockwise)];

impl Legend<'_> {
    /// Whether two players share these keys.
    pub(crate) fn is_for_two(&self) -> bool {
        self.touch.is_none()
            && self.keys.bindings().iter().any(|(_, control)| control.seat() == Seat::Second)
    }

    /// The key that is shown for a control.
    pub(crate) fn key(&self, control: Control) -> Option<String> {
        self.keys.keys(control).next().map(|key| self.labels.of(key))
    }

    pub(crate) fn hint(&self, controls: &[Control], label: &str) -> Option<Hint> {
        let keys: Vec<_> = controls.iter().filter_map(|&control| self.key(control)).collect();
        let hint = (!keys.is_empty()).then(|| Hint::new(&keys.join(" "), label))?;
        Some(match controls {
            [Control::Play(_), ..] => hint,
            _ => hint.doing(Do::Control(controls[0])),
        })
    }

    /// W watches a game that has ended, unless it is bound.
    pub(crate) fn watch_button(&self) -> Button {
        let key = self.keys.control(Key::Char('w')).is_none().then(|| "W".into());
        Button::new("Watch replay", Do::Watch).keyed(key)
    }

    /// The keys that move the piece.
    pub(crate) fn moves(&self) -> Vec<Hint> {
        let play = |action, label| self.hint(&[Control::Play(action)], label);
        let turn = if self.rules.turns_both_ways() {
            self.hint(&TURNS, "turn")
        } else {
            self.keys.first_of(&TURNS).map(|key| Hint::new(&self.labels.of(key), "turn"))
        };
        let hints = [
            self.hint(&[Action::Left, Action::Right].map(Control::Play), "move"),
            play(Action::SoftDrop, "soft drop"),
            play(Action::HardDrop, "drop"),
            turn,
            play(Action::Hold, "hold"),
        ];
        hints.into_iter().flatten().collect()
    }

    /// The strip under the well.
    pub(crate) fn strip(&self) -> Vec<Hint> {
        let others = [
            (Control::Colour, "colour"),
            (Control::Grid, "grid"),
            (Control::Pause, "pause"),
            (Control::Help, "help"),
        ];
        let others = others.into_iter().filter_map(|(control, label)| self.hint(&[control], label));
        self.moves().into_iter().chain(others).collect()
    }

    /// What each touch does in this mode.
    fn touches(&self, gestures: bool) -> Vec<Hint> {
        let (rules, both_ways) = (&self.rules, self.rules.turns_both_ways());
        let all = [
            (true, "Move", "drag sideways", "← →"),
            (true, "Soft drop", "drag down", "↓"),
            (rules.allows(Action::HardDrop), "Hard drop", "flick down", "Drop"),
            (gestures && !rules.allows(Action::HardDrop), "Soft drop to rest", "flick down", ""),
            (!both_ways, "Turn", "tap", "↻"),
            (both_ways, "Clockwise", "tap right", "↻"),
            (both_ways, "Counter-clockwise", "tap left", "↺"),
            (rules.allows(Action::HalfTurn), "Half turn", "two fingers", "180"),
            (rules.allows(Action::Hold), "Hold", "swipe up", "Hold"),
        ];
        let hint =
            |(_, label, gesture, button)| Hint::new(if gestures { gesture } else { button }, label);
        all.into_iter().filter(|&(is_offered, ..)| is_offered).map(hint).collect()
    }

    /// The key or the touch for one action.
    pub(crate) fn how_to(&self, action: Action) -> Option<Hint> {
        let label = Control::Play(action).label();
        let Some(touch) = self.touch else { return self.hint(&[Control::Play(action)], label) };
        let row = if matches!(action, Action::Left | Action::Right) { "Move" } else { label };
        self.touches(touch.gestures).into_iter().find(|hint| hint.label == row)
    }

    /// Every key of every control that has one, or every touch.
    pub(crate) fn table(&self) -> Vec<Hint> {
        if let Some(touch) = self.touch {
            return self.touches(touch.gestures);
        }
        let one_way = !self.rules.turns_both_ways();
        let row = |(control, _, label): (Control, &str, &str)| {
            let (controls, label) = match control {
                Control::Play(Action::Clockwise) if one_way => (&TURNS[..], "Turn"),
                Control::Play(Action::CounterClockwise) if one_way => return None,
                _ => (&[control][..], label),
            };
            let second = controls
                .iter()
                .map(|control| control.seated(Seat::Second))
                .filter(|second| second.action().is_some());
            let keys = controls.iter().copied().chain(second).flat_map(|it| self.keys.keys(it));
            let keys: Vec<_> = keys.map(|key| self.labels.of(key)).collect();
            (!keys.is_empty()).then(|| Hint::new(&keys.join("  "), label))
        };
        Control::ALL.into_iter().filter_map(row).collect()
    }
}
