//! Bytes by key, in IndexedDB.

use std::cell::{Cell, RefCell};

use fourfall_app::library::{BrowserRefusal, StorageError};
use futures_channel::mpsc;
use idb::{KeyRange, ObjectStore, Query, TransactionMode};
use wasm_bindgen::JsValue;
use web_sys::js_sys::Uint8Array;

type Result<T> = std::result::Result<T, StorageError>;

const DATABASE: &str = "fourfall";
const VERSION: u32 = 1;
const FILES: &str = "files";

pub(super) struct Database {
    connection: RefCell<idb::Database>,
    /// How often the browser has closed the connection, as it does when it clears the storage.
    closings: Cell<u32>,
}

/// Its reads see one state of the database, and its writes are made together or not at all. It ends
/// early if anything else is awaited while it is open.
pub(super) struct Transaction {
    transaction: idb::Transaction,
    files: ObjectStore,
}

fn refusal(error: idb::Error) -> StorageError {
    match error {
        idb::Error::DomException(error) => refusal_named(&error.name()),
        _ => BrowserRefusal::Failed.into(),
    }
}

/// Only the browser's own word counts as a full quota, since that costs the player old games.
fn refusal_named(name: &str) -> StorageError {
    StorageError::Browser(match name {
        "QuotaExceededError" => BrowserRefusal::Full,
        "SecurityError" => BrowserRefusal::Blocked,
        _ => BrowserRefusal::Failed,
    })
}

fn between(first: &str, last: &str) -> Result<Query> {
    Ok(KeyRange::bound(&first.into(), &last.into(), None, None).map_err(refusal)?.into())
}

fn last_starting_with(prefix: &str) -> String {
    format!("{prefix}\u{ffff}")
}

fn starting_with(prefix: &str) -> Result<Query> {
    between(prefix, &last_starting_with(prefix))
}

fn bytes_of(value: &JsValue) -> Vec<u8> {
    Uint8Array::new(value).to_vec()
}

async fn connect() -> Option<idb::Database> {
    // The builder panics if the browser withholds the factory.
    idb::Factory::new().ok()?;
    let builder = idb::Database::builder(DATABASE)
        .version(VERSION)
        .add_object_store(ObjectStore::builder(FILES));
    builder.build().await.ok()
}

impl Database {
    /// `None` if the browser blocks it.
    pub(super) async fn open() -> Option<Self> {
        Some(Self { connection: RefCell::new(connect().await?), closings: Cell::new(0) })
    }

    pub(super) fn closings(&self) -> u32 {
        self.closings.get()
    }

    /// It waits for nothing, unless the connection has been closed and must be made again.
    pub(super) async fn begin(&self, mode: TransactionMode) -> Result<Transaction> {
        if let Ok(transaction) = self.begin_on_connection(mode) {
            return Ok(transaction);
        }
        self.connection.replace(connect().await.ok_or(BrowserRefusal::Failed)?);
        self.closings.update(|count| count + 1);
        self.begin_on_connection(mode)
    }

    fn begin_on_connection(&self, mode: TransactionMode) -> Result<Transaction> {
        let transaction = self.connection.borrow().transaction(&[FILES], mode).map_err(refusal)?;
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
        self.values_between(prefix, &last_starting_with(prefix)).await
    }

    /// The values of the keys from `first` to `last`, in the keys' order.
    pub(super) async fn values_between(&self, first: &str, last: &str) -> Result<Vec<Vec<u8>>> {
        let request = self.files.get_all(Some(between(first, last)?), None);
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
        let mut transaction = self.transaction.commit().map_err(refusal)?;
        // Awaiting the transaction itself would not give the cause of an abort.
        let (on_complete, mut is_committed) = mpsc::unbounded();
        let on_abort = on_complete.clone();
        transaction.on_complete(move |_| _ = on_complete.unbounded_send(true));
        transaction.on_abort(move |_| _ = on_abort.unbounded_send(false));
        if matches!(is_committed.recv().await, Ok(true)) {
            return Ok(());
        }
        Err(refusal_named(&transaction.error().map(|error| error.name()).unwrap_or_default()))
    }
}
