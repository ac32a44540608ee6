//! Asking for a room's code.

use fourfall_protocol::{RoomCode, Want};
use fourfall_words::online::code_error;
use fourfall_words::tr;

use super::server::store;
use crate::command::CommandType;
use crate::online::{AccountChange, Intent};
use crate::screen::Transition;
use crate::screens::prompt::{Prompt, PromptText};

pub(crate) fn ask_for_room_to_join() -> Prompt {
    let (title, submit) = (tr!(join_title), tr!(button_join));
    ask_for_room(PromptText { title, about: tr!(room_code_text), submit }, Want::Join)
}

pub(crate) fn ask_for_room_to_watch() -> Prompt {
    let (title, submit) = (tr!(watch_title), tr!(button_spectate));
    ask_for_room(PromptText { title, about: tr!(room_code_text), submit }, Want::Watch)
}

fn ask_for_room(words: PromptText, want: fn(RoomCode) -> Want) -> Prompt {
    Prompt::new(words, move |line, services| {
        let intent = Intent::Room(want(line.parse().map_err(|error| code_error(&error))?));
        // A link also names its server, which is taken unless the page has its own.
        if line.contains('#')
            && services.online.page_server.is_none()
            && let Ok(server) = line.parse()
        {
            return Ok(store(AccountChange::Server(Some(server)), Some(intent), services));
        }
        Ok(Transition::CloseAnd(intent.command()))
    })
}
