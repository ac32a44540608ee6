//! Lists the languages, and turns the English catalogue into Rust items, so that the compiler checks
//! each use of `tr!`.
//!
//! A message with no variables becomes a function. One with variables becomes a struct that has a
//! field for each, including those of the messages that it refers to.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

/// Each message's text, by its id.
type Patterns<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let folder = PathBuf::from(env::var("OUT_DIR")?);
    write_languages(&folder)?;
    write_messages(&folder)
}

fn read(code: &str) -> std::io::Result<String> {
    let text = fs::read_to_string(format!("languages/{code}.ftl"))?;
    // Some editors begin a file with a byte order mark.
    Ok(text.trim_start_matches('\u{feff}').into())
}

fn parse<'a>(code: &str, source: &'a str) -> Result<Patterns<'a>, String> {
    let catalogue = fluent_syntax::parser::parse(source).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        format!("{code}.ftl, line {line}: {}", errors[0])
    })?;
    let mut patterns = Patterns::new();
    for entry in catalogue.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let pattern = message.value.ok_or_else(|| format!("{code}.ftl: {id} has no text"))?;
        if patterns.insert(id, pattern).is_some() {
            return Err(format!("{code}.ftl: {id} is defined twice"));
        }
    }
    Ok(patterns)
}

/// Writes a `LanguageFile` for each file, with English first.
fn write_languages(folder: &Path) -> Result<(), Box<dyn Error>> {
    let mut codes = Vec::new();
    for entry in fs::read_dir("languages")? {
        let name = entry?.file_name();
        codes.extend(name.to_string_lossy().strip_suffix(".ftl").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let is_browser = env::var("CARGO_CFG_TARGET_FAMILY")? == "wasm";
    let mut list = String::new();
    for code in codes {
        let source = read(&code)?;
        let patterns = parse(&code, &source)?;
        let name = patterns.get("language_name").map(|pattern| &pattern.elements[..]);
        let Some([PatternElement::TextElement { value: name }]) = name else {
            return Err(format!("{code}.ftl needs a language_name of plain text").into());
        };
        // The comments are for translators, and would only add to the browser's download.
        let lines: Vec<_> = source.lines().filter(|line| !line.starts_with('#')).collect();
        let built_in = (code == "en" || !is_browser).then(|| lines.join("\n"));
        writeln!(list, "LanguageFile {{ code: {code:?}, name: {name:?}, source: {built_in:?} }},")?;
    }
    Ok(fs::write(folder.join("languages.rs"), format!("&[{list}]"))?)
}

fn write_messages(folder: &Path) -> Result<(), Box<dyn Error>> {
    let source = read("en")?;
    let patterns = parse("en", &source)?;
    let mut code = String::new();
    let mut fixed_ids = Vec::new();
    for &id in patterns.keys() {
        let variables = variables_of(id, &patterns)?;
        if variables.is_empty() {
            let index = fixed_ids.len();
            writeln!(code, "pub fn {id}() -> &'static str {{ fixed_text({index}) }}")?;
            fixed_ids.push(id);
        } else {
            write_struct(&mut code, id, &variables)?;
        }
    }

    fs::write(folder.join("messages.rs"), code)?;
    fs::write(folder.join("fixed_ids.rs"), format!("&{fixed_ids:?}"))?;
    Ok(())
}

fn write_struct(code: &mut String, id: &str, variables: &BTreeSet<&str>) -> std::fmt::Result {
    let mut fields = String::new();
    let mut arguments = String::new();
    for name in variables {
        write!(fields, "pub {name}: FluentValue<'a>, ")?;
        write!(arguments, "({name:?}, self.{name}), ")?;
    }
    writeln!(code, "pub struct {id}<'a> {{ {fields} }}")?;
    let method = format!("pub fn text(self) -> String {{ format({id:?}, [{arguments}]) }}");
    writeln!(code, "impl {id}<'_> {{ {method} }}")
}

/// The variables of a message, and of every message that it refers to. A term is not followed, since
/// it sees only the arguments that are written in its reference.
fn variables_of<'a>(id: &'a str, patterns: &Patterns<'a>) -> Result<BTreeSet<&'a str>, String> {
    let mut uses = Uses::default();
    uses.add_pattern(&patterns[id]);
    let mut followed = BTreeSet::new();
    while let Some(reference) = uses.messages.pop() {
        if reference == id {
            return Err(format!("{id} refers to itself"));
        }
        let Some(pattern) = patterns.get(reference) else {
            return Err(format!("{id} refers to {reference}, which is not a message"));
        };
        if followed.insert(reference) {
            uses.add_pattern(pattern);
        }
    }
    Ok(uses.variables)
}

/// The variables and messages that some patterns name.
#[derive(Default)]
struct Uses<'a> {
    variables: BTreeSet<&'a str>,
    messages: Vec<&'a str>,
}

impl<'a> Uses<'a> {
    fn add_pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'a str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name);
            }
            InlineExpression::MessageReference { id, .. } => self.messages.push(id.name),
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}
