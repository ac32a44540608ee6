//! Rule sheets: their keys, their values and their faults.

use std::ops::RangeInclusive;
use std::time::Duration;

use fourfall_engine::{Allowed, Mode, Section, Setting, Sheet, SheetError, SheetFault, ValueKind};

use crate::engine::mode_name;
use crate::journey::title_of_sheet;
use crate::{capitalised, lookup, sanitized, tr};

/// The most characters shown of a sheet's name, and of what a player typed.
const LONGEST_NAME: usize = 32;
const LONGEST_VALUE: usize = 24;
/// The columns of a comment in a printed sheet.
const COMMENT_WIDTH: usize = 96;

/// What a sheet is called wherever it is shown.
pub fn sheet_name(sheet: &Sheet) -> String {
    shown_name(sheet.name(), sheet.base())
}

/// The same, from a sheet's name and base.
pub fn shown_name(name: &str, base: Mode) -> String {
    if name.is_empty() {
        tr!(sheet_unnamed, base = mode_name(base))
    } else if let Some(title) = title_of_sheet(name) {
        title.into()
    } else {
        sanitized(name, LONGEST_NAME)
    }
}

pub fn key_label(key: &'static str) -> &'static str {
    lookup(&format!("sheet_key_{key}")).unwrap_or(key)
}

/// One or two sentences on what a key does.
pub fn key_help(key: &'static str) -> &'static str {
    lookup(&format!("sheet_key_{key}_help")).unwrap_or_default()
}

/// A setting's value for a screen. Times and lists stay as the file has them.
pub fn value_text(setting: &Setting) -> String {
    match setting.value.as_str() {
        "true" => tr!(value_on).into(),
        "false" | "off" => tr!(value_off).into(),
        "" => tr!(sheet_word_none).into(),
        word if setting.allowed.words.contains(&word) => {
            lookup(&format!("sheet_word_{}", word.replace('-', "_"))).unwrap_or(word).into()
        }
        value if matches!(setting.allowed.kind, ValueKind::Time(_)) => {
            match (value.strip_suffix("ms"), value.strip_suffix('s')) {
                (Some(ms), _) => tr!(value_milliseconds, value = ms),
                (_, Some(seconds)) => tr!(value_seconds, value = seconds),
                _ => value.into(),
            }
        }
        value => sanitized(value, LONGEST_VALUE),
    }
}

/// Such as `Width 4, Hold off`.
pub fn settings_text<'a>(settings: impl Iterator<Item = &'a Setting>) -> Option<String> {
    let texts =
        settings.map(|it| tr!(sheet_setting, label = key_label(it.key), value = value_text(it)));
    texts.reduce(|first, second| tr!(sheet_settings, first = first, second = second))
}

/// The whole sheet as a file, with a comment on each key.
pub fn commented_text(sheet: &Sheet) -> String {
    let mut text = comment(tr!(sheet_file_heading));
    for line in sheet.to_string().lines().take(if sheet.name().is_empty() { 1 } else { 2 }) {
        text += &format!("{line}\n");
    }
    let mut section = None;
    for setting in sheet.settings() {
        if section.replace(setting.section) != Some(setting.section) {
            text += &format!("\n## {}\n", section_name(setting.section));
        }
        let allowed = allowed_text(&setting.allowed);
        let about = tr!(sheet_file_key, help = key_help(setting.key), allowed = allowed);
        text += &format!("\n{}{setting}\n", comment(&about));
    }
    text
}

fn comment(text: &str) -> String {
    textwrap::wrap(text, COMMENT_WIDTH).iter().map(|line| format!("# {line}\n")).collect()
}

fn section_name(section: Section) -> &'static str {
    match section {
        Section::Well => tr!(sheet_section_well),
        Section::Pieces => tr!(sheet_section_pieces),
        Section::Moves => tr!(sheet_section_moves),
        Section::Speed => tr!(sheet_section_speed),
        Section::Sight => tr!(sheet_section_sight),
        Section::Start => tr!(sheet_section_start),
        Section::Scoring => tr!(sheet_section_scoring),
        Section::Attack => tr!(sheet_section_attack),
        Section::Garbage => tr!(sheet_section_garbage),
        _ => tr!(sheet_section_goals),
    }
}

