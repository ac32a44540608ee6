//! Each language's messages, over the English ones.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::language::{Language, current_language};
use crate::{figures, pseudo};

/// The messages that have no variables, sorted. `build.rs` numbered them in this order.
const FIXED_IDS: &[&str] = include!(concat!(env!("OUT_DIR"), "/fixed_ids.rs"));

const COUNT: usize = Language::PSEUDO.index() + 1;
static CATALOGUES: [OnceLock<Catalogue>; COUNT] = [const { OnceLock::new() }; COUNT];

/// Gives a browser the file of a language. Until then, that language shows in English.
pub fn load_language(language: Language, source: &str) {
    CATALOGUES[language.index()].get_or_init(|| Catalogue::new(language, source));
}

pub fn is_loaded(language: Language) -> bool {
    language.built_in_source().is_some() || CATALOGUES[language.index()].get().is_some()
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The text of each of [`FIXED_IDS`], made once because every frame needs dozens.
    fixed_texts: Vec<String>,
}

impl Catalogue {
    fn of(language: Language) -> &'static Self {
        let catalogue = &CATALOGUES[language.index()];
        match language.built_in_source() {
            Some(source) => catalogue.get_or_init(|| Self::new(language, source)),
            None => catalogue.get().unwrap_or_else(|| Self::of(Language::ENGLISH)),
        }
    }

    fn current() -> &'static Self {
        Self::of(current_language())
    }

    fn new(language: Language, source: &str) -> Self {
        let tag = language.code().parse().expect("a file is named by a language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        let english = Language::ENGLISH.built_in_source().filter(|&english| english != source);
        for source in english.into_iter().chain([source]) {
            // `build.rs` parsed it. If a host has damaged it, the messages that are whole still count.
            let resource = FluentResource::try_new(source.into()).unwrap_or_else(|(rest, _)| rest);
            bundle.add_resource_overriding(resource);
        }
        // The marks that isolate right-to-left text would show as boxes in a terminal.
        bundle.set_use_isolating(false);
        if language == Language::PSEUDO {
            bundle.set_transform(Some(pseudo::translate));
        }
        let fixed_texts = FIXED_IDS.iter().map(|id| format_with(&bundle, id, None)).collect();
        // Only now, since it reads one of those texts.
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(figures::grouped(number.value)),
            _ => None,
        }));
        Self { bundle, fixed_texts }
    }
}

fn format_with(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    arguments: Option<&FluentArgs<'_>>,
) -> String {
    let message = bundle.get_message(id).and_then(|message| message.value());
    let mut errors = Vec::new();
    let text = bundle.format_pattern(message.expect("build.rs found it"), arguments, &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    text.into_owned()
}

pub(crate) fn fixed_text(index: usize) -> &'static str {
    &Catalogue::current().fixed_texts[index]
}

pub(crate) fn format<const N: usize>(id: &str, arguments: [(&str, FluentValue<'_>); N]) -> String {
    format_with(&Catalogue::current().bundle, id, Some(&FluentArgs::from_iter(arguments)))
}

/// A message with no variables whose id is made from data, such as a mode's or a puzzle's name.
/// The compiler cannot check such an id, so a test must.
pub fn lookup(id: &str) -> Option<&'static str> {
    FIXED_IDS.binary_search(&id).ok().map(fixed_text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_that_a_translation_lacks_or_has_broken_shows_in_english() {
        let spanish = Language::of_tag("es").unwrap();
        let catalogue = Catalogue::new(spanish, "button_yes = Sí\nbutton_back = {");
        let ids = ["button_yes", "button_back", "button_close"];
        assert_eq!(ids.map(|id| format_with(&catalogue.bundle, id, None)), ["Sí", "Back", "Close"]);
    }
}
