//! What can be read from a client.

use fourfall_engine::Game;

use super::state::Client;
use crate::limits::MAX_PAUSE_MS;
use crate::round::{Conclusion, Round};
use crate::wire::{Dialect, MatchResult, RoomState, SideStatus, Stage};
use crate::{Ms, RoomCode, RoomFailure, RoomRules};

/// What to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Connecting,
    /// With the time for which a round keeps the player's place, while it does.
    Reconnecting {
        seconds_left: Option<u64>,
    },
    /// Waiting for players, and for them to be ready.
    Waiting,
    /// Before a round, and after a pause.
    Countdown {
        ms_left: Ms,
    },
    Playing,
    /// Two sides wait for the player in this seat.
    Paused {
        dropped: u8,
        seconds_left: u64,
    },
    /// The next round follows by itself.
    RoundOver,
    /// If the players are ready again, there is another.
    MatchOver(MatchResult),
    /// The client has stopped, for this reason.
    Failed(RoomFailure),
}

impl Client {
    /// As of the latest `now` that the client was given.
    pub fn phase(&self) -> Phase {
        if let Some(failure) = &self.failure {
            return Phase::Failed(failure.clone());
        }
        let seconds_until = |end: Ms| end.saturating_sub(self.now).div_ceil(1_000);
        let Some(room) = &self.room else { return Phase::Connecting };
        if !self.connection.is_up() || self.awaits_room {
            let seconds = seconds_until(self.changed_at + MAX_PAUSE_MS);
            let is_kept = self.is_competing() && seconds > 0;
            return Phase::Reconnecting { seconds_left: is_kept.then_some(seconds) };
        }
        match room.stage {
            Stage::Lobby => Phase::Waiting,
            Stage::Running { .. } => match self.local.as_ref().and_then(|local| local.clock) {
                Some(clock) if clock.starts_at > self.now => {
                    Phase::Countdown { ms_left: clock.starts_at - self.now }
                }
                _ => Phase::Playing,
            },
            Stage::Paused { dropped, left_ms } => {
                let seconds_left = seconds_until(self.changed_at + Ms::from(left_ms));
                Phase::Paused { dropped, seconds_left }
            }
            Stage::BetweenRounds => Phase::RoundOver,
            Stage::MatchOver(ref result) => Phase::MatchOver(result.clone()),
        }
    }

    /// As the server last described it.
    pub fn room(&self) -> Option<&RoomState> {
        self.room.as_ref()
    }

    pub fn code(&self) -> Option<&RoomCode> {
        self.hello.want.code()
    }

    /// The link by which others join.
    pub fn link(&self) -> Option<String> {
        self.code().map(|code| self.server.room_link(code))
    }

    pub fn rules(&self) -> &RoomRules {
        &self.rules
    }

    /// Whether the server has only rooms of two seats that play `versus`.
    pub fn is_server_old(&self) -> bool {
        self.dialect == Dialect::Version1
    }

    /// The latest round, unless the room is back in its lobby.
    pub fn round(&self) -> Option<&Round> {
        self.local.as_ref().map(|local| &local.round)
    }

    /// The player's side in that round, also once it is out.
    pub fn own_side(&self) -> Option<usize> {
        self.local.as_ref()?.own_side
    }

    /// Whether the player's own game is still in a round that is not over.
    pub fn is_in_play(&self) -> bool {
        let Some((local, side)) = self.local.as_ref().zip(self.own_side()) else { return false };
        self.failure.is_none() && local.plays(side)
    }

    /// A side's game. Once the round is over, it is as it stood at that moment.
    pub fn game(&self, side: usize) -> Option<&Game> {
        let local = self.local.as_ref()?;
        match &local.conclusion {
            Some(conclusion) => conclusion.games.get(side),
            None => local.round.sides.get(side).map(|side| side.game()),
        }
    }

    pub fn status(&self, side: usize) -> SideStatus {
        let status = self.room.as_ref().and_then(|room| room.sides.get(side));
        status.copied().unwrap_or(SideStatus::Playing)
    }

    /// Our own side's clock, at which an input made now applies.
    pub fn game_ms(&self) -> Option<Ms> {
        Some(self.round()?.sides[self.own_side()?].clock().into())
    }

    /// How the latest round ended, if it has.
    pub fn conclusion(&self) -> Option<&Conclusion> {
        self.local.as_ref()?.conclusion.as_ref()
    }
}
