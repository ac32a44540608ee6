//! Asking the library to keep games.

use fourfall_engine::{Mode, Replay, Seat, Start};

use super::state::Services;
use crate::library::GameRequest;
use crate::records::{GameId, Record};
use crate::request::Request;

impl Services {
    pub(crate) fn back_up(&mut self) {
        let name = format!("backup-{}", self.unix_ms() / 1_000);
        self.ask_library(GameRequest::BackUp(name));
    }

    pub(crate) fn ask_library(&mut self, request: GameRequest) {
        self.requests.push(Request::Game(request));
    }

    pub(crate) fn new_game_id(&mut self, mode: Mode) -> GameId {
        format!("{mode}-{}-{:08x}", self.unix_ms(), self.next_seed() as u32)
    }

    /// The first, unless the second has the player's online name.
    pub(crate) fn own_seat(&self, replay: &Replay) -> Seat {
        match (replay.round(), self.online.name()) {
            (Some(round), Some(own)) if round.name(Seat::Second) == own.as_str() => Seat::Second,
            _ => Seat::First,
        }
    }

    /// Has an unfinished game read. It opens when the library answers.
    pub(crate) fn continue_game(&mut self, id: GameId) {
        self.unfinished.remove(&id);
        self.ask_library(GameRequest::Claim(id));
    }

    /// Adds a finished game to the records, and has its replay stored.
    pub(crate) fn keep_replay(&mut self, id: GameId, replay: &Replay) -> Record {
        let record = Record::of(id.clone(), replay);
        self.records.add(vec![record.clone()]);
        self.ask_library(GameRequest::Keep(id, replay.to_bytes()));
        record
    }

    /// The same for a round in a room. Its id follows from the round, since a room shows its latest
    /// result again to a player who reloads.
    pub(crate) fn keep_round(&mut self, replay: &Replay) {
        let Start { setup, unix_ms, .. } = replay.start();
        let id = format!("{}-{unix_ms}-{:08x}", setup.mode, setup.seed as u32);
        if self.records.history(None).all(|record| record.id != id) {
            self.keep_replay(id, replay);
        }
    }
}
