//! Tells a held key from fresh presses, in a terminal that only reports strikes.
//!
//! A held key strikes once, waits for the system's repeat delay, and then strikes in a fast stream.
//! The first repeat looks like a second press, until the stream does or does not follow it.

use std::ops::RangeInclusive;

use crate::{Key, KeyEvent, Ms};

/// No finger strikes one key twice this fast.
const FASTER_THAN_A_FINGER: Ms = 60;
/// The slowest common auto-repeat is twelve a second.
const SLOWEST_REPEAT: Ms = 100;
const REPEAT_DELAYS: RangeInclusive<Ms> = 180..=720;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strike {
    Fresh,
    /// A fresh press, or the first repeat of a hold.
    Doubtful,
    Repeat,
}

#[derive(Debug, Default)]
pub(crate) struct Strikes {
    last: Option<(Key, Ms, Strike)>,
    waiting: Option<(KeyEvent, Ms)>,
    /// Whether this hold has met a wall.
    pub(crate) bumped: bool,
    /// How many pieces had locked when a strike last acted.
    pub(crate) locks: u32,
}

impl Strikes {
    /// Also returns an earlier strike that was waiting, if this one shows it to have been a press.
    pub(crate) fn judge(&mut self, key: Key, now: Ms) -> (Strike, Option<KeyEvent>) {
        let same_key = self.last.filter(|&(last, ..)| last == key);
        let strike = match same_key.map(|(_, then, strike)| (now - then, strike)) {
            Some((..FASTER_THAN_A_FINGER, _)) => Strike::Repeat,
            Some((..SLOWEST_REPEAT, Strike::Doubtful | Strike::Repeat)) => Strike::Repeat,
            Some((gap, _)) if REPEAT_DELAYS.contains(&gap) => Strike::Doubtful,
            _ => Strike::Fresh,
        };
        self.last = Some((key, now, strike));
        self.bumped &= strike != Strike::Fresh;
        let waiting = self.waiting.take().filter(|_| strike != Strike::Repeat);
        (strike, waiting.map(|(event, _)| event))
    }

    /// Holds a doubtful strike back until a stream would have shown itself.
    pub(crate) fn wait_with(&mut self, event: KeyEvent, now: Ms) {
        self.waiting = Some((event, now + SLOWEST_REPEAT));
    }

    pub(crate) fn deadline(&self) -> Option<Ms> {
        self.waiting.map(|(_, due)| due)
    }

    pub(crate) fn take_due(&mut self, now: Ms) -> Option<KeyEvent> {
        self.waiting.take_if(|&mut (_, due)| due <= now).map(|(event, _)| event)
    }
}
