//! Finds a paste that the terminal sends as keys, by their coming faster than anyone types.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::message::{Input, Message};

/// The rest of a paste is dropped. This is more than anything in the game accepts.
pub(super) const MAX_PASTE_BYTES: usize = 1 << 20;
/// Characters with no longer a gap between them came at once.
const BURST_GAP: Duration = Duration::from_millis(2);
/// This many characters at once are a paste, unless they are all the same, as from a held key.
const MIN_CHARACTERS: usize = 8;
/// This many presses at once are a paste, whatever their keys.
const MIN_PRESSES: usize = 64;
/// A paste is over after this much quiet. A slow link sends one in parts.
const QUIET: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct PasteDetector {
    /// The last characters that came at once.
    burst: Vec<char>,
    last_read: Option<Instant>,
    paste: Option<Paste>,
}

struct Paste {
    text: String,
    deadline: Instant,
}

impl PasteDetector {
    /// When to call [`Self::filter`] again, even with no events.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.paste.as_ref().map(|paste| paste.deadline)
    }

    /// Takes the events that came together, and holds back those that belong to a paste.
    pub(super) fn filter(&mut self, events: Vec<Input>, now: Instant) -> Vec<Message> {
        let mut messages = Vec::new();
        if self.is_too_fast_for_a_hand(&events, now) {
            let text = self.paste.take().map(|paste| paste.text).unwrap_or_default();
            self.paste = Some(Paste { text, deadline: now + QUIET });
        } else if let Some(paste) = self.paste.take_if(|paste| paste.deadline <= now) {
            messages.push(Message::PastedKeys(paste.text));
        }
        for event in events {
            match (&mut self.paste, press(&event)) {
                (Some(paste), Some(key)) if !is_ctrl_c(key) => {
                    if paste.text.len() < MAX_PASTE_BYTES {
                        paste.text.extend(event.text.or(character(key)));
                    }
                }
                _ => messages.push(Message::Input(event, now)),
            }
        }
        messages
    }

    fn is_too_fast_for_a_hand(&mut self, events: &[Input], now: Instant) -> bool {
        // Only the Windows console makes up releases for a paste. Elsewhere these are real keys
        // that a slow link has held up.
        if cfg!(unix) && events.iter().any(|input| input.event.is_key_release()) {
            self.burst.clear();
            return false;
        }
        let is_new_burst = self.last_read.is_none_or(|last| now - last > BURST_GAP);
        if is_new_burst {
            self.burst.clear();
        }
        self.last_read = Some(now);
        let presses: Vec<_> = events.iter().filter_map(press).collect();
        self.burst.extend(presses.iter().copied().filter_map(character));
        self.burst.truncate(MIN_PRESSES);
        let is_varied = self.burst.windows(2).any(|pair| pair[0] != pair[1]);
        let least = if is_varied { MIN_CHARACTERS } else { MIN_PRESSES };
        self.burst.len() >= least || presses.len() >= MIN_PRESSES
    }
}

fn press(input: &Input) -> Option<KeyEvent> {
    input.event.as_key_event().filter(|key| key.kind == KeyEventKind::Press)
}

fn is_ctrl_c(key: KeyEvent) -> bool {
    key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
}

/// The character of the pasted text that arrives as this key.
fn character(key: KeyEvent) -> Option<char> {
    let has_ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
    match key.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        // A line feed has the code of Ctrl+J.
        KeyCode::Char('j') if has_ctrl => Some('\n'),
        KeyCode::Char(letter) if !has_ctrl => Some(letter),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::Event;

    use super::*;

    /// How many keys get through, and the pastes, of texts that are read at these milliseconds.
    fn filtered(reads: &[(u64, &str)]) -> (usize, Vec<String>) {
        let start = Instant::now();
        let mut detector = PasteDetector::default();
        let mut keys = 0;
        let mut pastes = Vec::new();
        for &(ms, text) in reads {
            let events =
                text.chars().map(|it| Event::Key(KeyCode::Char(it).into()).into()).collect();
            for message in detector.filter(events, start + Duration::from_millis(ms)) {
                match message {
                    Message::PastedKeys(text) => pastes.push(text),
                    _ => keys += 1,
                }
            }
        }
        (keys, pastes)
    }

    #[test]
    fn quick_play_and_a_held_key_on_a_slow_link_are_keys() {
        assert_eq!(filtered(&[(0, "zxc "), (20, "zxc "), (900, &"a".repeat(30))]), (38, vec![]));
    }

    #[test]
    fn a_paste_takes_in_its_late_end_but_keys_cannot_prolong_it() {
        let reads = [(0, "hello world"), (200, "!"), (300, "p")];
        assert_eq!(filtered(&reads), (1, vec!["hello world!".into()]));
    }
}
