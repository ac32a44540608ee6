use std::fmt;
use std::ops::Range;

use crate::error::quoted;
use crate::{Cells, Error, Piece, Tile};

pub(crate) const MAX_WIDTH: usize = 20;
pub(crate) const MAX_HEIGHT: usize = 60;

/// A bit for each cell of a board: bit `x` of entry `y`.
pub(crate) type CellSet = [u32; MAX_HEIGHT];

/// A side of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Side {
    Up,
    Right,
    Down,
    Left,
}

impl Side {
    /// The four sides, clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The cell on this side of `(x, y)`.
    pub fn of(self, x: i8, y: i8) -> (i8, i8) {
        let (dx, dy) = match self {
            Self::Up => (0, 1),
            Self::Right => (1, 0),
            Self::Down => (0, -1),
            Self::Left => (-1, 0),
        };
        (x.saturating_add(dx), y.saturating_add(dy))
    }

    fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
        }
    }

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// A filled cell of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    tile: Option<Tile>,
    /// A bit for each side on which the same piece goes on.
    joins: u8,
    /// In tenths of a second. It is counted only where blocks fade.
    age: u8,
}

impl Block {
    fn new(tile: Option<Tile>, joined: impl Fn(Side) -> bool) -> Self {
        let joins = Side::ALL.into_iter().map(|side| side.bit() * u8::from(joined(side))).sum();
        Self { tile, joins, age: 0 }
    }

    /// The piece that left it there, or `None` for garbage.
    pub fn tile(self) -> Option<Tile> {
        self.tile
    }

    /// Whether the neighbour on this side belongs to the same piece.
    pub fn joins(self, side: Side) -> bool {
        self.joins & side.bit() != 0
    }

    pub(crate) fn age(self) -> u8 {
        self.age
    }
}

/// A set of rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows(u64);

impl Rows {
    /// How many rows there are.
    pub fn count(self) -> u32 {
        self.0.count_ones()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether row `y` is one of them.
    pub fn contains(self, y: i8) -> bool {
        (0..64).contains(&y) && self.0 >> y & 1 == 1
    }

    /// Each row's `y`, from the lowest up.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = i8> {
        let span = self.0.trailing_zeros() as i8..(u64::BITS - self.0.leading_zeros()) as i8;
        span.filter(move |&y| self.contains(y))
    }
}

/// The stack, without the falling piece.
///
/// It displays as its rows from the highest filled one down, joined by `/`: `.` is empty, `X` is
/// garbage, and any other letter is a piece.
///
/// ```
/// use fourfall_engine::{Mode, Piece};
///
/// let mut board = Mode::MARATHON.parse_board("T........./XXXXXXXXX.")?;
/// assert_eq!(board.stack_height(), 2);
///
/// board.fill(9, 0, Some(Piece::I));
/// assert_eq!(board.remove_full_rows().count(), 1);
/// assert_eq!(board.to_string(), "T.........");
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Board {
    width: i8,
    height: i8,
    filled: CellSet,
    /// On the heap, so that moving a game does not copy them.
    blocks: Box<[[Option<Block>; MAX_WIDTH]]>,
}

impl Board {
    pub(crate) fn new(width: i8, height: i8) -> Self {
        let blocks = vec![[None; MAX_WIDTH]; height as usize].into();
        Self { width, height, filled: [0; MAX_HEIGHT], blocks }
    }

    /// Fills an empty board from its displayed form. Equal letters that touch are joined.
    pub(crate) fn filled_from(mut self, text: &str, pieces: &[Piece]) -> Result<Self, Error> {
        let text = text.trim().trim_matches('/');
        let count = if text.is_empty() { 0 } else { text.split('/').count() };
        if count > self.height as usize {
            let height = self.height;
            return Err(Error::Board(format!("it has {count} rows, and the field has {height}")));
        }
        for (y, row) in (0..count as i8).rev().zip(text.split('/')) {
            self.fill_row(y, row.trim(), pieces).map_err(|why| {
                Error::Board(format!("row {}, {}, {why}", count as i8 - y, quoted(row)))
            })?;
        }
        Ok(self)
    }

    fn fill_row(&mut self, y: i8, row: &str, pieces: &[Piece]) -> Result<(), String> {
        let cells = row.chars().count();
        if cells != self.width as usize {
            return Err(format!("has {cells} cells, and the field is {} wide", self.width));
        }
        for (x, letter) in (0..).zip(row.chars()) {
            if letter == '.' {
                continue;
            }
            let piece = Piece::from_letter(pieces, letter);
            if piece.is_none() && !letter.eq_ignore_ascii_case(&'X') {
                return Err(format!("has {letter:?}; use '.', X or {}", Piece::letters(pieces)));
            }
            self.fill(x, y, piece);
        }
        if self.full_rows().contains(y) { Err("is full; leave a gap in it".into()) } else { Ok(()) }
    }

