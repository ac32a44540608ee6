//! Saving a replay as a file of the player's own.

use fourfall_engine::Replay;

use crate::library::GameRequest;
use crate::services::Services;

pub(super) fn export(replay: &Replay, services: &mut Services) {
    let name = format!("{}-{}", replay.start().setup.mode, replay.start().unix_ms);
    services.ask_library(GameRequest::Export(name, Some(replay.to_bytes())));
}
