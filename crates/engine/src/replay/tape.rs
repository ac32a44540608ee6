//! One player's timed inputs, packed. Each is a varint of its wait × 32 + its code.

use super::codes::StoredCode;
use super::encoding::{self, WireHandling};
use super::limits::{MAX_INPUTS, MAX_MS};
use crate::error::bad_replay;
use crate::{Action, Error, Input};

const CODES: u64 = 32;
const ACTION_CODES: u64 = 8;

// An input that has an action adds the action's code to its own.
const PRESS: u64 = 0;
const RELEASE: u64 = 8;
/// A press and its release in one instant.
const TAP: u64 = 16;
const CHARGE: u64 = 24;
const RELEASE_ALL: u64 = 26;
const STOP: u64 = 27;
const GARBAGE: u64 = 28;
const HANDLING: u64 = 29;
/// From format 2.
const ASSISTED: u64 = 30;
/// In bytes, with a change of handling.
const LONGEST_ENTRY: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Tape(pub(super) Vec<u8>);

impl Tape {
    /// Each input with its time, as far as the tape can be read.
    pub(super) fn inputs(&self) -> impl Iterator<Item = (u64, Input)> {
        let mut cursor = TapeCursor::default();
        std::iter::from_fn(move || {
            let (input, after) = cursor.next(self).ok()??;
            cursor = after;
            Some((cursor.ms, input))
        })
    }
}

/// The end of a tape that is being written.
#[derive(Clone, Debug, Default)]
pub(super) struct TapeWriter {
    last_ms: u64,
    pub(super) inputs: u32,
    /// The last input, if it is a press that an instant release would turn into a tap.
    open_press: Option<OpenPress>,
}

#[derive(Clone, Copy, Debug)]
struct OpenPress {
    /// Where its entry starts in the tape.
    offset: usize,
    wait: u64,
    action: Action,
}

impl TapeWriter {
    pub(super) fn after(cursor: TapeCursor) -> Self {
        Self { last_ms: cursor.ms, inputs: cursor.inputs, open_press: None }
    }

    /// Stops the last entry from being rewritten as a tap, once a journal has a copy of it.
    pub(super) fn seal(&mut self) {
        self.open_press = None;
    }

    pub(super) fn write(&mut self, Tape(bytes): &mut Tape, ms: u64, input: Input) {
        let mut wait = ms - self.last_ms;
        let open_press = self.open_press.take();
        let code = match input {
            Input::Press(action) => {
                self.open_press = Some(OpenPress { offset: bytes.len(), wait, action });
                PRESS + u64::from(action.code())
            }
            Input::Release(action) => match open_press {
                Some(press) if press.action == action && wait == 0 => {
                    bytes.truncate(press.offset);
                    wait = press.wait;
                    TAP + u64::from(action.code())
                }
                _ => RELEASE + u64::from(action.code()),
            },
            Input::Charge(action @ (Action::Left | Action::Right)) => {
                CHARGE + u64::from(action.code())
            }
            // It does nothing and is not kept, so it must not come between a press and its release.
            Input::Charge(_) => {
                self.open_press = open_press;
                return;
            }
            Input::ReleaseAll => RELEASE_ALL,
            Input::Stop => STOP,
            Input::Assisted => ASSISTED,
            Input::Garbage(_) => GARBAGE,
            Input::Handling(_) => HANDLING,
        };
        self.last_ms = ms;
        self.inputs = self.inputs.saturating_add(1);
        // Grow by a sixteenth, since doubling would waste much of a long game's memory.
        if bytes.capacity() - bytes.len() < LONGEST_ENTRY {
            bytes.reserve_exact(bytes.len() / 16 + 16 * LONGEST_ENTRY);
        }
        encoding::write(&(wait * CODES + code), bytes);
        match input {
            Input::Garbage(rows) => bytes.push(rows),
            Input::Handling(handling) => encoding::write(&WireHandling::from(handling), bytes),
            _ => {}
        }
    }
}

/// A place in a tape that is being read.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TapeCursor {
    pub(super) offset: usize,
    /// The time of the last input that was read.
    pub(super) ms: u64,
    inputs: u32,
    /// The second half of a tap.
    release: Option<Action>,
}

impl TapeCursor {
    /// Whether the cursor is between a tap's press and its release.
    pub(super) fn is_in_tap(self) -> bool {
        self.release.is_some()
    }

    /// The next input, and the cursor after it, whose `ms` is the input's time.
    #[inline(always)]
    pub(super) fn next(self, Tape(bytes): &Tape) -> Result<Option<(Input, Self)>, Error> {
        if let Some(action) = self.release {
            return Ok(Some((Input::Release(action), Self { release: None, ..self })));
        }
        let mut rest = &bytes[self.offset..];
        if rest.is_empty() {
            return Ok(None);
        }
        let word = encoding::read_number(&mut rest)?;
        let ms = self.ms + word / CODES;
        if ms > MAX_MS {
            return Err(bad_replay("an input comes after the limit of 30 days"));
        }
        let code = word % CODES;
        let action = Action::from_code((code % ACTION_CODES) as u8)?;
        let input = match code {
            PRESS..RELEASE | TAP..CHARGE => Input::Press(action),
            RELEASE..TAP => Input::Release(action),
            CHARGE..RELEASE_ALL => Input::Charge(action),
            RELEASE_ALL => Input::ReleaseAll,
            STOP => Input::Stop,
            ASSISTED => Input::Assisted,
            GARBAGE => Input::Garbage(encoding::read(&mut rest)?),
            HANDLING => Input::Handling(encoding::read::<WireHandling>(&mut rest)?.into()),
            _ => return Err(bad_replay("it has an unknown input")),
        };
        let release = (TAP..CHARGE).contains(&code).then_some(action);
        let inputs = self.inputs + 1 + u32::from(release.is_some());
        if inputs > MAX_INPUTS {
            return Err(bad_replay("it is past the limit of 4,000,000 inputs"));
        }
        Ok(Some((input, Self { offset: bytes.len() - rest.len(), ms, inputs, release })))
    }
}
