//! How many of the 5,040 first bags can build an opener's first picture.

use fourfall_bot::{Placement, TETROMINOES};
use fourfall_engine::Piece;
use serde::{Deserialize, Serialize};

use super::definition::Opener;
use super::form::{Form, Placed};
use super::progress::Hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Share {
    /// With no mirror.
    pub one_side: u32,
    pub either_side: u32,
}

/// What can be placed next, for each set of a form's pieces.
struct Orders(Vec<Vec<(usize, Placement)>>);

impl Orders {
    fn of(form: &Form) -> Self {
        Self((0..form.all()).map(|placed| form.playable(placed)).collect())
    }

    fn can_finish(&self, placed: Placed, hand: Hand<'_>) -> bool {
        let Some(playable) = self.0.get(usize::from(placed)) else { return true };
        let leads_on = |&(index, it): &(usize, Placement)| {
            hand.after(it.piece).is_some_and(|hand| self.can_finish(placed | 1 << index, hand))
        };
        playable.iter().any(leads_on)
    }
}

impl Share {
    pub const BAGS: u32 = 5_040;

    pub fn of(opener: &Opener) -> Self {
        let forms: Vec<_> =
            opener.stages[0].iter().map(|form| (form.is_mirrored, Orders::of(form))).collect();
        let mut share = Self { one_side: 0, either_side: 0 };
        for bag in (0..Self::BAGS as usize).map(nth_bag) {
            // The mirrors come last.
            if let Some((is_mirrored, _)) =
                forms.iter().find(|(_, it)| it.can_finish(0, Hand::new(&bag)))
            {
                share.one_side += u32::from(!is_mirrored);
                share.either_side += 1;
            }
        }
        share
    }
}

fn nth_bag(mut number: usize) -> [Piece; 7] {
    let mut bag = TETROMINOES;
    for last in 1..bag.len() {
        bag.swap(last, number % (last + 1));
        number /= last + 1;
    }
    bag
}