    /// The block at `(x, y)`, if that cell is in the field and filled.
    pub fn get(&self, x: i8, y: i8) -> Option<Block> {
        *self.blocks.get(usize::try_from(y).ok()?)?.get(usize::try_from(x).ok()?)?
    }

    /// Every block with its `x` and `y`, from the floor up.
    pub fn blocks(&self) -> impl Iterator<Item = (i8, i8, Block)> {
        (0..self.stack_height())
            .flat_map(|y| (0..self.width).map(move |x| (x, y)))
            .filter_map(|(x, y)| Some((x, y, self.get(x, y)?)))
    }

    /// How many rows there are up to the highest filled one.
    pub fn stack_height(&self) -> i8 {
        self.filled[..self.height as usize]
            .iter()
            .rposition(|&row| row != 0)
            .map_or(0, |y| y as i8 + 1)
    }

    /// Fills a cell with a piece's colour, or with garbage for `None`, and joins it to matching
    /// neighbours. A cell outside the field is ignored.
    pub fn fill(&mut self, x: i8, y: i8, piece: Option<Piece>) {
        let tile = piece.map(Tile::from);
        let alike = |(x, y)| self.get(x, y).is_some_and(|other| other.tile == tile);
        self.edit(x, y, Some(Block::new(tile, |side| alike(side.of(x, y)))));
    }

    /// Empties a cell. A cell outside the field is ignored.
    pub fn empty(&mut self, x: i8, y: i8) {
        self.edit(x, y, None);
    }

    /// Takes the full rows out, since no game can start with one, and returns which they were.
    pub fn remove_full_rows(&mut self) -> Rows {
        let rows = self.full_rows();
        self.collapse(rows);
        rows
    }

    /// Sets a cell, and makes its neighbours' joins agree with its own.
    fn edit(&mut self, x: i8, y: i8, block: Option<Block>) {
        if !(0..self.width).contains(&x) || !(0..self.height).contains(&y) {
            return;
        }
        self.set(x, y, block);
        for side in Side::ALL {
            let (x, y) = side.of(x, y);
            let Some(mut neighbour) = self.get(x, y) else { continue };
            if block.is_some_and(|block| block.joins(side)) {
                neighbour.joins |= side.opposite().bit();
            } else {
                neighbour.joins &= !side.opposite().bit();
            }
            self.set(x, y, Some(neighbour));
        }
    }

    pub(crate) fn size(&self) -> (i8, i8) {
        (self.width, self.height)
    }

    pub(crate) fn filled(&self) -> &CellSet {
        &self.filled
    }

    pub(crate) fn set(&mut self, x: i8, y: i8, block: Option<Block>) {
        self.blocks[y as usize][x as usize] = block;
        let row = &mut self.filled[y as usize];
        *row = (*row & !(1 << x)) | (u32::from(block.is_some()) << x);
    }

    /// Whether a block, a wall, the floor or the top is at `(x, y)`.
    pub(crate) fn is_blocked(&self, x: i8, y: i8) -> bool {
        // A negative coordinate becomes a large one.
        x as u8 >= self.width as u8
            || y as u8 >= self.height as u8
            || self.filled[y as usize] >> x & 1 == 1
    }

    pub(crate) fn fits(&self, cells: &Cells, dx: i8, dy: i8) -> bool {
        cells.iter().all(|&(x, y)| !self.is_blocked(x + dx, y + dy))
    }

    /// How many rows the cells can fall, up to `most`.
    pub(crate) fn room_below(&self, cells: &Cells, most: i8) -> i8 {
        // Most of a drop is through rows that are clear under the whole piece.
        let columns = cells.iter().fold(0, |columns, &(x, _)| columns | 1 << x);
        let top = cells.first().map_or(0, |&(_, y)| y);
        let clear_from = self.floor_under(columns, top, (cells.lowest() - most).max(0));
        let mut room = most;
        for &(x, y) in cells.iter() {
            room = room.min(y - self.floor_under(1 << x, y.min(clear_from), (y - room).max(0)));
        }
        room
    }

    /// The lowest row, no lower than `least`, from which these columns are empty up to below `y`.
    fn floor_under(&self, columns: u32, mut y: i8, least: i8) -> i8 {
        while y > least && self.filled[y as usize - 1] & columns == 0 {
            y -= 1;
        }
        y
    }

    pub(crate) fn place(&mut self, tile: Tile, cells: &Cells) {
        // With a spare row and column on each side, so that every cell has four neighbours.
        let mut own = [0_u32; MAX_HEIGHT + 2];
        for &(x, y) in cells.iter() {
            own[y as usize + 1] |= 2 << x;
        }
        let is_own = |(x, y): (i8, i8)| own[(y + 1) as usize] >> (x + 1) & 1 == 1;
        for &(x, y) in cells.iter() {
            self.set(x, y, Some(Block::new(Some(tile), |side| is_own(side.of(x, y)))));
        }
    }

