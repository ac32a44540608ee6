//! The home screen's memory: the last entry, each one's options, and what has been achieved.

use std::collections::BTreeSet;

use fourfall_bot::Level;
use fourfall_coach::Puzzle;
use fourfall_engine::{Family, Mode, Options, Rules};

use super::choice::COURSES;
use super::reading::as_typed;
use super::store::parse;
use super::{Change, Choice, Settings, Stored};
use crate::Dial;
use crate::command::{Command, Do};
use crate::entry::{Activity, Entry, Section};
use crate::input::step_round;
use crate::screens::Question;
use crate::text::tamed;

/// Something that is done once and for all: its table in the file, and its name there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Feat(&'static str, &'static str);

impl Feat {
    /// It has been taken or skipped.
    pub(crate) const LESSON: Self = Self("home", "lesson");

    pub(crate) fn solving(puzzle: &Puzzle) -> Self {
        Self("solved", puzzle.id)
    }
    pub(crate) fn beating(level: Level) -> Self {
        Self("beaten", level.name())
    }

    fn all() -> impl Iterator<Item = Self> {
        Level::ALL
            .into_iter()
            .map(Self::beating)
            .chain(Puzzle::all().map(Self::solving))
            .chain([Self::LESSON])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choices {
    /// The last one chosen. It is the chosen entry unless there is an activity.
    pub(crate) mode: Mode,
    activity: Option<Activity>,
    picks: Vec<(Mode, Choice, u32)>,
    pub(crate) feats: BTreeSet<Feat>,
    /// The command that starts an opponent.
    pub(crate) program: String,
    /// The window's width and height as it last closed.
    pub(crate) window: Option<[u16; 2]>,
}

impl Choices {
    /// Whatever is not a choice on offer is passed over: the game writes this file, not people.
    pub(crate) fn read(stored: &Stored) -> Self {
        let text = if let Stored::Text(text) = stored { text.as_str() } else { "" };
        let document = parse(text).ok();
        let entry = |table: &str, name: &str| {
            document.as_ref()?.get(table)?.get(name)?.as_value().map(as_typed)
        };
        let pick = |(mode, (choice, name)): (Mode, (Choice, &str))| {
            let value = entry(mode.name(), name)?.parse().ok()?;
            choice.values(mode).contains(&value).then_some((mode, choice, value))
        };
        let side = |name| entry("window", name)?.parse().ok();
        let modes = Mode::ALL.iter().copied().chain([Mode::VERSUS]);
        let mode = entry("home", "mode").and_then(|name| name.parse().ok());
        Self {
            mode: mode.filter(|mode| Mode::ALL.contains(mode)).unwrap_or(Mode::ALL[0]),
            activity: entry("home", "activity").and_then(|name| Activity::named(&name)),
            picks: modes.flat_map(|mode| Choice::ALL.map(|c| (mode, c))).filter_map(pick).collect(),
            feats: Feat::all().filter(|feat| entry(feat.0, feat.1).is_some()).collect(),
            program: entry("versus", "program").unwrap_or_default(),
            window: side("width").zip(side("height")).map(Into::into),
        }
    }

    /// Takes another copy's options and feats, but never a command to run.
    pub(crate) fn adopt(&mut self, other: &Self) {
        self.picks.retain(|own| other.picks.iter().all(|pick| (pick.0, pick.1) != (own.0, own.1)));
        self.picks.extend(&other.picks);
        self.feats.extend(&other.feats);
    }

    fn entries(&self) -> Vec<Change> {
        let picks = self.picks.iter().map(|&(mode, choice, value)| Change {
            table: mode.name(),
            name: Choice::ALL[choice as usize].1,
            value: i64::from(value).into(),
        });
        let feats =
            self.feats.iter().map(|&Feat(table, name)| Change { table, name, value: true.into() });
        let words = [
            ("home", "mode", self.mode.name()),
            ("home", "activity", self.activity.map_or("", Activity::name)),
            ("versus", "program", &self.program),
        ];
        let words = words.map(|(table, name, value)| Change { table, name, value: value.into() });
        let sides = self.window.into_iter().flatten().zip(["width", "height"]);
        let sides = sides.map(|(side, name)| Change {
            table: "window",
            name,
            value: i64::from(side).into(),
        });
        words.into_iter().chain(picks).chain(feats).chain(sides).collect()
    }

    pub(crate) fn changes_since(&self, old: &Self) -> Vec<Change> {
        Change::between(&old.entries(), self.entries())
    }

    pub(crate) fn entry(&self) -> Entry {
        self.activity.map_or(Entry::Mode(self.mode), Entry::Activity)
    }

    pub(crate) fn select(&mut self, entry: Entry) {
        match entry {
            Entry::Mode(mode) if mode == Mode::VERSUS => self.activity = Some(Activity::Computer),
            Entry::Mode(mode) => (self.mode, self.activity) = (mode, None),
            Entry::Activity(activity) => self.activity = Some(activity),
        }
    }

    /// The mode that the chosen entry plays.
    pub(crate) fn played_mode(&self) -> Mode {
        match self.activity {
            None => self.mode,
            Some(Activity::Race) => COURSES[self.value(Mode::VERSUS, Choice::Course) as usize],
            Some(activity) if Entry::Activity(activity).section() == Section::Train => {
                Mode::MARATHON
            }
            Some(_) => Mode::VERSUS,
        }
    }

    pub(crate) fn level(&self) -> Level {
        Level::ALL[self.value(Mode::VERSUS, Choice::Skill) as usize]
    }

    pub(crate) fn first_to(&self) -> u32 {
        self.value(Mode::VERSUS, Choice::Wins)
    }

    /// What an activity's card boasts of.
    pub(crate) fn progress(&self, activity: Activity) -> Option<String> {
        match activity {
            Activity::Computer => {
                let is_beaten = |&level: &Level| self.feats.contains(&Feat::beating(level));
                Some(format!("beat {}", Level::ALL.into_iter().rfind(is_beaten)?.name()))
            }
            Activity::Puzzles => {
                let solved = Puzzle::all().filter(|puzzle| self.has_solved(puzzle)).count();
                (solved > 0).then(|| format!("{solved} of {} solved", Puzzle::all().count()))
            }
            _ => None,
        }
    }

    pub(crate) fn has_solved(&self, puzzle: &Puzzle) -> bool {
        self.feats.contains(&Feat::solving(puzzle))
    }

    /// The mode whose table holds the chosen entry's options.
    fn owner(&self) -> Mode {
        if self.activity.is_some() { Mode::VERSUS } else { self.mode }
    }

    fn main(&self) -> Option<Choice> {
        match self.activity {
            None => Choice::main(self.mode),
            Some(Activity::Computer) => Some(Choice::Skill),
            Some(Activity::Race) => Some(Choice::Course),
            Some(Activity::Friend | Activity::Program | Activity::Host) => Some(Choice::Wins),
            Some(_) => None,
        }
    }

    /// The option that + and - change.
    pub(crate) fn main_dial(&self) -> Option<Dial> {
        self.main().map(|choice| self.dial(choice))
    }

    pub(crate) fn extras(&self) -> Vec<Dial> {
        let keys = || Dial::door("Keys", "for two", Do::OpenSettingsForTwo);
        match self.activity {
            None => Choice::extras(self.mode).into_iter().map(|choice| self.dial(choice)).collect(),
            Some(Activity::Computer) => vec![self.dial(Choice::Wins)],
            Some(Activity::Friend) => vec![keys()],
            Some(Activity::Race) => vec![self.dial(Choice::Wins), keys()],
            Some(Activity::Program) => {
                let command = if self.program.is_empty() { "not set" } else { &self.program };
                vec![Dial::door("Command", &tamed(command, 24), Do::Ask(Question::Program))]
            }
            Some(_) => Vec::new(),
        }
    }

    fn value(&self, mode: Mode, choice: Choice) -> u32 {
        let pick = self.picks.iter().find(|pick| (pick.0, pick.1) == (mode, choice));
        pick.map_or(choice.usual(mode), |&(.., value)| value)
    }

    /// The value a step away. Extras go round, and the main option stops at its ends.
    fn neighbour(&self, choice: Choice, way: i8) -> Option<u32> {
        let values = choice.values(self.owner());
        let index = values.iter().position(|&value| value == self.value(self.owner(), choice))?;
        if self.main() == Some(choice) {
            values.get(index.checked_add_signed(way.into())?).copied()
        } else {
            Some(values[step_round(index, way, values.len())])
        }
    }

    pub(crate) fn step(&mut self, choice: Choice, way: i8) {
        let mode = self.owner();
        if let Some(value) = self.neighbour(choice, way) {
            self.picks.retain(|pick| (pick.0, pick.1) != (mode, choice));
            self.picks.push((mode, choice, value));
        }
    }

    pub(crate) fn dial(&self, choice: Choice) -> Dial {
        let step = |way| self.neighbour(choice, way).map(|_| Command(Do::Choose(choice, way)));
        let (label, value) = (choice.label(self.owner()), self.value(self.owner(), choice));
        Dial { label: label.into(), value: choice.show(value), less: step(-1), more: step(1) }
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
