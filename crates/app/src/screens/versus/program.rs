//! The command that starts an opponent's program. It is only ever what this player typed.

use fourfall_words::tr;

use crate::entry::{Activity, Entry};
use crate::screen::Transition;
use crate::screens::prompt::{Prompt, PromptText};
use crate::services::Services;

/// Asks for the command, and then goes where `then` says.
pub(crate) fn ask_for_program(
    services: &Services,
    then: fn(&mut Services) -> Transition,
) -> Prompt {
    let words = PromptText {
        title: tr!(program_title),
        about: tr!(program_text),
        submit: tr!(button_play),
    };
    let prompt = Prompt::new(words, move |command, services| {
        if command.is_empty() {
            return Err(tr!(program_missing).into());
        }
        services.choices.program = command.into();
        services.store_choices();
        Ok(then(services))
    });
    prompt.with_line(&services.choices.program)
}

pub(super) fn can_run_programs(services: &Services) -> bool {
    Entry::Activity(Activity::Program).is_offered_on(services.front)
}
