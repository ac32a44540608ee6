//! How a room and its round stand.

use serde::{Deserialize, Serialize};

use super::steps::{Batch, DuelDecision, Forfeit, WireHandling};
use crate::{Name, RoomCode};

/// What the host chooses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomSettings {
    /// As [`RoomRules::text`](crate::RoomRules::text) gives it.
    pub rules: String,
    pub form: Form,
    pub first_to: u8,
    pub seats: u8,
    /// Whether anyone on the server can find the room.
    pub is_listed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Form {
    LastStanding,
    Teams,
    /// Two play at a time, and the loser goes to the back of a queue.
    WinnerStays,
}

impl Form {
    pub const ALL: [Self; 3] = [Self::LastStanding, Self::Teams, Self::WinnerStays];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub code: RoomCode,
    pub settings: RoomSettings,
    /// The receiver's seat. A spectator has none.
    pub you: Option<u8>,
    /// A room on a server of version 1 has none.
    pub host: Option<u8>,
    /// The seat whose game plays the bots in the latest round.
    pub bot_driver: Option<u8>,
    /// In the order of the queue.
    pub players: Vec<Occupant>,
    pub spectators: u32,
    /// By seat, the rounds won in the latest match.
    pub wins: Vec<u8>,
    pub stage: Stage,
    /// Whether the host has asked for the match to end with this round.
    pub is_last_round: bool,
    /// Of the latest round.
    pub sides: Vec<SideStatus>,
    /// How the latest round ended, if it has.
    pub decision: Option<Decision>,
}

impl RoomState {
    pub fn player(&self, seat: u8) -> Option<&Occupant> {
        self.players.iter().find(|player| player.seat == seat)
    }

    pub fn own_player(&self) -> Option<&Occupant> {
        self.player(self.you?)
    }

    pub fn wins_of(&self, seat: u8) -> u8 {
        self.wins.get(usize::from(seat)).copied().unwrap_or(0)
    }

    pub fn is_host(&self) -> bool {
        self.you.is_some() && self.you == self.host
    }

    pub fn has_free_seat(&self) -> bool {
        self.players.len() < usize::from(self.settings.seats)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub seat: u8,
    pub name: Name,
    /// A bot's level.
    pub bot: Option<u8>,
    /// In a match, whether they will play its next round.
    pub ready: bool,
    /// Whether they have lost the connection.
    pub is_away: bool,
    /// 0 or 1. It counts only in [`Form::Teams`].
    pub team: u8,
    /// In percent.
    pub handicap: u8,
    /// In the latest round.
    pub side: Option<u8>,
    pub standing: Standing,
}

/// A player's results since the room opened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub rounds: u32,
    pub wins: u32,
    pub knock_outs: u32,
    /// One for each opponent who was placed behind them.
    pub points: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Lobby,
    /// The receiver's clock runs on from `clock`, after a countdown of `in_ms`.
    Running {
        clock: u32,
        in_ms: u32,
    },
    /// Two sides wait for the player in this seat.
    Paused {
        dropped: u8,
        left_ms: u32,
    },
    BetweenRounds,
    MatchOver(MatchResult),
}

impl Stage {
    pub fn is_in_match(&self) -> bool {
        !matches!(self, Self::Lobby | Self::MatchOver(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchResult {
    /// Their seats. There are several for a team, and none if nobody was ahead.
    pub winners: Vec<u8>,
    /// The seat whose forfeit left too few players.
    pub forfeit: Option<(u8, Forfeit)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SideStatus {
    Playing,
    /// Its player is away, and its clock has stopped.
    Frozen,
    Out(Exit),
}

/// How a side's part in a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Exit {
    /// By the side whose attack it had received last.
    ToppedOut {
        by: Option<u8>,
    },
    Finished,
    Resigned,
    Forfeited(Forfeit),
}

/// A round so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundState {
    pub number: u32,
    pub seed: u64,
    pub unix_ms: u64,
    pub players: Vec<RoundPlayer>,
    pub sides: Vec<Batch>,
    pub hits: Vec<Hit>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundPlayer {
    pub seat: u8,
    pub name: Name,
    pub handling: WireHandling,
    pub bot: Option<u8>,
    /// Only in a round of teams.
    pub team: Option<u8>,
    pub handicap: u8,
}

/// An attack, and the side that it went to. Replays store it, so its fields never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hit {
    pub from: u8,
    pub to: u8,
    /// After the receiver's handicap.
    pub rows: u8,
    /// On the round's clock.
    pub ms: u32,
}

/// A side's clock stood at `at` while the round's ran on for `ms`. Replays store it too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Freeze {
    pub at: u32,
    pub ms: u32,
}

impl Freeze {
    /// What the round's clock read when a side's read `side_ms`.
    pub fn round_ms(freezes: &[Self], side_ms: u64) -> u64 {
        let earlier = freezes.iter().filter(|freeze| u64::from(freeze.at) < side_ms);
        side_ms + earlier.map(|freeze| u64::from(freeze.ms)).sum::<u64>()
    }

    /// The other way round.
    pub fn side_ms(freezes: &[Self], round_ms: u64) -> u64 {
        let mut ms = round_ms;
        for freeze in freezes {
            ms -= ms.saturating_sub(freeze.at.into()).min(freeze.ms.into());
        }
        ms
    }
}

/// Where the server cut a round off.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    /// Two sides that attack each other on equal terms.
    Duel(DuelDecision),
    Group(GroupDecision),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GroupDecision {
    pub sides: Vec<SideResult>,
    /// A checksum of the server's games, which each client compares with its own.
    pub digest: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SideResult {
    /// How many of its steps the server had, and how far its clock had come.
    pub steps: u32,
    pub ms: u32,
    /// From 1. Sides that are level share one.
    pub place: u8,
    pub has_won: bool,
    pub freezes: Vec<Freeze>,
}
