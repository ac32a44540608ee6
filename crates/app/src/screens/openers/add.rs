//! The two prompts that make a fumen an opener of the player's own.

use fourfall_coach::{Fumen, Opener};
use fourfall_words::coach::fumen_error;
use fourfall_words::training::opener_error;
use fourfall_words::{capitalised, sanitized, tr};

use super::known::{LONGEST_NAME, name_of};
use crate::command::CommandType;
use crate::screen::Transition;
use crate::screens::prompt::{Prompt, PromptText};
use crate::services::Services;
use crate::settings::{OpenerId, Openers, OwnOpener};

/// In bytes.
const LONGEST_FUMEN: usize = 5_000;

#[derive(Debug, PartialEq)]
pub(super) struct Added(pub(super) OpenerId);

impl CommandType for Added {}

pub(super) fn ask_for_fumen() -> Prompt {
    let words = PromptText {
        title: tr!(openers_add),
        about: tr!(openers_add_text),
        submit: tr!(button_next_step),
    };
    Prompt::new(words, |line, services| Ok(Transition::replace(ask_for_name(line, services)?)))
        .with_limit(LONGEST_FUMEN)
}

/// It fails with the reason if the text is no opener, or if there is no room for one.
pub(super) fn ask_for_name(text: &str, services: &Services) -> Result<Prompt, String> {
    if services.choices.training.openers.own.len() >= Openers::MOST_OWN {
        return Err(tr!(openers_full, count = Openers::MOST_OWN));
    } else if text.len() > LONGEST_FUMEN {
        return Err(tr!(prompt_too_long, limit = LONGEST_FUMEN));
    }
    let fumen = Fumen::decode(text).map_err(|why| capitalised(&fumen_error(&why)))?;
    Opener::of_fumen(&fumen).map_err(opener_error)?;
    let words = PromptText {
        title: tr!(openers_name),
        about: tr!(openers_name_text),
        submit: tr!(button_create),
    };
    let text = text.to_owned();
    let prompt = Prompt::new(words, move |name, services| {
        if name.is_empty() {
            return Err(tr!(openers_name_missing).into());
        }
        if services
            .choices
            .training
            .openers
            .ids()
            .any(|id| name_of(id, services).to_lowercase() == name.to_lowercase())
        {
            return Err(tr!(openers_name_taken).into());
        }
        let id = services.next_seed().to_string();
        services
            .choices
            .training
            .openers
            .own
            .insert(id.clone(), OwnOpener { name: name.into(), fumen: text.clone() });
        services.store_choices();
        Ok(Transition::CloseAnd(Added(id).command()))
    });
    Ok(prompt.with_line(&sanitized(fumen.pages()[0].comment(), LONGEST_NAME)))
}
