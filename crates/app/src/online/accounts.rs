//! Changes to the file that says who the player is on each server.

use fourfall_protocol::{Accounts, Name, ServerUrl, Token};

use crate::records::GameId;

/// The host applies one to the file as it is then, so that other copies of the game lose nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum AccountChange {
    Server(Option<ServerUrl>),
    Name(ServerUrl, Option<Name>),
    /// Puts a game last among those that wait to be posted.
    Enqueue(ServerUrl, GameId),
    Dequeue(ServerUrl, GameId),
    /// Takes a backup's accounts on the servers where the player has no name yet.
    Adopt(Accounts),
}

impl AccountChange {
    /// `new_token` is used if the server has no account yet.
    pub fn apply(&self, accounts: &mut Accounts, new_token: Token) {
        match self {
            Self::Server(server) => accounts.server.clone_from(server),
            Self::Name(server, name) => accounts.on(server, new_token).name.clone_from(name),
            Self::Enqueue(server, id) => {
                let waiting = &mut accounts.on(server, new_token).waiting;
                waiting.retain(|other| other != id);
                waiting.push(id.clone());
            }
            Self::Dequeue(server, id) => {
                accounts.on(server, new_token).waiting.retain(|other| other != id);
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
