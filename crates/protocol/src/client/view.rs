//! What can be read from a client.

use fourfall_engine::{Game, Seat, Verdict};

use super::Client;
use crate::limits::LONGEST_PAUSE;
use crate::wire::{Forfeit, Stage};
use crate::{Ms, Name, RoomCode};

/// What to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Connecting,
    /// For an opponent, and for both to be ready.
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
    Failed(String),
}

impl Client {
    /// As of the latest `now` that the client was given.
    pub fn phase(&self) -> Phase {
        if let Some(why) = &self.failure {
            return Phase::Failed(why.clone());
        }
        let paused = |dropped, until: Ms| Phase::Paused {
            dropped,
            seconds_left: until.saturating_sub(self.now).div_ceil(1_000),
        };
        let Some(room) = self.room.as_ref().filter(|_| self.link.is_up()) else {
            return match self.seat().filter(|_| self.is_competing()) {
                Some(seat) => paused(seat, self.news_at + LONGEST_PAUSE),
                None => Phase::Connecting,
            };
        };
        match room.stage {
            Stage::Lobby => Phase::Waiting,
            Stage::Running { .. } => match self.table.as_ref().and_then(|table| table.clock) {
                Some(clock) if clock.from > self.now => {
                    Phase::Countdown { ms_left: clock.from - self.now }
                }
                _ => Phase::Playing,
            },
            Stage::Paused { dropped, left_ms } => {
                paused(dropped.into(), self.news_at + Ms::from(left_ms))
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

    /// What to share, for others to join.
    pub fn link(&self) -> Option<String> {
        self.code().map(|code| self.server.room_link(code))
    }

    /// Our own. A spectator has none.
    pub fn seat(&self) -> Option<Seat> {
        self.room.as_ref()?.you.map(Seat::from)
    }

    /// Who has a seat, or had it in the round that is shown.
    pub fn name(&self, seat: Seat) -> Option<&Name> {
        let seated = self.room.as_ref()?.players[seat as usize].as_ref().map(|player| &player.name);
        seated.or_else(|| self.table.as_ref().map(|table| table.round.name(seat)))
    }

    /// Whether a seat's player is ready, or `None` if it is empty.
    pub fn is_ready(&self, seat: Seat) -> Option<bool> {
        self.room.as_ref()?.players[seat as usize].as_ref().map(|player| player.ready)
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
        let table = self.table.as_ref()?;
        Some(match &table.conclusion {
            Some(conclusion) => &conclusion.games[seat as usize],
            None => table.round.side(seat).game(),
        })
    }

    /// Our own side's clock, at which an input made now applies.
    pub fn game_ms(&self) -> Option<Ms> {
        Some(self.table.as_ref()?.round.side(self.seat()?).clock().into())
    }

    /// It changes when the games do: each of a room's rounds has its own.
    pub fn round_number(&self) -> Option<u32> {
        self.table.as_ref().map(|table| table.round.number)
    }

    /// Of the latest round, once that is over.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(self.table.as_ref()?.conclusion.as_ref()?.verdict)
    }
}
