//! The settings screen as it is to be drawn.

use fourfall_engine::Seat;

use super::settings::{Activity, Edit, Item, SettingsScreen, Task};
use crate::command::Do;
use crate::input::Labels;
use crate::settings::{Page, Settings};
use crate::{Button, Command, Dial, Front, Hint, Scene, Sheet};

/// Pages of rows: the settings, or the puzzles.
pub struct ListView<'a> {
    pub title: &'static str,
    pub tabs: Vec<Button>,
    pub rows: Vec<Row>,
    /// About the focused row.
    pub help: String,
    /// Why this page's settings cannot take effect here.
    pub warning: Option<String>,
    /// A well, and what a click on it does.
    pub trial: Option<(Scene<'a>, Command)>,
    pub trying: bool,
    pub back: Button,
    pub hints: Vec<Hint>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: &'static str,
    pub value: Value,
    pub focused: bool,
    /// What Enter does.
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Dial(Dial),
    /// Each key's button removes it.
    Keys(Vec<Button>),
    /// What is being typed, or a request for a key.
    Prompt(String),
    /// The row is a button, and this is its verb.
    Action(&'static str),
    /// The same, with no stress on it.
    Quiet(&'static str),
}

fn name_of(page: Page, is_for_two: bool) -> &'static str {
    match page {
        Page::SharedKeys(Seat::First) => "1: keys",
        Page::Gamepad if is_for_two => "1: gamepad",
        Page::Handling if is_for_two => "1: handling",
        Page::SharedKeys(Seat::Second) => "2: keys",
        Page::SecondPad => "2: gamepad",
        Page::SecondHandling => "2: handling",
        Page::Keys => "Keys",
        Page::Shortcuts => "Shortcuts",
        Page::Gamepad => "Gamepad",
        Page::Touch => "Touch",
        Page::Handling => "Handling",
        Page::Game => "Game",
        Page::Look => "Look",
        Page::Sound => "Sound",
        Page::Data => "Data",
    }
}

impl Task {
    /// Its label, verb and help.
    fn words(self, front: Front) -> [&'static str; 3] {
        match self {
            Self::Arrows => [
                "Default keys",
                "reset",
                "Arrows move, Z and X turn, and every shortcut goes back too.",
            ],
            Self::Wasd => [
                "WASD keys",
                "use",
                "A, S and D move; J, K and W turn; L flips; I holds; N toggles effects.",
            ],
            Self::ResetPad => {
                ["Default buttons", "reset", "The d-pad or stick moves, and the face buttons turn."]
            }
            Self::ResetShared => [
                "Default keys",
                "reset",
                "For both players: W, A, S and D at the left, and the arrows at the right.",
            ],
            Self::Fast => {
                ["Fast preset", "use", "DAS 100, ARR 0, instant soft drop and stepped falling."]
            }
            Self::DefaultHandling => {
                ["Default handling", "reset", "Puts this page back as it was at first."]
            }
            Self::Try => {
                ["Try it in the well", "play", "Plays a game that is not kept, until you pause."]
            }
            Self::BackUp => [
                "Back up everything",
                "export",
                "Saves your settings, records, replays and unfinished games as one file.",
            ],
            Self::Import if front == Front::Browser => [
                "A backup or a replay",
                "open",
                "A backup from any copy of fourfall adds its games to yours. A replay is shown.",
            ],
            Self::Import => [
                "The newest backup",
                "import",
                "Looks for one among your downloads, and asks before it adds its games to yours.",
            ],
        }
    }
}

impl SettingsScreen {
    pub(crate) fn view(
        &self,
        settings: &Settings,
        labels: &Labels,
        no_sound: Option<&str>,
        has_pad: bool,
    ) -> ListView<'_> {
        let items = self.items();
        let tab = |page: Page| Button {
            lit: page == self.page,
            ..Button::new(name_of(page, self.is_for_two), Do::Edit(Edit::Open(page)))
        };
        let try_row = items.iter().position(|item| matches!(item, Item::Task(Task::Try)));
        let trial = try_row.map(|row| {
            let edit = if self.is_trying() { Edit::Cancel } else { Edit::Activate(row) };
            (self.trial.show.scene(self.trial.game(), settings), Command(Do::Edit(edit)))
        });
        let warning = match self.page {
            Page::Sound => {
                no_sound.map(|why| format!("No sound, so the game plays silently: {why}"))
            }
            Page::Gamepad | Page::SecondPad if !has_pad && self.front == Front::Browser => {
                Some("No gamepad has been seen. Press one of its buttons.".into())
            }
            Page::Gamepad | Page::SecondPad if !has_pad => Some(NO_PAD.into()),
            Page::Handling | Page::SecondHandling
                if self.front == (Front::Terminal { releases: false }) =>
            {
                Some("This terminal reports no key releases, so its own key repeat applies.".into())
            }
            _ => None,
        };
        ListView {
            title: "Settings",
            tabs: self.pages().into_iter().map(tab).collect(),
            rows: items
                .iter()
                .enumerate()
                .map(|(i, &item)| self.row(i, item, settings, labels))
                .collect(),
            help: self.help(items[self.row]),
            warning,
            trial,
            trying: self.is_trying(),
            back: Button::new("Back", Do::Close).keyed(Some("Esc".into())),
            hints: self.hints(items[self.row]),
        }
    }

    fn row(&self, index: usize, item: Item, settings: &Settings, labels: &Labels) -> Row {
        let focused = index == self.row;
        let (label, value) = match item {
            Item::Field(field) => {
                let (kind, value) = (field.kind, (field.get)(settings));
                let step = |way| {
                    (kind.step(value, way) != value)
                        .then_some(Command(Do::Edit(Edit::Step(index, way))))
                };
                let dial = Dial {
                    label: field.label.into(),
                    value: kind.show(value),
                    less: step(-1),
                    more: step(1),
                };
                (field.label, Value::Dial(dial))
            }
            Item::Binding(control) => {
                let button = |key| Button::new(&labels.of(key), Do::Edit(Edit::Unbind(key)));
                (
                    control.label(),
                    Value::Keys(
                        self.map(settings)
                            .keys(control)
                            .filter(|&key| self.front.can_bind(key))
                            .map(button)
                            .collect(),
                    ),
                )
            }
            Item::Task(task) => {
                (task.words(self.front)[0], Value::Action(task.words(self.front)[1]))
            }
        };
        let value = match &self.activity {
            Activity::Typing(text, _) if focused => Value::Prompt(format!("{text}_")),
            Activity::Listening if focused && self.which_map().is_pad() => {
                Value::Prompt("press a button".into())
            }
            Activity::Listening if focused => Value::Prompt("press a key".into()),
            Activity::Trying if focused => Value::Prompt("Esc stops".into()),
            _ => value,
        };
        Row { label, value, focused, command: Command(self.activation(index)) }
    }

    fn help(&self, item: Item) -> String {
        match (item, &self.activity) {
            (Item::Field(field), Activity::Typing(_, refused)) => {
                let refusal = if *refused { "That is not allowed. " } else { "" };
                format!("{refusal}Type {}.", field.kind.allowed().replace('"', ""))
            }
            (Item::Field(field), _) => field.help.into(),
            (Item::Binding(_), _) => {
                "Choose the row to add one, up to four. Del or a click removes one.".into()
            }
            (Item::Task(task), _) => task.words(self.front)[2].into(),
        }
    }

    fn hints(&self, item: Item) -> Vec<Hint> {
        let stop = |label| Hint::new("Esc", label).doing(Do::Edit(Edit::Cancel));
        let own: &[_] = match (item, &self.activity) {
            (_, Activity::Typing(..)) => return vec![Hint::new("Enter", "set"), stop("cancel")],
            (_, Activity::Listening | Activity::Conflict(..)) => return vec![stop("cancel")],
            (_, Activity::Trying) => return vec![stop("stop")],
            (Item::Field(field), _) if field.kind.is_typed() => {
                &[("← →", "change"), ("Enter", "type")]
            }
            (Item::Field(_), _) => &[("← →", "change")],
            (Item::Binding(_), _) => &[("Enter", "add"), ("Del", "remove")],
            (Item::Task(task), _) => &[("Enter", task.words(self.front)[1])],
        };
        let all = [&[("↑ ↓", "choose")], own, &[("Tab", "page")]].concat();
        let hints = all.into_iter().map(|(keys, label)| Hint::new(keys, label));
        hints.chain([Hint::new("Esc", "back").doing(Do::Close)]).collect()
    }

    /// The question about a key that is in use.
    pub(crate) fn conflict(&self, settings: &Settings, labels: &Labels) -> Option<Sheet> {
        let (Activity::Conflict(key, other), Item::Binding(control)) =
            (&self.activity, self.items()[self.row])
        else {
            return None;
        };
        let owner = if other.seat() == control.seat() { "" } else { "the other player's " };
        let is_its_last =
            self.map(settings).keys(*other).filter(|&key| self.front.can_bind(key)).count() == 1;
        let loss = if is_its_last { ", which has no other" } else { "" };
        let (key, other, control) = (labels.of(*key), other.label(), control.label());
        let button =
            |label, edit, key: &str| Button::new(label, Do::Edit(edit)).keyed(Some(key.into()));
        Some(Sheet {
            title: format!("{key} is in use"),
            paragraphs: vec![format!("It belongs to {owner}{other}{loss}. Move it to {control}?")],
            buttons: Button::focus(
                vec![button("Yes", Edit::Confirm, "Y"), button("No", Edit::Cancel, "N")],
                0,
            ),
            ..Sheet::default()
        })
    }
}

const NO_PAD: &str = if cfg!(target_os = "linux") {
    "No gamepad is connected. On Linux, gamepads need a build with --features gamepad."
} else {
    "No gamepad is connected."
};
