//! The kinds of value that a setting takes. Each is a number inside, and text outside.

use fourfall_engine::Handling;

use crate::input::step_round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Switch,
    /// An index into these words.
    Words(&'static [&'static str]),
    Number {
        least: u32,
        most: u32,
        step: u32,
        unit: &'static str,
    },
    /// Milliseconds, which may be typed as frames of a sixtieth of a second.
    Time,
    /// A factor, or [`INSTANT`].
    SoftDrop,
}

pub(super) const INSTANT: u32 = Handling::FASTEST_SOFT_DROP as u32 + 1;

fn decimal(text: &str, units: &[&str]) -> Option<f32> {
    let digits = units.iter().find_map(|unit| text.strip_suffix(unit))?;
    digits.trim().replace(',', ".").parse().ok().filter(|number| (0.0..1e6).contains(number))
}

fn whole(text: &str, unit: &str) -> Option<u32> {
    decimal(text, &[unit, ""]).filter(|number| number.fract() == 0.0).map(|number| number as u32)
}

impl Kind {
    fn range(self) -> (u32, u32) {
        match self {
            Self::Switch => (0, 1),
            Self::Words(words) => (0, words.len() as u32 - 1),
            Self::Number { least, most, .. } => (least, most),
            Self::Time => (0, Handling::LONGEST_MS.into()),
            Self::SoftDrop => (1, INSTANT),
        }
    }

    pub(crate) fn is_typed(self) -> bool {
        !matches!(self, Self::Switch | Self::Words(_))
    }

    /// The value one step down or up. Switches and words go round, and numbers stop at their ends.
    pub(crate) fn step(self, value: u32, way: i8) -> u32 {
        let (least, most) = self.range();
        let step = match self {
            Self::Switch | Self::Words(_) => {
                return step_round(value as usize, way, most as usize + 1) as u32;
            }
            Self::Number { step, .. } => step,
            Self::Time | Self::SoftDrop if value.saturating_add_signed(way.into()) < 20 => 1,
            Self::Time | Self::SoftDrop => 5,
        };
        let next = if way > 0 { value / step + 1 } else { value.div_ceil(step).saturating_sub(1) };
        (next * step).clamp(least, most)
    }

    pub(crate) fn show(self, value: u32) -> String {
        match self {
            Self::Switch => if value == 0 { "off" } else { "on" }.into(),
            Self::Words(words) => words[value as usize].into(),
            Self::Number { unit, .. } => format!("{value}{unit}"),
            Self::Time => format!("{value} ms"),
            Self::SoftDrop if value == INSTANT => "instant".into(),
            Self::SoftDrop => format!("{value}×"),
        }
    }

    pub(super) fn stored(self, value: u32) -> toml_edit::Value {
        match self {
            Self::Switch => (value != 0).into(),
            Self::Words(_) => self.show(value).into(),
            Self::SoftDrop if value == INSTANT => self.show(value).into(),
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
                words.iter().position(|word| bare(word) == bare(&text))? as u32
            }
            Self::Number { unit, .. } => whole(&text, unit.trim())?,
            Self::Time => {
                let frames = decimal(&text, &["f", "frame", "frames"]);
                frames.map(|n| n * 1000.0 / 60.0).or(decimal(&text, &["ms", ""]))?.round() as u32
            }
            Self::SoftDrop if text == "instant" => INSTANT,
            Self::SoftDrop => whole(&text, "x").filter(|&factor| factor != INSTANT)?,
        };
        let (least, most) = self.range();
        (least..=most).contains(&value).then_some(value)
    }

    pub(crate) fn allowed(self) -> String {
        let (least, most) = self.range();
        match self {
            Self::Switch => "true or false".into(),
            Self::Words(words) => {
                words.iter().map(|word| format!("\"{word}\"")).collect::<Vec<_>>().join(" or ")
            }
            Self::Number { .. } => format!("{least} to {most}"),
            Self::Time => format!("{least} to {most} ms, or frames such as \"6f\""),
            Self::SoftDrop => format!("{least} to {}, or \"instant\"", most - 1),
        }
    }
}
