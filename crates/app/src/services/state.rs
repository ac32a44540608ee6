//! The services, and the smallest of them: the clock, seeds, notices and requests.

use fourfall_protocol::Want;
use fourfall_words::Language;

use super::analyses::Analyses;
use super::imports::Imports;
use super::input_state::InputState;
use super::launch::Launch;
use super::searches::Searches;
use crate::clock::{DAY, Ms};
use crate::front::{Front, HomeLayout};
use crate::online::{Intent, Online};
use crate::records::{DroppedGames, Records, UnfinishedGames, UnsavedGames};
use crate::request::{Clipboard, Request};
use crate::settings::{Choices, Settings};
use crate::sound::{Cue, NoSound};

const BRIEF_NOTICE: Ms = 1_500;
const LONG_NOTICE: Ms = 6_000;

pub(crate) struct Services {
    pub(crate) front: Front,
    pub(crate) home_layout: HomeLayout,
    pub(crate) now: Ms,
    /// Milliseconds since 1970, when `now` was 0.
    pub(crate) epoch: u64,
    entropy: u64,

    /// Change them through [`Services::change_settings`], which also stores them.
    pub(crate) settings: Settings,
    /// Until the kept games have been read, if the player has yet to be given a level of detail.
    pub(super) lacks_detail: bool,
    pub(super) system_language: Option<Language>,
    pub(super) wanted_language: Language,
    pub(crate) choices: Choices,
    /// The choices as they were last stored.
    pub(super) stored_choices: Choices,
    pub(crate) records: Records,
    pub(crate) unfinished: UnfinishedGames,
    pub(crate) dropped: DroppedGames,
    pub(crate) imports: Imports,
    pub(crate) online: Online,
    pub(crate) searches: Searches,
    pub(crate) analyses: Analyses,
    pub(crate) input: InputState,
    pub(crate) unsaved: UnsavedGames,

    pub(crate) notice: Option<Notice>,
    /// Why there is no sound, if the host has said.
    pub(crate) no_sound: Option<NoSound>,
    /// Whether the browser may erase what is stored.
    pub(crate) is_storage_unsafe: bool,
    /// These three wait for the host or the front end to take them.
    pub(crate) requests: Vec<Request>,
    pub(crate) cues: Vec<Cue>,
    pub(crate) clipboard: Option<Clipboard>,
}

/// A line that shows over any screen for a while.
pub(crate) struct Notice {
    pub(crate) text: String,
    pub(crate) until: Ms,
}

impl Services {
    pub(crate) fn new(launch: &Launch, settings: Settings, now: Ms) -> Self {
        let choices = Choices::read(&launch.choices);
        let mut online = Online::new(launch.accounts.clone(), launch.page_server.clone());
        online.pending = launch.room.clone().map(|code| Intent::Room(Want::Join(code)));
        Self {
            front: Front::Window,
            home_layout: HomeLayout::default(),
            now,
            epoch: launch.epoch,
            entropy: launch.entropy,
            input: InputState::new(settings.keys.clone(), now),
            settings,
            lacks_detail: Settings::lacks_detail(&launch.settings),
            system_language: launch.system_language,
            wanted_language: Language::ENGLISH,
            stored_choices: choices.clone(),
            choices,
            records: Records::default(),
            unfinished: UnfinishedGames::default(),
            dropped: DroppedGames::default(),
            imports: Imports::default(),
            online,
            searches: Searches::default(),
            analyses: Analyses::default(),
            unsaved: UnsavedGames::default(),
            notice: None,
            no_sound: None,
            is_storage_unsafe: false,
            requests: Vec::new(),
            cues: Vec::new(),
            clipboard: None,
        }
    }

    /// Milliseconds since 1970.
    pub(crate) fn unix_ms(&self) -> u64 {
        self.epoch + self.now
    }

    /// Days since 1970. They change at midnight UTC.
    pub(crate) fn day(&self) -> u64 {
        self.unix_ms() / DAY
    }

    pub(crate) fn next_seed(&mut self) -> u64 {
        // Adding an odd number visits every value, and the engine scrambles a seed before it draws.
        self.entropy = self.entropy.wrapping_add(0x9e37_79b9_7f4a_7c15);
        self.entropy
    }

    /// Shows a notice for long enough to read a sentence.
    pub(crate) fn notify(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), until: self.now + LONG_NOTICE });
    }

    pub(crate) fn notify_briefly(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), until: self.now + BRIEF_NOTICE });
    }
}
