//! Changing the settings and choices, and having them stored.

use fourfall_engine::Setup;

use super::state::Services;
use crate::clock::Ms;
use crate::request::Request;
use crate::rule_set::RuleSet;
use crate::settings::{Achievement, Detail, Settings, SettingsFile};
use crate::sound::Cue;

impl Services {
    /// Makes a change, and stores whatever is different after it.
    pub(crate) fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            let changes = self.settings.changes_since(&before);
            self.requests.push(Request::Store(SettingsFile::Settings, changes));
        }
        if self.settings.language != before.language {
            self.follow_language_setting();
        }
        // Let the player hear the new volume.
        if self.settings.effects_volume != before.effects_volume {
            self.cues.push(Cue::Clear(1));
        }
    }

    /// Call it as the kept games are found. Someone who has any keeps all the figures that they know.
    pub(crate) fn start_newcomer_calm(&mut self) {
        if std::mem::take(&mut self.lacks_detail)
            && self.records.is_empty()
            && self.unfinished.count() == 0
        {
            self.change_settings(|settings| settings.detail = Detail::Calm);
        }
    }

    pub(crate) fn store_choices(&mut self) {
        let changes = self.choices.changes_since(&self.stored_choices);
        self.stored_choices = self.choices.clone();
        if !changes.is_empty() {
            self.requests.push(Request::Store(SettingsFile::Choices, changes));
        }
    }

    pub(crate) fn achieve(&mut self, achievement: Achievement) {
        if !self.choices.has(achievement) {
            self.choices.achieve(achievement);
            self.store_choices();
        }
    }

    /// What the chosen card of the home screen plays.
    pub(crate) fn chosen_rules(&self) -> RuleSet {
        self.choices.played_rules()
    }

    /// A game with the player's options and handling, and a new seed.
    pub(crate) fn new_setup(&mut self, rules: &RuleSet) -> Setup {
        let mut setup = self.choices.setup(rules, &self.settings);
        setup.seed = self.next_seed();
        setup
    }

    /// The place of the player's own name among those of an imported match.
    pub(crate) fn own_side(&self, names: [&str; 2]) -> Option<usize> {
        let own =
            self.choices.imported_name.as_ref().filter(|name| !name.is_empty())?.to_lowercase();
        names.iter().position(|name| name.to_lowercase() == own)
    }

    pub(crate) fn countdown(&self) -> Ms {
        1_000 * Ms::from(self.settings.countdown)
    }
}
