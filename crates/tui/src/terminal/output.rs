//! Changed cells as escape sequences.
//!
//! ratatui's backend names even the 16 basic colours in the 256-colour form, which a terminal with
//! only 16 misreads, and it sends both colours whenever either changes.

use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;
const MODIFIERS: [(Modifier, u8); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];
/// Added to either of those, for a colour that is given by the numbers after it.
const EXTENDED: u8 = 8;
/// Added to either of those, for the terminal's own colour.
const DEFAULT: u8 = 9;
const TRUE_COLOUR: u8 = 2;
const INDEXED: u8 = 5;
/// Each with its distance from the code for black.
const BASIC: [(Color, u8); 16] = [
    (Color::Black, 0),
    (Color::Red, 1),
    (Color::Green, 2),
    (Color::Yellow, 3),
    (Color::Blue, 4),
    (Color::Magenta, 5),
    (Color::Cyan, 6),
    (Color::Gray, 7),
    (Color::DarkGray, 60),
    (Color::LightRed, 61),
    (Color::LightGreen, 62),
    (Color::LightYellow, 63),
    (Color::LightBlue, 64),
    (Color::LightMagenta, 65),
    (Color::LightCyan, 66),
    (Color::White, 67),
];

/// The style that the terminal is writing in.
#[derive(Clone, Copy, Default, PartialEq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

/// Starts from the plain style, and ends in it.
pub(super) fn write(out: &mut impl Write, changes: &[(u16, u16, &Cell)]) -> io::Result<()> {
    let mut pen = Pen::default();
    let mut cursor = None;
    for &(x, y, cell) in changes {
        if cursor != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        cursor = Some((x + 1, y));
        let shows_no_ink = cell.symbol() == " " && cell.modifier.is_empty();
        let fg = if shows_no_ink { pen.fg } else { cell.fg };
        change(out, &mut pen, Pen { fg, bg: cell.bg, modifier: cell.modifier })?;
        out.write_all(cell.symbol().as_bytes())?;
    }
    change(out, &mut pen, Pen::default())
}

fn change(out: &mut impl Write, pen: &mut Pen, next: Pen) -> io::Result<()> {
    if *pen == next {
        return Ok(());
    }
    let mut codes = Vec::new();
    // Old terminals can only end a modifier by ending everything.
    if !next.modifier.contains(pen.modifier) || next == Pen::default() {
        codes.push(0);
        *pen = Pen::default();
    }
    let added = next.modifier - pen.modifier;
    for (modifier, code) in MODIFIERS {
        if added.contains(modifier) {
            codes.push(code);
        }
    }
    for (old, new, base) in [(pen.fg, next.fg, FOREGROUND), (pen.bg, next.bg, BACKGROUND)] {
        if new == old {
            continue;
        }
        match new {
            Color::Rgb(red, green, blue) => {
                codes.extend([base + EXTENDED, TRUE_COLOUR, red, green, blue]);
            }
            Color::Indexed(index) => codes.extend([base + EXTENDED, INDEXED, index]),
            _ => {
                let basic = BASIC.iter().find(|&&(colour, _)| colour == new);
                codes.push(base + basic.map_or(DEFAULT, |&(_, offset)| offset));
            }
        }
    }
    *pen = next;
    for (index, code) in codes.into_iter().enumerate() {
        write!(out, "{}{code}", if index == 0 { "\x1b[" } else { ";" })?;
    }
    out.write_all(b"m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_differs_from_the_cell_before_is_sent() {
        let cell = |symbol, fg, bg, modifier| {
            let mut cell = Cell::new(symbol);
            (cell.fg, cell.bg, cell.modifier) = (fg, bg, modifier);
            cell
        };
        let a = cell("a", Color::LightRed, Color::Black, Modifier::BOLD);
        let b = cell("b", Color::Rgb(1, 2, 3), Color::Black, Modifier::empty());
        let blank = cell(" ", Color::Reset, Color::Indexed(9), Modifier::empty());
        let mut out = Vec::new();
        write(&mut out, &[(0, 0, &a), (1, 0, &a), (2, 0, &b), (4, 1, &blank)]).unwrap();
        assert_eq!(
            String::from_utf8(out).unwrap().replace("\x1b[", "^"),
            "^1;1H^1;91;40maa^0;38;2;1;2;3;40mb^2;5H^48;5;9m ^0m"
        );
    }
}
