//! The home screen's memory: the last entry, each one's options, and what has been achieved.

use fourfall_bot::Level;
use fourfall_coach::Puzzle;
use fourfall_engine::{Family, Mode, Options, Rules};

use super::document::{Change, FileContents, as_typed, parse};
use super::game_option::{GameOption, computer_level, race_mode};
use super::values::{Kicks, Settings};
use crate::entry::{Activity, Entry, Section};
use crate::input::wrap_index;

/// Something that stays done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Achievement {
    /// The lesson has been started, so it is no longer offered.
    LessonTried,
    /// With the puzzle's id.
    Solved(&'static str),
    Beaten(Level),
    /// The player has been told that this browser may erase their games.
    WarnedOfStorage,
}

impl Achievement {
    fn all() -> impl Iterator<Item = Self> {
        let solved = Puzzle::all().map(|puzzle| Self::Solved(puzzle.id));
        Level::ALL
            .into_iter()
            .map(Self::Beaten)
            .chain(solved)
            .chain([Self::LessonTried, Self::WarnedOfStorage])
    }

    /// Its table and name in the file.
    fn stored_place(self) -> (&'static str, &'static str) {
        match self {
            Self::LessonTried => ("home", "lesson"),
            Self::WarnedOfStorage => ("home", "storage_warning"),
            Self::Solved(id) => ("solved", id),
            Self::Beaten(level) => ("beaten", level.id()),
        }
    }
}

/// A value that the player gave an option.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Pick {
    mode: Mode,
    option: GameOption,
    value: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Choices {
    /// The last mode chosen. It is the chosen entry unless there is an activity.
    pub(crate) mode: Mode,
    activity: Option<Activity>,
    picks: Vec<Pick>,
    achievements: Vec<Achievement>,
    /// The command that starts an opponent's program.
    pub(crate) program: String,
    /// The window's width and height as it last closed.
    pub(crate) window: Option<[u16; 2]>,
}

impl Choices {
    /// It skips whatever it does not understand, with no report: the game writes this file.
    pub(crate) fn read(contents: &FileContents) -> Self {
        let document = match contents {
            FileContents::Text(text) => parse(text).ok(),
            FileContents::Missing | FileContents::Unreadable(_) => None,
        };
        let entry = |table: &str, name: &str| {
            document.as_ref()?.get(table)?.get(name)?.as_value().map(as_typed)
        };
        let mut picks = Vec::new();
        for mode in Mode::ALL.iter().copied().chain([Mode::VERSUS]) {
            for option in GameOption::ALL {
                if let Some(text) = entry(mode.name(), option.stored_name())
                    && let Ok(value) = text.parse()
                    && option.values(mode).contains(&value)
                {
                    picks.push(Pick { mode, option, value });
                }
            }
        }
        let is_stored = |achievement: &Achievement| {
            let (table, name) = achievement.stored_place();
            entry(table, name).is_some()
        };
        let mode = entry("home", "mode").and_then(|name| name.parse().ok());
        let side = |name| entry("window", name)?.parse().ok();
        Self {
            mode: mode.filter(|mode| Mode::ALL.contains(mode)).unwrap_or(Mode::ALL[0]),
            activity: entry("home", "activity").and_then(|name| Activity::named(&name)),
            picks,
            achievements: Achievement::all().filter(is_stored).collect(),
            program: entry("versus", "program").unwrap_or_default(),
            window: side("width").zip(side("height")).map(Into::into),
        }
    }

    fn entries(&self) -> Vec<Change> {
        let mut entries = vec![
            Change::new("home", "mode", self.mode.name()),
            Change::new("home", "activity", self.activity.map_or("", Activity::stored_name)),
            Change::new("versus", "program", &self.program),
        ];
        for Pick { mode, option, value } in &self.picks {
            entries.push(Change::new(mode.name(), option.stored_name(), i64::from(*value)));
        }
        for achievement in &self.achievements {
            let (table, name) = achievement.stored_place();
            entries.push(Change::new(table, name, true));
        }
        if let Some([width, height]) = self.window {
            entries.push(Change::new("window", "width", i64::from(width)));
            entries.push(Change::new("window", "height", i64::from(height)));
        }
        entries
    }

    pub(crate) fn changes_since(&self, old: &Self) -> Vec<Change> {
        Change::between(&old.entries(), self.entries())
    }

