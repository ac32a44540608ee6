//! The editor's pages, and the rows of each.

use fourfall_engine::{Section, Setting};
use fourfall_words::tr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Mode,
    Well,
    Pieces,
    Speed,
    Goals,
    Garbage,
    Scoring,
    Start,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Item {
    Play,
    Name,
    Base,
    Share,
    Copy,
    Revert,
    Setting(Setting),
}

impl Page {
    pub(super) const ALL: [Self; 8] = [
        Self::Mode,
        Self::Well,
        Self::Pieces,
        Self::Speed,
        Self::Goals,
        Self::Garbage,
        Self::Scoring,
        Self::Start,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Mode => tr!(editor_page_mode),
            Self::Well => tr!(sheet_section_well),
            Self::Pieces => tr!(sheet_section_pieces),
            Self::Speed => tr!(sheet_section_speed),
            Self::Goals => tr!(sheet_section_goals),
            Self::Garbage => tr!(sheet_section_garbage),
            Self::Scoring => tr!(sheet_section_scoring),
            Self::Start => tr!(sheet_section_start),
        }
    }

    /// There is always at least one.
    pub(super) fn items(self, settings: Vec<Setting>) -> Vec<Item> {
        if self == Self::Mode {
            return vec![Item::Name, Item::Base, Item::Play, Item::Share, Item::Copy, Item::Revert];
        }
        settings.into_iter().filter(|it| Self::of(it.section) == self).map(Item::Setting).collect()
    }

    fn of(section: Section) -> Self {
        match section {
            Section::Well | Section::Sight => Self::Well,
            Section::Pieces | Section::Moves => Self::Pieces,
            Section::Speed => Self::Speed,
            Section::Start => Self::Start,
            Section::Scoring | Section::Attack => Self::Scoring,
            Section::Garbage => Self::Garbage,
            _ => Self::Goals,
        }
    }
}
