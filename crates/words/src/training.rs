//! Openers and the themes of puzzles.

use fourfall_coach::{BookOpener, Miss, Opener, OpenerError, Theme};

use crate::{lookup, tr};

/// More names than this would not fit beside a terminal's well.
const MOST_NAMES: usize = 3;

pub fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::TSpin => tr!(theme_t_spin),
        Theme::AllClear => tr!(theme_all_clear),
        Theme::Dig => tr!(theme_dig),
        Theme::Combo => tr!(theme_combo),
        Theme::Survive => tr!(theme_survive),
    }
}

pub fn opener_name(opener: &BookOpener) -> &'static str {
    opener_message(opener, "name")
}

pub fn opener_about(opener: &BookOpener) -> &'static str {
    opener_message(opener, "about")
}

/// The name of `dt-cannon` is `opener_dt_cannon_name`. A missing message shows as the id.
fn opener_message(opener: &BookOpener, suffix: &str) -> &'static str {
    lookup(&format!("opener_{}_{suffix}", opener.id.replace('-', "_"))).unwrap_or(opener.id)
}

/// Such as `TKI, MKO, Pelican and 4 more`.
pub fn opener_list(openers: &[&BookOpener]) -> String {
    let names = openers.iter().take(MOST_NAMES).map(|it| opener_name(it).to_owned());
    let names = names
        .reduce(|first, second| tr!(openers_list, first = first, second = second))
        .unwrap_or_default();
    match openers.len().saturating_sub(MOST_NAMES) {
        0 => names,
        count => tr!(openers_list_more, names = names, count = count),
    }
}

pub fn miss_text(miss: Miss) -> String {
    match miss {
        Miss::Elsewhere(piece) => tr!(opener_miss_elsewhere, piece = piece.to_string()),
        Miss::OutOfOrder(piece) => tr!(opener_miss_order, piece = piece.to_string()),
        Miss::NoSpin => tr!(opener_miss_spin).into(),
        Miss::NoAllClear => tr!(opener_miss_all_clear).into(),
    }
}

pub fn opener_error(error: OpenerError) -> String {
    match error {
        OpenerError::TooManyPages => tr!(opener_error_pages, count = Opener::MOST_PAGES),
        OpenerError::NoPieces => tr!(opener_error_no_pieces).into(),
        OpenerError::CannotBeBuilt => tr!(opener_error_unbuildable).into(),
    }
}
