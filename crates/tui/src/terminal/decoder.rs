//! From a terminal's bytes to events.
//!
//! crossterm's reader is not used, because it waits for ever for the end of a paste or of an escape
//! sequence, and keeps every byte until then.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventState, KeyModifiers};

use super::kitty::KeyReport;
use super::pastes::MAX_PASTE_BYTES;
use crate::message::Input;

const ESCAPE: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
/// Enough for a sentence from an input method, which comes as one key's report.
const MAX_SEQUENCE_BYTES: usize = 1_024;
/// How long the rest of a sequence or of a paste may take to come.
const TIMEOUT: Duration = Duration::from_millis(500);
/// A shorter read may be a key, and does not put off the end of an unfinished paste.
const MIN_PASTE_READ_BYTES: usize = 32;

#[derive(Default)]
pub(super) struct Decoder {
    /// The start of a sequence or, in a paste, what may be the start of its end marker.
    pending: Vec<u8>,
    paste: Option<Vec<u8>>,
    deadline: Option<Instant>,
}

impl Decoder {
    /// When to call [`Self::give_up`], if nothing more has come.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Takes the bytes of one read.
    pub(super) fn decode(&mut self, bytes: &[u8], now: Instant) -> Vec<Input> {
        let was_pasting = self.paste.is_some();
        let mut events = Vec::new();
        for &byte in bytes {
            let event = if self.paste.is_some() { self.add_to_paste(byte) } else { self.add(byte) };
            events.extend(event);
        }
        // A terminal sends a sequence all at once, so an escape with nothing after it is the key.
        if self.paste.is_none() && self.pending == [ESCAPE] {
            events.extend(self.end_sequence());
        }
        if self.paste.is_none() && self.pending.is_empty() {
            self.deadline = None;
        } else if !was_pasting || !events.is_empty() || bytes.len() >= MIN_PASTE_READ_BYTES {
            self.deadline = Some(now + TIMEOUT);
        }
        events
    }

    /// Ends an unfinished paste with the text that came, and drops an unfinished sequence.
    pub(super) fn give_up(&mut self) -> Option<Input> {
        let paste = std::mem::take(self).paste?;
        // The player pressed Ctrl+C while the keyboard seemed dead.
        if paste.last() == Some(&CTRL_C) {
            return parse(&[CTRL_C]);
        }
        Some(paste_event(&paste))
    }

    fn add(&mut self, byte: u8) -> Option<Input> {
        if byte == ESCAPE {
            let earlier = self.end_sequence();
            self.pending.push(byte);
            return earlier;
        }
        // A control character is no part of a sequence, though it may follow Alt's escape.
        if byte.is_ascii_control() && self.pending != [ESCAPE] {
            self.pending.clear();
        }
        self.pending.push(byte);
        if self.pending == PASTE_START {
            self.pending.clear();
            self.paste = Some(Vec::new());
            return None;
        }
        let parsed = terminput::Event::parse_from(&self.pending);
        if matches!(parsed, Ok(None)) && self.pending.len() < MAX_SEQUENCE_BYTES {
            return None;
        }
        self.end_sequence()
    }

    fn end_sequence(&mut self) -> Option<Input> {
        let event = parse(&self.pending);
        self.pending.clear();
        event
    }

    fn add_to_paste(&mut self, byte: u8) -> Option<Input> {
        let paste = self.paste.as_mut()?;
        self.pending.push(byte);
        while !PASTE_END.starts_with(&self.pending) {
            let text = self.pending.remove(0);
            if paste.len() < MAX_PASTE_BYTES {
                paste.push(text);
            }
        }
        if self.pending != PASTE_END {
            return None;
        }
        self.pending.clear();
        self.paste.take().as_deref().map(paste_event)
    }
}

fn parse(sequence: &[u8]) -> Option<Input> {
    match KeyReport::parse(sequence) {
        Some(report) => parse_report(&report),
        None => {
            let is_bare = !sequence.starts_with(b"\x1b[");
            Some(Input { is_bare, ..parse_event(sequence)?.into() })
        }
    }
}