    pub(crate) fn wipe(&mut self) {
        let top = self.stack_height() as usize;
        self.filled[..top].fill(0);
        self.blocks[..top].fill([None; MAX_WIDTH]);
    }

    /// Makes every block older.
    pub(crate) fn age(&mut self, tenths: u8) {
        let top = self.stack_height() as usize;
        for block in self.blocks[..top].iter_mut().flatten().flatten() {
            block.age = block.age.saturating_add(tenths);
        }
    }

    pub(crate) fn full_rows(&self) -> Rows {
        self.full_rows_in(0..self.height)
    }

    /// The full rows that these cells are in.
    pub(crate) fn full_rows_among(&self, cells: &Cells) -> Rows {
        self.full_rows_in(cells.lowest()..cells[0].1 + 1)
    }

    fn full_rows_in(&self, rows: Range<i8>) -> Rows {
        let full = (1 << self.width) - 1;
        Rows(rows.map(|y| u64::from(self.filled[y as usize] == full) << y).sum())
    }

    /// What [`Self::stack_height`] will be once `rows` are gone.
    pub(crate) fn height_without(&self, rows: Rows) -> i8 {
        let stays = |y: &i8| !rows.contains(*y);
        let top = (0..self.stack_height()).rfind(|y| stays(y) && self.filled[*y as usize] != 0);
        top.map_or(0, |top| (0..=top).filter(stays).count() as i8)
    }

    /// How many rows hold garbage.
    pub(crate) fn garbage_rows(&self) -> u32 {
        self.garbage_rows_among(Rows((1 << self.stack_height()) - 1))
    }

    pub(crate) fn garbage_rows_among(&self, rows: Rows) -> u32 {
        let is_garbage = |block: &Block| block.tile.is_none();
        rows.iter().filter(|&y| self.blocks[y as usize].iter().flatten().any(is_garbage)).count()
            as u32
    }

    /// The same blocks in the lowest `rows` rows of a field of another size, less any rows that are
    /// then full.
    pub(crate) fn resized(&self, width: i8, height: i8, rows: i8) -> Self {
        let mut resized = Self::new(width, height);
        for (x, y, block) in self.blocks().filter(|&(_, y, _)| y < rows) {
            resized.fill(x, y, block.tile.map(|tile| tile.piece));
        }
        resized.remove_full_rows();
        resized
    }

    /// Empties `rows`, cutting the pieces that cross them.
    pub(crate) fn erase(&mut self, rows: Rows) {
        for y in rows.iter() {
            self.filled[y as usize] = 0;
            self.blocks[y as usize] = [None; MAX_WIDTH];
            self.cut_joins(y + 1, Side::Down);
            self.cut_joins(y - 1, Side::Up);
        }
    }

    /// Separates the blocks of row `y`, if there is such a row, from those on one side.
    fn cut_joins(&mut self, y: i8, side: Side) {
        if !(0..self.height).contains(&y) {
            return;
        }
        for block in self.blocks[y as usize][..self.width as usize].iter_mut().flatten() {
            block.joins &= !side.bit();
        }
    }

    /// Takes `rows` out, and shifts those above down.
    pub(crate) fn collapse(&mut self, rows: Rows) {
        let top = self.stack_height() as usize;
        self.erase(rows);
        for y in rows.iter().rev().map(|y| y as usize) {
            self.filled.copy_within(y + 1..top, y);
            self.blocks.copy_within(y + 1..top, y);
            self.filled[top - 1] = 0;
            self.blocks[top - 1] = [None; MAX_WIDTH];
        }
    }

    /// Pushes a row of garbage in from below. Returns false if that pushed a block out at the top.
    pub(crate) fn raise(&mut self, gap: Range<i8>) -> bool {
        let width = self.width;
        let height = self.height as usize;
        let overflows = self.filled[height - 1] != 0;
        self.erase(Rows(1 << (height - 1)));
        let top = self.stack_height() as usize;
        self.filled[..=top].rotate_right(1);
        self.blocks[..=top].rotate_right(1);
        let is_garbage = |(x, y)| y == 0 && !gap.contains(&x) && (0..width).contains(&x);
        for x in (0..width).filter(|x| !gap.contains(x)) {
            self.set(x, 0, Some(Block::new(None, |side| is_garbage(side.of(x, 0)))));
        }
        !overflows
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |block: Block| block.tile.map_or('X', |tile| tile.piece.letter());
        let row = |y| (0..self.width).map(|x| self.get(x, y).map_or('.', letter)).collect();
        f.write_str(&(0..self.stack_height()).rev().map(row).collect::<Vec<String>>().join("/"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
