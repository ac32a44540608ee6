//! Writing fumens.

use fourfall_bot::{Placement, Rotation};
use fourfall_engine::{Board, Piece};
use fumen::{CellColor, PieceType, RotationState};

use super::error::{FumenError, RowsError};
use super::field::{HEIGHT, colour_of_piece, piece_of_letter};
use super::quiz::Quiz;
use crate::standard::{WIDTH, empty_board};

/// The hold and the queue go in the comment, as a quiz.
pub(crate) fn encode(
    board: &Board,
    held: Option<Piece>,
    queue: &[Piece],
) -> Result<String, FumenError> {
    if board.stack_height() as usize > HEIGHT {
        return Err(FumenError::TooHigh(board.stack_height()));
    }
    Ok(write_page(board, Quiz::comment_for(held, queue)))
}

pub(super) fn encode_rows(text: &str) -> Result<String, RowsError> {
    Ok(write_page(&parse_rows(text)?, None))
}

/// A page for each placement. The board must be no higher than a fumen's field.
pub(super) fn encode_line(board: &Board, line: &[Placement]) -> String {
    let mut fumen = one_page(board);
    for (index, &placement) in line.iter().enumerate() {
        let page = if index == 0 { &mut fumen.pages[0] } else { fumen.add_page() };
        page.piece = Some(fumen_piece(placement));
    }
    fumen.encode()
}

fn fumen_piece(Placement { piece, rotation, x, y, .. }: Placement) -> fumen::Piece {
    let kind = match piece {
        Piece::I => PieceType::I,
        Piece::O => PieceType::O,
        Piece::T => PieceType::T,
        Piece::S => PieceType::S,
        Piece::Z => PieceType::Z,
        Piece::J => PieceType::J,
        _ => PieceType::L,
    };
    let rotation = match rotation {
        Rotation::North => RotationState::North,
        Rotation::East => RotationState::East,
        Rotation::South => RotationState::South,
        Rotation::West => RotationState::West,
    };
    fumen::Piece { kind, rotation, x: x as u32, y: y as u32 }
}

fn write_page(board: &Board, comment: Option<String>) -> String {
    let mut fumen = one_page(board);
    fumen.pages[0].comment = comment;
    fumen.encode()
}

/// The board must be no higher than a fumen's field.
fn one_page(board: &Board) -> fumen::Fumen {
    let mut fumen = fumen::Fumen::default();
    let page = fumen.add_page();
    for (x, y, block) in board.blocks() {
        let colour = block.tile().map_or(CellColor::Grey, |tile| colour_of_piece(tile.piece));
        page.field[y as usize][x as usize] = colour;
    }
    fumen
}

/// The engine's parser is not used, because it refuses full rows.
fn parse_rows(text: &str) -> Result<Board, RowsError> {
    let rows: Vec<_> = text.trim().trim_matches('/').split_terminator('/').map(str::trim).collect();
    if rows.len() > HEIGHT {
        return Err(RowsError::TooManyRows { rows: rows.len() });
    }
    let mut board = empty_board();
    for (y, letters) in (0..).zip(rows.iter().rev()) {
        let row = rows.len() - y as usize;
        let cells = letters.chars().count();
        if cells != WIDTH {
            return Err(RowsError::WrongWidth { row, cells });
        }
        for (x, letter) in (0..).zip(letters.chars()) {
            match (letter, piece_of_letter(letter)) {
                ('.', _) => {}
                ('X' | 'x', _) => board.fill(x, y, None),
                (_, Some(piece)) => board.fill(x, y, Some(piece)),
                (_, None) => return Err(RowsError::UnknownLetter { row, letter }),
            }
        }
    }
    Ok(board)
}
