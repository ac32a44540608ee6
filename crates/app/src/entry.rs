//! The things that the home screen offers.

use fourfall_engine::{Family, Goal, Mode, Rules};
use fourfall_words::engine::{mode_about, mode_name, mode_summary};
use fourfall_words::tr;

use crate::front::Front;

/// One card of the home screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Entry {
    Mode(Mode),
    Activity(Activity),
}

/// Anything but a one-player game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Shelf,
    NewMode,
    Computer,
    Friend,
    Race,
    Program,
    Crowd,
    Puzzles,
    Practice,
    Drill,
    Lesson,
    RatedPuzzles,
    Openers,
    AllClears,
    DigDrill,
    NewRoom,
    JoinRoom,
    Daily,
    Leaderboards,
    WatchRoom,
    OpenRooms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Section {
    Play,
    /// The five classics, and the two old machines.
    Classics,
    /// The modes with a twist, and the player's own.
    Variants,
    Versus,
    Train,
    Online,
}

/// What a card says.
pub(crate) struct CardText {
    pub(crate) title: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) about: &'static str,
}

impl Section {
    pub(crate) const ALL: [Self; 6] =
        [Self::Play, Self::Classics, Self::Variants, Self::Versus, Self::Train, Self::Online];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Play => tr!(section_play),
            Self::Classics => tr!(section_classics),
            Self::Variants => tr!(section_variants),
            Self::Versus => tr!(section_versus),
            Self::Train => tr!(section_train),
            Self::Online => tr!(section_online),
        }
    }

    /// Its cards, in order. There is always at least one.
    pub(crate) fn entries(self, front: Front) -> Vec<Entry> {
        let modes = Mode::solo().map(Entry::Mode);
        let all = modes.chain(Activity::ALL.map(Entry::Activity));
        all.filter(|entry| entry.section() == self && entry.is_offered_on(front)).collect()
    }
}

impl Entry {
    pub(crate) fn section(self) -> Section {
        match self {
            Self::Mode(mode) if Mode::VARIANTS.contains(&mode) => Section::Variants,
            Self::Mode(mode) if mode.family() == Family::Modern => Section::Play,
            Self::Mode(_) => Section::Classics,
            Self::Activity(activity) => activity.section(),
        }
    }

    /// A browser cannot start a program.
    pub(crate) fn is_offered_on(self, front: Front) -> bool {
        self != Self::Activity(Activity::Program) || front != Front::Browser
    }

    /// Its summary, for a game of these rules.
    pub(crate) fn summary(self, rules: &Rules) -> String {
        match (self, rules.goal()) {
            (Self::Mode(mode), Goal::Lines(lines)) if !mode.goals().is_empty() => {
                tr!(mode_lines_summary, lines = lines)
            }
            _ => self.text().summary.into(),
        }
    }

    pub(crate) fn text(self) -> CardText {
        match self {
            Self::Mode(mode) => CardText {
                title: mode_name(mode),
                summary: mode_summary(mode),
                about: mode_about(mode),
            },
            Self::Activity(activity) => activity.text(),
        }
    }
}

impl Activity {
    /// In the order of their cards.
    const ALL: [Self; 21] = [
        Self::Shelf,
        Self::NewMode,
        Self::Computer,
        Self::Friend,
        Self::Race,
        Self::Program,
        Self::Crowd,
        Self::Puzzles,
        Self::Practice,
        Self::Drill,
        Self::Lesson,
        Self::RatedPuzzles,
        Self::Openers,
        Self::AllClears,
        Self::DigDrill,
        Self::NewRoom,
        Self::JoinRoom,
        Self::Daily,
        Self::Leaderboards,
        Self::WatchRoom,
        Self::OpenRooms,
    ];

