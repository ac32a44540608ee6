//! A sheet's lines, as keys with the text of their values.
//!
//! This takes the TOML parser's events and not its finished document, because people leave the
//! quotes off `2:00`, `120s` and `FALSE`. The parser hands such a value over as it stands.

use toml_parser::parser::{Event, EventKind, RecursionGuard, parse_document};
use toml_parser::{ParseError, Source};

use super::error::{SheetError, SheetFault};

pub(super) struct Entry {
    pub(super) line: u32,
    pub(super) key: String,
    /// The items of a list are joined by commas.
    pub(super) value: String,
}

/// Calls `take` with each entry in turn, and stops at the first fault.
pub(super) fn read_entries(
    text: &str,
    mut take: impl FnMut(Entry) -> Result<(), SheetError>,
) -> Result<(), SheetError> {
    let source = Source::new(text);
    let line_of =
        |at: usize| 1 + text.as_bytes()[..at].iter().filter(|&&b| b == b'\n').count() as u32;
    let syntax_error = |error: ParseError| {
        let span = error.context().or(error.unexpected());
        SheetFault::Syntax.at(span.map(|span| line_of(span.start())))
    };

    let mut events: Vec<Event> = Vec::new();
    let mut error: Option<ParseError> = None;
    // The guard allows a list, and nothing inside it but plain values.
    parse_document(&source.lex().into_vec(), &mut RecursionGuard::new(&mut events, 1), &mut error);
    if let Some(error) = error {
        return Err(syntax_error(error));
    }

    let mut open: Option<Entry> = None;
    let mut has_item = false;
    for event in events {
        let Some(raw) = source.get(event) else { continue };
        let mut decoded = String::new();
        match (event.kind(), &mut open) {
            (EventKind::SimpleKey, _) => {
                open.take().map_or(Ok(()), &mut take)?;
                match event.encoding() {
                    Some(_) => raw.decode_key(&mut decoded, &mut error),
                    None => decoded += raw.as_str(),
                }
                let line = line_of(event.span().start());
                open = Some(Entry { line, key: decoded, value: String::new() });
                has_item = false;
            }
            (EventKind::Scalar, Some(entry)) => {
                match event.encoding() {
                    Some(_) => drop(raw.decode_scalar(&mut decoded, &mut error)),
                    None if raw.is_empty() => return Err(SheetFault::Syntax.at(Some(entry.line))),
                    // A word processor curls the quotes.
                    None => decoded += raw.as_str().trim_matches(['“', '”', '‘', '’']),
                }
                entry.value += if has_item { "," } else { "" };
                entry.value += &decoded;
                has_item = true;
            }
            (
                EventKind::StdTableOpen
                | EventKind::ArrayTableOpen
                | EventKind::InlineTableOpen
                | EventKind::KeySep,
                _,
            ) => return Err(SheetFault::Table.at(Some(line_of(event.span().start())))),
            _ => {}
        }
        if let Some(error) = error.take() {
            return Err(syntax_error(error));
        }
    }
    open.map_or(Ok(()), take)
}
