//! A room's players, teams and forms, and why a server ends a visit.

use fourfall_bot::Level;
use fourfall_protocol::limits::MAX_SPECTATORS;
use fourfall_protocol::wire::Form;
use fourfall_protocol::{Forfeit, Name, Refusal};

use crate::bot::level_name;
use crate::tr;

/// Each player comes with a bot's level, if it is one, and a number of its own from 0. That number
/// tells bots apart, and people of the same name.
pub fn player_names<'a>(
    players: impl Iterator<Item = (&'a Name, Option<u8>, u8)> + Clone,
) -> Vec<String> {
    let shown = |(name, bot, number): (&Name, Option<u8>, u8)| {
        let has_namesake = players.clone().filter(|&(other, ..)| other == name).count() > 1;
        let number = u32::from(number) + 1;
        match bot.and_then(Level::new) {
            Some(level) => tr!(room_numbered_name, name = level_name(level), number = number),
            None if has_namesake => tr!(room_numbered_name, name = name.as_str(), number = number),
            None => name.to_string(),
        }
    };
    players.clone().map(shown).collect()
}

pub fn team_name(team: u8) -> &'static str {
    if team == 0 { tr!(room_team_blue) } else { tr!(room_team_orange) }
}

pub fn form_name(form: Form, has_attacks: bool) -> &'static str {
    match form {
        Form::LastStanding if has_attacks => tr!(room_form_last_standing),
        Form::LastStanding => tr!(room_form_all_at_once),
        Form::Teams => tr!(room_form_teams),
        Form::WinnerStays => tr!(room_form_winner_stays),
    }
}

pub fn form_help(form: Form, has_attacks: bool) -> &'static str {
    match form {
        Form::LastStanding if !has_attacks => tr!(room_form_all_at_once_help),
        Form::Teams if !has_attacks => tr!(room_form_racing_teams_help),
        Form::LastStanding => tr!(room_form_last_standing_help),
        Form::Teams => tr!(room_form_teams_help),
        Form::WinnerStays => tr!(room_form_winner_stays_help),
    }
}

/// Why the player has forfeited, as a sentence.
pub fn own_forfeit(why: Forfeit) -> &'static str {
    match why {
        Forfeit::Left => tr!(room_own_forfeit_left),
        Forfeit::StayedAway => tr!(room_own_forfeit_stayed_away),
        Forfeit::DroppedTooOften => tr!(room_own_forfeit_dropped),
        Forfeit::Lagged => tr!(room_own_forfeit_lagged),
        Forfeit::BrokeRules => tr!(room_own_forfeit_broke_rules),
    }
}

pub(crate) fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NoRoom(code) => tr!(room_refused_no_room, code = code.as_str()),
        Refusal::NameTaken => tr!(room_refused_name_taken).into(),
        Refusal::TooManySpectators => tr!(room_refused_spectators, count = MAX_SPECTATORS),
        Refusal::Removed => tr!(room_refused_removed).into(),
        Refusal::SeatInUse => tr!(room_refused_seat_in_use).into(),
        Refusal::NoSeat => tr!(room_refused_no_seat).into(),
        Refusal::Closed => tr!(room_refused_closed).into(),
        Refusal::RoundTooLong => tr!(room_refused_round_too_long).into(),
        Refusal::ShuttingDown => tr!(room_refused_shutting_down).into(),
        Refusal::TooManyRooms(count) => tr!(room_refused_rooms, count = *count),
        Refusal::TooManyRoomsForAddress(count) => {
            tr!(room_refused_rooms_of_address, count = *count)
        }
        Refusal::NeedsNewerGame => tr!(online_room_rules_update_game).into(),
        Refusal::UnreadableRules => tr!(online_room_rules_update_server).into(),
        Refusal::Other(text) => text.clone(),
    }
}
