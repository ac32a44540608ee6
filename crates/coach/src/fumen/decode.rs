//! A fumen's pages. Each is told as its difference from what the page before leaves behind.

use fourfall_bot::{Placement, Rotation};
use fourfall_engine::{Piece, Spin};

use super::comment::{self, Quiz};
use super::digits::Digits;
use super::{FumenError, HEIGHT, PIECES, Page, RUBBLE, Row, WIDTH};

const MOST_PAGES: usize = 10_000;
/// The field, and the row under its floor that can rise.
const CELLS: u32 = (WIDTH * (HEIGHT + 1)) as u32;

const RISES: u32 = 1;
const MIRRORS: u32 = 2;
const HAS_COMMENT: u32 = 8;
const FLOATS: u32 = 16;

struct Reader {
    digits: Digits,
    /// The page being read, from 1.
    number: usize,
    page: Page,
    under_floor: Row,
    /// How many more pages have no change of field.
    unchanged: u32,
}

pub(super) fn pages(digits: Digits) -> Result<Vec<Page>, FumenError> {
    let page =
        Page { rows: Default::default(), piece: None, locks: true, comment: "".into(), quiz: None };
    let mut reader = Reader { digits, number: 1, page, under_floor: Row::default(), unchanged: 0 };
    let mut pages = vec![reader.page()?];
    while !reader.digits.is_empty() || reader.unchanged > 0 {
        if pages.len() == MOST_PAGES {
            return Err(FumenError::TooLong);
        }
        pages.push(reader.page()?);
    }
    Ok(pages)
}

impl Reader {
    fn take(&mut self, digits: u32) -> Result<u32, FumenError> {
        self.digits.number(digits).ok_or(FumenError::CutShort(self.number))
    }

    fn page(&mut self) -> Result<Page, FumenError> {
        match self.unchanged.checked_sub(1) {
            Some(fewer) => self.unchanged = fewer,
            None => self.change_field()?,
        }
        let action = self.take(3)?;
        let flags = action / 32 / CELLS;
        self.page.piece = self.piece(action)?;
        self.page.locks = flags & FLOATS == 0;
        if flags & HAS_COMMENT != 0 {
            let text = comment::read(&mut self.digits).ok_or(FumenError::CutShort(self.number))?;
            let (quiz, rest) = Quiz::split(&text);
            (self.page.quiz, self.page.comment) = (quiz, rest.into());
        }
        let page = self.page.clone();
        if page.locks {
            self.lock(flags);
        }
        self.number += 1;
        Ok(page)
    }

    /// Runs of cells that change by one amount, from the top left.
    fn change_field(&mut self) -> Result<(), FumenError> {
        let (mut done, number) = (0, self.number);
        let damaged = |why| FumenError::Damaged(number, why);
        while done < CELLS {
            let run = self.take(2)?;
            let (change, length) = ((run / CELLS) as i8 - 8, run % CELLS + 1);
            if done + length > CELLS {
                return Err(damaged("its field has too many cells"));
            }
            for index in (done..done + length).map(|index| index as usize) {
                let y = (HEIGHT - 1).checked_sub(index / WIDTH);
                let row = y.map_or(&mut self.under_floor, |y| &mut self.page.rows[y]);
                let colour = row[index % WIDTH].checked_add_signed(change);
                row[index % WIDTH] = colour
                    .filter(|&colour| colour <= RUBBLE)
                    .ok_or(damaged("a cell has no such colour"))?;
            }
            done += length;
            if (change, length) == (0, CELLS) {
                self.unchanged = self.take(1)?;
            }
        }
        Ok(())
    }

    fn piece(&self, action: u32) -> Result<Option<Placement>, FumenError> {
        use Rotation::{East, North, South, West};
        let Some(kind) = (action % 8).checked_sub(1) else { return Ok(None) };
        let (piece, cell) = (PIECES[kind as usize], action / 32 % CELLS);
        let rotation = [South, East, North, West][(action / 8 % 4) as usize];
        // A fumen names one cell for all the rotations that have one shape.
        let (dx, dy) = match (piece, rotation) {
            (Piece::O, West) => (1, -1),
            (Piece::O | Piece::I, South) | (Piece::Z, West) => (1, 0),
            (Piece::O | Piece::S | Piece::Z, North) | (Piece::I, West) => (0, -1),
            (Piece::S, East) => (-1, 0),
            _ => (0, 0),
        };
        let (x, y) = ((cell % 10) as i8 + dx, HEIGHT as i8 - 1 - (cell / 10) as i8 + dy);
        let placement = Placement { piece, rotation, x, y, spin: Spin::None };
        let is_inside = |(x, y)| (0..WIDTH as i8).contains(&x) && (0..HEIGHT as i8).contains(&y);
        match placement.cells().into_iter().all(is_inside) {
            true => Ok(Some(placement)),
            false => Err(FumenError::Damaged(self.number, "its piece is outside the field")),
        }
    }

    fn lock(&mut self, flags: u32) {
        let page = &mut self.page;
        if let Some(placement) = page.piece {
            let colour = PIECES.iter().take_while(|&&piece| piece != placement.piece).count() + 1;
            for (x, y) in placement.cells() {
                page.rows[y as usize][x as usize] = colour as u8;
            }
            page.quiz = page.quiz.take().and_then(|quiz| quiz.after(placement.piece));
        }
        let risen = (flags & RISES != 0).then(|| std::mem::take(&mut self.under_floor));
        let mut kept = risen.into_iter().chain(page.rows.into_iter().filter(|r| r.contains(&0)));
        page.rows = std::array::from_fn(|_| kept.next().unwrap_or_default());
        if flags & MIRRORS != 0 {
            page.rows.iter_mut().for_each(|row| row.reverse());
        }
    }
}
