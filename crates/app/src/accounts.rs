//! Changes to the file that says who the player is on each server.

use fourfall_protocol::{Accounts, Name, ServerUrl, Token};

use crate::GameId;

/// The host applies one to the file as it is then, so that other copies of the game lose nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum AccountChange {
    Server(Option<ServerUrl>),
    Name(ServerUrl, Option<Name>),
    /// Whether this game is waiting to be sent.
    Waiting(ServerUrl, GameId, bool),
    /// Takes a backup's accounts on the servers where the player has no name yet.
    Adopt(Accounts),
}

impl AccountChange {
    /// `fresh` is for a server that has no account yet.
    pub fn apply(&self, accounts: &mut Accounts, fresh: Token) {
        match self {
            Self::Server(server) => accounts.server.clone_from(server),
            Self::Name(server, name) => accounts.on(server, fresh).name.clone_from(name),
            Self::Waiting(server, id, is_waiting) => {
                let waiting = &mut accounts.on(server, fresh).waiting;
                waiting.retain(|other| other != id);
                waiting.extend(is_waiting.then(|| id.clone()));
            }
            Self::Adopt(other) => {
                for (server, account) in &other.servers {
                    if accounts.servers.get(server).is_none_or(|own| own.name.is_none()) {
                        accounts.servers.insert(server.clone(), account.clone());
                    }
                }
            }
        }
    }
}
