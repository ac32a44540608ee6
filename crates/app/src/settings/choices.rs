//! The home screen's memory: the last entry, each one's options, and what has been achieved.

use fourfall_bot::{Level, Partner};
use fourfall_coach::Puzzle;
use fourfall_engine::{Family, Mode, Options, Rules, Setup};
use fourfall_words::sanitized;

use super::document::{Change, FileContents, as_typed, parse};
use super::game_option::{ACTIVITY_OPTIONS, GameOption, computer_level};
use super::progress::Progress;
use super::shelf::{self, SheetId, Shelf};
use super::training::Training;
use super::values::{Kicks, Settings};
use crate::entry::{Activity, Entry, Section};
use crate::input::wrap_index;
use crate::rule_set::{RuleSet, as_versus};

/// The most characters of a sheet's name that an option has room for.
const LONGEST_NAME: usize = 10;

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
    pub(crate) shelf: Shelf,
    pub(crate) training: Training,
    pub(crate) progress: Progress,
    /// The command that starts an opponent's program.
    pub(crate) program: String,
    /// The player's name in imported matches. It is empty if they are in none, and `None` until asked.
    pub(crate) imported_name: Option<String>,
    /// The window's width and height as it last closed.
    pub(crate) window: Option<[u16; 2]>,
}

impl Change {
    /// Says which player of an imported match is this one.
    pub fn imported_name(name: &str) -> Self {
        Self::new("imports", "you", name)
    }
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
        let shelf =
            Shelf::read(document.as_ref().and_then(|it| it.get(shelf::TABLE)?.as_table_like()));
        let mut picks = Vec::new();
        for mode in Mode::every() {
            for option in GameOption::ALL {
                if let Some(text) = entry(mode.name(), option.stored_name())
                    && let Ok(value) = text.parse()
                    && values_on_offer(option, mode, &shelf).contains(&value)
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
            mode: mode.filter(|mode| !Mode::TWO_PLAYER.contains(mode)).unwrap_or(Mode::ALL[0]),
            activity: entry("home", "activity").and_then(|name| Activity::named(&name)),
            picks,
            shelf,
            training: document.as_ref().map(|it| Training::read(it.as_table())).unwrap_or_default(),
            progress: document.as_ref().map(|it| Progress::read(it.as_table())).unwrap_or_default(),
            achievements: Achievement::all().filter(is_stored).collect(),
            program: entry("versus", "program").unwrap_or_default(),
            imported_name: entry("imports", "you"),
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
        if let Some(name) = &self.imported_name {
            entries.push(Change::imported_name(name));
        }
        if let Some([width, height]) = self.window {
            entries.push(Change::new("window", "width", i64::from(width)));
            entries.push(Change::new("window", "height", i64::from(height)));
        }
        entries
    }

    pub(crate) fn changes_since(&self, old: &Self) -> Vec<Change> {
        [
            Change::between(&old.entries(), self.entries()),
            self.shelf.changes_since(&old.shelf),
            self.training.changes_since(&old.training),
            self.progress.changes_since(&old.progress),
        ]
        .concat()
    }

    /// Takes another copy's options, sheets, training, stars and achievements. It never takes a command to run, which
    /// would let a backup from someone else start a program.
    pub(crate) fn adopt(&mut self, other: &Self) {
        self.shelf.adopt(&other.shelf);
        self.training.adopt(&other.training);
        self.progress.adopt(&other.progress);
        self.imported_name = self.imported_name.take().or(other.imported_name.clone());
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
            // These have no card of their own.
            Entry::Mode(mode) if Mode::TWO_PLAYER.contains(&mode) => {
                self.activity = Some(Activity::Computer);
            }
            Entry::Mode(mode) => {
                self.mode = mode;
                self.activity = None;
            }
            Entry::Activity(activity) => self.activity = Some(activity),
        }
    }

    /// What the chosen entry plays.
    pub(crate) fn played_rules(&self) -> RuleSet {
        match (self.activity, self.rules_option()) {
            (None, _) => RuleSet::Mode(self.mode),
            (_, Some(option)) => match self.rules_of(option) {
                RuleSet::Sheet(sheet) if option == GameOption::MatchRules => {
                    RuleSet::Sheet(as_versus(&sheet))
                }
                rules => rules,
            },
            (Some(activity), None) if activity.section() == Section::Online => {
                RuleSet::Mode(Mode::VERSUS)
            }
            (Some(_), None) => RuleSet::Mode(Mode::MARATHON),
        }
    }

    /// The same, before a sheet is made into a game of versus. It is quick enough for every frame.
    pub(crate) fn shown_rules(&self) -> RuleSet {
        self.rules_option().map_or_else(|| self.played_rules(), |option| self.rules_of(option))
    }

    /// What a match with attack would be played by.
    pub(crate) fn match_rules(&self) -> RuleSet {
        self.rules_of(GameOption::MatchRules)
    }

    /// Makes a sheet of the shelf the rules of the chosen entry.
    pub(crate) fn choose_sheet(&mut self, id: SheetId) {
        if let Some(option) = self.rules_option() {
            self.set(Pick { mode: ACTIVITY_OPTIONS, option, value: id });
        }
    }

