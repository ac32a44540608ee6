//! The home screen's memory: the last mode, and each mode's options.

use fourfall_engine::{Family, Goal, Mode, Options, Pieces, Rules};

use super::reading::as_typed;
use super::store::parse;
use super::{Change, Settings, Stored};
use crate::Dial;
use crate::command::{Command, Do};
use crate::input::step_round;

/// One of a mode's options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    Level,
    Goal,
    Previews,
    Hold,
    Bag,
    Scores,
    Kicks,
}

impl Choice {
    const ALL: [(Self, &str); 7] = [
        (Self::Level, "level"),
        (Self::Goal, "goal"),
        (Self::Previews, "previews"),
        (Self::Hold, "hold"),
        (Self::Bag, "bag"),
        (Self::Scores, "standard_scores"),
        (Self::Kicks, "wall_kicks"),
    ];

    /// The option that + and - change.
    pub(crate) fn main(mode: Mode) -> Option<Self> {
        [Self::Level, Self::Goal].into_iter().find(|choice| !choice.values(mode).is_empty())
    }

    /// What can be added to a classic.
    pub(crate) fn extras(mode: Mode) -> Vec<Self> {
        let extras = [Self::Previews, Self::Hold, Self::Bag, Self::Scores, Self::Kicks];
        extras.into_iter().filter(|choice| !choice.values(mode).is_empty()).collect()
    }

    /// Empty if the mode does not offer it, or has it already.
    fn values(self, mode: Mode) -> Vec<u32> {
        let changes_the_rules = || {
            let mut options = Options::default();
            self.set(&mut options, 1);
            options.apply(mode).is_ok_and(|rules| rules.is_custom())
        };
        match self {
            Self::Level => mode.start_levels().into_iter().flatten().collect(),
            Self::Goal => mode.goals().to_vec(),
            _ if mode.family() != Family::Classic => Vec::new(),
            Self::Previews => (0..=Options::MOST_PREVIEWS.into()).collect(),
            _ if changes_the_rules() => vec![0, 1],
            _ => Vec::new(),
        }
    }

    fn usual(self, mode: Mode) -> u32 {
        match (self, mode.rules().goal()) {
            (Self::Level, _) => mode.rules().start_level(),
            (Self::Goal, Goal::Lines(rows) | Goal::Rubble(rows)) => rows,
            (Self::Previews, _) => mode.rules().previews().into(),
            _ => 0,
        }
    }

    fn set(self, options: &mut Options, value: u32) {
        match self {
            Self::Level => options.level = Some(value),
            Self::Goal => options.goal = Some(value),
            Self::Previews => options.previews = Some(value as u8),
            Self::Hold => options.hold = value == 1,
            Self::Bag => options.pieces = (value == 1).then_some(Pieces::Bag),
            Self::Scores => options.standard_scores = value == 1,
            Self::Kicks => options.wall_kicks = value == 1,
        }
    }

    fn label(self, mode: Mode) -> &'static str {
        match self {
            Self::Level => "Start level",
            Self::Goal if matches!(mode.rules().goal(), Goal::Rubble(_)) => "Rows of rubble",
            Self::Goal => "Lines",
            Self::Previews => "Previews",
            Self::Hold => "Hold",
            Self::Bag => "7-bag",
            Self::Scores => "Std scores",
            Self::Kicks => "Wall kicks",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choices {
    pub(crate) mode: Mode,
    picks: Vec<(Mode, Choice, u32)>,
}

impl Choices {
    /// Whatever is not a choice on offer is passed over: the game writes this file, not people.
    pub(crate) fn read(stored: &Stored) -> Self {
        let mut choices = Self { mode: Mode::ALL[0], picks: Vec::new() };
        let Stored::Text(text) = stored else { return choices };
        let Ok(document) = parse(text) else { return choices };
        let entry =
            |table: &str, name: &str| document.get(table)?.get(name)?.as_value().map(as_typed);
        choices.mode =
            entry("home", "mode").and_then(|name| name.parse().ok()).unwrap_or(choices.mode);
        for (&mode, (choice, name)) in Mode::ALL.iter().flat_map(|m| Choice::ALL.map(|c| (m, c))) {
            let value = entry(mode.name(), name).and_then(|value| value.parse().ok());
            let value = value.filter(|value| choice.values(mode).contains(value));
            choices.picks.extend(value.map(|value| (mode, choice, value)));
        }
        choices
    }

    /// Takes the options that another copy of the game has chosen.
    pub(crate) fn adopt(&mut self, other: &Self) {
        self.picks.retain(|own| other.picks.iter().all(|pick| (pick.0, pick.1) != (own.0, own.1)));
        self.picks.extend(&other.picks);
    }

    fn entries(&self) -> Vec<Change> {
        let picks = self.picks.iter().map(|&(mode, choice, value)| Change {
            table: mode.name(),
            name: Choice::ALL[choice as usize].1,
            value: i64::from(value).into(),
        });
        let mode = Change { table: "home", name: "mode", value: self.mode.name().into() };
        [mode].into_iter().chain(picks).collect()
    }

    pub(crate) fn changes_since(&self, old: &Self) -> Vec<Change> {
        Change::between(&old.entries(), self.entries())
    }

    fn value(&self, mode: Mode, choice: Choice) -> u32 {
        let pick = self.picks.iter().find(|pick| (pick.0, pick.1) == (mode, choice));
        pick.map_or(choice.usual(mode), |&(.., value)| value)
    }

    /// The value a step away. Extras go round, and the main option stops at its ends.
    fn neighbour(&self, mode: Mode, choice: Choice, way: i8) -> Option<u32> {
        let values = choice.values(mode);
        let index = values.iter().position(|&value| value == self.value(mode, choice))?;
        if Choice::main(mode) == Some(choice) {
            values.get(index.checked_add_signed(way.into())?).copied()
        } else {
            Some(values[step_round(index, way, values.len())])
        }
    }

    pub(crate) fn step(&mut self, choice: Choice, way: i8) {
        let mode = self.mode;
        if let Some(value) = self.neighbour(mode, choice, way) {
            self.picks.retain(|pick| (pick.0, pick.1) != (mode, choice));
            self.picks.push((mode, choice, value));
        }
    }

    pub(crate) fn dial(&self, mode: Mode, choice: Choice) -> Dial {
        let step =
            |way| self.neighbour(mode, choice, way).map(|_| Command(Do::Choose(choice, way)));
        let value = match (choice, self.value(mode, choice)) {
            (Choice::Level | Choice::Goal | Choice::Previews, number) => number.to_string(),
            (_, 0) => "off".into(),
            _ => "on".into(),
        };
        Dial { label: choice.label(mode).into(), value, less: step(-1), more: step(1) }
    }

    pub(crate) fn rules(&self, mode: Mode, settings: &Settings) -> Rules {
        self.options(mode, settings).apply(mode).unwrap_or(*mode.rules())
    }

    /// A game's options. The rule settings are for the modern modes; the others keep their own.
    pub(crate) fn options(&self, mode: Mode, settings: &Settings) -> Options {
        let mut options = Options::default();
        if mode.family() == Family::Modern {
            options.lock = settings.lock;
            options.pieces = Some(settings.pieces);
            options.srs_plus = settings.srs_plus;
            options.previews = Some(settings.previews);
        }
        for &(_, choice, value) in self.picks.iter().filter(|pick| pick.0 == mode) {
            choice.set(&mut options, value);
        }
        options
    }
}
