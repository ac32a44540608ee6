//! How well each opener is known, when it comes back, and the player's own.

use std::collections::BTreeMap;

use fourfall_coach::BookOpener;
use toml_edit::{Item, Table};

use super::numbers;
use crate::clock::{DAY, Ms};
use crate::settings::document::Change;

const MASTERY_TABLE: &str = "openers";
const OWN_TABLE: &str = "own_openers";
const MINUTE: Ms = 60_000;
/// By level, how long after a clean build it comes back. A day is a little short, so that it is due
/// at the same hour.
const WAITS: [Ms; 7] = [0, 0, MINUTE, 10 * MINUTE, DAY * 5 / 6, 4 * DAY, 14 * DAY];

/// A book opener's id, or a number for one of the player's own.
pub(crate) type OpenerId = String;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mastery {
    /// Up to [`Mastery::TOP`].
    pub(crate) level: usize,
    /// When it was last built, in milliseconds since 1970.
    built_at: Ms,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct OwnOpener {
    pub(crate) name: String,
    pub(crate) fumen: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Openers {
    mastery: BTreeMap<OpenerId, Mastery>,
    pub(crate) own: BTreeMap<OpenerId, OwnOpener>,
}

impl Mastery {
    pub(crate) const TOP: usize = WAITS.len() - 1;

    pub(crate) fn due_at(self) -> Ms {
        self.built_at.saturating_add(WAITS[self.level])
    }
}

impl Openers {
    /// With the limit on a fumen's length, they keep the file well within its own limit.
    pub(crate) const MOST_OWN: usize = 50;

    pub(super) fn read(file: &Table) -> Self {
        let entries = |table| {
            let entries =
                file.get(table).and_then(Item::as_table_like).into_iter().flat_map(|it| it.iter());
            entries.filter_map(|(id, item)| Some((id.to_owned(), item.as_str()?)))
        };
        let mastery = |(id, text)| {
            let [level, built_at] = numbers::read::<u64, 2>(Some(text))?;
            Some((id, Mastery { level: level.min(Mastery::TOP as u64) as usize, built_at }))
        };
        let own = |(id, text): (_, &str)| {
            let (name, fumen) = text.split_once('\n')?;
            Some((id, OwnOpener { name: name.into(), fumen: fumen.into() }))
        };
        Self {
            mastery: entries(MASTERY_TABLE).filter_map(mastery).collect(),
            own: entries(OWN_TABLE).filter_map(own).take(2 * Self::MOST_OWN).collect(),
        }
    }

    pub(super) fn changes_since(&self, old: &Self) -> Vec<Change> {
        let mut changes = Change::between(&old.entries(), self.entries());
        for id in old.own.keys().filter(|id| !self.own.contains_key(*id)) {
            changes
                .extend([OWN_TABLE, MASTERY_TABLE].map(|table| Change::removal(table, id.clone())));
        }
        changes
    }

    pub(super) fn adopt(&mut self, other: &Self) {
        for (id, own) in &other.own {
            if self.own.len() < Self::MOST_OWN && self.own.values().all(|it| it != own) {
                self.own.entry(id.clone()).or_insert_with(|| own.clone());
            }
        }
        for (id, &mastery) in &other.mastery {
            if self.mastery(id).is_none_or(|own| own.built_at < mastery.built_at) {
                self.mastery.insert(id.clone(), mastery);
            }
        }
    }

    /// `None` if it has never been built.
    pub(crate) fn mastery(&self, id: &str) -> Option<Mastery> {
        self.mastery.get(id).copied()
    }

    /// A clean build raises the level only once the opener is due, so that it cannot be crammed. A
    /// miss halves it, and the opener comes back at once.
    pub(crate) fn add_result(&mut self, id: &str, is_clean: bool, unix_ms: Ms) {
        let old = self.mastery(id).unwrap_or_default();
        let new = if !is_clean {
            let level = old.level / 2;
            Mastery { level, built_at: unix_ms.saturating_sub(WAITS[level]) }
        } else if unix_ms >= old.due_at() {
            Mastery { level: (old.level + 1).min(Mastery::TOP), built_at: unix_ms }
        } else {
            old
        };
        self.mastery.insert(id.into(), new);
    }

    pub(crate) fn remove_own(&mut self, id: &str) {
        self.own.remove(id);
        self.mastery.remove(id);
    }

    pub(crate) fn count_due(&self, unix_ms: Ms) -> usize {
        self.ids().filter_map(|id| self.mastery(id)).filter(|it| it.due_at() <= unix_ms).count()
    }

    /// The one that has been due for longest, or else a new one, or else the next to come due.
    pub(crate) fn next_to_train(&self, unix_ms: Ms) -> OpenerId {
        let urgency =
            |id: &&str| self.mastery(id).map_or((unix_ms, true), |it| (it.due_at(), false));
        self.ids().min_by_key(urgency).unwrap_or_default().into()
    }

    pub(crate) fn ids(&self) -> impl Iterator<Item = &str> {
        BookOpener::ALL.iter().map(|it| it.id).chain(self.own.keys().map(String::as_str))
    }

    fn entries(&self) -> Vec<Change> {
        let mastery = self.mastery.iter().map(|(id, it)| {
            Change::new(MASTERY_TABLE, id.clone(), numbers::write([it.level as u64, it.built_at]))
        });
        let own = self.own.iter().map(|(id, it)| {
            Change::new(OWN_TABLE, id.clone(), format!("{}\n{}", it.name, it.fumen))
        });
        mastery.chain(own).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_learnt_opener_waits_longer_each_time_and_a_missed_one_comes_back_at_once() {
        let (mut openers, mut now) = (Openers::default(), 100 * DAY);
        let [first, second] = [0, 1].map(|index| BookOpener::ALL[index].id);
        let mut waits = Vec::new();
        for _ in 0..Mastery::TOP {
            assert_eq!(openers.next_to_train(now), first);
            openers.add_result(first, true, now);
            let due_at = openers.mastery(first).unwrap().due_at();
            waits.push(due_at - now);
            now = due_at;
        }
        assert!(waits.is_sorted_by(|a, b| a < b) && waits[Mastery::TOP - 1] > 7 * DAY);

        now -= DAY;
        assert_eq!((openers.next_to_train(now).as_str(), openers.count_due(now)), (second, 0));
        openers.add_result(first, false, now);
        assert_eq!((openers.next_to_train(now).as_str(), openers.count_due(now)), (first, 1));
    }

    #[test]
    fn building_one_again_before_it_is_due_teaches_nothing() {
        let mut openers = Openers::default();
        for _ in 0..10 {
            openers.add_result("tki", true, DAY);
        }
        assert_eq!(openers.mastery("tki").unwrap().level, 2);
    }
}