    /// Its name in `choices.toml`.
    pub(crate) fn stored_name(self) -> &'static str {
        match self {
            Self::Shelf => "sheets",
            Self::NewMode => "editor",
            Self::Computer => "computer",
            Self::Friend => "friend",
            Self::Race => "race",
            Self::Program => "program",
            Self::Puzzles => "puzzles",
            Self::Practice => "practice",
            Self::Drill => "drill",
            Self::Lesson => "lesson",
            Self::RatedPuzzles => "rated",
            Self::Openers => "openers",
            Self::AllClears => "all_clears",
            Self::DigDrill => "digging",
            Self::NewRoom => "host",
            Self::JoinRoom => "join",
            Self::Daily => "daily",
            Self::Leaderboards => "boards",
            Self::WatchRoom => "watch",
            Self::Crowd => "crowd",
            Self::OpenRooms => "open_rooms",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|activity| activity.stored_name() == name)
    }

    pub(crate) fn section(self) -> Section {
        use Activity::*;
        match self {
            Shelf | NewMode => Section::Variants,
            Computer | Friend | Race | Program | Crowd => Section::Versus,
            Puzzles | Practice | Drill | Lesson => Section::Train,
            RatedPuzzles | Openers | AllClears | DigDrill => Section::Train,
            NewRoom | JoinRoom | Daily | Leaderboards | WatchRoom | OpenRooms => Section::Online,
        }
    }

    fn text(self) -> CardText {
        let text = |title, summary, about| CardText { title, summary, about };
        match self {
            Self::Shelf => text(tr!(card_shelf), tr!(card_shelf_summary), tr!(card_shelf_about)),
            Self::NewMode => {
                text(tr!(card_editor), tr!(card_editor_summary), tr!(card_editor_about))
            }
            Self::Computer => {
                text(tr!(card_computer), tr!(card_computer_summary), tr!(card_computer_about))
            }
            Self::Friend => {
                text(tr!(card_friend), tr!(card_friend_summary), tr!(card_friend_about))
            }
            Self::Race => text(tr!(card_race), tr!(card_race_summary), tr!(card_race_about)),
            Self::Program => {
                text(tr!(card_program), tr!(card_program_summary), tr!(card_program_about))
            }
            Self::Puzzles => {
                text(tr!(card_puzzles), tr!(card_puzzles_summary), tr!(card_puzzles_about))
            }
            Self::Practice => {
                text(tr!(card_practice), tr!(card_practice_summary), tr!(card_practice_about))
            }
            Self::Drill => text(tr!(card_drill), tr!(card_drill_summary), tr!(card_drill_about)),
            Self::Lesson => {
                text(tr!(card_lesson), tr!(card_lesson_summary), tr!(card_lesson_about))
            }
            Self::RatedPuzzles => {
                text(tr!(card_rated), tr!(card_rated_summary), tr!(card_rated_about))
            }
            Self::Openers => {
                text(tr!(card_openers), tr!(card_openers_summary), tr!(card_openers_about))
            }
            Self::AllClears => {
                text(tr!(card_all_clears), tr!(card_all_clears_summary), tr!(card_all_clears_about))
            }
            Self::DigDrill => {
                text(tr!(card_digging), tr!(card_digging_summary), tr!(card_digging_about))
            }
            Self::NewRoom => {
                text(tr!(card_new_room), tr!(card_new_room_summary), tr!(card_new_room_about))
            }
            Self::JoinRoom => {
                text(tr!(card_join_room), tr!(card_join_room_summary), tr!(card_join_room_about))
            }
            Self::Crowd => text(tr!(card_crowd), tr!(card_crowd_summary), tr!(card_crowd_about)),
            Self::OpenRooms => {
                text(tr!(card_open_rooms), tr!(card_open_rooms_summary), tr!(card_open_rooms_about))
            }
            Self::Daily => text(tr!(card_daily), tr!(card_daily_summary), tr!(card_daily_about)),
            Self::Leaderboards => text(
                tr!(card_leaderboards),
                tr!(card_leaderboards_summary),
                tr!(card_leaderboards_about),
            ),
            Self::WatchRoom => {
                text(tr!(card_watch_room), tr!(card_watch_room_summary), tr!(card_watch_room_about))
            }
        }
    }
}
