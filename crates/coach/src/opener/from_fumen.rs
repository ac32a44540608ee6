//! An opener of the player's own.

use fourfall_bot::{Board, Placement};

use super::definition::{Finish, Opener};
use super::form::Form;
use super::picture::forms_of_cells;
use crate::fumen::{Fumen, Page};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenerError {
    /// It has more than [`Opener::MOST_PAGES`].
    TooManyPages,
    /// No page places a piece, or has colours that make whole pieces.
    NoPieces,
    /// No order of its first pieces puts them there.
    CannotBeBuilt,
}

impl Opener {
    pub const MOST_PAGES: usize = 100;
    /// Of all the ways to cut one picture, which a block of one colour has many of.
    const MOST_CUTS: usize = 4;

    /// A page either places one piece, or is a picture: grey for the stack, and colours for the
    /// pieces to add. Pictures on the same stack are alternatives.
    pub fn of_fumen(fumen: &Fumen) -> Result<Self, OpenerError> {
        if fumen.pages().len() > Self::MOST_PAGES {
            return Err(OpenerError::TooManyPages);
        }
        let mut forms = Vec::new();
        // The form that the pages so far are adding to.
        let mut open: Option<(Board, Vec<Placement>)> = None;
        for page in fumen.pages() {
            let stack = Board::from(&page.board());
            let goes_on = |(base, pieces): &(Board, Vec<Placement>)| {
                let mut picture = *base;
                for &piece in pieces {
                    picture.add(piece);
                }
                picture == stack && pieces.len() < Form::MOST_PIECES
            };
            let ended =
                open.take_if(|it| !goes_on(it)).map(|(base, pieces)| Form::new(base, pieces));
            let is_left_by_the_last = ended.as_ref().is_some_and(|form| form.result() == stack);
            forms.extend(ended);
            if open.is_none() && !is_left_by_the_last {
                forms.extend(picture_forms(page).into_iter().take(Self::MOST_CUTS));
            }
            if let Some(placement) = page.placement().filter(|&it| stack.fits(it)) {
                open.get_or_insert((stack, Vec::new())).1.push(placement);
            }
        }
        forms.extend(open.map(|(base, pieces)| Form::new(base, pieces)));
        if forms.is_empty() {
            return Err(OpenerError::NoPieces);
        }
        // A guide may begin with the finished shape in grey, or with a later bag.
        let first = forms.iter().position(|form| form.base.is_empty()).unwrap_or(0);
        forms.rotate_left(first);
        Self::new(forms, Finish::Nothing).ok_or(OpenerError::CannotBeBuilt)
    }
}

fn picture_forms(page: &Page) -> Vec<Form> {
    let (mut base, mut cells) = (Board::default(), Vec::new());
    for (x, y, block) in page.board().blocks() {
        match block.tile() {
            Some(tile) => cells.push(((x, y), Some(tile.piece))),
            None => base.fill(x, y),
        }
    }
    forms_of_cells(base, &cells)
}
