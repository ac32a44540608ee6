//! A side's stream of steps, and what else every version of the protocol has in common.

use fourfall_engine::{Action, Handling, Input, Seat, SoftDrop};
use serde::{Deserialize, Serialize};

/// Why a player forfeited a round or a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Forfeit {
    Left,
    StayedAway,
    DroppedTooOften,
    Lagged,
    BrokeRules,
}

/// Where the server cut a duel off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DuelDecision {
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
    /// Counted from 0, for each receiver in each round.
    pub number: u16,
    pub rows: u8,
    /// It arrives no sooner than this on the receiver's clock.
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
