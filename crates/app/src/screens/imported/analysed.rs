//! An imported match, as the analysis screen takes it.

use fourfall_import::{ImportedMatch, Round};
use fourfall_words::import::player_name;
use fourfall_words::tr;

use crate::records::AnalysedGame;
use crate::screens::analysis::{PlayedRound, PlayedSide};
use crate::services::Services;

/// Those that can be played, each with this player's side first.
pub(super) fn played_rounds(
    imported: &ImportedMatch,
    player: &str,
    services: &Services,
) -> Vec<PlayedRound> {
    let unix_ms = imported.summary().unix_ms;
    let played = |(number, round): (usize, &Round)| {
        let own_side = services.own_side([0, 1].map(|side| round.sides[side].name.as_str()));
        let mut sides = Vec::new();
        for (index, start) in round.simulations().ok()?.into_iter().enumerate() {
            let is_own = own_side == Some(index);
            sides.push(PlayedSide {
                name: player_name(&round.sides[index].name),
                has_won: Some(round.sides[index].won),
                game: AnalysedGame::of_imported(round, index, start, unix_ms, is_own),
            });
        }
        sides.rotate_left(round.side_of(player).unwrap_or(0));
        Some(PlayedRound { title: tr!(analysis_round, round = number), number, sides })
    };
    (1..).zip(&imported.rounds).filter_map(played).collect()
}
