//! The messages of a room.
//!
//! A *seat* is a player's number in the room, and a *side* their number in one round. Both count
//! from 0. Version 1 has only rooms of two seats that play `versus`. A [`Dialect`] translates for a
//! game or a server of that version, so nothing else needs to know of it.

mod dialect;
mod message;
mod refusal;
mod state;
mod steps;
mod to_client;
mod to_server;
pub mod v1;

pub use dialect::Dialect;
pub use message::{DecodeError, Message, VERSION, VersionMismatch};
pub use refusal::Refusal;
pub use state::{
    Decision, Exit, Form, Freeze, GroupDecision, Hit, MatchResult, Occupant, RoomSettings,
    RoomState, RoundPlayer, RoundState, SideResult, SideStatus, Stage, Standing,
};
pub use steps::{
    Attack, Batch, Concession, DuelDecision, Forfeit, Step, StepKind, WireHandling, WireSeat,
};
pub use to_client::{FinishedRound, ToClient};
pub use to_server::{Hello, HostOrder, ToServer, Want};
