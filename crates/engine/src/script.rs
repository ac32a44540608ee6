use std::str::FromStr;

use crate::error::quoted;
use crate::{Action, Error, Input};

const MAX_BYTES: usize = 1_000_000;
const MAX_STEPS: u64 = 1_000_000;
const MAX_DAYS: u64 = 30;
const MINUTE_MS: u64 = 60_000;

const WORDS: [(&str, Action); 8] = [
    ("left", Action::Left),
    ("right", Action::Right),
    ("down", Action::SoftDrop),
    ("drop", Action::HardDrop),
    ("cw", Action::Clockwise),
    ("ccw", Action::CounterClockwise),
    ("flip", Action::HalfTurn),
    ("hold", Action::Hold),
];

/// Timed inputs written as words, such as `+left 200ms -left cw down*3 drop`.
///
/// `left right down drop cw ccw flip hold` are taps, `+left` presses and `-left` releases, `250ms`
/// waits, and `WORD*N` repeats. A script has at most 1,000,000 bytes, 1,000,000 words once repeats
/// are counted, and 30 days of waiting.
///
/// ```
/// use fourfall_engine::{Action, Input, Script};
///
/// let script: Script = "+left 200ms -left".parse()?;
/// let steps: Vec<_> = script.timed(1_000).collect();
/// assert_eq!(steps, [
///     (1_000, Some(Input::Press(Action::Left))),
///     (1_200, None),
///     (1_200, Some(Input::Release(Action::Left))),
/// ]);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    /// Each step, and how many times it repeats.
    steps: Vec<(Step, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Step {
    Tap(Action),
    Send(Input),
    Wait(u64),
}

impl Script {
    /// Each input with its time, counted from `start_ms`. A wait gives times with no input, at most
    /// a minute apart, so that the events of a long one never pile up.
    pub fn timed(&self, start_ms: u64) -> impl Iterator<Item = (u64, Option<Input>)> {
        let steps = self.steps.iter().flat_map(|&(step, times)| (0..times).map(move |_| step));
        let mut now = start_ms;
        steps.flat_map(move |step| {
            let from = now;
            let inputs = match step {
                Step::Tap(action) => [Some(Input::Press(action)), Some(Input::Release(action))],
                Step::Send(input) => [Some(input), None],
                Step::Wait(ms) => {
                    now += ms;
                    [None, None]
                }
            };
            let until = now;
            let waits = (from..until)
                .step_by(MINUTE_MS as usize)
                .map(move |ms| (until.min(ms + MINUTE_MS), None));
            inputs.into_iter().flatten().map(move |input| (from, Some(input))).chain(waits)
        })
    }
}

/// Digits alone. A number too big to hold is past every limit, so it saturates.
fn parse_count(digits: &str) -> Option<u64> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u64::MAX))
}

fn parse_word(word: &str) -> Option<(Step, u64)> {
    let (word, times) = match word.split_once('*') {
        Some((word, times)) => (word, parse_count(times)?),
        None => (word, 1),
    };
    let action = |name| WORDS.iter().find(|&&(known, _)| known == name).map(|&(_, action)| action);
    let step = if let Some(ms) = word.strip_suffix("ms") {
        Step::Wait(parse_count(ms)?)
    } else if let Some(name) = word.strip_prefix('+') {
        Step::Send(Input::Press(action(name)?))
    } else if let Some(name) = word.strip_prefix('-') {
        Step::Send(Input::Release(action(name)?))
    } else {
        Step::Tap(action(word)?)
    };
    Some((step, times))
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::Script(format!("it is past the limit of {MAX_BYTES} bytes")));
        }
        let mut steps = Vec::new();
        let mut total_steps = 0_u64;
        let mut total_ms = 0_u64;
        for (number, word) in (1..).zip(text.split_whitespace()) {
            let refuse =
                |why: &str| Error::Script(format!("word {number}, {}, {why}", quoted(word)));
            let (step, times) = parse_word(&word.to_ascii_lowercase()).ok_or_else(|| {
                let names = WORDS.map(|(name, _)| name).join(" ");
                refuse(&format!("is unknown; use {names}, +WORD, -WORD, 250ms or WORD*N"))
            })?;
            total_steps = total_steps.saturating_add(times);
            if total_steps > MAX_STEPS {
                return Err(refuse(&format!("is past the limit of {MAX_STEPS} words and repeats")));
            }
            if let Step::Wait(ms) = step {
                total_ms = total_ms.saturating_add(ms.saturating_mul(times));
            }
            if total_ms > MAX_DAYS * 24 * 60 * MINUTE_MS {
                return Err(refuse(&format!("is past the limit of {MAX_DAYS} days of game time")));
            }
            steps.push((step, times));
        }
        Ok(Self { steps })
    }
}
