//! The player's own modes: keeping them, and their bests.

use fourfall_engine::{Setup, Sheet};
use fourfall_words::tr;

use super::state::Services;
use crate::records::{Category, Record};
use crate::settings::{MOST_SHEETS, SheetId};

impl Services {
    /// Puts a sheet on the shelf, in place of the one with this id if there is one. If the shelf is
    /// full, it tells the player and returns `None`.
    pub(crate) fn shelve(&mut self, id: Option<SheetId>, sheet: &Sheet) -> Option<SheetId> {
        let random = self.next_seed();
        let shelf = &mut self.choices.shelf;
        let id = id.unwrap_or_else(|| shelf.free_id(random));
        if shelf.put(id, sheet.clone()).is_err() {
            self.notify(tr!(shelf_full, most = MOST_SHEETS));
            return None;
        }
        self.store_choices();
        Some(id)
    }

    pub(crate) fn unshelve(&mut self, id: SheetId) {
        self.choices.shelf.remove(id);
        self.store_choices();
    }

    /// The best game by these rules, under whatever name it was played.
    pub(crate) fn best_of_sheet(&self, sheet: &Sheet) -> Option<&Record> {
        self.records.best(Category::of(&Setup::of_sheet(sheet)))
    }
}
