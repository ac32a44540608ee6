//! Cutting a coloured picture into pieces.

use fourfall_bot::{Board, Placement, Rotation, TETROMINOES};
use fourfall_engine::{Piece, Spin};

use super::form::Form;

/// A cell and its piece. With none, it belongs to any piece that the picture has no other of.
pub(super) type ColouredCell = ((i8, i8), Option<Piece>);

/// Every way to cut it. `X` is the stack, a letter is a piece, and `?` is any other piece.
pub(super) fn forms_of_rows(rows: &str) -> Vec<Form> {
    let (mut base, mut cells) = (Board::default(), Vec::new());
    for (y, row) in (0..).zip(rows.rsplit('/')) {
        for (x, letter) in (0..).zip(row.chars()) {
            match letter {
                '.' => {}
                'X' => base.fill(x, y),
                _ => cells
                    .push(((x, y), TETROMINOES.into_iter().find(|piece| piece.letter() == letter))),
            }
        }
    }
    forms_of_cells(base, &cells)
}

pub(super) fn forms_of_cells(base: Board, cells: &[ColouredCell]) -> Vec<Form> {
    let mut forms = Vec::new();
    if (1..=4 * Form::MOST_PIECES).contains(&cells.len()) {
        let spare: Vec<_> = TETROMINOES
            .into_iter()
            .filter(|&it| cells.iter().all(|cell| cell.1 != Some(it)))
            .collect();
        cut(cells, &spare, &mut Vec::new(), &mut |pieces| {
            forms.push(Form::new(base, pieces.into()));
        });
    }
    forms
}

fn cut(
    cells: &[ColouredCell],
    spare: &[Piece],
    pieces: &mut Vec<Placement>,
    found: &mut impl FnMut(&[Placement]),
) {
    let Some(&(first, colour)) = cells.first() else { return found(pieces) };
    for piece in colour.map_or_else(|| spare.to_vec(), |piece| vec![piece]) {
        for placement in placements_on(first, piece) {
            let own = placement.cells();
            if own.iter().all(|&cell| cells.contains(&(cell, colour))) {
                let rest: Vec<_> =
                    cells.iter().copied().filter(|(cell, _)| !own.contains(cell)).collect();
                let spare: Vec<_> = spare.iter().copied().filter(|&it| it != piece).collect();
                pieces.push(placement);
                cut(&rest, &spare, pieces, found);
                pieces.pop();
            }
        }
    }
}

/// Each canonical placement that covers the cell.
fn placements_on((x, y): (i8, i8), piece: Piece) -> impl Iterator<Item = Placement> {
    let shapes = Rotation::ALL.into_iter().map(move |rotation| Placement {
        piece,
        rotation,
        x: 0,
        y: 0,
        spin: Spin::None,
    });
    let distinct = shapes.filter(|shape| shape.canonical().rotation == shape.rotation);
    distinct.flat_map(move |shape| shape.cells().map(|(dx, dy)| shape.moved(x - dx, y - dy)))
}
