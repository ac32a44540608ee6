//! The text of the file that holds a player's tokens.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::name::plain;
use crate::{BadText, Name, ServerUrl, Token};

const FORMAT: u32 = 1;

/// Who the player is on each server that they have used.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Accounts {
    format: u32,
    /// The one that the player chose. With none, the game contacts nothing.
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

impl Default for Accounts {
    fn default() -> Self {
        Self { format: FORMAT, server: None, servers: BTreeMap::new() }
    }
}

impl Accounts {
    /// Its name in the data folder.
    pub const FILE: &str = "online.json";

    /// A file that is refused must be left as it is, since its tokens cannot be had again.
    pub fn from_text(text: &str) -> Result<Self, BadText> {
        #[derive(Deserialize)]
        struct Heading {
            format: u32,
        }

        let text = text.trim_start_matches('\u{feff}').trim();
        if text.is_empty() {
            return Ok(Self::default());
        }
        let bad = |error: serde_json::Error| {
            BadText(format!("it is damaged ({}); mend or move it", plain(&error.to_string())))
        };
        match serde_json::from_str::<Heading>(text).map_err(bad)?.format {
            ..=FORMAT => serde_json::from_str(text).map_err(bad),
            newer => Err(BadText(format!("it needs a newer fourfall, for format {newer}"))),
        }
    }

    pub fn to_text(&self) -> String {
        serde_json::to_string_pretty(self).expect("every key is a string") + "\n"
    }

    /// The account on a server. If there is none yet it gets `fresh`, and the file must be stored
    /// before that is sent anywhere.
    pub fn on(&mut self, server: &ServerUrl, fresh: Token) -> &mut Account {
        let new = Account { name: None, token: fresh, waiting: Vec::new() };
        self.servers.entry(server.clone()).or_insert(new)
    }
}
