//! Turns the English catalogue into Rust items, so that the compiler checks each use of `tr!`.
//!
//! A message with no variables becomes a function. One with variables becomes a struct that has a
//! field for each.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=languages");
    let mut paths: Vec<_> = fs::read_dir("languages")?.map(|it| it.unwrap().path()).collect();
    paths.sort();
    let source: String = paths.iter().map(|it| fs::read_to_string(it).unwrap() + "\n").collect();
    fs::write(Path::new(&env::var("OUT_DIR")?).join("en.ftl"), &source)?;
    let catalogue = fluent_syntax::parser::parse(source.as_str()).map_err(|(_, errors)| {
        let line = source[..errors[0].pos.start].matches('\n').count() + 1;
        format!("en.ftl, line {line}: {}", errors[0])
    })?;

    let mut code = String::new();
    let mut fixed_ids = Vec::new();
    for entry in &catalogue.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let pattern = message.value.as_ref().ok_or_else(|| format!("{id} has no text"))?;
        let mut variables = BTreeSet::new();
        collect_variables(pattern, &mut variables);
        if variables.is_empty() {
            let index = fixed_ids.len();
            writeln!(code, "pub fn {id}() -> &'static str {{ fixed_text({index}) }}")?;
            fixed_ids.push(id);
        } else {
            write_struct(&mut code, id, &variables)?;
        }
    }

    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("messages.rs"), code)?;
    fs::write(Path::new(&folder).join("fixed_ids.rs"), format!("&{fixed_ids:?}"))?;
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

fn collect_variables<'a>(pattern: &Pattern<&'a str>, found: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                collect_variables(&variant.value, found);
            }
        }
    }
}
