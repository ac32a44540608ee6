//! Every finished game that is kept.

use super::category::Category;
use super::record::{GameId, Record};

#[derive(Debug, Default)]
pub(crate) struct Records {
    /// Oldest first.
    all: Vec<Record>,
    /// The best of each category, in the order of the menus.
    bests: Vec<Record>,
}

impl Records {
    pub(crate) fn add(&mut self, records: Vec<Record>) {
        self.all.extend(records);
        self.all.sort_by(|a, b| (a.unix_ms, &a.id).cmp(&(b.unix_ms, &b.id)));
        self.all.dedup_by(|a, b| a.id == b.id);
        self.find_bests();
    }

    pub(crate) fn remove(&mut self, ids: &[GameId]) {
        self.all.retain(|record| !ids.contains(&record.id));
        self.find_bests();
    }

    fn find_bests(&mut self) {
        self.bests.clear();
        for record in self.all.iter().filter(|record| record.is_ranked()) {
            match self.bests.iter_mut().find(|best| best.category == record.category) {
                Some(best) if record.beats(best) => *best = record.clone(),
                Some(_) => {}
                None => self.bests.push(record.clone()),
            }
        }
        tiny_sort::stable::sort_by_key(&mut self.bests, |best| best.category.sort_key());
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub(crate) fn best(&self, category: Category) -> Option<&Record> {
        self.bests.iter().find(|best| best.category == category)
    }

    pub(crate) fn is_best(&self, record: &Record) -> bool {
        self.best(record.category) == Some(record)
    }

    /// The categories that have a game, in the order of the menus.
    pub(crate) fn categories(&self) -> Vec<Category> {
        let mut categories = Vec::new();
        for record in &self.all {
            if !categories.contains(&record.category) {
                categories.push(record.category);
            }
        }
        tiny_sort::stable::sort_by_key(&mut categories, Category::sort_key);
        categories
    }

    /// The games of a category or of all, oldest first.
    pub(crate) fn history(&self, of: Option<Category>) -> impl DoubleEndedIterator<Item = &Record> {
        self.all.iter().filter(move |record| of.is_none_or(|category| category == record.category))
    }

    /// A category's ranked games, best first. With no category, it is the best of each.
    pub(crate) fn ranking(&self, of: Option<Category>) -> Vec<&Record> {
        if of.is_none() {
            return self.bests.iter().collect();
        }
        let mut ranked: Vec<_> = self.history(of).filter(|record| record.is_ranked()).collect();
        ranked.sort_by(|a, b| a.compare(b));
        ranked
    }
}

/// The games that may be deleted when storage is full, the oldest first. The best of a category is
/// never among them.
pub(crate) fn expendable(games: Vec<Record>) -> Vec<GameId> {
    let mut records = Records::default();
    records.add(games);
    let Records { all, bests } = records;
    all.into_iter().filter(|game| !bests.contains(game)).map(|game| game.id).collect()
}
