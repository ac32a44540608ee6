//! Valid sheets that are as odd as the keys allow.

use fourfall_engine::{Mode, Setting, Sheet, ValueKind};
use proptest::prelude::*;
use proptest::sample::select;

/// Any base, with up to 25 keys changed. A change that the sheet refuses is left out.
pub(crate) fn sheet() -> impl Strategy<Value = Sheet> {
    let changes = prop::collection::vec((any::<usize>(), any::<u64>()), 1..25);
    (select(Mode::every().collect::<Vec<_>>()), changes).prop_map(|(base, changes)| {
        changes.into_iter().fold(Sheet::of(base), |sheet, (key, dice)| {
            let settings = sheet.settings();
            let setting = &settings[key % settings.len()];
            sheet.with(setting.key, &value(setting, Dice(dice))).unwrap_or(sheet)
        })
    })
}

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (self.0 >> 33) % count
    }

    /// Often an end of the range, or close to its start.
    fn within(&mut self, least: u64, most: u64) -> u64 {
        let span = most.saturating_sub(least) + 1;
        least
            + match self.below(4) {
                0 => 0,
                1 => span - 1,
                2 => self.below(span.min(8)),
                _ => self.below(span),
            }
    }

    fn text(&mut self, letters: &str, length: u64) -> String {
        let mut letter = |_| letters.as_bytes()[self.below(letters.len() as u64) as usize] as char;
        (0..length).map(&mut letter).collect()
    }
}

fn value(setting: &Setting, mut dice: Dice) -> String {
    let words = &setting.allowed.words;
    if !words.is_empty() && (setting.allowed.kind == ValueKind::Word || dice.below(4) == 0) {
        return words[dice.below(words.len() as u64) as usize].into();
    }
    let list = |count: u64, item: &mut dyn FnMut() -> String| {
        (0..count).map(|_| item()).collect::<Vec<_>>().join(",")
    };
    match &setting.allowed.kind {
        ValueKind::Switch => (setting.value == "false").to_string(),
        ValueKind::Number(range) => {
            dice.within((*range.start()).into(), (*range.end()).into()).to_string()
        }
        ValueKind::Time(range) => {
            format!(
                "{}ms",
                dice.within(range.start().as_millis() as u64, range.end().as_millis() as u64)
            )
        }
        ValueKind::Numbers { longest, highest } => {
            list(dice.within(1, *longest as u64), &mut || {
                dice.within(0, (*highest).into()).to_string()
            })
        }
        ValueKind::Pieces { letters, count } => {
            let length = dice.within(*count.start() as u64, (*count.end()).min(5) as u64);
            dice.text(letters, length)
        }
        ValueKind::Board { width, rows } => {
            list(dice.within(0, *rows as u64), &mut || dice.text("XXJJ.", *width as u64 - 1) + ".")
        }
        ValueKind::Shapes => list(dice.within(1, 2), &mut || {
            format!("{}={}/{}", dice.text("ITOW", 1), dice.text("X..", 5), dice.text("X.", 3))
        }),
        other => panic!("no values are made for {other:?}"),
    }
}
