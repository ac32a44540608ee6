//! Which games are posted with no need to ask: each board's best, and every daily game.

use fourfall_engine::Origin;
use fourfall_protocol::Board;
use fourfall_protocol::api::GameFacts;

use super::accounts::AccountChange;
use super::service::Online;
use crate::records::{Category, GameId, Record, Records};

impl Online {
    /// Posts a game that has just been added to the records, if it belongs on a board.
    pub(crate) fn post_if_due(&mut self, game: &Record, records: &Records) {
        self.post_bests(records);
        let (Some(account), Some(board)) = (self.account(), board_of(game)) else { return };
        // An older game must not keep this one off the board: it may stand under another name.
        let since = account.named_unix_ms.unwrap_or(0);
        let mut rivals = records.history(None).filter(|other| other.unix_ms >= since);
        let is_beaten = rivals.any(|it| board_of(it).as_ref() == Some(&board) && it.beats(game));
        if game.origin == Origin::Daily || !is_beaten {
            self.post(game.id.clone());
        }
    }

    /// Queues each best that this server has not been sent, such as one from before the name was
    /// chosen, or from a backup.
    pub(crate) fn post_bests(&mut self, records: &Records) {
        let (Some(server), Some(account), Some(_)) = (self.server(), self.account(), self.name())
        else {
            return;
        };
        let bests = bests(records);
        if self.can_post() && bests.iter().any(|id| !account.bests.contains(id)) {
            self.change_accounts(AccountChange::Bests(server.clone(), bests));
        }
    }
}

/// The board that would take a game. A mode's start levels share one.
fn board_of(game: &Record) -> Option<Board> {
    let Category { mode, option, custom, .. } = game.category;
    let facts = GameFacts { mode, origin: game.origin, custom, outcome: game.outcome };
    if facts.why_unranked().is_some() {
        None
    } else if game.origin == Origin::Daily {
        Some(Board::Daily { day: None })
    } else if mode.goals().is_empty() {
        Some(Board::Mode { mode, goal: None })
    } else {
        Some(Board::Mode { mode, goal: option })
    }
}

/// The best game for each mode's board.
fn bests(records: &Records) -> Vec<GameId> {
    let mut bests: Vec<(Board, &Record)> = Vec::new();
    for game in records.history(None) {
        let Some(board @ Board::Mode { .. }) = board_of(game) else { continue };
        match bests.iter_mut().find(|(other, _)| *other == board) {
            Some((_, best)) if game.beats(best) => *best = game,
            Some(_) => {}
            None => bests.push((board, game)),
        }
    }
    bests.into_iter().map(|(_, game)| game.id.clone()).collect()
}
