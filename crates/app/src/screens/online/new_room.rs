//! Making a room, on the server or for bots.

use fourfall_engine::Sheet;
use fourfall_protocol::limits::MAX_SEATS;
use fourfall_protocol::{RoomRules, Want};
use fourfall_words::online::room_rules_error;

use super::pursue::pursue;
use crate::online::Intent;
use crate::rule_set::RuleSet;
use crate::screen::Transition;
use crate::screens::room::RoomScreen;
use crate::services::Services;
use crate::settings::GameOption;

/// Those that are chosen on the home screen. If a room cannot have them, the player is told why.
fn chosen_rules(services: &mut Services) -> Option<RoomRules> {
    let sheet = match services.chosen_rules() {
        RuleSet::Mode(mode) => Sheet::of(mode),
        RuleSet::Sheet(sheet) => sheet,
    };
    RoomRules::new(&sheet).map_err(|error| services.notify(room_rules_error(error))).ok()
}

pub(crate) fn new_room(services: &mut Services) -> Transition {
    let Some(rules) = chosen_rules(services) else { return Transition::Stay };
    let settings = rules.settings(MAX_SEATS, services.choices.first_to() as u8);
    services.online.retry_posting();
    pursue(Intent::Room(Want::Create(settings)), services)
}

pub(crate) fn new_crowd(services: &mut Services) -> Transition {
    let Some(rules) = chosen_rules(services) else { return Transition::Stay };
    let count = services.choices.activity_value(GameOption::Bots);
    Transition::open(RoomScreen::with_bots(&rules, services.chosen_bot_level(), count, services))
}
