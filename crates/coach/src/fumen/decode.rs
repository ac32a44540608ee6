//! Reading a fumen's pages.
//!
//! A page has its field, as the difference from what the page before left behind, then an action,
//! and then perhaps a comment.

use fourfall_bot::{Placement, Rotation};
use fourfall_engine::{Piece, Spin};

use super::comment;
use super::digits::{Digits, Version};
use super::error::{Damage, FumenError};
use super::field::{GARBAGE, HEIGHT, Row, code_of_piece, is_full, piece_of_code};
use super::page::Page;
use super::quiz::Quiz;
use crate::standard::WIDTH;

const MOST_PAGES: usize = 10_000;

const RUN_DIGITS: u32 = 2;
const REPEAT_DIGITS: u32 = 1;
const ACTION_DIGITS: u32 = 3;
/// Added to the change of a cell's code, so that it is never negative.
const CHANGE_OFFSET: i8 = 8;

const FLAG_RISE: u32 = 1;
const FLAG_MIRROR: u32 = 2;
const FLAG_COMMENT: u32 = 8;
const FLAG_NO_LOCK: u32 = 16;

pub(super) fn pages(digits: Digits) -> Result<Vec<Page>, FumenError> {
    let mut reader = Reader {
        digits,
        page_number: 1,
        page: Page::blank(),
        under_floor: Row::default(),
        unchanged_fields: 0,
    };
    let mut pages = vec![reader.read_page()?];
    while let Some(page) = reader.read_later_page()? {
        if pages.len() == MOST_PAGES {
            return Err(FumenError::TooLong);
        }
        pages.push(page);
    }
    Ok(pages)
}

/// The field, and the row under its floor that can rise. Cells are counted from the top left.
fn cell_count(version: Version) -> u32 {
    (WIDTH * (version.height() + 1)) as u32
}

/// A page's piece and flags, which a fumen packs into one number.
struct PageAction {
    piece: Option<Placement>,
    flags: u32,
}

impl PageAction {
    /// From the lowest, the number has one of 8 piece codes, 4 rotations and the cells, and then
    /// the flags.
    fn unpack(number: u32, version: Version) -> Self {
        let cells = cell_count(version);
        let piece = piece_of_code((number % 8) as u8);
        let rotation = match number / 8 % 4 {
            0 => Rotation::South,
            1 => Rotation::East,
            2 => Rotation::North,
            _ => Rotation::West,
        };
        let cell = (number / 32 % cells) as usize;
        let piece = piece.map(|piece| placement_at(piece, rotation, cell, version));
        Self { piece, flags: number / 32 / cells }
    }

    fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }
}

fn placement_at(piece: Piece, rotation: Rotation, cell: usize, version: Version) -> Placement {
    use Rotation::{East, North, South, West};
    // A fumen names one cell for all the rotations that have one shape, where SRS has a centre for each.
    let (dx, dy) = match (piece, rotation) {
        (Piece::O, West) => (1, -1),
        (Piece::O | Piece::I, South) | (Piece::Z, West) => (1, 0),
        (Piece::O | Piece::S | Piece::Z, North) | (Piece::I, West) => (0, -1),
        (Piece::S, East) => (-1, 0),
        _ => (0, 0),
    };
    let x = (cell % WIDTH) as i8 + dx;
    let y = version.height() as i8 - 1 - (cell / WIDTH) as i8 + dy;
    Placement { piece, rotation, x, y, spin: Spin::None }
}

fn is_inside_field(placement: Placement) -> bool {
    let is_inside = |(x, y)| (0..WIDTH as i8).contains(&x) && (0..HEIGHT as i8).contains(&y);
    placement.cells().into_iter().all(is_inside)
}

struct Reader {
    digits: Digits,
    /// The page being read, from 1.
    page_number: usize,
    /// What the last page left behind, which becomes the next.
    page: Page,
    under_floor: Row,
    /// How many more pages have no change of field.
    unchanged_fields: u32,
}

