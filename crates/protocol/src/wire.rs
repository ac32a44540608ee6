//! The messages of a room. Each is one byte of version and then postcard. Every version starts with
//! that byte, so that a game and a server can always detect a mismatch.
//!
//! A message carries the earliest version that has it. A room of `versus` needs only those of
//! version 1, so games and servers of either version share it.

use fourfall_engine::{Action, Handling, Input, Seat, SoftDrop};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Name, RoomCode};

/// Goes up with any new message, or a change to the rules of `versus` or `league`.
pub const VERSION: u8 = 2;
const FIRST_VERSION: u8 = 1;
/// The version from which a room can have other rules than `versus`.
const RULES_VERSION: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Version(u8),
    Malformed,
}

pub trait Message: Serialize + DeserializeOwned {
    /// The earliest version that has this message.
    fn version(&self) -> u8;

    fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![self.version()]).expect("a Vec always has room")
    }

    fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        match bytes {
            [version @ FIRST_VERSION..=VERSION, rest @ ..] => {
                match postcard::take_from_bytes::<Self>(rest) {
                    Ok((message, [])) if message.version() == *version => Ok(message),
                    _ => Err(DecodeError::Malformed),
                }
            }
            [other, ..] => Err(DecodeError::Version(*other)),
            [] => Err(DecodeError::Malformed),
        }
    }
}

impl Message for ToServer {
    fn version(&self) -> u8 {
        match self {
            Self::Hello(Hello { want: Want::CreateWithRules { .. }, .. }) | Self::AcceptRules => {
                RULES_VERSION
            }
            _ => FIRST_VERSION,
        }
    }
}

impl Message for ToClient {
    fn version(&self) -> u8 {
        if matches!(self, Self::Rules(_)) { RULES_VERSION } else { FIRST_VERSION }
    }
}

/// One side has sent a message of a version that the other lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VersionMismatch {
    pub game: u8,
    pub server: u8,
}

impl VersionMismatch {
    pub fn game_is_older(self) -> bool {
        self.game < self.server
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToServer {
    /// The first message of every connection.
    Hello(Hello),
    /// Asks for a match or a rematch, or takes that back.
    Ready {
        ready: bool,
        handling: WireHandling,
    },
    Steps {
        round: u32,
        batch: Batch,
    },
    Resign {
        round: u32,
    },
    Leave,
    Heartbeat,
    /// The answer to [`ToClient::Rules`].
    AcceptRules,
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
    /// Makes a room of `versus`.
    Create {
        first_to: u8,
    },
    /// Takes a free seat, and watches if there is none.
    Join(RoomCode),
    Watch(RoomCode),
    CreateWithRules {
        first_to: u8,
        sheet: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToClient {
    /// The room's state. The round is included when it starts, and for a new connection.
    Room(Box<RoomState>, Option<Box<RoundState>>),
    Steps(WireSeat, Batch),
    Attack(Attack),
    Heartbeat,
    /// The last message, with the reason.
    Refused(String),
    /// The answer to a hello, if the room's rules are not `versus`. The client enters only once it
    /// has accepted this sheet, so a game that is too old for it never takes a seat.
    Rules(String),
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
    /// How the latest round ended, if it has.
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

/// Why a player forfeited the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Forfeit {
    Left,
    StayedAway,
    DroppedTooOften,
    Lagged,
    BrokeRules,
}

/// A round so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundState {
    pub number: u32,
    pub seed: u64,
    pub unix_ms: u64,
    pub players: [RoundPlayer; 2],
    pub sides: [Batch; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundPlayer {
    pub name: Name,
    pub handling: WireHandling,
}

/// Where the server cut a round off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    /// How many steps of each side it had.
    pub steps: [u32; 2],
    pub ms: u32,
    pub concession: Option<Concession>,
    /// A checksum of the server's replay and boards, which each client compares with its own.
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
    pub kind: StepKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepKind {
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

impl StepKind {
    /// The step for a key's input. A player can make no other kind of input during a round.
    pub(crate) fn from_key_input(input: Input) -> Option<Self> {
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

/// Serializes an [`Action`] as one byte.
struct WireAction;

impl WireAction {
    fn code(action: Action) -> Option<u8> {
        Some(match action {
            Action::Left => 0,
            Action::Right => 1,
            Action::SoftDrop => 2,
            Action::HardDrop => 3,
            Action::Clockwise => 4,
            Action::CounterClockwise => 5,
            Action::HalfTurn => 6,
            Action::Hold => 7,
            // `Action` is non-exhaustive, so a test checks that every action is listed above.
            _ => return None,
        })
    }

    fn serialize<S: serde::Serializer>(action: &Action, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u8(Self::code(*action).expect("every action has a code"))
    }

    fn deserialize<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Action, D::Error> {
        let code = u8::deserialize(from)?;
        let action = Action::ALL.iter().find(|&&action| Self::code(action) == Some(code));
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
pub struct WireSeat {
    is_second: bool,
}

impl From<Seat> for WireSeat {
    fn from(seat: Seat) -> Self {
        Self { is_second: seat == Seat::Second }
    }
}

impl From<WireSeat> for Seat {
    fn from(seat: WireSeat) -> Self {
        if seat.is_second { Self::Second } else { Self::First }
    }
}

/// A [`Handling`], kept apart from the engine's type so that the engine's can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WireHandling {
    das: u16,
    arr: u16,
    das_cut: u16,
    drop_guard: u16,
    /// `None` is an instant soft drop.
    soft_drop_factor: Option<u8>,
    buffer: bool,
    resume_charged: bool,
}

impl From<Handling> for WireHandling {
    fn from(handling: Handling) -> Self {
        let Handling { das, arr, das_cut, drop_guard, buffer, resume_charged, .. } = handling;
        let soft_drop_factor = match handling.soft_drop {
            SoftDrop::Times(factor) => Some(factor),
            _ => None,
        };
        Self { das, arr, das_cut, drop_guard, soft_drop_factor, buffer, resume_charged }
    }
}

impl From<WireHandling> for Handling {
    fn from(wire: WireHandling) -> Self {
        let mut handling = Self::default();
        handling.das = wire.das;
        handling.arr = wire.arr;
        handling.das_cut = wire.das_cut;
        handling.drop_guard = wire.drop_guard;
        handling.soft_drop = wire.soft_drop_factor.map_or(SoftDrop::Instant, SoftDrop::Times);
        handling.buffer = wire.buffer;
        handling.resume_charged = wire.resume_charged;
        handling
    }
}
