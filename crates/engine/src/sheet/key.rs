//! One key of a sheet.

use super::slot::Slot;
use crate::definition::Definition;

/// A group of keys in a [`Sheet`](crate::Sheet).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Section {
    Well,
    Pieces,
    Moves,
    Speed,
    Sight,
    Start,
    Scoring,
    Attack,
    Garbage,
    Goals,
}

type Test = fn(&Definition) -> bool;

#[derive(Clone, Copy)]
pub(super) struct Key {
    pub(super) name: &'static str,
    pub(super) slot: fn(&mut Definition) -> Slot<'_>,
    /// Tests that must pass for it to have an effect, each with the earlier key that decides it.
    needs: [Option<(&'static str, Test)>; 2],
    /// Gives later keys the values that usually go with a new value of this one.
    pub(super) brings: Option<fn(&mut Definition)>,
}

pub(super) const fn key(name: &'static str, slot: fn(&mut Definition) -> Slot<'_>) -> Key {
    Key { name, slot, needs: [None; 2], brings: None }
}

impl Key {
    pub(super) const fn needs(mut self, other: &'static str, test: Test) -> Self {
        self.needs[if self.needs[0].is_none() { 0 } else { 1 }] = Some((other, test));
        self
    }

    pub(super) const fn brings(self, brings: fn(&mut Definition)) -> Self {
        Self { brings: Some(brings), ..self }
    }

    /// The key whose value leaves this one with no effect, if there is one.
    pub(super) fn overruled_by(&self, definition: &Definition) -> Option<&'static str> {
        self.needs.iter().flatten().find(|(_, test)| !test(definition)).map(|&(other, _)| other)
    }

    pub(super) fn text(&self, definition: &mut Definition) -> String {
        (self.slot)(definition).text()
    }
}
