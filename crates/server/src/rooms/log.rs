//! A room's notes, as lines of the log.

use fourfall_protocol::{Name, RoomCode};
use fourfall_room::Note;
use tracing::field;

use crate::metrics::METRICS;

/// A team's names have commas between them.
fn joined(names: &[Name]) -> Option<String> {
    let names: Vec<&str> = names.iter().map(Name::as_str).collect();
    (!names.is_empty()).then(|| names.join(", "))
}

pub(super) fn write(room: &RoomCode, note: &Note) {
    match note {
        Note::PlayerDropped { name, is_in_match } => {
            METRICS.drops.inc_by((*is_in_match).into());
            tracing::info!(%room, %name, is_in_match, "player dropped");
        }
        Note::RoundOver { number, winners, cause, ms, digest, places, boards } => {
            METRICS.rounds.inc();
            tracing::info!(
                %room,
                round = number,
                winner = joined(winners),
                cause = cause.map(field::display),
                ms,
                digest,
                ?places,
                first_board = boards[0],
                second_board = boards[1],
                other_boards = (boards.len() > 2).then(|| boards[2..].join(" ")),
                "round over"
            );
        }
        Note::MatchOver { winners, forfeit } => {
            let (winner, forfeit) = (joined(winners), forfeit.map(field::debug));
            tracing::info!(%room, winner, forfeit, "match over");
        }
        Note::Missed { .. } => {}
    }
}
