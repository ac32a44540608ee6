//! A match in a few words, with the player's own side first.

use fourfall_import::Summary;
use fourfall_words::import::player_name;
use fourfall_words::tr;

use crate::services::Services;

/// Such as `ada against ben`, and `3–1`.
pub(super) fn title_and_score(summary: &Summary, services: &Services) -> (String, String) {
    let Summary { names, wins, .. } = summary;
    let first = services.own_side([&names[0], &names[1]]).unwrap_or(0);
    (
        tr!(
            imports_match,
            first = player_name(&names[first]),
            second = player_name(&names[1 - first])
        ),
        tr!(imports_score, first = wins[first], second = wins[1 - first]),
    )
}