    /// Takes another copy's options and achievements. It never takes a command to run, which
    /// would let a backup from someone else start a program.
    pub(crate) fn adopt(&mut self, other: &Self) {
        for &pick in &other.picks {
            self.set(pick);
        }
        for &achievement in &other.achievements {
            // The warning is about one browser.
            if achievement != Achievement::WarnedOfStorage {
                self.achieve(achievement);
            }
        }
    }

    pub(crate) fn achieve(&mut self, achievement: Achievement) {
        if !self.has(achievement) {
            self.achievements.push(achievement);
        }
    }

    pub(crate) fn has(&self, achievement: Achievement) -> bool {
        self.achievements.contains(&achievement)
    }

    pub(crate) fn entry(&self) -> Entry {
        self.activity.map_or(Entry::Mode(self.mode), Entry::Activity)
    }

    pub(crate) fn select(&mut self, entry: Entry) {
        match entry {
            // Versus has no card of its own.
            Entry::Mode(mode) if mode == Mode::VERSUS => self.activity = Some(Activity::Computer),
            Entry::Mode(mode) => {
                self.mode = mode;
                self.activity = None;
            }
            Entry::Activity(activity) => self.activity = Some(activity),
        }
    }

    /// The mode that the chosen entry plays.
    pub(crate) fn played_mode(&self) -> Mode {
        match self.activity {
            None => self.mode,
            Some(Activity::Race) => race_mode(self.value_in(Mode::VERSUS, GameOption::RaceMode)),
            Some(activity) if activity.section() == Section::Train => Mode::MARATHON,
            Some(_) => Mode::VERSUS,
        }
    }

    pub(crate) fn computer_level(&self) -> Level {
        computer_level(self.value_in(Mode::VERSUS, GameOption::ComputerLevel))
    }

    pub(crate) fn first_to(&self) -> u32 {
        self.value_in(Mode::VERSUS, GameOption::FirstTo)
    }

    /// The mode under which the chosen entry's options are kept. All activities share versus.
    pub(crate) fn options_mode(&self) -> Mode {
        if self.activity.is_some() { Mode::VERSUS } else { self.mode }
    }

    /// The option of the chosen entry that + and − change.
    pub(crate) fn main_option(&self) -> Option<GameOption> {
        match self.activity {
            None => GameOption::main(self.mode),
            Some(Activity::Computer) => Some(GameOption::ComputerLevel),
            Some(Activity::Race) => Some(GameOption::RaceMode),
            Some(Activity::Friend | Activity::Program | Activity::NewRoom) => {
                Some(GameOption::FirstTo)
            }
            Some(_) => None,
        }
    }

    /// For the chosen entry.
    pub(crate) fn value(&self, option: GameOption) -> u32 {
        self.value_in(self.options_mode(), option)
    }

    fn value_in(&self, mode: Mode, option: GameOption) -> u32 {
        let pick = self.picks.iter().find(|pick| pick.mode == mode && pick.option == option);
        pick.map_or(option.default_value(mode), |pick| pick.value)
    }

    fn set(&mut self, new: Pick) {
        self.picks.retain(|old| (old.mode, old.option) != (new.mode, new.option));
        self.picks.push(new);
    }

    /// The value one step away. The main option stops at its ends, and the others go round.
    pub(crate) fn next_value(&self, option: GameOption, step: i8) -> Option<u32> {
        let values = option.values(self.options_mode());
        let index = values.iter().position(|&value| value == self.value(option))?;
        if self.main_option() == Some(option) {
            values.get(index.checked_add_signed(step.into())?).copied()
        } else {
            Some(values[wrap_index(index, step, values.len())])
        }
    }

    pub(crate) fn step(&mut self, option: GameOption, step: i8) {
        if let Some(value) = self.next_value(option, step) {
            self.set(Pick { mode: self.options_mode(), option, value });
        }
    }

    pub(crate) fn rules(&self, mode: Mode, settings: &Settings) -> Rules {
        self.options(mode, settings).apply(mode).unwrap_or(*mode.rules())
    }

    /// A game's options. The rule settings are for the modern modes; the others keep their own.
    pub(crate) fn options(&self, mode: Mode, settings: &Settings) -> Options {
        let mut options = Options::default();
        if mode.family() == Family::Modern {
            options.lock = settings.lock_resets.into();
            options.pieces = Some(settings.randomizer.into());
            options.srs_plus = settings.kicks == Kicks::SrsPlus;
            options.previews = Some(settings.previews);
        }
        for pick in self.picks.iter().filter(|pick| pick.mode == mode) {
            pick.option.set(&mut options, pick.value);
        }
        options
    }
}