fn parse_event(sequence: &[u8]) -> Option<Event> {
    terminput_crossterm::to_crossterm(terminput::Event::parse_from(sequence).ok()??).ok()
}

fn parse_report(report: &KeyReport) -> Option<Input> {
    if !report.has_key {
        return Some(paste_event(report.text.as_bytes()));
    }
    let mut key = parse_event(report.plain.as_bytes())?.as_key_event()?;
    let text = report.text.chars().next().or(report.shifted).or(capital(key));
    // Ctrl+C is in the same place in a layout that has no Latin letters.
    if key.modifiers.contains(KeyModifiers::CONTROL)
        && key.code.as_char().is_some_and(|letter| !letter.is_ascii())
        && let Some(base) = report.base
    {
        key.code = KeyCode::Char(base);
    }
    Some(Input { text, ..Event::Key(key).into() })
}

/// For a terminal that reports Shift and Caps Lock, but not the text.
fn capital(key: KeyEvent) -> Option<char> {
    let is_shifted = key.modifiers.contains(KeyModifiers::SHIFT);
    if is_shifted == key.state.contains(KeyEventState::CAPS_LOCK) {
        return None;
    }
    key.code.as_char()?.to_uppercase().next()
}

fn paste_event(bytes: &[u8]) -> Input {
    Event::Paste(String::from_utf8_lossy(bytes).into_owned()).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(code: KeyCode) -> Input {
        Event::Key(code.into()).into()
    }

    fn bare(code: KeyCode) -> Input {
        Input { is_bare: true, ..key(code) }
    }

    #[test]
    fn a_paste_may_be_split_anywhere_after_its_first_two_bytes() {
        let bytes = "\x1b[200~é\x1b[2\x03\x1b[201~\x1b[D".as_bytes();
        for split in 2..bytes.len() - 2 {
            let mut decoder = Decoder::default();
            let mut events = decoder.decode(&bytes[..split], Instant::now());
            events.extend(decoder.decode(&bytes[split..], Instant::now()));
            assert_eq!(events, [Event::Paste("é\x1b[2\x03".into()).into(), key(KeyCode::Left)]);
            assert_eq!(decoder.deadline(), None);
        }
    }

    #[test]
    fn keys_do_not_keep_an_unfinished_paste_open_and_its_size_is_limited() {
        let start = Instant::now();
        let mut decoder = Decoder::default();
        decoder.decode(PASTE_START, start);
        decoder.decode(&vec![b'a'; MAX_PASTE_BYTES + 1], start);
        decoder.decode(b"p", start + TIMEOUT / 2);
        assert_eq!(decoder.deadline(), Some(start + TIMEOUT));
        assert!(decoder.give_up() == Some(Event::Paste("a".repeat(MAX_PASTE_BYTES)).into()));
        assert_eq!(decoder.decode(b"\x1b", start), [bare(KeyCode::Esc)]);
    }

    #[test]
    fn an_unfinished_sequence_gives_way_to_the_next_key() {
        let events = Decoder::default().decode(b"\x1b[?1\x1b[D\x1b[<\r", Instant::now());
        assert_eq!(events, [key(KeyCode::Left), bare(KeyCode::Enter)]);
    }

    #[test]
    fn a_kitty_report_has_the_same_key_with_shift_and_its_own_text() {
        for (report, code, text) in [
            ("45:95;2;95", '-', Some('_')),
            ("45:95;2", '-', Some('_')),
            ("113;;64", 'q', Some('@')),
            ("97;65", 'a', Some('A')),
            ("1089::99;5", 'c', None),
            ("1089::99", 'с', None),
        ] {
            let input = parse(format!("\x1b[{report}u").as_bytes()).unwrap();
            let letter = input.event.as_key_event().unwrap().code.as_char().unwrap();
            assert_eq!((letter, input.text), (code, text), "{report}");
        }
        assert_eq!(parse(b"\x1b[0;;12373:12367u"), Some(Event::Paste("さく".into()).into()));
    }
}
