//! What can be read from a client.

use fourfall_engine::{Game, Seat, Verdict};

use super::Client;
use crate::limits::MAX_PAUSE_MS;
use crate::wire::{Forfeit, Stage};
use crate::{Ms, Name, RoomCode, RoomFailure, RoomRules};

/// What to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Connecting,
    /// Waiting for an opponent, and for both to be ready.
    Waiting,
    /// Before a round, and after a pause.
    Countdown {
        ms_left: Ms,
    },
    Playing,
    /// The dropped player may be this one.
    Paused {
        dropped: Seat,
        seconds_left: u64,
    },
    /// The next round follows by itself.
    RoundOver(Verdict),
    /// If both are ready again, there is a rematch. The loser may have forfeited.
    MatchOver {
        winner: Seat,
        forfeit: Option<Forfeit>,
    },
    /// The client has stopped, for this reason.
    Failed(RoomFailure),
}

impl Client {
    /// As of the latest `now` that the client was given.
    pub fn phase(&self) -> Phase {
        if let Some(failure) = &self.failure {
            return Phase::Failed(failure.clone());
        }
        let paused = |dropped, until: Ms| Phase::Paused {
            dropped,
            seconds_left: until.saturating_sub(self.now).div_ceil(1_000),
        };
        let Some(room) = &self.room else { return Phase::Connecting };
        if !self.connection.is_up() {
            return match self.seat() {
                Some(seat) if self.is_competing() => paused(seat, self.changed_at + MAX_PAUSE_MS),
                _ => Phase::Connecting,
            };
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
                paused(dropped.into(), self.changed_at + Ms::from(left_ms))
            }
            Stage::BetweenRounds => self.verdict().map_or(Phase::Waiting, Phase::RoundOver),
            Stage::MatchOver { winner, forfeit } => {
                Phase::MatchOver { winner: winner.into(), forfeit }
            }
        }
    }

    pub fn code(&self) -> Option<&RoomCode> {
        self.room.as_ref().map(|room| &room.code)
    }

    /// The room's rules, once the server has said that they are not `versus`.
    pub fn rules(&self) -> Option<&RoomRules> {
        self.rules.as_ref()
    }

    /// The link by which others join.
    pub fn link(&self) -> Option<String> {
        self.code().map(|code| self.server.room_link(code))
    }

    /// Who has a seat, or had it in the round that is shown.
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        let seated = self.room.as_ref()?.players[seat as usize].as_ref().map(|player| &player.name);
        seated.or_else(|| self.local.as_ref().map(|local| local.round.name(seat)))
    }

    pub fn wins(&self, seat: Seat) -> u8 {
        self.room.as_ref().map_or(0, |room| room.wins[seat as usize])
    }

    pub fn first_to(&self) -> Option<u8> {
        self.room.as_ref().map(|room| room.first_to)
    }

    pub fn spectators(&self) -> u32 {
        self.room.as_ref().map_or(0, |room| room.spectators)
    }

    /// A side's game in the latest round. After the verdict, it is as it stood at that moment.
    pub fn game(&self, seat: Seat) -> Option<&Game> {
        let local = self.local.as_ref()?;
        Some(match &local.conclusion {
            Some(conclusion) => &conclusion.games[seat as usize],
            None => local.round.side(seat).game(),
        })
    }

    /// Our own side's clock, at which an input made now applies.
    pub fn game_ms(&self) -> Option<Ms> {
        Some(self.local.as_ref()?.round.side(self.seat()?).clock().into())
    }

    /// The number of the latest round. It keeps counting up through rematches.
    pub fn round_number(&self) -> Option<u32> {
        self.local.as_ref().map(|local| local.round.number)
    }

    /// How the latest round ended, if it has.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.local.as_ref()?.conclusion.as_ref()?.verdict)
    }
}
