//! The languages, and which one is in use.

use std::cell::Cell;
use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use thousands::Separable;

use crate::pseudo;

const ENGLISH_SOURCE: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

/// The messages that have no variables, in the order that `build.rs` numbered them.
const FIXED_IDS: &[&str] = include!(concat!(env!("OUT_DIR"), "/fixed_ids.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    /// For tests: English made 40% longer and written with no Latin letter. Any Latin word on the
    /// screen then shows that it did not come from the catalogue.
    Pseudo,
}

thread_local!(static CURRENT: Cell<Language> = const { Cell::new(Language::English) });

/// Sets the language of this thread, which starts as English. Only the thread that draws makes
/// text; other threads send it values.
pub fn set_language(language: Language) {
    CURRENT.set(language);
}

struct Catalogue {
    bundle: FluentBundle<FluentResource>,
    /// The text of each of [`FIXED_IDS`], made once because every frame needs dozens.
    fixed_texts: Vec<String>,
    fixed_indices: HashMap<&'static str, usize>,
}

impl Catalogue {
    fn current() -> &'static Self {
        static ENGLISH: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::English));
        static PSEUDO: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::new(Language::Pseudo));
        match CURRENT.get() {
            Language::English => &ENGLISH,
            Language::Pseudo => &PSEUDO,
        }
    }

    fn new(language: Language) -> Self {
        let resource = FluentResource::try_new(ENGLISH_SOURCE.into()).expect("build.rs parsed it");
        let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
        bundle.add_resource(resource).expect("a repeated id does not compile");
        // The marks that isolate right-to-left text would show as boxes in a terminal.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(number.value.separate_with_commas()),
            _ => None,
        }));
        if language == Language::Pseudo {
            bundle.set_transform(Some(pseudo::translate));
        }
        let fixed_texts = FIXED_IDS.iter().map(|id| format_with(&bundle, id, None)).collect();
        let fixed_indices = FIXED_IDS.iter().copied().zip(0..).collect();
        Self { bundle, fixed_texts, fixed_indices }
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
    Catalogue::current().fixed_indices.get(id).map(|&index| fixed_text(index))
}
