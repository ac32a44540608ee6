//! Asking for a new room.

use fourfall_engine::Sheet;
use fourfall_protocol::RoomRules;
use fourfall_words::online::room_rules_error;

use crate::online::Intent;
use crate::rule_set::RuleSet;
use crate::services::Services;

/// A room with the rules and length that are chosen on the home screen, or why there can be none.
pub(crate) fn new_room(services: &Services) -> Result<Intent, String> {
    let sheet = match services.chosen_rules() {
        RuleSet::Mode(mode) => Sheet::of(mode),
        RuleSet::Sheet(sheet) => sheet,
    };
    let rules = RoomRules::new(&sheet).map_err(room_rules_error)?;
    Ok(Intent::Room(rules.new_room(services.choices.first_to() as u8)))
}
