//! Bytes by key, in IndexedDB.

use fourfall_app::library::{BrowserRefusal, StorageError};
use idb::{KeyRange, ObjectStore, Query, TransactionMode};
use wasm_bindgen::JsValue;
use web_sys::js_sys::Uint8Array;

type Result<T> = std::result::Result<T, StorageError>;

const DATABASE: &str = "fourfall";
const VERSION: u32 = 1;
const FILES: &str = "files";

pub(super) struct Database(idb::Database);

/// Its reads see one state of the database, and its writes are made together or not at all. It ends
/// early if anything else is awaited while it is open.
pub(super) struct Transaction {
    transaction: idb::Transaction,
    files: ObjectStore,
}

fn refusal(error: idb::Error) -> StorageError {
    StorageError::Browser(match error {
        idb::Error::DomException(error) if error.name() == "QuotaExceededError" => {
            BrowserRefusal::Full
        }
        _ => BrowserRefusal::Blocked,
    })
}

fn starting_with(prefix: &str) -> Result<Query> {
    let last = format!("{prefix}\u{ffff}");
    Ok(KeyRange::bound(&prefix.into(), &last.into(), None, None).map_err(refusal)?.into())
}

fn bytes_of(value: &JsValue) -> Vec<u8> {
    Uint8Array::new(value).to_vec()
}

impl Database {
    /// `None` if the browser blocks it.
    pub(super) async fn open() -> Option<Self> {
        // The builder panics if the browser withholds the factory.
        idb::Factory::new().ok()?;
        let builder = idb::Database::builder(DATABASE)
            .version(VERSION)
            .add_object_store(ObjectStore::builder(FILES));
        builder.build().await.ok().map(Self)
    }

    pub(super) fn begin(&self, mode: TransactionMode) -> Result<Transaction> {
        let transaction = self.0.transaction(&[FILES], mode).map_err(refusal)?;
        let files = transaction.object_store(FILES).map_err(refusal)?;
        Ok(Transaction { transaction, files })
    }
}

impl Transaction {
    pub(super) async fn get(&self, key: &str) -> Result<Option<Vec<u8>>> {
        let request = self.files.get(JsValue::from(key)).map_err(refusal)?;
        Ok(request.await.map_err(refusal)?.as_ref().map(bytes_of))
    }

    /// The keys that start with `prefix`, in order and without it.
    pub(super) async fn keys_under(&self, prefix: &str) -> Result<Vec<String>> {
        let request = self.files.get_all_keys(Some(starting_with(prefix)?), None);
        let keys = request.map_err(refusal)?.await.map_err(refusal)?;
        let rest = |key: &JsValue| Some(key.as_string()?.strip_prefix(prefix)?.to_owned());
        Ok(keys.iter().map(|key| rest(key).unwrap_or_default()).collect())
    }

    /// The values of those keys, in the same order.
    pub(super) async fn values_under(&self, prefix: &str) -> Result<Vec<Vec<u8>>> {
        let request = self.files.get_all(Some(starting_with(prefix)?), None);
        Ok(request.map_err(refusal)?.await.map_err(refusal)?.iter().map(bytes_of).collect())
    }

    pub(super) fn put(&self, key: &str, bytes: &[u8]) -> Result<()> {
        self.files.put(&Uint8Array::from(bytes), Some(&key.into())).map_err(refusal)?;
        Ok(())
    }

    pub(super) fn delete(&self, key: &str) -> Result<()> {
        self.files.delete(JsValue::from(key)).map_err(refusal)?;
        Ok(())
    }

    pub(super) fn delete_under(&self, prefix: &str) -> Result<()> {
        self.files.delete(starting_with(prefix)?).map_err(refusal)?;
        Ok(())
    }

    /// Unlike an automatic commit, this one goes through even if the page is closing.
    pub(super) async fn commit(self) -> Result<()> {
        let outcome = self.transaction.commit().map_err(refusal)?.await.map_err(refusal)?;
        // At the quota or on a full disk, a write raises no error and is then undone.
        if outcome.is_committed() { Ok(()) } else { Err(BrowserRefusal::Full.into()) }
    }
}
