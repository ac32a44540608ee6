//! Each translation has the messages of the English catalogue, and can say them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fourfall_protocol::Name;
use fourfall_words::figures::number;
use fourfall_words::{Language, set_language, tr};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

type Messages = BTreeMap<&'static str, Pattern<&'static str>>;

fn messages_of(language: Language) -> Messages {
    let file = fluent_syntax::parser::parse(language.built_in_source().unwrap()).unwrap();
    let mut messages = Messages::new();
    for entry in file.body {
        if let Entry::Message(message) = entry {
            messages.insert(message.id.name, message.value.unwrap());
        }
    }
    messages
}

/// What a message reads, with those that it refers to.
#[derive(Default)]
struct Reads {
    variables: BTreeSet<&'static str>,
    /// The words that it chooses by, which the program passes.
    choices: BTreeSet<&'static str>,
    unknown_messages: Vec<&'static str>,
}

impl Reads {
    fn of(id: &str, messages: &Messages) -> Self {
        let mut reads = Self::default();
        reads.add_pattern(&messages[id], messages);
        reads
    }

    fn add_pattern(&mut self, pattern: &Pattern<&'static str>, messages: &Messages) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression: Expression::Inline(inline) } => {
                    self.add_inline(inline, messages);
                }
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add_inline(selector, messages);
                    for variant in variants {
                        if let VariantKey::Identifier { name } = variant.key
                            && !PLURAL_FORMS.contains(&name)
                        {
                            self.choices.insert(name);
                        }
                        self.add_pattern(&variant.value, messages);
                    }
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'static str>, messages: &Messages) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
            }
            InlineExpression::MessageReference { id, .. } => match messages.get(id.name) {
                Some(pattern) => self.add_pattern(pattern, messages),
                None => self.unknown_messages.push(id.name),
            },
            _ => {}
        }
    }
}

/// `faults_of` is given the English messages and a translation's.
fn assert_no_translation_has(faults_of: impl Fn(&Messages, &Messages) -> Vec<String>) {
    let english = messages_of(Language::ENGLISH);
    let mut faults = Vec::new();
    for language in Language::ALL {
        for fault in faults_of(&english, &messages_of(language)) {
            faults.push(format!("{language:?}.ftl: {fault}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_message_is_missing() {
    assert_no_translation_has(|english, own| {
        let missing = english.keys().filter(|id| !own.contains_key(*id));
        missing.map(|id| format!("{id} is missing")).collect()
    });
}

#[test]
fn no_message_is_unused() {
    assert_no_translation_has(|english, own| {
        let referred_to = own.keys().flat_map(|id| {
            let alone = Messages::from([(*id, own[id].clone())]);
            Reads::of(id, &alone).unknown_messages
        });
        let referred_to: BTreeSet<_> = referred_to.collect();
        let unused =
            own.keys().filter(|id| !english.contains_key(*id) && !referred_to.contains(*id));
        unused.map(|id| format!("{id} is unused")).collect()
    });
}

#[test]
fn a_message_reads_only_what_the_program_passes() {
    assert_no_translation_has(|english, own| {
        let mut faults = Vec::new();
        // A part reads the variables of whichever sentence refers to it.
        let is_shown = |id: &&&str| english.contains_key(*id) && !id.starts_with("coach_part_");
        for id in own.keys().filter(is_shown) {
            let (passed, reads) = (Reads::of(id, english), Reads::of(id, own));
            let variables = reads.variables.difference(&passed.variables);
            for name in variables.chain(reads.choices.difference(&passed.choices)) {
                faults.push(format!("{id} is not given {name}"));
            }
            for other in reads.unknown_messages {
                faults.push(format!("{id} refers to {other}, which is no message"));
            }
        }
        faults
    });
}

#[test]
fn a_crowd_can_seat_the_player_in_every_language() {
    for language in Language::ALL {
        set_language(language);
        assert!(tr!(name_you).parse::<Name>().is_ok(), "{language:?}");
    }
}

#[test]
fn spanish_groups_thousands_with_a_space_since_a_comma_may_be_read_as_a_fraction() {
    set_language(Language::of_tag("es").unwrap());
    assert_eq!(number(61_950), "61\u{a0}950");
    assert!(tr!(age_days, days = 1_200).contains("1\u{a0}200"));
}
