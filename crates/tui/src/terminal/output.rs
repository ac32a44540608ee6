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
    let (mut pen, mut cursor) = (Pen::default(), None);
    for &(x, y, cell) in changes {
        if cursor.replace((x + 1, y)) != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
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
    codes.extend(MODIFIERS.iter().filter(|(each, _)| added.contains(*each)).map(|&(_, code)| code));
    for (old, new, base) in [(pen.fg, next.fg, FOREGROUND), (pen.bg, next.bg, BACKGROUND)] {
        match new {
            _ if new == old => {}
            Color::Rgb(red, green, blue) => codes.extend([base + 8, 2, red, green, blue]),
            Color::Indexed(index) => codes.extend([base + 8, 5, index]),
            _ => {
                codes.push(base + BASIC.iter().find(|each| each.0 == new).map_or(9, |each| each.1));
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
