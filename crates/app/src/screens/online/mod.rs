//! The dialogs on the way to anything online: the server, the player's name, and a room's code.

use fourfall_protocol::{Call, RoomCode, ServerUrl, Want};
use fourfall_words::online::{address_error, code_error, name_error};
use fourfall_words::tr;

use super::leaderboards::LeaderboardsScreen;
use super::prompt::{Prompt, PromptText};
use super::room::RoomScreen;
use crate::command::CommandType;
use crate::online::{AccountChange, Intent, Purpose};
use crate::screen::Transition;
use crate::services::Services;

/// Goes ahead, or asks for what is still missing. The app calls this again once that is stored.
pub(crate) fn pursue(intent: Intent, services: &mut Services) -> Transition {
    let Some(server) = services.online.server().cloned() else {
        return Transition::open(ask_for_server(Some(intent), services));
    };
    match (intent, services.online.name().cloned()) {
        (Intent::Leaderboards, _) => Transition::open(LeaderboardsScreen::new(services)),
        (intent, None) => Transition::open(ask_for_name(server, Some(intent), services)),
        (Intent::Room(want), Some(name)) => {
            Transition::start(RoomScreen::new(server, want, name, services))
        }
        (Intent::Daily, Some(_)) => {
            services.notify(tr!(daily_asking));
            services.online.call(Call::Daily, Purpose::PlayDaily);
            Transition::Stay
        }
        (Intent::Post(id), Some(_)) => {
            services.online.post(id);
            Transition::Stay
        }
    }
}

/// Has a change stored, closes the prompt, and leaves `then` to be pursued after that.
fn store(change: AccountChange, then: Option<Intent>, services: &mut Services) -> Transition {
    services.online.pending = then;
    services.online.retry_posting();
    services.online.change_accounts(change);
    Transition::Close
}

pub(super) fn ask_for_server(then: Option<Intent>, services: &Services) -> Prompt {
    let words =
        PromptText { title: tr!(server_title), about: tr!(server_text), submit: tr!(button_use) };
    let prompt = Prompt::new(words, move |line, services| {
        if line.is_empty() {
            return Ok(store(AccountChange::Server(None), None, services));
        }
        let server = line.parse().map_err(|error| address_error(&error))?;
        Ok(store(AccountChange::Server(Some(server)), then.clone(), services))
    });
    prompt.with_line(&services.online.server().map(ToString::to_string).unwrap_or_default())
}

pub(super) fn ask_for_name(server: ServerUrl, then: Option<Intent>, services: &Services) -> Prompt {
    let words =
        PromptText { title: tr!(name_title), about: tr!(name_text), submit: tr!(button_use) };
    let prompt = Prompt::new(words, move |line, services| {
        if line.is_empty() {
            return Ok(store(AccountChange::Name(server.clone(), None), None, services));
        }
        let name = line.parse().map_err(|error| name_error(&error))?;
        Ok(store(AccountChange::Name(server.clone(), Some(name)), then.clone(), services))
    });
    prompt.with_line(services.online.name().map_or("", |name| name.as_str()))
}

pub(super) fn ask_for_room_to_join() -> Prompt {
    let (title, submit) = (tr!(join_title), tr!(button_join));
    ask_for_room(PromptText { title, about: tr!(room_code_text), submit }, Want::Join)
}

pub(super) fn ask_for_room_to_watch() -> Prompt {
    let (title, submit) = (tr!(watch_title), tr!(button_watch));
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
