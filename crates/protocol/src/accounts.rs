//! The text of the file that holds a player's tokens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::text::safe_line;
use crate::{Name, ServerUrl, Token};

const FORMAT: u32 = 1;

/// Who the player is on each server that they have used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accounts {
    format: u32,
    /// The server that the player chose. With none, the game contacts nothing.
    pub server: Option<ServerUrl>,
    #[serde(default)]
    pub servers: BTreeMap<ServerUrl, Account>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub name: Option<Name>,
    pub token: Token,
    /// The ids of the kept games that are yet to be sent, oldest first.
    #[serde(default)]
    pub waiting: Vec<String>,
}

/// Why the file cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AccountsError {
    /// `detail` is the JSON parser's own text.
    #[error("it is damaged ({detail}); mend or move it")]
    Damaged { detail: String },
    #[error("it needs a newer fourfall, for format {format}")]
    Newer { format: u32 },
}

impl Default for Accounts {
    fn default() -> Self {
        Self { format: FORMAT, server: None, servers: BTreeMap::new() }
    }
}

impl Accounts {
    /// Its name in the data folder.
    pub const FILE: &str = "online.json";

    /// A file that is refused must be left as it is, since its tokens cannot be recovered.
    pub fn from_text(text: &str) -> Result<Self, AccountsError> {
        #[derive(Deserialize)]
        struct Header {
            format: u32,
        }

        let text = text.trim_start_matches('\u{feff}').trim();
        let damaged = |error: serde_json::Error| AccountsError::Damaged {
            detail: safe_line(&error.to_string()),
        };
        let Header { format } = serde_json::from_str(text).map_err(damaged)?;
        if format > FORMAT {
            return Err(AccountsError::Newer { format });
        }
        serde_json::from_str(text).map_err(damaged)
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a string") + "\n"
    }

    /// The account on a server. A new one gets the token `fresh`, and the file must then be saved
    /// before the token is sent anywhere.
    pub fn on(&mut self, server: &ServerUrl, fresh: Token) -> &mut Account {
        let new = Account { name: None, token: fresh, waiting: Vec::new() };
        self.servers.entry(server.clone()).or_insert(new)
    }
}
