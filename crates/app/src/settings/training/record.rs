//! All of the player's training.

use std::collections::BTreeMap;

use fourfall_coach::DigCourse;
use toml_edit::Table;

use super::history::History;
use super::missed::MissedChances;
use super::numbers;
use super::openers::Openers;
use super::puzzles::Puzzles;
use super::sparring::Sparring;
use crate::settings::document::Change;

const TABLE: &str = "training";

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Training {
    pub(crate) puzzles: Puzzles,
    pub(crate) openers: Openers,
    pub(crate) sparring: Sparring,
    pub(crate) history: History,
    pub(crate) missed: MissedChances,
    /// The most all clears in a row from an empty well.
    pub(crate) best_run: u32,
    /// By rows, the fewest pieces over the par. It is below zero if the bot was beaten.
    best_digs: BTreeMap<u32, i32>,
}

impl Training {
    pub(in crate::settings) fn read(file: &Table) -> Self {
        let entry = |name: &str| file.get(TABLE)?.get(name)?.as_str();
        let dig = |rows| Some((rows, entry(&format!("dig_{rows}"))?.parse().ok()?));
        Self {
            puzzles: Puzzles::read(entry),
            openers: Openers::read(file),
            sparring: Sparring::read(entry),
            history: History::read(file),
            missed: MissedChances::read(file),
            best_run: numbers::read(entry("all_clear_run")).map_or(0, |[run]| run),
            best_digs: DigCourse::ROWS.into_iter().filter_map(dig).collect(),
        }
    }

    pub(in crate::settings) fn changes_since(&self, old: &Self) -> Vec<Change> {
        if self == old {
            return Vec::new();
        }
        [
            Change::between(&old.entries(), self.entries()),
            self.openers.changes_since(&old.openers),
            self.history.changes_since(&old.history),
            self.missed.changes_since(&old.missed),
        ]
        .concat()
    }

    /// Takes from another copy whatever has come further there.
    pub(in crate::settings) fn adopt(&mut self, other: &Self) {
        self.puzzles.adopt(&other.puzzles);
        self.openers.adopt(&other.openers);
        self.sparring.adopt(&other.sparring);
        self.history.adopt(&other.history);
        self.missed.adopt(&other.missed);
        self.best_run = self.best_run.max(other.best_run);
        for (&rows, &over_par) in &other.best_digs {
            self.add_dig(rows, over_par);
        }
    }

    pub(crate) fn best_dig(&self, rows: u32) -> Option<i32> {
        self.best_digs.get(&rows).copied()
    }

    pub(crate) fn add_dig(&mut self, rows: u32, over_par: i32) {
        let best = self.best_digs.entry(rows).or_insert(over_par);
        *best = over_par.min(*best);
    }

    fn entries(&self) -> Vec<Change> {
        let named = self.puzzles.entries().into_iter().chain(self.sparring.entries());
        let named = named.chain([("all_clear_run", self.best_run.to_string())]);
        let digs = self
            .best_digs
            .iter()
            .map(|(rows, best)| Change::new(TABLE, format!("dig_{rows}"), best.to_string()));
        named.map(|(name, value)| Change::new(TABLE, name, value)).chain(digs).collect()
    }
}
