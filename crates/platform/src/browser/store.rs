//! IndexedDB as the library's store. `docs/formats.md` lists its keys.
//!
//! Web Locks need HTTPS, so a journal has an owner instead of a lock: the tab that last began it.
//! Each tab writes entries under its own name without checking first, as a closing page has time
//! for no more, and only the owner's entries count.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::rc::Rc;

use fourfall_app::GameId;
use fourfall_app::library::{
    BrowserRefusal, FileKind, GameFile, LockedJournal, StorageError, Store, StoreKind, TextFile,
};
use idb::TransactionMode::{self, ReadOnly, ReadWrite};
use web_sys::js_sys::Date;

use super::database::{Database, Transaction};
use super::{page, transfer};

type Result<T> = std::result::Result<T, StorageError>;

/// For more replays than this, reading them all in batches is quicker than a read for each.
const MOST_SINGLE_READS: usize = 16;
/// Few enough that a backup being made is the only copy of all the replays in memory.
const REPLAYS_IN_A_READ: usize = 256;

pub struct BrowserStore {
    /// `None` if the browser blocks it.
    database: Option<Database>,
    /// This tab's name, which no other has.
    tab: String,
}

/// A journal that this tab has claimed or begun.
pub struct JournalClaim {
    id: GameId,
    /// How many entries this tab has written. Until the first, the tab is not its owner.
    entries: Cell<u32>,
    /// The database's count of closings when it was made.
    closings: u32,
}

/// What the key of each file of a kind starts with. A journal's key holds the name of its owner.
fn prefix(kind: FileKind) -> &'static str {
    match kind {
        FileKind::Replay => "replays/",
        FileKind::Journal => "owners/",
        FileKind::Import => "imports/",
        FileKind::Analysis => "analyses/",
        FileKind::Damaged => "damaged/",
    }
}

fn key(kind: FileKind, id: &str) -> String {
    format!("{}{id}", prefix(kind))
}

fn entries_prefix(id: &str, tab: &str) -> String {
    format!("unfinished/{id}/{tab}/")
}

/// One transaction reads a journal's owner and entries, so that no takeover comes between them.
async fn read_file(from: &Transaction, kind: FileKind, id: &str) -> Result<Option<Vec<u8>>> {
    let Some(value) = from.get(&key(kind, id)).await? else { return Ok(None) };
    if kind != FileKind::Journal {
        return Ok(Some(value));
    }
    let owner = String::from_utf8_lossy(&value);
    Ok(Some(from.values_under(&entries_prefix(id, &owner)).await?.concat()))
}

fn delete_file(from: &Transaction, kind: FileKind, id: &str) -> Result<()> {
    from.delete(&key(kind, id))?;
    if kind == FileKind::Journal {
        from.delete_under(&format!("unfinished/{id}/"))?;
    }
    Ok(())
}

impl BrowserStore {
    pub async fn open() -> Self {
        Self { database: Database::open().await, tab: format!("{:016x}", page::random()) }
    }

    async fn begin(&self, mode: TransactionMode) -> Result<Transaction> {
        self.database.as_ref().ok_or(BrowserRefusal::Blocked)?.begin(mode).await
    }

    fn closings(&self) -> u32 {
        self.database.as_ref().map_or(0, Database::closings)
    }

    fn claim(&self, id: &str, entries: u32) -> Rc<JournalClaim> {
        let (entries, closings) = (Cell::new(entries), self.closings());
        Rc::new(JournalClaim { id: id.into(), entries, closings })
    }

    fn entry_key(&self, id: &str, number: u32) -> String {
        format!("{}{number:08}", entries_prefix(id, &self.tab))
    }

    /// Writing a journal makes this tab its owner.
    fn write_file(&self, into: &Transaction, kind: FileKind, id: &str, bytes: &[u8]) -> Result<()> {
        if kind != FileKind::Journal {
            return into.put(&key(kind, id), bytes);
        }
        delete_file(into, kind, id)?;
        into.put(&key(kind, id), self.tab.as_bytes())?;
        into.put(&self.entry_key(id, 0), bytes)
    }

    async fn delete_own_entries(&self, id: &str) -> Result<()> {
        let transaction = self.begin(ReadWrite).await?;
        transaction.delete_under(&entries_prefix(id, &self.tab))?;
        transaction.commit().await
    }
}

impl Store for BrowserStore {
    type Lock = Rc<JournalClaim>;

    const KIND: StoreKind = StoreKind::Browser;

    fn unix_ms(&self) -> u64 {
        Date::now() as u64
    }

    fn is_blocked(&self) -> bool {
        self.database.is_none()
    }

    async fn list(&self, kind: FileKind) -> Result<Vec<GameId>> {
        if self.is_blocked() {
            return Ok(Vec::new());
        }
        self.begin(ReadOnly).await?.keys_under(prefix(kind)).await
    }

    async fn read(&self, kind: FileKind, id: &str) -> Result<Option<Vec<u8>>> {
        if self.is_blocked() {
            return Ok(None);
        }
        read_file(&self.begin(ReadOnly).await?, kind, id).await
    }

