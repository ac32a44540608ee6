//! Another game's matches, in words.

use fourfall_import::{Difference, Figure, HandlingNote, ImportError, ImportedMatch, Refusal};

use crate::{sanitized, tr};

/// In characters.
const LONGEST_NAME: usize = 20;
const LONGEST_VALUE: usize = 40;

/// A player's name from a file, as plain text.
pub fn player_name(name: &str) -> String {
    sanitized(name, LONGEST_NAME)
}

/// The cause alone, to follow a colon.
pub fn error(error: &ImportError) -> String {
    match *error {
        ImportError::TooLong => tr!(ttrm_too_long).into(),
        ImportError::CutShort => tr!(ttrm_cut_short).into(),
        ImportError::Foreign => tr!(ttrm_foreign).into(),
        ImportError::Solo => tr!(ttrm_solo).into(),
        ImportError::OlderFormat => tr!(ttrm_older).into(),
        ImportError::NewerFormat(version) => tr!(ttrm_newer, version = version.to_string()),
        ImportError::Malformed { line, column } => {
            tr!(ttrm_malformed, line = line.to_string(), column = column.to_string())
        }
        ImportError::NoRounds => tr!(ttrm_no_rounds).into(),
        ImportError::TooManyRounds => tr!(ttrm_too_many_rounds, most = ImportedMatch::MOST_ROUNDS),
        ImportError::Damaged => tr!(ttrm_kept_damaged).into(),
        ImportError::KeptByNewerRelease => tr!(library_cause_backup_newer).into(),
    }
}

/// `round` counts from 1.
pub fn refusal(round: usize, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Option { name, value } => {
            tr!(
                ttrm_refused_option,
                round = round,
                name = name,
                value = sanitized(value, LONGEST_VALUE)
            )
        }
        Refusal::Players(count) => tr!(ttrm_refused_players, round = round, count = *count),
        Refusal::Events => tr!(ttrm_refused_events, round = round),
        Refusal::TooLong => {
            tr!(ttrm_refused_length, round = round, hours = ImportedMatch::MOST_HOURS)
        }
    }
}

/// It names the first difference, from which the others usually follow. `None` if there is none.
pub fn differences(round: usize, name: &str, differences: &[Difference]) -> Option<String> {
    let detail = match *differences.first()? {
        Difference::Board => tr!(ttrm_differs_board).into(),
        Difference::Total { figure, played, stated } => match figure {
            Figure::Pieces => tr!(ttrm_differs_pieces, played = played, stated = stated),
            Figure::Lines => tr!(ttrm_differs_lines, played = played, stated = stated),
            Figure::Attack => tr!(ttrm_differs_attack, played = played, stated = stated),
            Figure::Sent => tr!(ttrm_differs_sent, played = played, stated = stated),
            Figure::Received => tr!(ttrm_differs_received, played = played, stated = stated),
        },
    };
    Some(tr!(ttrm_differs, round = round, name = player_name(name), detail = detail))
}

pub fn handling_note(note: HandlingNote) -> String {
    match note {
        HandlingNote::SoftDropConverted(factor) => tr!(carried_soft_drop, factor = factor),
        HandlingNote::SoftDropCapped => tr!(carried_soft_drop_capped).into(),
        HandlingNote::DasCutAlwaysApplies => tr!(carried_das_cut).into(),
        HandlingNote::PreferSoftDrop => tr!(carried_prefer_soft_drop).into(),
        HandlingNote::Buffering => tr!(carried_buffering).into(),
    }
}
