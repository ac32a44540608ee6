//! The options of the home screen's entries. Each has a number for its value.

use fourfall_bot::Level;
use fourfall_coach::{AllClearDeal, DigCourse, Theme};
use fourfall_engine::{Family, Goal, Mode, Options, Pieces};
use fourfall_words::bot::{level_name, speed};
use fourfall_words::tr;
use fourfall_words::training::theme_name;

/// `choices.toml` keeps options by mode, and those of every activity under this one.
pub(super) const ACTIVITY_OPTIONS: Mode = Mode::VERSUS;

/// What two players can race, each with the number that `choices.toml` has for it.
const RACES: [(u32, Mode); 15] = [
    (0, Mode::CASCADE),
    (1, Mode::ARCADE),
    (2, Mode::PASTEL),
    (3, Mode::MINIMAL),
    (4, Mode::MONO),
    (5, Mode::RETRO),
    (6, Mode::GRADE),
    (7, Mode::SPRINT),
    (8, Mode::DIG),
    (9, Mode::FOUR_WIDE),
    (10, Mode::INVISIBLE),
    (11, Mode::BIG),
    (12, Mode::SURVIVAL),
    (13, Mode::BACKFIRE),
    (14, Mode::SPINS_ONLY),
];

/// The same, for the rules of a match with attack.
const MATCHES: [(u32, Mode); 2] = [(0, Mode::VERSUS), (1, Mode::LEAGUE)];

/// In pieces in 100 seconds. 0 is the level's usual speed.
const SPEEDS: [u32; 13] = [0, 50, 75, 100, 125, 150, 175, 200, 250, 300, 400, 500, 600];

