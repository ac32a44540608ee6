//! The names that the game gives the sides of an offline round.
//!
//! A replay stores them in English, so that the records agree whatever language each was played in.

use fourfall_bot::Level;
use fourfall_journey::Stage;

use crate::bot::level_name;
use crate::journey::stage_title;
use crate::language::{Language, current_language, in_language};
use crate::tr;

pub fn in_english<T>(make: impl FnOnce() -> T) -> T {
    in_language(Language::ENGLISH, make)
}

/// Whether a stored name is that of the one player at this machine.
pub fn is_you(stored: &str) -> bool {
    stored == in_english(|| tr!(name_you))
}

/// A round's stored names as they are shown. Those that people chose stay as they are.
pub fn side_names(stored: [&str; 2]) -> [&str; 2] {
    let is_offline = |name: &&str| is_you(name) || *name == in_english(|| tr!(name_player_1));
    if current_language() == Language::ENGLISH || !stored.iter().any(is_offline) {
        return stored;
    }
    let (english, shown) = (in_english(given_names), given_names());
    stored.map(|name| english.iter().position(|&it| it == name).map_or(name, |index| shown[index]))
}

fn given_names() -> Vec<&'static str> {
    let mut names = vec![tr!(name_you), tr!(name_player_1), tr!(name_player_2)];
    names.extend([tr!(name_program), tr!(level_matched_player)]);
    names.extend(Level::ALL.map(level_name));
    names.extend(Stage::all().iter().map(stage_title));
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::set_language;

    #[test]
    fn the_games_own_names_are_translated_and_peoples_are_not() {
        set_language(Language::PSEUDO);
        let master = crate::lookup("level_master_name").unwrap();
        assert_eq!(side_names(["You", "Master"]), [tr!(name_you), master]);
        assert_eq!(side_names(["Ada", "Master"]), ["Ada", "Master"]);
    }
}