    async fn read_replays(
        &self,
        ids: &[GameId],
        mut visit: impl FnMut(&str, Result<Vec<u8>>),
    ) -> Result<()> {
        if self.is_blocked() {
            return Ok(());
        }
        let transaction = self.begin(ReadOnly).await?;
        if ids.len() <= MOST_SINGLE_READS {
            for id in ids {
                if let Some(bytes) = read_file(&transaction, FileKind::Replay, id).await? {
                    visit(id, Ok(bytes));
                }
            }
            return Ok(());
        }
        let wanted = BTreeSet::from_iter(ids);
        let stored_ids = transaction.keys_under(prefix(FileKind::Replay)).await?;
        for batch in stored_ids.chunks(REPLAYS_IN_A_READ) {
            let [first, last] = [0, batch.len() - 1].map(|at| key(FileKind::Replay, &batch[at]));
            for (id, bytes) in batch.iter().zip(transaction.values_between(&first, &last).await?) {
                if wanted.contains(id) {
                    visit(id, Ok(bytes));
                }
            }
        }
        Ok(())
    }

    async fn delete(&self, kind: FileKind, ids: &[GameId]) -> Result<()> {
        if self.is_blocked() {
            return Ok(());
        }
        let transaction = self.begin(ReadWrite).await?;
        for id in ids {
            delete_file(&transaction, kind, id)?;
        }
        transaction.commit().await
    }

    async fn set_aside(&self, kind: FileKind, id: &str, name: &str) -> Result<()> {
        let transaction = self.begin(ReadWrite).await?;
        if let Some(bytes) = read_file(&transaction, kind, id).await? {
            self.write_file(&transaction, FileKind::Damaged, name, &bytes)?;
            delete_file(&transaction, kind, id)?;
        }
        transaction.commit().await
    }

    async fn save_replay(&self, id: &str, bytes: &[u8]) -> Result<()> {
        let transaction = self.begin(ReadWrite).await?;
        self.write_file(&transaction, FileKind::Replay, id, bytes)?;
        delete_file(&transaction, FileKind::Journal, id)?;
        transaction.commit().await
    }

    async fn add_games(&self, games: &[GameFile<'_>]) -> Result<()> {
        let transaction = self.begin(ReadWrite).await?;
        for game in games {
            self.write_file(&transaction, game.kind, &game.id, game.bytes)?;
        }
        transaction.commit().await
    }

    async fn lock_journal(&self, id: &str) -> Result<Option<LockedJournal<Self::Lock>>> {
        let Some(bytes) = self.read(FileKind::Journal, id).await? else { return Ok(None) };
        let lock = self.claim(id, 0);
        Ok(Some(LockedJournal { lock, bytes, modified: None }))
    }

    async fn begin_journal(&self, id: &str, bytes: &[u8]) -> Result<Self::Lock> {
        let transaction = self.begin(ReadWrite).await?;
        self.write_file(&transaction, FileKind::Journal, id, bytes)?;
        transaction.commit().await?;
        Ok(self.claim(id, 1))
    }

    async fn append_journal(&self, claim: &Self::Lock, bytes: &[u8]) -> Result<()> {
        let transaction = self.begin(ReadWrite).await?;
        transaction.put(&self.entry_key(&claim.id, claim.entries.get()), bytes)?;
        transaction.commit().await?;
        claim.entries.update(|count| count + 1);
        Ok(())
    }

    async fn is_in_place(&self, claim: &Self::Lock) -> bool {
        // Only beginning a transaction shows that the connection has been closed.
        self.begin(ReadOnly).await.is_ok() && claim.closings == self.closings()
    }

    async fn yield_if_taken(&self, claim: &Self::Lock) -> Result<bool> {
        if claim.entries.get() == 0 || !self.is_in_place(claim).await {
            return Ok(false);
        }
        let owner = self.begin(ReadOnly).await?.get(&key(FileKind::Journal, &claim.id)).await?;
        if owner.as_deref() == Some(self.tab.as_bytes()) {
            return Ok(false);
        }
        // Entries that are left behind only waste room, since they are not the owner's.
        let _ = self.delete_own_entries(&claim.id).await;
        Ok(true)
    }

    async fn read_text(&self, file: TextFile) -> Result<Option<String>> {
        if self.is_blocked() {
            return Ok(None);
        }
        let bytes = self.begin(ReadOnly).await?.get(file.name()).await?;
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()))
    }

    async fn update_text(
        &self,
        file: TextFile,
        edit: impl FnOnce(Option<&str>) -> Result<Option<String>>,
    ) -> Result<()> {
        let transaction = self.begin(ReadWrite).await?;
        let old = transaction.get(file.name()).await?;
        let old = old.as_deref().map(String::from_utf8_lossy);
        let Some(text) = edit(old.as_deref())? else { return Ok(()) };
        transaction.put(file.name(), text.as_bytes())?;
        transaction.commit().await
    }

    fn export(&self, name: &str, suffix: &str, bytes: &[u8]) -> Result<Option<PathBuf>> {
        transfer::download(&format!("{name}{suffix}"), bytes);
        Ok(None)
    }
}
