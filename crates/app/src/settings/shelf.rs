//! The player's own modes. Each is one entry of `choices.toml`, so that two copies of the game
//! can change different ones.

use fourfall_engine::Sheet;
use toml_edit::TableLike;

use super::document::Change;

pub(super) const TABLE: &str = "sheets";
/// They keep the file well within its limit of 1 MiB.
pub(crate) const MOST_SHEETS: usize = 200;
const MOST_BYTES: usize = 512 << 10;
/// An option that offers sheets has lower values for its built-in choices.
const LOWEST_ID: u32 = 1_000;

/// It stays the same as the sheet is edited or renamed.
pub(crate) type SheetId = u32;

#[derive(Clone, Debug, PartialEq)]
struct Shelved {
    id: SheetId,
    sheet: Sheet,
    /// As it is stored.
    text: String,
}

/// In the order of their names.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Shelf(Vec<Shelved>);

/// There is no room for another sheet.
#[derive(Debug, PartialEq)]
pub(crate) struct ShelfIsFull;

impl Shelf {
    /// An entry that cannot be read, such as one from a later release, stays in the file as it is.
    pub(super) fn read(table: Option<&dyn TableLike>) -> Self {
        let mut shelf = Self::default();
        for (id, item) in table.into_iter().flat_map(TableLike::iter).take(2 * MOST_SHEETS) {
            if let Ok(id @ LOWEST_ID..) = id.parse()
                && let Some(text) = item.as_str()
                && let Ok(sheet) = text.parse()
            {
                shelf.insert(Shelved { id, sheet, text: text.into() });
            }
        }
        shelf
    }

    pub(super) fn changes_since(&self, old: &Self) -> Vec<Change> {
        let removed = old.0.iter().filter(|it| self.get(it.id).is_none());
        let written = self.0.iter().filter(|it| old.get(it.id) != Some(&it.sheet));
        let removals = removed.map(|it| Change::removal(TABLE, it.id.to_string()));
        removals.chain(written.map(|it| Change::new(TABLE, it.id.to_string(), &it.text))).collect()
    }

    /// Adds another copy's sheets that are not here. One that has been edited differently on the
    /// two sides is kept in both forms.
    pub(super) fn adopt(&mut self, other: &Self) {
        for (id, sheet) in other.sheets() {
            if self.find(sheet).is_none() {
                // If the shelf is full, the backup still has the sheet.
                let _ = self.put(self.free_id(id.into()), sheet.clone());
            }
        }
    }

    pub(crate) fn sheets(&self) -> impl Iterator<Item = (SheetId, &Sheet)> {
        self.0.iter().map(|it| (it.id, &it.sheet))
    }

    pub(crate) fn get(&self, id: SheetId) -> Option<&Sheet> {
        self.0.iter().find(|it| it.id == id).map(|it| &it.sheet)
    }

    pub(crate) fn find(&self, sheet: &Sheet) -> Option<SheetId> {
        self.0.iter().find(|it| it.sheet == *sheet).map(|it| it.id)
    }

    /// The first unused id from a random number on.
    pub(crate) fn free_id(&self, random: u64) -> SheetId {
        let ids = (0..).map(|step| (random as u32).wrapping_add(step));
        ids.into_iter().find(|&id| id >= LOWEST_ID && self.get(id).is_none()).unwrap_or(LOWEST_ID)
    }

    /// Adds a sheet, or replaces the one that has this id.
    pub(crate) fn put(&mut self, id: SheetId, sheet: Sheet) -> Result<(), ShelfIsFull> {
        let text = sheet.changes();
        let others = || self.0.iter().filter(|it| it.id != id);
        let bytes = text.len() + others().map(|it| it.text.len()).sum::<usize>();
        if others().count() >= MOST_SHEETS || bytes > MOST_BYTES {
            return Err(ShelfIsFull);
        }
        self.insert(Shelved { id, sheet, text });
        Ok(())
    }

    pub(crate) fn remove(&mut self, id: SheetId) {
        self.0.retain(|it| it.id != id);
    }

    fn insert(&mut self, shelved: Shelved) {
        self.remove(shelved.id);
        self.0.push(shelved);
        self.0.sort_by_cached_key(|it| (it.sheet.name().to_lowercase(), it.id));
    }
}