    /// The option that decides the chosen entry's rules, if it has one.
    fn rules_option(&self) -> Option<GameOption> {
        match self.activity? {
            Activity::Race => Some(GameOption::RaceMode),
            Activity::Computer
            | Activity::Friend
            | Activity::Program
            | Activity::Crowd
            | Activity::NewRoom => Some(GameOption::MatchRules),
            _ => None,
        }
    }

    fn rules_of(&self, option: GameOption) -> RuleSet {
        let value = self.value_in(ACTIVITY_OPTIONS, option);
        match option.modes().iter().find(|&&(number, _)| number == value) {
            Some(&(_, mode)) => RuleSet::Mode(mode),
            None => RuleSet::Sheet(self.shelf.get(value).expect("the value is on offer").clone()),
        }
    }

    /// An option's value for the chosen entry, in words.
    pub(crate) fn shown_value(&self, option: GameOption) -> String {
        if option.modes().is_empty() {
            return option.show(self.value(option));
        }
        match self.rules_of(option) {
            sheet @ RuleSet::Sheet(_) => sanitized(&sheet.name(), LONGEST_NAME),
            mode => mode.name(),
        }
    }

    /// `None` if it is to be matched to the player.
    pub(crate) fn partner(&self) -> Option<Partner> {
        let level = computer_level(self.value_in(ACTIVITY_OPTIONS, GameOption::ComputerLevel))?;
        Some(match self.value_in(ACTIVITY_OPTIONS, GameOption::ComputerSpeed) {
            0 => level.into(),
            speed => Partner { level, speed },
        })
    }

    pub(crate) fn first_to(&self) -> u32 {
        self.value_in(ACTIVITY_OPTIONS, GameOption::FirstTo)
    }

    /// The mode under which the chosen entry's options are kept.
    pub(crate) fn options_mode(&self) -> Mode {
        if self.activity.is_some() { ACTIVITY_OPTIONS } else { self.mode }
    }

    /// The option of the chosen entry that + and − change.
    pub(crate) fn main_option(&self) -> Option<GameOption> {
        match self.activity {
            None => GameOption::main(self.mode),
            Some(Activity::Computer | Activity::Crowd) => Some(GameOption::ComputerLevel),
            Some(Activity::Race) => Some(GameOption::RaceMode),
            Some(Activity::RatedPuzzles) => Some(GameOption::PuzzleTheme),
            Some(Activity::AllClears) => Some(GameOption::AllClearPieces),
            Some(Activity::DigDrill) => Some(GameOption::DigRows),
            Some(Activity::Friend | Activity::Program | Activity::NewRoom) => {
                Some(GameOption::FirstTo)
            }
            Some(_) => None,
        }
    }

    /// For an activity, whether or not it is chosen.
    pub(crate) fn activity_value(&self, option: GameOption) -> u32 {
        self.value_in(ACTIVITY_OPTIONS, option)
    }

    /// For the chosen entry.
    pub(crate) fn value(&self, option: GameOption) -> u32 {
        self.value_in(self.options_mode(), option)
    }

    fn value_in(&self, mode: Mode, option: GameOption) -> u32 {
        let pick = self.picks.iter().find(|pick| pick.mode == mode && pick.option == option);
        // A sheet that was chosen may have been deleted since.
        let is_on_offer = |value: &u32| {
            option.modes().is_empty() || values_on_offer(option, mode, &self.shelf).contains(value)
        };
        pick.map(|pick| pick.value).filter(is_on_offer).unwrap_or(option.default_value(mode))
    }

    fn set(&mut self, new: Pick) {
        self.picks.retain(|old| (old.mode, old.option) != (new.mode, new.option));
        self.picks.push(new);
    }

    /// The value one step away. The main option stops at its ends, and the others go round.
    pub(crate) fn next_value(&self, option: GameOption, step: i8) -> Option<u32> {
        let values = values_on_offer(option, self.options_mode(), &self.shelf);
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

    /// A game with the player's options and handling, and seed 0. A sheet takes no options.
    pub(crate) fn setup(&self, rules: &RuleSet, settings: &Settings) -> Setup {
        let mut setup = rules.sheet().map_or_else(|| Setup::new(rules.base()), Setup::of_sheet);
        if let RuleSet::Mode(mode) = *rules {
            setup.options = self.options(mode, settings);
        }
        setup.handling = settings.handling;
        setup
    }

    pub(crate) fn rules(&self, rules: &RuleSet, settings: &Settings) -> Rules {
        self.setup(rules, settings).rules().unwrap_or(*rules.rules())
    }

    /// A game's options. The rule settings are for the modern modes; the others keep their own.
    fn options(&self, mode: Mode, settings: &Settings) -> Options {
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

fn values_on_offer(option: GameOption, mode: Mode, shelf: &Shelf) -> Vec<u32> {
    let mut values = option.values(mode);
    if !values.is_empty() && !option.modes().is_empty() {
        values.extend(shelf.sheets().map(|(id, _)| id));
    }
    values
}