impl Reader {
    /// `None` once the fumen has ended.
    fn read_later_page(&mut self) -> Result<Option<Page>, FumenError> {
        let may_end = self.unchanged_fields == 0;
        if may_end && self.digits.is_at_end() {
            return Ok(None);
        }
        // White space may be where a line was wrapped, so words are known by making no page.
        let may_be_words = may_end && self.digits.is_at_word();
        match self.read_page() {
            Err(_) if may_be_words => Ok(None),
            page => page.map(Some),
        }
    }

    fn read_page(&mut self) -> Result<Page, FumenError> {
        if self.unchanged_fields > 0 {
            self.unchanged_fields -= 1;
        } else {
            self.read_field()?;
        }
        let action = PageAction::unpack(self.read_number(ACTION_DIGITS)?, self.digits.version);
        if action.piece.is_some_and(|placement| !is_inside_field(placement)) {
            return Err(self.damaged(Damage::PieceOutsideField));
        }
        self.page.piece = action.piece;
        self.page.locks = !action.has(FLAG_NO_LOCK);
        if action.has(FLAG_COMMENT) {
            let text = comment::read(&mut self.digits).ok_or_else(|| self.out_of_digits())?;
            let (quiz, rest) = Quiz::split(&text);
            self.page.quiz = quiz;
            self.page.comment = rest.into();
        }
        let page = self.page.clone();
        if page.locks {
            self.lock(&action);
        }
        self.page_number += 1;
        Ok(page)
    }

    /// Reads runs of cells whose codes change by one amount.
    fn read_field(&mut self) -> Result<(), FumenError> {
        let cells = cell_count(self.digits.version);
        let mut done = 0;
        while done < cells {
            let run = self.read_number(RUN_DIGITS)?;
            let change = (run / cells) as i8 - CHANGE_OFFSET;
            let length = run % cells + 1;
            if done + length > cells {
                return Err(self.damaged(Damage::TooManyCells));
            }
            for index in done..done + length {
                let cell = self.cell_mut(index as usize);
                match cell.checked_add_signed(change) {
                    Some(code) if code <= GARBAGE => *cell = code,
                    _ => return Err(self.damaged(Damage::UnknownColour)),
                }
            }
            done += length;
            if change == 0 && length == cells {
                self.unchanged_fields = self.read_number(REPEAT_DIGITS)?;
            }
        }
        Ok(())
    }

    fn cell_mut(&mut self, index: usize) -> &mut u8 {
        let row = match (self.digits.version.height() - 1).checked_sub(index / WIDTH) {
            Some(y) => &mut self.page.rows[y],
            None => &mut self.under_floor,
        };
        &mut row[index % WIDTH]
    }

    /// Locks the piece, clears full rows, and then raises and mirrors the field if the action says so.
    fn lock(&mut self, action: &PageAction) {
        let page = &mut self.page;
        if let Some(placement) = action.piece {
            for (x, y) in placement.cells() {
                page.rows[y as usize][x as usize] = code_of_piece(placement.piece);
            }
            page.quiz = page.quiz.take().and_then(|quiz| quiz.after(placement.piece));
        }
        let mut rows = page.rows.to_vec();
        rows.retain(|row| !is_full(row));
        if action.has(FLAG_RISE) {
            rows.insert(0, std::mem::take(&mut self.under_floor));
        }
        rows.resize(HEIGHT, Row::default());
        page.rows.copy_from_slice(&rows);
        if action.has(FLAG_MIRROR) {
            for row in &mut page.rows {
                row.reverse();
            }
        }
    }

    fn read_number(&mut self, digits: u32) -> Result<u32, FumenError> {
        self.digits.take_number(digits).ok_or_else(|| self.out_of_digits())
    }

    fn out_of_digits(&self) -> FumenError {
        match self.digits.foreign_character() {
            Some(character) => FumenError::Character(character),
            None => FumenError::CutShort(self.page_number),
        }
    }

    fn damaged(&self, damage: Damage) -> FumenError {
        FumenError::Damaged(self.page_number, damage)
    }
}
