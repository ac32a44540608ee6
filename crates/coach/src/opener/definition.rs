//! An opener's forms, bag by bag.

use fourfall_bot::{Board, Placement};
use serde::{Deserialize, Serialize};

use super::form::Form;

/// What follows the last picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finish {
    Nothing,
    /// The pieces that come next empty the well, in whatever way they can.
    AllClear,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opener {
    /// The forms that can come first, those that can follow them, and so on. None is empty.
    pub(super) stages: Vec<Vec<Form>>,
    pub(super) finish: Finish,
}

impl Opener {
    /// It starts from the first form's stack, and has every form's mirror too. Forms that cannot be
    /// built, or that nothing leads to, are left out. `None` if that leaves none.
    pub(super) fn new(forms: Vec<Form>, finish: Finish) -> Option<Self> {
        let mut stacks = vec![forms.first()?.base];
        let mirrors: Vec<_> = forms.iter().map(Form::mirrored).collect();
        let mut unused: Vec<Form> = Vec::new();
        for form in forms.into_iter().chain(mirrors) {
            if !unused.iter().any(|it| it.is_same_as(&form)) && form.any_order().is_some() {
                unused.push(form);
            }
        }
        let mut stages = Vec::new();
        loop {
            let stage: Vec<_> = unused.extract_if(.., |form| stacks.contains(&form.base)).collect();
            if stage.is_empty() {
                break;
            }
            stacks = stage.iter().map(Form::result).collect();
            stages.push(stage);
        }
        (!stages.is_empty()).then_some(Self { stages, finish })
    }

    /// The stack that it starts from. It is empty for all of the book.
    pub fn start(&self) -> Board {
        self.stages[0][0].base
    }

    /// The pieces of its first picture.
    pub fn picture(&self) -> &[Placement] {
        &self.stages[0][0].pieces
    }

    /// The most pieces that its pictures can take.
    pub(super) fn most_pieces(&self) -> usize {
        self.stages
            .iter()
            .filter_map(|stage| stage.iter().map(|form| form.pieces.len()).max())
            .sum()
    }
}
