//! One player's timed inputs, packed. Each is a varint of its wait × 32 + its code.

use super::wire::{self, WireHandling};
use super::{MOST_INPUTS, MOST_MS, bad};
use crate::{Action, Error, Input};

/// In the order of their codes.
const ACTIONS: [Action; 8] = [
    Action::Left,
    Action::Right,
    Action::SoftDrop,
    Action::HardDrop,
    Action::Clockwise,
    Action::CounterClockwise,
    Action::HalfTurn,
    Action::Hold,
];
const PRESS: u64 = 0;
const RELEASE: u64 = 8;
/// A press and its release in one instant.
const TAP: u64 = 16;
const CHARGE: u64 = 24;
const RELEASE_ALL: u64 = 26;
const STOP: u64 = 27;
const GARBAGE: u64 = 28;
const HANDLING: u64 = 29;
/// In bytes, with a change of handling.
const LONGEST_ENTRY: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tape(pub(super) Vec<u8>);

impl Tape {
    /// Each input with its time, as far as the tape can be read.
    pub(super) fn inputs(&self) -> impl Iterator<Item = (u64, Input)> {
        let mut head = Head::default();
        std::iter::from_fn(move || {
            let (input, after) = head.next(self).ok()??;
            head = after;
            Some((head.ms, input))
        })
    }
}

/// The end of a tape that is being written.
#[derive(Clone, Debug, Default)]
pub(super) struct Pen {
    last_ms: u64,
    pub(super) inputs: u32,
    /// Where the last input starts, its wait and its action, if it is a press that can become a tap.
    open_press: Option<(usize, u64, Action)>,
}

impl Pen {
    pub(super) fn after(head: Head) -> Self {
        Self { last_ms: head.ms, inputs: head.inputs, open_press: None }
    }

    /// Promises that what is written so far stays as it is.
    pub(super) fn lift(&mut self) {
        self.open_press = None;
    }

    pub(super) fn write(&mut self, Tape(bytes): &mut Tape, ms: u64, input: Input) {
        let index = |action| ACTIONS.iter().take_while(|&&listed| listed != action).count() as u64;
        let (mut wait, open_press) = (ms - self.last_ms, self.open_press.take());
        let code = match (input, open_press) {
            (Input::Release(action), Some((start, its_wait, pressed)))
                if action == pressed && wait == 0 =>
            {
                bytes.truncate(start);
                wait = its_wait;
                TAP + index(action)
            }
            (Input::Press(action), _) => {
                self.open_press = Some((bytes.len(), wait, action));
                PRESS + index(action)
            }
            (Input::Release(action), _) => RELEASE + index(action),
            (Input::Charge(action @ (Action::Left | Action::Right)), _) => CHARGE + index(action),
            (Input::Charge(_), _) => return,
            (Input::ReleaseAll, _) => RELEASE_ALL,
            (Input::Stop, _) => STOP,
            (Input::Garbage(_), _) => GARBAGE,
            (Input::Handling(_), _) => HANDLING,
        };
        (self.last_ms, self.inputs) = (ms, self.inputs.saturating_add(1));
        // A long game's tape is all that grows with it, so it is not left to double.
        if bytes.capacity() - bytes.len() < LONGEST_ENTRY {
            bytes.reserve_exact(bytes.len() / 16 + 16 * LONGEST_ENTRY);
        }
        wire::write(&(wait * 32 + code), bytes);
        match input {
            Input::Garbage(rows) => bytes.push(rows),
            Input::Handling(handling) => wire::write(&WireHandling::from(handling), bytes),
            _ => {}
        }
    }
}

/// A place in a tape that is being read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Head {
    pub(super) offset: usize,
    /// The time of the last input that was read.
    pub(super) ms: u64,
    inputs: u32,
    /// The second half of a tap.
    release: Option<Action>,
}

impl Head {
    /// Whether the head is between a tap's press and its release.
    pub(super) fn is_in_tap(self) -> bool {
        self.release.is_some()
    }

    /// The next input, and the head after it, whose `ms` is the input's time.
    #[inline]
    pub(super) fn next(self, Tape(bytes): &Tape) -> Result<Option<(Input, Self)>, Error> {
        if let Some(action) = self.release {
            return Ok(Some((Input::Release(action), Self { release: None, ..self })));
        }
        let mut rest = &bytes[self.offset..];
        if rest.is_empty() {
            return Ok(None);
        }
        let word: u64 = wire::read(&mut rest)?;
        let (ms, code) = (self.ms + word / 32, word % 32);
        let action = ACTIONS[code as usize % 8];
        let input = match code {
            _ if ms > MOST_MS => return Err(bad("an input comes after the limit of 30 days")),
            PRESS..RELEASE | TAP..CHARGE => Input::Press(action),
            RELEASE..TAP => Input::Release(action),
            CHARGE..RELEASE_ALL => Input::Charge(action),
            RELEASE_ALL => Input::ReleaseAll,
            STOP => Input::Stop,
            GARBAGE => Input::Garbage(wire::read(&mut rest)?),
            HANDLING => Input::Handling(wire::read::<WireHandling>(&mut rest)?.into()),
            _ => return Err(bad("it has an unknown input")),
        };
        let release = (TAP..CHARGE).contains(&code).then_some(action);
        let inputs = self.inputs + 1 + u32::from(release.is_some());
        if inputs > MOST_INPUTS {
            return Err(bad("it is past the limit of 4,000,000 inputs"));
        }
        Ok(Some((input, Self { offset: bytes.len() - rest.len(), ms, inputs, release })))
    }
}
