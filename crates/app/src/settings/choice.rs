//! The options of the home screen's entries.

use fourfall_bot::Level;
use fourfall_engine::{Family, Goal, Mode, Options, Pieces};

use crate::text::capitalised;

/// What two players can race. A place in this list is stored, so it only grows at its end.
pub(super) const COURSES: [Mode; 9] = [
    Mode::CASCADE,
    Mode::ARCADE,
    Mode::PASTEL,
    Mode::MINIMAL,
    Mode::MONO,
    Mode::RETRO,
    Mode::GRADE,
    Mode::SPRINT,
    Mode::DIG,
];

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
    /// These are options of versus.
    Skill,
    Wins,
    Course,
}

impl Choice {
    pub(super) const ALL: [(Self, &str); 10] = [
        (Self::Level, "level"),
        (Self::Goal, "goal"),
        (Self::Previews, "previews"),
        (Self::Hold, "hold"),
        (Self::Bag, "bag"),
        (Self::Scores, "standard_scores"),
        (Self::Kicks, "wall_kicks"),
        (Self::Skill, "computer"),
        (Self::Wins, "first_to"),
        (Self::Course, "race"),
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
    pub(super) fn values(self, mode: Mode) -> Vec<u32> {
        let changes_the_rules = || {
            let mut options = Options::default();
            self.set(&mut options, 1);
            options.apply(mode).is_ok_and(|rules| rules.is_custom())
        };
        match self {
            Self::Level => mode.start_levels().into_iter().flatten().collect(),
            Self::Goal => mode.goals().to_vec(),
            Self::Skill | Self::Wins | Self::Course if mode != Mode::VERSUS => Vec::new(),
            Self::Skill => (0..Level::ALL.len() as u32).collect(),
            Self::Wins => vec![1, 2, 3, 5, 7],
            Self::Course => (0..COURSES.len() as u32).collect(),
            _ if mode.family() != Family::Classic => Vec::new(),
            Self::Previews => (0..=Options::MOST_PREVIEWS.into()).collect(),
            _ if changes_the_rules() => vec![0, 1],
            _ => Vec::new(),
        }
    }

    pub(super) fn usual(self, mode: Mode) -> u32 {
        match (self, mode.rules().goal()) {
            (Self::Level, _) => mode.rules().start_level(),
            (Self::Goal, Goal::Lines(rows) | Goal::Rubble(rows)) => rows,
            (Self::Previews, _) => mode.rules().previews().into(),
            (Self::Wins, _) => 2,
            _ => 0,
        }
    }

    pub(super) fn set(self, options: &mut Options, value: u32) {
        match self {
            Self::Level => options.level = Some(value),
            Self::Goal => options.goal = Some(value),
            Self::Previews => options.previews = Some(value as u8),
            Self::Hold => options.hold = value == 1,
            Self::Bag => options.pieces = (value == 1).then_some(Pieces::Bag),
            Self::Scores => options.standard_scores = value == 1,
            Self::Kicks => options.wall_kicks = value == 1,
            Self::Skill | Self::Wins | Self::Course => {}
        }
    }

    pub(super) fn label(self, mode: Mode) -> &'static str {
        match self {
            Self::Level => "Start level",
            Self::Goal if matches!(mode.rules().goal(), Goal::Rubble(_)) => "Rows of rubble",
            Self::Goal => "Lines",
            Self::Previews => "Previews",
            Self::Hold => "Hold",
            Self::Bag => "7-bag",
            Self::Scores => "Std scores",
            Self::Kicks => "Wall kicks",
            Self::Skill => "Level",
            Self::Wins => "Winning rounds",
            Self::Course => "Game",
        }
    }

    pub(super) fn show(self, value: u32) -> String {
        match (self, value) {
            (Self::Level | Self::Goal | Self::Previews | Self::Wins, _) => value.to_string(),
            (Self::Skill, _) => Level::ALL[value as usize].name().into(),
            (Self::Course, _) => capitalised(COURSES[value as usize].name()),
            (_, 0) => "off".into(),
            _ => "on".into(),
        }
    }
}
