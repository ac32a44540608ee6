//! Tells a held key from fresh presses, in a terminal that reports neither repeats nor releases.
//!
//! Such a terminal only says that a key struck. A held key strikes once, waits for the system's
//! repeat delay, and then strikes in a fast stream. Its first repeat looks like a second press,
//! until the stream does or does not follow.

use std::ops::RangeInclusive;

use super::key::Key;
use super::key_event::KeyEvent;
use crate::clock::Ms;

/// No finger strikes one key twice this fast.
const FASTER_THAN_A_FINGER: Ms = 60;
/// The slowest common auto-repeat is twelve a second.
const SLOWEST_REPEAT: Ms = 100;
const REPEAT_DELAYS: RangeInclusive<Ms> = 180..=720;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strike {
    Press,
    /// A fresh press, or the first repeat of a held key.
    Ambiguous,
    Repeat,
}

#[derive(Clone, Copy, Debug)]
struct LastStrike {
    key: Key,
    at: Ms,
    kind: Strike,
}

#[derive(Debug, Default)]
pub(crate) struct RepeatDetector {
    last: Option<LastStrike>,
    /// An ambiguous strike that is held back until this time.
    delayed: Option<(KeyEvent, Ms)>,
    /// Whether the held key has pushed the piece into a wall.
    pub(crate) has_hit_a_wall: bool,
    /// How many pieces had locked when a strike last moved one.
    pub(crate) pieces_locked: u32,
}

impl RepeatDetector {
    /// Also returns the delayed strike, if this one shows it to have been a press.
    pub(crate) fn classify(&mut self, key: Key, now: Ms) -> (Strike, Option<KeyEvent>) {
        let kind = match self.last {
            Some(last) if last.key == key => match now - last.at {
                ..FASTER_THAN_A_FINGER => Strike::Repeat,
                gap if gap < SLOWEST_REPEAT && last.kind != Strike::Press => Strike::Repeat,
                gap if REPEAT_DELAYS.contains(&gap) => Strike::Ambiguous,
                _ => Strike::Press,
            },
            _ => Strike::Press,
        };
        self.last = Some(LastStrike { key, at: now, kind });
        if kind == Strike::Press {
            self.has_hit_a_wall = false;
        }
        let delayed = self.delayed.take().map(|(event, _)| event);
        (kind, if kind == Strike::Repeat { None } else { delayed })
    }

    /// Holds an ambiguous strike back for as long as a stream of repeats takes to show itself.
    pub(crate) fn delay(&mut self, event: KeyEvent, now: Ms) {
        self.delayed = Some((event, now + SLOWEST_REPEAT));
    }

    pub(crate) fn deadline(&self) -> Option<Ms> {
        self.delayed.map(|(_, due)| due)
    }

    /// The delayed strike, once no stream has followed it.
    pub(crate) fn take_due(&mut self, now: Ms) -> Option<KeyEvent> {
        self.delayed.take_if(|(_, due)| *due <= now).map(|(event, _)| event)
    }
}
