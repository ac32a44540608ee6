//! Asking for the server's address.

use fourfall_words::online::address_error;
use fourfall_words::tr;

use crate::online::{AccountChange, Intent};
use crate::screen::Transition;
use crate::screens::prompt::{Prompt, PromptText};
use crate::services::Services;

/// Has a change stored, closes the prompt, and leaves `then` to be pursued after that.
pub(super) fn store(
    change: AccountChange,
    then: Option<Intent>,
    services: &mut Services,
) -> Transition {
    services.online.pending = then;
    services.online.retry_posting();
    services.online.change_accounts(change);
    Transition::Close
}

pub(crate) fn ask_for_server(then: Option<Intent>, services: &Services) -> Prompt {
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
