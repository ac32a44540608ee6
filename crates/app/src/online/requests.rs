//! What the host is asked about the server, and what it answers.

use fourfall_protocol::{Accounts, Answer, Call, Failure, Order, ServerUrl, SocketEvent};

use super::accounts::AccountChange;
use crate::library::StorageError;

#[derive(Clone, Debug, PartialEq)]
pub enum OnlineRequest {
    /// Store this, and only then answer [`OnlineReply::Accounts`].
    Accounts(AccountChange),
    /// Answer [`OnlineReply::Answer`], with this number.
    Call(u32, ServerUrl, Call),
    Socket(Order),
}

#[derive(Clone, Debug)]
pub enum OnlineReply {
    Accounts(Result<Accounts, StorageError>),
    Answer(u32, Result<Answer, Failure>),
    Socket(SocketEvent),
}
