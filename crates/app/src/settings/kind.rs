//! The kinds of value that a setting takes. Each is a number inside, and text outside.

use fourfall_engine::Handling;
use fourfall_words::tr;

use super::word::Word;
use crate::input::wrap_index;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    /// 0 for off and 1 for on.
    Switch,
    /// An index into these words.
    Words(fn() -> Vec<Word>),
    Number {
        least: u32,
        most: u32,
        step: u32,
        unit: Unit,
    },
    /// Milliseconds, which may be typed as frames of a sixtieth of a second.
    Time,
    /// A factor, or [`INSTANT`].
    SoftDrop,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Unit {
    None,
    Seconds,
    FramesPerSecond,
    Percent,
}

/// Stands for an instant soft drop, one step past the fastest factor.
pub(super) const INSTANT: u32 = Handling::FASTEST_SOFT_DROP as u32 + 1;
const INSTANT_STORED: &str = "instant";

/// Times and factors below this change by 1 at a step, and larger ones by 5.
const FINE_STEPS_BELOW: u32 = 20;

impl Unit {
    /// What may be typed after the number.
    fn suffix(self) -> &'static str {
        match self {
            Self::None => "",
            Self::Seconds => "s",
            Self::FramesPerSecond => "fps",
            Self::Percent => "%",
        }
    }

    fn show(self, value: u32) -> String {
        let value = value.to_string();
        match self {
            Self::None => value,
            Self::Seconds => tr!(time_seconds, seconds = value),
            Self::FramesPerSecond => tr!(value_frames_per_second, value = value),
            Self::Percent => tr!(value_percent, value = value),
        }
    }
}

/// A number that ends in one of these units. A decimal comma is taken too.
fn decimal(text: &str, units: &[&str]) -> Option<f32> {
    let digits = units.iter().find_map(|unit| text.strip_suffix(unit))?;
    let number = digits.trim().replace(',', ".").parse().ok()?;
    (0.0..1e6).contains(&number).then_some(number)
}

fn whole(text: &str, unit: &str) -> Option<u32> {
    let number = decimal(text, &[unit, ""])?;
    (number.fract() == 0.0).then_some(number as u32)
}

impl Kind {
    fn range(self) -> (u32, u32) {
        match self {
            Self::Switch => (0, 1),
            Self::Words(words) => (0, words().len() as u32 - 1),
            Self::Number { least, most, .. } => (least, most),
            Self::Time => (0, Handling::LONGEST_MS.into()),
            Self::SoftDrop => (1, INSTANT),
        }
    }

    /// Whether the screen lets a value be typed, as well as stepped.
    pub(crate) fn can_be_typed(self) -> bool {
        !matches!(self, Self::Switch | Self::Words(_))
    }

    /// The value one step down or up. Switches and words go round, and numbers stop at their ends.
    pub(crate) fn step(self, value: u32, direction: i8) -> u32 {
        let (least, most) = self.range();
        let step = match self {
            Self::Switch | Self::Words(_) => {
                return wrap_index(value as usize, direction, most as usize + 1) as u32;
            }
            Self::Number { step, .. } => step,
            Self::Time | Self::SoftDrop => {
                if value.saturating_add_signed(direction.into()) < FINE_STEPS_BELOW { 1 } else { 5 }
            }
        };
        // A value between two multiples of the step goes to the nearer one in that direction.
        let multiple =
            if direction > 0 { value / step + 1 } else { value.div_ceil(step).saturating_sub(1) };
        (multiple * step).clamp(least, most)
    }

    pub(crate) fn show(self, value: u32) -> String {
        match self {
            Self::Switch if value == 0 => tr!(value_off).into(),
            Self::Switch => tr!(value_on).into(),
            Self::Words(words) => words()[value as usize].shown.into(),
            Self::Number { unit, .. } => unit.show(value),
            Self::Time => tr!(value_milliseconds, value = value.to_string()),
            Self::SoftDrop if value == INSTANT => tr!(value_instant).into(),
            Self::SoftDrop => format!("{value}×"),
        }
    }

    pub(super) fn stored(self, value: u32) -> toml_edit::Value {
        match self {
            Self::Switch => (value != 0).into(),
            Self::Words(words) => words()[value as usize].stored.into(),
            Self::SoftDrop if value == INSTANT => INSTANT_STORED.into(),
            Self::Number { .. } | Self::Time | Self::SoftDrop => i64::from(value).into(),
        }
    }

    /// Reads a value as a person types it, on the screen or in the file.
    pub(crate) fn parse(self, text: &str) -> Option<u32> {
        let text = text.trim().to_lowercase();
        let value = match self {
            Self::Switch => match text.as_str() {
                "true" | "on" | "yes" | "1" => 1,
                "false" | "off" | "no" | "0" => 0,
                _ => return None,
            },
            Self::Words(words) => {
                let bare = |word: &str| word.replace([' ', '-', '_'], "").to_lowercase();
                words().iter().position(|word| bare(word.stored) == bare(&text))? as u32
            }
            Self::Number { unit, .. } => whole(&text, unit.suffix())?,
            Self::Time => match decimal(&text, &["f", "frame", "frames"]) {
                Some(frames) => (frames * 1000.0 / 60.0).round() as u32,
                None => decimal(&text, &["ms", ""])?.round() as u32,
            },
            Self::SoftDrop if [INSTANT_STORED, "inf", "infinity", "∞"].contains(&text.as_str()) => {
                INSTANT
            }
            Self::SoftDrop => whole(&text, "x").filter(|&factor| factor != INSTANT)?,
        };
        let (least, most) = self.range();
        (least..=most).contains(&value).then_some(value)
    }

    /// As [`Self::parse`], for the screen. A bare 41 is how TETR.IO says instant soft drop. In the
    /// file it stays a factor, since that is what the game has always stored it as.
    pub(crate) fn parse_typed(self, text: &str) -> Option<u32> {
        if matches!(self, Self::SoftDrop) && text.trim() == "41" {
            Some(INSTANT)
        } else {
            self.parse(text)
        }
    }

    /// The values that the file takes.
    pub(super) fn allowed(self) -> String {
        let (least, most) = self.typed_range();
        match self {
            Self::Switch => tr!(allowed_switch).into(),
            Self::Words(words) => {
                let quoted = words().into_iter().map(|word| format!("\"{}\"", word.stored));
                quoted
                    .reduce(|list, last| tr!(allowed_or, list = list, last = last))
                    .unwrap_or_default()
            }
            Self::Number { .. } => tr!(allowed_number, least = least, most = most),
            Self::Time => tr!(allowed_time, least = least, most = most),
            Self::SoftDrop => tr!(allowed_soft_drop, least = least, most = most),
        }
    }

    /// What can be typed on the screen, as a sentence.
    pub(crate) fn typing_help(self) -> String {
        let (least, most) = self.typed_range();
        match self {
            Self::Time => tr!(type_time, least = least, most = most),
            Self::SoftDrop => tr!(type_soft_drop, least = least, most = most),
            _ => tr!(type_number, least = least, most = most),
        }
    }

    /// The least and greatest number, written as they must be typed.
    fn typed_range(self) -> (String, String) {
        let (least, most) = match self {
            Self::SoftDrop => (1, Handling::FASTEST_SOFT_DROP.into()),
            _ => self.range(),
        };
        (least.to_string(), most.to_string())
    }
}
