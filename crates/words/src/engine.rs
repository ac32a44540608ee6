//! Modes, and the engine's errors.

use fourfall_engine::{Error, Mode};

use crate::{lookup, tr};

/// A mode's name as a title, such as "Marathon".
pub fn mode_name(mode: Mode) -> &'static str {
    mode_message(mode, "name").unwrap_or(mode.name())
}

/// A few words on what a mode is.
pub fn mode_summary(mode: Mode) -> &'static str {
    mode_message(mode, "summary").unwrap_or(mode.summary())
}

/// What help says of a mode.
pub fn mode_about(mode: Mode) -> &'static str {
    mode_message(mode, "about").unwrap_or(tr!(mode_standard_about))
}

fn mode_message(mode: Mode, part: &str) -> Option<&'static str> {
    lookup(&format!("mode_{}_{part}", mode.name().replace('-', "_")))
}

/// Why a replay or a journal was refused. The engine's other errors are about text typed on the
/// command line, and stay in its own English.
///
/// The engine's released `Error` holds a reason only as a string. Those strings never change, so
/// they serve here as the reasons' ids.
pub fn error(error: &Error) -> String {
    match error {
        Error::Replay(reason) => bad_replay(reason),
        Error::Newer(feature) => needs_newer_version(feature).unwrap_or_else(|| error.to_string()),
        _ => error.to_string(),
    }
}

fn bad_replay(reason: &str) -> String {
    let text = match reason {
        "it is empty" => tr!(replay_error_empty),
        "it is some other kind of file" => tr!(replay_error_other_file),
        "it is cut short" => tr!(replay_error_cut_short),
        "it is damaged: there is no format 0" => tr!(replay_error_format_zero),
        "it is cut short or altered: its checksum is wrong" => tr!(replay_error_bad_checksum),
        "it is altered: a checksum is wrong" => tr!(replay_error_altered_journal),
        "it goes on past its end" => tr!(replay_error_trailing_bytes),
        "its contents are malformed" => tr!(replay_error_malformed),
        "it has a value that is out of range" => tr!(replay_error_out_of_range),
        "it has an unknown input" => tr!(replay_error_unknown_input),
        "a player's name is too long, or is not plain text" => tr!(replay_error_bad_name),
        "it is past the limit of 8 MiB" => tr!(replay_error_too_large),
        "it is past the limit of 48 MiB" => tr!(replay_error_journal_too_large),
        "it is past the limit of 30 days or 1,000,000 pieces" => tr!(replay_error_too_long),
        "it is past the limit of 4,000,000 inputs" => tr!(replay_error_too_many_inputs),
        "an input comes after the limit of 30 days" => tr!(replay_error_late_input),
        "its inputs do not give the result that it states" => tr!(replay_error_wrong_result),
        "its inputs do not give the attacks or the verdict that it states" => {
            tr!(replay_error_wrong_round)
        }
        "its sides are not one game of versus" => tr!(replay_error_different_games),
        "its sides do not end together" => tr!(replay_error_different_ends),
        "it has no verdict" => tr!(replay_error_no_verdict),
        _ => return tr!(replay_error_other, error = reason),
    };
    text.into()
}

fn needs_newer_version(feature: &str) -> Option<String> {
    if feature == "its rule sheet" {
        Some(tr!(replay_error_newer_sheet).into())
    } else if feature == "its match" {
        Some(tr!(replay_error_newer_match).into())
    } else if feature == "an imported game" {
        Some(tr!(replay_error_newer_import).into())
    } else if let Some(number) = feature.strip_prefix("format ") {
        Some(tr!(replay_error_newer_format, number = number))
    } else if let Some(number) = feature.strip_prefix("rules revision ") {
        Some(tr!(replay_error_newer_rules, number = number))
    } else if let Some(name) = feature.strip_prefix("the mode ") {
        Some(tr!(replay_error_newer_mode, name = name))
    } else {
        let players: u8 = feature.strip_suffix(" players")?.parse().ok()?;
        Some(tr!(replay_error_newer_players, players = players))
    }
}

#[cfg(test)]
mod tests {
    use fourfall_engine::{Recording, Replay, Setup, Start};

    use super::*;
    use crate::{Language, set_language};

    fn is_english(text: &str) -> bool {
        text.contains(|letter: char| letter.is_ascii_alphabetic())
    }

    #[test]
    fn every_mode_has_a_name_and_a_summary() {
        for mode in Mode::every() {
            set_language(Language::ENGLISH);
            let (first, rest) = mode.name().split_at(1);
            assert_eq!(mode_name(mode).replace(' ', "-"), first.to_uppercase() + rest);
            assert_eq!(mode_summary(mode), mode.summary().replace("rubble", "garbage"));

            set_language(Language::PSEUDO);
            assert!(!is_english(mode_name(mode)) && !is_english(mode_summary(mode)), "{mode}");
        }
    }

    fn assert_translated(refusal: &Error) {
        set_language(Language::ENGLISH);
        assert_eq!(error(refusal), refusal.to_string());
        set_language(Language::PSEUDO);
        assert!(!is_english(&error(refusal)), "{refusal}");
    }

    #[test]
    fn a_file_that_is_cut_or_altered_is_refused_in_the_catalogues_words() {
        let mut recording = Recording::new(Start::new(Setup::new(Mode::ZEN), 0)).unwrap();
        for file in [recording.replay().to_bytes(), recording.start_journal()] {
            for index in 0..file.len() {
                let mut altered = file.clone();
                altered[index] ^= 1;
                for bytes in [&file[..index], &altered] {
                    assert_translated(&Replay::from_bytes(bytes).unwrap_err());
                    if let Err(refusal) = Recording::from_journal(bytes) {
                        assert_translated(&refusal);
                    }
                }
            }
        }
    }

    #[test]
    fn what_needs_a_newer_version_is_named() {
        for feature in [
            "format 1000",
            "rules revision 2",
            "the mode '4'",
            "3 players",
            "its rule sheet",
            "an imported game",
        ] {
            assert_translated(&Error::Newer(feature.into()));
        }
    }

    #[test]
    fn any_other_error_keeps_the_engines_english() {
        let bad_board = Mode::ZEN.parse_board("X").unwrap_err();
        for other in [Error::Replay(bad_board.to_string()), Error::Newer("magic".into()), bad_board]
        {
            assert_eq!(error(&other), other.to_string());
        }
    }
}
