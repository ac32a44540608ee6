//! The messages of a room. Each is one byte of version and then postcard. That first byte stays in
//! every version, so that any two can tell that they differ.

use std::fmt;

use fourfall_engine::{Action, Handling, Input, Seat, SoftDrop};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Name, RoomCode};

/// Goes up with any change to these messages, or to the rules of `versus`.
pub const VERSION: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undecodable {
    Version(u8),
    Malformed,
}

pub trait Message: Serialize + DeserializeOwned {
    fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![VERSION]).expect("a Vec always has room")
    }

    fn decode(bytes: &[u8]) -> Result<Self, Undecodable> {
        match bytes {
            [VERSION, rest @ ..] => match postcard::take_from_bytes(rest) {
                Ok((message, [])) => Ok(message),
                _ => Err(Undecodable::Malformed),
            },
            [other, ..] => Err(Undecodable::Version(*other)),
            [] => Err(Undecodable::Malformed),
        }
    }
}

impl Message for ToServer {}
impl Message for ToClient {}

/// What to tell a player whose game and server differ.
pub fn version_mismatch(game: u8, server: u8) -> String {
    let older = if game < server { "game" } else { "server" };
    format!("the game speaks protocol version {game} and the server {server}; update the {older}")
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToServer {
    /// The first message of every connection.
    Hello(Hello),
    /// For a match, or a rematch.
    Ready(bool, WireHandling),
    Steps {
        round: u32,
        batch: Batch,
    },
    Resign {
        round: u32,
    },
    Leave,
    Beat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    /// The client's own random number, by which it gets its seat back.
    pub key: u64,
    pub name: Name,
    pub want: Want,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    Create {
        first_to: u8,
    },
    /// Takes a free seat, and watches if there is none.
    Join(RoomCode),
    Watch(RoomCode),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToClient {
    /// How things stand. A round comes with it at its start, and to whoever has just connected.
    Room(Box<RoomState>, Option<Box<RoundState>>),
    Steps(WireSeat, Batch),
    Attack(Attack),
    Beat,
    /// The last message, with the reason.
    Refused(String),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomState {
    pub code: RoomCode,
    /// `None` is a spectator.
    pub you: Option<WireSeat>,
    pub players: [Option<Occupant>; 2],
    pub spectators: u32,
    pub first_to: u8,
    pub wins: [u8; 2],
    pub stage: Stage,
    /// Of the latest round, once that is over.
    pub decision: Option<Decision>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Occupant {
    pub name: Name,
    pub ready: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Lobby,
    /// The round's clock runs on from `clock`, after a countdown of `in_ms`.
    Running {
        clock: u32,
        in_ms: u32,
    },
    Paused {
        dropped: WireSeat,
        left_ms: u32,
    },
    BetweenRounds,
    MatchOver {
        winner: WireSeat,
        forfeit: Option<Forfeit>,
    },
}

impl Stage {
    pub fn is_in_match(self) -> bool {
        !matches!(self, Self::Lobby | Self::MatchOver { .. })
    }
}

/// Why a player forfeited the match. It displays as words to follow their name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Forfeit {
    Left,
    StayedAway,
    DroppedTooOften,
    Lagged,
    BrokeRules,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::StayedAway => "did not come back in time",
            Self::DroppedTooOften => "lost the connection too often",
            Self::Lagged => "lagged too far behind",
            Self::BrokeRules => "sent moves that the rules do not allow",
        })
    }
}

/// A round so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundState {
    pub number: u32,
    pub seed: u64,
    pub unix_ms: u64,
    pub players: [(Name, WireHandling); 2],
    pub sides: [Batch; 2],
}

/// Where the server cut a round off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    /// How many steps of each side it had.
    pub steps: [u32; 2],
    pub ms: u32,
    pub concession: Option<Concession>,
    /// Of its replay and boards, for each client to check its own against.
    pub digest: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Concession {
    Resigned(WireSeat),
    Forfeited(WireSeat),
}

/// The next part of a side's stream.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub steps: Vec<Step>,
    /// No later step is earlier than this.
    pub clock: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub ms: u32,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Press(#[serde(with = "WireAction")] Action),
    Release(#[serde(with = "WireAction")] Action),
    Charge(#[serde(with = "WireAction")] Action),
    ReleaseAll,
    /// This attack arrived. It is also the acknowledgement.
    Arrival {
        number: u16,
        rows: u8,
    },
}

impl Act {
    /// A key's input. No other is the player's to make during a round.
    pub(crate) fn of_key(input: Input) -> Option<Self> {
        match input {
            Input::Press(action) => Some(Self::Press(action)),
            Input::Release(action) => Some(Self::Release(action)),
            Input::Charge(action) => Some(Self::Charge(action)),
            Input::ReleaseAll => Some(Self::ReleaseAll),
            _ => None,
        }
    }

    pub(crate) fn input(self) -> Input {
        match self {
            Self::Press(action) => Input::Press(action),
            Self::Release(action) => Input::Release(action),
            Self::Charge(action) => Input::Charge(action),
            Self::ReleaseAll => Input::ReleaseAll,
            Self::Arrival { rows, .. } => Input::Garbage(rows),
        }
    }
}

/// An action is its place in [`Action::ALL`].
struct WireAction;

impl WireAction {
    fn serialize<S: serde::Serializer>(action: &Action, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u8(Action::ALL.iter().take_while(|&listed| listed != action).count() as u8)
    }

    fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Action, D::Error> {
        let action = Action::ALL.get(usize::from(u8::deserialize(from)?));
        action.copied().ok_or_else(|| serde::de::Error::custom("no such action"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attack {
    /// Counted from 0, for each side in each round.
    pub number: u16,
    pub rows: u8,
    /// When it was sent. It arrives no sooner than that on the receiver's clock.
    pub ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireSeat(bool);

impl From<Seat> for WireSeat {
    fn from(seat: Seat) -> Self {
        Self(seat == Seat::Second)
    }
}

impl From<WireSeat> for Seat {
    fn from(WireSeat(is_second): WireSeat) -> Self {
        Self::BOTH[usize::from(is_second)]
    }
}

/// The times, the soft drop's factor if it is not instant, and the switches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireHandling([u16; 4], Option<u8>, [bool; 2]);

impl From<Handling> for WireHandling {
    fn from(h: Handling) -> Self {
        let factor = if let SoftDrop::Times(factor) = h.soft_drop { Some(factor) } else { None };
        Self([h.das, h.arr, h.das_cut, h.drop_guard], factor, [h.buffer, h.resume_charged])
    }
}

impl From<WireHandling> for Handling {
    fn from(WireHandling(times, factor, switches): WireHandling) -> Self {
        let mut h = Self::default();
        [h.das, h.arr, h.das_cut, h.drop_guard] = times;
        [h.buffer, h.resume_charged] = switches;
        h.soft_drop = factor.map_or(SoftDrop::Instant, SoftDrop::Times);
        h
    }
}
