//! Asking for the player's name, and asking the server whether it is someone else's.

use fourfall_protocol::api::NameStatus;
use fourfall_protocol::{Answer, Name, ServerUrl, Want};
use fourfall_words::online::name_error;
use fourfall_words::tr;

use super::server::store;
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::online::{AccountChange, Intent, Purpose};
use crate::screen::{Description, Event, KeyPress, Loss, Screen, Transition};
use crate::screens::prompt::{Prompt, PromptText};
use crate::services::Services;
use crate::view::{Button, DialogView};

pub(crate) fn ask_for_name(server: ServerUrl, then: Option<Intent>, services: &Services) -> Prompt {
    prompt(server, then).with_line(services.online.name().map_or("", |name| name.as_str()))
}

fn prompt(server: ServerUrl, then: Option<Intent>) -> Prompt {
    let is_for_room = matches!(then, Some(Intent::Room(_)));
    let words = match &then {
        Some(Intent::Room(Want::Join(_))) => PromptText {
            title: tr!(name_title),
            about: tr!(name_text_invited),
            submit: tr!(button_join),
        },
        _ => PromptText { title: tr!(name_title), about: tr!(name_text), submit: tr!(button_use) },
    };
    Prompt::new(words, move |line, services| {
        if line.is_empty() && is_for_room {
            return Err(tr!(name_needed_for_room).into());
        }
        if line.is_empty() {
            return Ok(store_name(server.clone(), None, None, services));
        }
        let name: Name = line.parse().map_err(|error| name_error(&error))?;
        services.online.check_name(name.clone(), Purpose::NewName);
        Ok(Transition::replace(NameCheck { server: server.clone(), name, then: then.clone() }))
    })
}

fn store_name(
    server: ServerUrl,
    name: Option<Name>,
    then: Option<Intent>,
    services: &mut Services,
) -> Transition {
    store(AccountChange::Name { server, name, unix_ms: services.unix_ms() }, then, services)
}

/// Stands in for the prompt until the server has answered.
struct NameCheck {
    server: ServerUrl,
    name: Name,
    then: Option<Intent>,
}

impl Screen for NameCheck {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: tr!(name_title).into(),
            paragraphs: vec![tr!(online_name_checking, name = self.name.as_str())],
            buttons: vec![Button::new(tr!(button_cancel), Close).key(tr!(key_escape))],
            ..DialogView::default()
        })
    }

    /// Enter does nothing, so that pressing it twice at the prompt does not drop the name.
    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        (press.nav()? == Nav::Back).then(|| Close.command())
    }

    fn run(&mut self, _: &Command, _: &mut Services) -> Transition {
        Transition::Pass
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        let Event::ServerAnswered(Purpose::NewName, answer) = event else {
            return Transition::Stay;
        };
        let (server, then) = (self.server.clone(), self.then.take());
        if let Ok(Answer::Name(NameStatus::Taken)) = answer {
            let name = self.name.as_str();
            let error = tr!(online_name_taken, name = name);
            return Transition::replace(prompt(server, then).with_line(name).with_error(error));
        }
        // A server that is away or too old cannot say. It refuses a taken name at the first post.
        store_name(server, Some(self.name.clone()), then, services)
    }
}