/// The stored value is the level's rank, from 0 for the weakest. The value after the strongest is
/// "Match me".
pub(super) fn computer_level(value: u32) -> Option<Level> {
    Level::ALL.get(value as usize).copied()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GameOption {
    StartLevel,
    /// The lines or rows of garbage to clear.
    Goal,
    Previews,
    Hold,
    Bag,
    StandardScores,
    WallKicks,
    ComputerLevel,
    ComputerSpeed,
    /// How many there are in a crowd.
    Bots,
    /// 0 is any, and the others are places in [`Theme::ALL`], from 1.
    PuzzleTheme,
    /// The value after [`AllClearDeal::WHOLE`] is a run.
    AllClearPieces,
    DigRows,
    /// The rounds that win a match.
    FirstTo,
    /// These two are also offered the id of each sheet on the shelf.
    RaceMode,
    MatchRules,
}

impl GameOption {
    pub(super) const ALL: [Self; 16] = [
        Self::StartLevel,
        Self::Goal,
        Self::Previews,
        Self::Hold,
        Self::Bag,
        Self::StandardScores,
        Self::WallKicks,
        Self::ComputerLevel,
        Self::ComputerSpeed,
        Self::Bots,
        Self::PuzzleTheme,
        Self::AllClearPieces,
        Self::DigRows,
        Self::FirstTo,
        Self::RaceMode,
        Self::MatchRules,
    ];

    /// Its name in `choices.toml`.
    pub(super) fn stored_name(self) -> &'static str {
        match self {
            Self::StartLevel => "level",
            Self::Goal => "goal",
            Self::Previews => "previews",
            Self::Hold => "hold",
            Self::Bag => "bag",
            Self::StandardScores => "standard_scores",
            Self::WallKicks => "wall_kicks",
            Self::ComputerLevel => "computer",
            Self::ComputerSpeed => "computer_speed",
            Self::Bots => "bots",
            Self::PuzzleTheme => "puzzle_theme",
            Self::AllClearPieces => "all_clear_pieces",
            Self::DigRows => "dig_rows",
            Self::FirstTo => "first_to",
            Self::RaceMode => "race",
            Self::MatchRules => "rules",
        }
    }

    /// The option of a mode that + and − change.
    pub(super) fn main(mode: Mode) -> Option<Self> {
        [Self::StartLevel, Self::Goal].into_iter().find(|option| option.is_offered_in(mode))
    }

    /// What can be added to a classic.
    pub(crate) fn extras(mode: Mode) -> Vec<Self> {
        let extras = [Self::Previews, Self::Hold, Self::Bag, Self::StandardScores, Self::WallKicks];
        extras.into_iter().filter(|option| option.is_offered_in(mode)).collect()
    }

    fn is_offered_in(self, mode: Mode) -> bool {
        !self.values(mode).is_empty()
    }

    /// Whether its values are 0 for off and 1 for on.
    pub(crate) fn is_switch(self) -> bool {
        matches!(self, Self::Hold | Self::Bag | Self::StandardScores | Self::WallKicks)
    }

    /// The values on offer. There are none if the mode lacks the option, or always has it on.
    pub(super) fn values(self, mode: Mode) -> Vec<u32> {
        let is_classic = mode.family() == Family::Classic;
        let is_activity = mode == ACTIVITY_OPTIONS;
        match self {
            Self::StartLevel => mode.start_levels().into_iter().flatten().collect(),
            Self::Goal => mode.goals().to_vec(),
            Self::ComputerLevel if is_activity => (0..=Level::ALL.len() as u32).collect(),
            Self::ComputerSpeed if is_activity => SPEEDS.into(),
            Self::PuzzleTheme if is_activity => (0..=Theme::ALL.len() as u32).collect(),
            Self::AllClearPieces if is_activity => (2..=AllClearDeal::WHOLE as u32 + 1).collect(),
            Self::DigRows if is_activity => DigCourse::ROWS.into(),
            Self::Bots if is_activity => vec![2, 3, 5, 7, 11, 15],
            Self::FirstTo if is_activity => vec![1, 2, 3, 5, 7],
            Self::RaceMode | Self::MatchRules if is_activity => {
                self.modes().iter().map(|&(number, _)| number).collect()
            }
            Self::Previews if is_classic => (0..=Options::MOST_PREVIEWS.into()).collect(),
            _ if self.is_switch() && is_classic && self.changes_rules_of(mode) => vec![0, 1],
            _ => Vec::new(),
        }
    }

    /// The built-in modes that it chooses from, with their values. Most options have none.
    pub(super) fn modes(self) -> &'static [(u32, Mode)] {
        match self {
            Self::RaceMode => &RACES,
            Self::MatchRules => &MATCHES,
            _ => &[],
        }
    }

    fn changes_rules_of(self, mode: Mode) -> bool {
        let mut options = Options::default();
        self.set(&mut options, 1);
        options.apply(mode).is_ok_and(|rules| rules.is_custom())
    }

    pub(super) fn default_value(self, mode: Mode) -> u32 {
        match (self, mode.rules().goal()) {
            (Self::StartLevel, _) => mode.rules().start_level(),
            (Self::Goal, Goal::Lines(rows) | Goal::Rubble(rows)) => rows,
            (Self::Previews, _) => mode.rules().previews().into(),
            (Self::FirstTo | Self::AllClearPieces, _) => 2,
            (Self::DigRows, _) => 10,
            (Self::Bots, _) => 5,
            _ => 0,
        }
    }

    pub(super) fn set(self, options: &mut Options, value: u32) {
        let is_on = value == 1;
        match self {
            Self::StartLevel => options.level = Some(value),
            Self::Goal => options.goal = Some(value),
            Self::Previews => options.previews = Some(value as u8),
            Self::Hold => options.hold = is_on,
            Self::Bag => options.pieces = is_on.then_some(Pieces::Bag),
            Self::StandardScores => options.standard_scores = is_on,
            Self::WallKicks => options.wall_kicks = is_on,
            // The others belong to a match or a drill, and not to the rules of its games.
            _ => {}
        }
    }

    pub(crate) fn label(self, mode: Mode) -> &'static str {
        match self {
            Self::StartLevel => tr!(option_start_level),
            Self::Goal if is_about_garbage(mode) => tr!(option_garbage),
            Self::Goal => tr!(option_lines),
            Self::Previews => tr!(option_previews),
            Self::Hold => tr!(option_hold),
            Self::Bag => tr!(option_bag),
            Self::StandardScores => tr!(option_standard_scores),
            Self::WallKicks => tr!(option_wall_kicks),
            Self::ComputerLevel => tr!(option_computer_level),
            Self::ComputerSpeed => tr!(option_computer_speed),
            Self::Bots => tr!(option_bots),
            Self::PuzzleTheme => tr!(option_puzzle_theme),
            Self::AllClearPieces => tr!(figure_pieces),
            Self::DigRows => tr!(option_dig_rows),
            Self::FirstTo => tr!(option_first_to),
            Self::RaceMode => tr!(option_race_mode),
            Self::MatchRules => tr!(option_match_rules),
        }
    }

    /// One word for it, beside the keys that change it.
    pub(crate) fn key_hint(self, mode: Mode) -> &'static str {
        match self {
            Self::StartLevel | Self::ComputerLevel => tr!(hint_level),
            Self::Goal if is_about_garbage(mode) => tr!(hint_garbage),
            Self::Goal => tr!(hint_lines),
            Self::FirstTo => tr!(hint_rounds),
            Self::RaceMode => tr!(hint_game),
            _ => tr!(hint_change),
        }
    }

    /// For a value of [`Self::PuzzleTheme`].
    pub(crate) fn theme(value: u32) -> Option<Theme> {
        Theme::ALL.get(value.checked_sub(1)? as usize).copied()
    }

    pub(super) fn show(self, value: u32) -> String {
        match self {
            Self::ComputerLevel => {
                computer_level(value).map_or(tr!(level_matched), level_name).into()
            }
            Self::ComputerSpeed if value == 0 => tr!(option_speed_usual).into(),
            Self::ComputerSpeed => tr!(option_speed_value, speed = speed(value)),
            Self::PuzzleTheme => Self::theme(value).map_or(tr!(theme_any), theme_name).into(),
            Self::AllClearPieces if value as usize > AllClearDeal::WHOLE => {
                tr!(all_clears_run).into()
            }
            _ if self.is_switch() && value == 0 => tr!(value_off).into(),
            _ if self.is_switch() => tr!(value_on).into(),
            _ => value.to_string(),
        }
    }
}

fn is_about_garbage(mode: Mode) -> bool {
    matches!(mode.rules().goal(), Goal::Rubble(_))
}
