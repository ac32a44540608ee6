//! The place in a definition that a key stands for, and its value as text.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::allowed::{Allowed, ValueKind};
use super::choices::Choice;
use super::duration::{self, MINUTE};
use crate::definition::Definition;
use crate::piece_set::PieceSet;
use crate::shapes::OwnShape;
use crate::speed::{Gravity, SHORTEST_FALL};
use crate::table::Table;
use crate::text::folded;
use crate::time::{MS, Micros};
use crate::{Piece, Rules};

const OFF: &str = "off";
const LONGEST_QUEUE: usize = 10_000;

pub(super) enum Slot<'a> {
    Switch(&'a mut bool),
    Word(&'a mut dyn Choice),
    Size(&'a mut i8, RangeInclusive<i8>),
    Previews(&'a mut u8, u8),
    Number(&'a mut u32, RangeInclusive<u32>),
    /// With its highest value. 0 is written `off`.
    NumberOrOff(&'a mut u32, u32),
    /// In whole milliseconds.
    Time(&'a mut Micros, RangeInclusive<Micros>),
    TimeOrOff(&'a mut Micros, RangeInclusive<Micros>),
    /// With its highest value.
    Table(&'a mut Table, u32),
    Gravity(&'a mut Rules),
    Shapes(&'a mut PieceSet),
    Dealt(&'a mut PieceSet),
    Board(&'a mut Definition),
    Queue(&'a mut Definition),
    Held(&'a mut Definition),
}

impl Slot<'_> {
    pub(super) fn allowed(&self) -> Allowed {
        let times = |range: &RangeInclusive<Micros>| {
            ValueKind::Time(
                Duration::from_micros(*range.start())..=Duration::from_micros(*range.end()),
            )
        };
        let pieces = |pieces, count| ValueKind::Pieces { letters: Piece::letters(pieces), count };
        let (words, kind): (&[&str], _) = match self {
            Self::Switch(_) => (&[], ValueKind::Switch),
            Self::Word(choice) => (&choice.words(), ValueKind::Word),
            Self::Size(_, range) => {
                (&[], ValueKind::Number(*range.start() as u32..=*range.end() as u32))
            }
            Self::Previews(_, most) => (&[], ValueKind::Number(0..=(*most).into())),
            Self::Number(_, range) => (&[], ValueKind::Number(range.clone())),
            Self::NumberOrOff(_, most) => (&[OFF], ValueKind::Number(1..=*most)),
            Self::Time(_, range) => (&[], times(range)),
            Self::TimeOrOff(_, range) => (&[OFF], times(range)),
            Self::Table(_, highest) => {
                (&[], ValueKind::Numbers { longest: Table::LONGEST, highest: *highest })
            }
            Self::Gravity(rules) => {
                let words =
                    &["levels", OFF, "score", "instant"][usize::from(!rules.has_levels())..];
                (words, times(&(SHORTEST_FALL..=MINUTE)))
            }
            Self::Shapes(_) => (&[], ValueKind::Shapes),
            Self::Dealt(_) => (&[], pieces(&Piece::ALL, 1..=Piece::ALL.len())),
            Self::Board(it) => {
                (&[], ValueKind::Board { width: it.rules.width, rows: it.rules.visible_rows })
            }
            Self::Queue(it) => (&[], pieces(it.rules.pieces(), 0..=LONGEST_QUEUE)),
            Self::Held(it) => (&[], pieces(it.rules.pieces(), 0..=1)),
        };
        Allowed::new(words, kind)
    }

    /// The value, with the items of a list joined by `, `.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Switch(value) => value.to_string(),
            Self::Word(choice) => choice.word().into(),
            Self::Size(value, _) => value.to_string(),
            Self::Previews(value, _) => value.to_string(),
            Self::NumberOrOff(0, _) | Self::TimeOrOff(0, _) => OFF.into(),
            Self::Number(value, _) | Self::NumberOrOff(value, _) => value.to_string(),
            Self::Time(time, _) | Self::TimeOrOff(time, _) => duration::write(**time),
            Self::Table(table, _) => {
                table.shortest().iter().map(u32::to_string).collect::<Vec<_>>().join(", ")
            }
            Self::Gravity(rules) => match rules.timing.gravity {
                Gravity::None => OFF.into(),
                Gravity::ByLevel => "levels".into(),
                Gravity::ByScore => "score".into(),
                Gravity::Instant => "instant".into(),
                Gravity::Steady(interval) => duration::write(interval),
            },
            Self::Shapes(set) => {
                let shapes = Piece::ALL.iter().zip(set.own);
                let written = shapes.filter_map(|(piece, own)| Some(format!("{piece}={}", own?)));
                written.collect::<Vec<_>>().join(", ")
            }
            Self::Dealt(set) => set.dealt().map(Piece::letter).collect(),
            Self::Board(it) => it.board.as_ref().map(ToString::to_string).unwrap_or_default(),
            Self::Queue(it) => Piece::letters(&it.queue),
            Self::Held(it) => Piece::letters(it.held.as_slice()),
        }
    }

    /// The value as a number, or a time's whole milliseconds.
    pub(super) fn amount(&self) -> Option<u64> {
        match self {
            Self::NumberOrOff(0, _) | Self::TimeOrOff(0, _) => None,
            Self::Time(time, _) | Self::TimeOrOff(time, _) => Some(**time / MS),
            Self::Gravity(rules) => match rules.timing.gravity {
                Gravity::Steady(interval) => Some(interval / MS),
                _ => None,
            },
            Self::Size(..) | Self::Previews(..) | Self::Number(..) | Self::NumberOrOff(..) => {
                self.text().parse().ok()
            }
            _ => None,
        }
    }

    /// Takes a value as a player wrote it. `None` if it is not allowed.
    pub(super) fn read(&mut self, written: &str) -> Option<()> {
        let text = written.trim().to_lowercase();
        let is_off = matches!(text.as_str(), OFF | "none" | "no" | "false" | "0");
        match self {
            Self::Switch(value) if is_off => **value = false,
            Self::Switch(value) => {
                **value = matches!(text.as_str(), "true" | "on" | "yes" | "1").then_some(true)?;
            }
            Self::Word(choice) => {
                let wanted = if is_off { "none".into() } else { folded(&text) };
                choice.choose(choice.words().into_iter().find(|word| folded(word) == wanted)?);
            }
            Self::Size(value, range) => **value = within(number(&text)?.try_into().ok()?, range)?,
            Self::Previews(value, most) => {
                **value = within(number(&text)?.try_into().ok()?, &(0..=*most))?;
            }
            Self::Number(value, range) => **value = within(number(&text)?, range)?,
            Self::NumberOrOff(value, _) if is_off => **value = 0,
            Self::NumberOrOff(value, most) => **value = within(number(&text)?, &(0..=*most))?,
            Self::TimeOrOff(time, _) if is_off || duration::read(&text) == Some(0) => **time = 0,
            Self::Time(time, range) | Self::TimeOrOff(time, range) => {
                **time = within(duration::read(&text)?.checked_next_multiple_of(MS)?, range)?;
            }
            Self::Table(table, highest) => **table = read_table(&text, *highest)?,
            Self::Gravity(rules) if is_off => rules.timing.gravity = Gravity::None,
            Self::Gravity(rules) => rules.timing.gravity = read_gravity(&text, rules)?,
            Self::Shapes(set) => set.own = read_shapes(&text)?,
            Self::Dealt(set) => {
                let pieces = read_pieces(&text, &Piece::ALL, 1..=Piece::ALL.len())?;
                set.dealt = pieces.iter().fold(0, |dealt, &piece| dealt | 1 << piece as u32);
                // A letter that is given twice would not come twice as often.
                (set.dealt.count_ones() as usize == pieces.len()).then_some(())?;
            }
            Self::Board(it) => {
                let rows: Vec<_> = items(&text, &['/', ',', '\n', '\r']).collect();
                within(rows.len(), &(0..=it.rules.visible_rows as usize))?;
                let board =
                    it.rules.empty_board().filled_from(&rows.join("/"), &Piece::ALL).ok()?;
                it.board = (board.stack_height() > 0).then(|| Box::new(board));
            }
            Self::Queue(it) => it.queue = read_pieces(&text, it.rules.pieces(), 0..=LONGEST_QUEUE)?,
            Self::Held(it) => it.held = read_pieces(&text, it.rules.pieces(), 0..=1)?.pop(),
        }
        Some(())
    }
}

fn within<T: PartialOrd>(value: T, range: &RangeInclusive<T>) -> Option<T> {
    range.contains(&value).then_some(value)
}

/// It may have `_` or spaces between its digits, and `%` after them.
fn number(text: &str) -> Option<u32> {
    text.trim_end_matches('%').replace(['_', ' '], "").parse().ok()
}

fn items<'a>(text: &'a str, separators: &'a [char]) -> impl Iterator<Item = &'a str> {
    text.split(separators).map(str::trim).filter(|item| !item.is_empty())
}

fn read_table(text: &str, highest: u32) -> Option<Table> {
    let values = items(text, &[',', ' ']).map(|item| within(number(item)?, &(0..=highest)));
    let values: Vec<u32> = values.collect::<Option<_>>()?;
    within(values.len(), &(1..=Table::LONGEST)).map(|_| Table::new(&values))
}

fn read_gravity(text: &str, rules: &Rules) -> Option<Gravity> {
    match text {
        "levels" if rules.has_levels() => Some(Gravity::ByLevel),
        "score" => Some(Gravity::ByScore),
        "instant" | "20g" => Some(Gravity::Instant),
        _ => within(duration::read(text)?, &(SHORTEST_FALL..=MINUTE)).map(Gravity::Steady),
    }
}

fn read_shapes(text: &str) -> Option<[Option<OwnShape>; Piece::ALL.len()]> {
    let mut shapes = [None; _];
    for item in items(text, &[',']) {
        let (letter, rows) = item.split_once(['=', ':'])?;
        let piece = read_pieces(letter, &Piece::ALL, 1..=1)?.pop()?;
        if shapes[piece as usize].replace(OwnShape::parse(rows)?).is_some() {
            return None;
        }
    }
    Some(shapes)
}

fn read_pieces(text: &str, known: &[Piece], count: RangeInclusive<usize>) -> Option<Vec<Piece>> {
    let letters = text.chars().filter(|&c| !c.is_whitespace() && c != ',');
    let pieces: Vec<_> = letters.map(|it| Piece::from_letter(known, it)).collect::<Option<_>>()?;
    count.contains(&pieces.len()).then_some(pieces)
}