/// Such as `off or 1 to 18`. The words are the file's own, so they stay as they are.
pub fn allowed_text(allowed: &Allowed) -> String {
    let time = |time: &Duration| match time.as_millis() {
        millis if millis % 1_000 != 0 => format!("{millis}ms"),
        millis if millis < 60_000 => format!("{}s", millis / 1_000),
        millis if millis < 3_600_000 => format!("{}m", millis / 60_000),
        millis => format!("{}h", millis / 3_600_000),
    };
    let numbers = |range: &RangeInclusive<u32>| {
        tr!(sheet_allowed_range, least = *range.start(), most = *range.end())
    };
    let besides = match &allowed.kind {
        ValueKind::Switch => Some(tr!(sheet_allowed_switch).into()),
        ValueKind::Number(range) => Some(numbers(range)),
        ValueKind::Time(range) => {
            Some(tr!(sheet_allowed_time, least = time(range.start()), most = time(range.end())))
        }
        ValueKind::Numbers { longest, highest } => {
            Some(tr!(sheet_allowed_numbers, longest = *longest, highest = *highest))
        }
        ValueKind::Pieces { letters, count } => {
            Some(tr!(sheet_allowed_pieces, most = *count.end(), letters = letters.as_str()))
        }
        ValueKind::Board { width, rows } => {
            Some(tr!(sheet_allowed_board, rows = *rows as u32, width = *width as u32))
        }
        ValueKind::Shapes => Some(tr!(sheet_allowed_shapes).into()),
        ValueKind::Text(longest) => Some(tr!(sheet_allowed_text, longest = *longest)),
        _ => None,
    };
    let mut parts: Vec<String> = allowed.words.iter().map(|&it| it.into()).chain(besides).collect();
    let last = parts.pop().unwrap_or_default();
    match parts
        .into_iter()
        .reduce(|first, second| tr!(sheet_settings, first = first, second = second))
    {
        Some(others) => tr!(sheet_allowed_or, others = others, last = last),
        None => last,
    }
}

/// It is in lower case, to follow a colon.
pub fn error(error: &SheetError) -> String {
    let fault = fault(&error.fault, |key| key);
    match error.line {
        Some(line) => tr!(sheet_error_line, line = line.to_string(), fault = fault),
        None => fault,
    }
}

/// The same as a sentence for the editor, where keys go by their labels.
pub fn editor_error(error: &SheetError) -> String {
    let label = |key| match key {
        "name" => tr!(editor_name),
        "base" => tr!(editor_base),
        _ => key_label(key),
    };
    capitalised(&fault(&error.fault, label))
}

fn fault(fault: &SheetFault, name: impl Fn(&'static str) -> &'static str) -> String {
    let typed = |text: &str| sanitized(text, LONGEST_VALUE);
    match fault {
        SheetFault::TooLong => tr!(sheet_error_too_long).into(),
        SheetFault::Syntax => tr!(sheet_error_syntax).into(),
        SheetFault::Table => tr!(sheet_error_table).into(),
        SheetFault::NoBase => tr!(sheet_error_no_base).into(),
        SheetFault::UnknownKey { key, nearest } => {
            tr!(sheet_error_unknown_key, key = typed(key), nearest = *nearest)
        }
        SheetFault::Repeated { key } => tr!(sheet_error_repeated, key = *key),
        SheetFault::Value { key, value, allowed } => {
            tr!(
                sheet_error_value,
                key = name(key),
                value = typed(value),
                allowed = allowed_text(allowed)
            )
        }
        SheetFault::NoEffect { key, other, value } => {
            tr!(sheet_error_no_effect, key = name(key), other = name(other), value = typed(value))
        }
        SheetFault::PieceTooLarge(piece) => tr!(sheet_error_too_large, piece = piece.to_string()),
        SheetFault::OddWidth => tr!(sheet_error_odd_width).into(),
        SheetFault::GoalPastLimit => tr!(sheet_error_goal_past_limit).into(),
        SheetFault::NeverLocks => tr!(sheet_error_never_locks).into(),
        SheetFault::UnusedShape(piece) => tr!(sheet_error_unused_shape, piece = piece.to_string()),
        _ => fault.to_string(),
    }
}
