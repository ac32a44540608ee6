//! Big clears that the player passed up in their games, which come back as puzzles.

use fourfall_coach::Challenge;
use toml_edit::Table;

use crate::settings::document::Change;

const TABLE: &str = "missed_chances";
const MOST_CHANCES: usize = 40;

/// Each is an entry of its own, so that two copies of the game do not undo each other's.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct MissedChances {
    /// Each with the day on which it is due, the soonest first.
    chances: Vec<(u64, Challenge)>,
}

fn key(challenge: &Challenge) -> String {
    format!("{:08x}", challenge.id())
}

impl MissedChances {
    pub(super) fn read(file: &Table) -> Self {
        let mut missed = Self::default();
        let Some(table) = file.get(TABLE).and_then(|it| it.as_table_like()) else { return missed };
        for (_, value) in table.iter() {
            if let Some((day, line)) = value.as_str().and_then(|text| text.trim().split_once(' '))
                && let (Ok(day), Some(challenge)) = (day.parse(), Challenge::read(line))
            {
                missed.add(challenge, day);
            }
        }
        missed
    }

    pub(super) fn changes_since(&self, old: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        for (_, challenge) in &old.chances {
            if self.chances.iter().all(|(_, kept)| kept != challenge) {
                changes.push(Change::removal(TABLE, key(challenge)));
            }
        }
        for (day, challenge) in self.chances.iter().filter(|it| !old.chances.contains(it)) {
            changes.push(Change::new(TABLE, key(challenge), format!("{day} {challenge}")));
        }
        changes
    }

    pub(super) fn adopt(&mut self, other: &Self) {
        for (day, challenge) in &other.chances {
            self.add(challenge.clone(), *day);
        }
    }

    /// One that is here already is put off until that day.
    pub(crate) fn add(&mut self, challenge: Challenge, day: u64) {
        self.remove(&challenge);
        let place = self.chances.partition_point(|&(due, _)| due <= day);
        self.chances.insert(place, (day, challenge));
        self.chances.drain(..self.chances.len().saturating_sub(MOST_CHANCES));
    }

    pub(crate) fn remove(&mut self, challenge: &Challenge) {
        self.chances.retain(|(_, other)| other.id() != challenge.id());
    }

    pub(crate) fn count(&self) -> usize {
        self.chances.len()
    }

    pub(crate) fn count_due(&self, day: u64) -> usize {
        self.chances.partition_point(|&(due, _)| due <= day)
    }

    /// Those that are due or, with none, all of them. One that was spoiled by an edit is left out.
    pub(crate) fn to_play(&self, day: u64) -> Vec<Challenge> {
        let count = match self.count_due(day) {
            0 => self.count(),
            due => due,
        };
        self.chances[..count].iter().map(|(_, it)| it.clone()).filter(Challenge::is_sound).collect()
    }
}
