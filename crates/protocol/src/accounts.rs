//! The text of the file that holds a player's tokens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::text::safe_line;
use crate::{Name, RoomCode, ServerUrl, Token};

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
    /// When the name was typed, in milliseconds since 1970.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_unix_ms: Option<u64>,
    pub token: Token,
    /// The ids of the kept games that are yet to be sent, oldest first.
    #[serde(default)]
    pub waiting: Vec<String>,
    /// The id of the best game for each board, once it has been put among those that wait.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bests: Vec<String>,
    /// The tokens that imports have brought or replaced. Any of them may own a name.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_tokens: Vec<Token>,
    /// The name that the server last said is the player's, as its boards spell it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub owned_name: Option<Name>,
    /// The room that the player is in, so that a launch after a crash goes back to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<HeldSeat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeldSeat {
    pub room: RoomCode,
    /// When the player entered, or its latest round began.
    pub unix_ms: u64,
}

impl Account {
    /// Every token, in the order in which to try them.
    pub fn tokens(&self) -> Vec<Token> {
        [std::slice::from_ref(&self.token), &self.other_tokens].concat()
    }

    /// Makes this the first token to try, and keeps the others.
    pub fn prefer_token(&mut self, token: &Token) {
        self.other_tokens = self.tokens();
        self.other_tokens.retain(|other| other != token);
        self.token = token.clone();
    }

    /// Whether [`Account::adopt`] leaves the player with this name.
    pub fn would_adopt(&self, name: &Name) -> bool {
        let lower = |name: &Name| name.as_str().to_lowercase();
        self.name.as_ref().is_none_or(|own| lower(own) == lower(name))
    }

    /// Takes a backup's tokens, and its name unless the player has another. No token is dropped,
    /// since only the server knows which of them owns a name.
    pub fn adopt(&mut self, imported: &Self) {
        for token in imported.tokens() {
            if !self.tokens().contains(&token) {
                self.other_tokens.push(token);
            }
        }
        if let Some(name) = &imported.name
            && self.would_adopt(name)
        {
            self.name = Some(name.clone());
            self.owned_name = self.owned_name.take().or(imported.owned_name.clone());
            self.prefer_token(&imported.token);
        }
        for id in &imported.waiting {
            if !self.waiting.contains(id) {
                self.waiting.push(id.clone());
            }
        }
    }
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
        let new = Account {
            name: None,
            named_unix_ms: None,
            token: fresh,
            waiting: Vec::new(),
            bests: Vec::new(),
            other_tokens: Vec::new(),
            owned_name: None,
            seat: None,
        };
        self.servers.entry(server.clone()).or_insert(new)
    }
}
