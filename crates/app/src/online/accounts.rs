//! Changes to the file that says who the player is on each server.

use fourfall_protocol::{Accounts, HeldSeat, Name, ServerUrl, Token};

use crate::records::GameId;

/// The host applies one to the file as it is then, so that other copies of the game lose nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum AccountChange {
    Server(Option<ServerUrl>),
    Name {
        server: ServerUrl,
        name: Option<Name>,
        unix_ms: u64,
    },
    /// Puts a game last among those that wait to be posted.
    Enqueue(ServerUrl, GameId),
    Dequeue(ServerUrl, GameId),
    /// The best game for each board. Those that are new among them start to wait.
    Bests(ServerUrl, Vec<GameId>),
    /// The name that the server has said is the player's, if any.
    OwnedName(ServerUrl, Option<Name>),
    /// The token that has turned out to own the player's name.
    Token(ServerUrl, Token),
    Seat(ServerUrl, Option<HeldSeat>),
    /// Takes a backup's tokens, and its names on the servers where the player has no other.
    Adopt(Accounts),
}

impl AccountChange {
    /// `new_token` is used if the server has no account yet.
    pub fn apply(&self, accounts: &mut Accounts, new_token: Token) {
        match self {
            Self::Server(server) => accounts.server.clone_from(server),
            Self::Name { server, name, unix_ms } => {
                let account = accounts.on(server, new_token);
                if account.name != *name {
                    account.name.clone_from(name);
                    account.named_unix_ms = Some(*unix_ms);
                }
            }
            Self::Enqueue(server, id) => {
                let waiting = &mut accounts.on(server, new_token).waiting;
                waiting.retain(|other| other != id);
                waiting.push(id.clone());
            }
            Self::Dequeue(server, id) => {
                accounts.on(server, new_token).waiting.retain(|other| other != id);
            }
            Self::Bests(server, bests) => {
                let account = accounts.on(server, new_token);
                for id in bests {
                    if !account.bests.contains(id) && !account.waiting.contains(id) {
                        account.waiting.push(id.clone());
                    }
                }
                account.bests.clone_from(bests);
            }
            Self::OwnedName(server, name) => {
                accounts.on(server, new_token).owned_name.clone_from(name);
            }
            Self::Token(server, token) => accounts.on(server, new_token).prefer_token(token),
            Self::Seat(server, seat) => accounts.on(server, new_token).seat.clone_from(seat),
            Self::Adopt(other) => {
                for (server, imported) in &other.servers {
                    accounts.on(server, imported.token.clone()).adopt(imported);
                }
            }
        }
    }
}
