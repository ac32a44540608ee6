//! What the app starts from.

use fourfall_protocol::{Accounts, RoomCode, ServerUrl};

use crate::settings::FileContents;

#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub settings: FileContents,
    pub choices: FileContents,
    /// Decides the seed of every game.
    pub entropy: u64,
    /// Milliseconds since 1970, when the host's clock read 0.
    pub epoch: u64,
    /// Starts with music and effects off, without storing that.
    pub quiet: bool,
    pub accounts: Accounts,
    /// In a browser, where the page came from.
    pub page_server: Option<ServerUrl>,
    /// The room that the page's link names.
    pub room: Option<RoomCode>,
}
