//! Bytes by name, in IndexedDB. What the browser will not keep stays in memory.

use std::collections::BTreeMap;

use idb::{Database, KeyRange, ObjectStore, Query, Transaction, TransactionMode};
use wasm_bindgen::JsValue;
use web_sys::js_sys::Uint8Array;

const DATABASE: &str = "fourfall";
const VERSION: u32 = 1;
const FILES: &str = "files";

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Refusal {
    /// A write that raises no error and yet does not commit has met the quota or a full disk.
    #[error("this browser's storage is full")]
    Full,
    #[error("this browser's storage is blocked")]
    Blocked,
}

impl From<idb::Error> for Refusal {
    fn from(error: idb::Error) -> Self {
        match error {
            idb::Error::DomException(error) if error.name() == "QuotaExceededError" => Self::Full,
            _ => Self::Blocked,
        }
    }
}

#[derive(Clone)]
pub(super) enum Write {
    Put(String, Vec<u8>),
    Delete(String),
    /// Every name that starts so.
    DeleteAll(String),
}

pub(super) struct Store {
    database: Option<Database>,
    /// It hides what the database has under the same name.
    memory: BTreeMap<String, Vec<u8>>,
}

fn starting_with(prefix: &str) -> Result<Query, idb::Error> {
    Ok(KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?.into())
}

fn bytes_of(value: &JsValue) -> Vec<u8> {
    Uint8Array::new(value).to_vec()
}

async fn commit(transaction: Transaction) -> Result<(), Refusal> {
    // Said outright, a commit goes through even if the page is closing.
    if transaction.commit()?.await?.is_committed() { Ok(()) } else { Err(Refusal::Full) }
}

impl Store {
    pub(super) async fn open() -> Self {
        let builder = Database::builder(DATABASE)
            .version(VERSION)
            .add_object_store(ObjectStore::builder(FILES));
        // The builder takes a factory for granted, and a browser may withhold it.
        let database = if idb::Factory::new().is_ok() { builder.build().await.ok() } else { None };
        Self { database, memory: BTreeMap::new() }
    }

    pub(super) fn is_blocked(&self) -> bool {
        self.database.is_none()
    }

    /// Whether anything under a prefix is in memory alone.
    pub(super) fn remembers(&self, prefix: &str) -> bool {
        self.memory.keys().any(|name| name.starts_with(prefix))
    }

    fn begin(&self, mode: TransactionMode) -> Result<(Transaction, ObjectStore), Refusal> {
        let transaction =
            self.database.as_ref().ok_or(Refusal::Blocked)?.transaction(&[FILES], mode)?;
        let files = transaction.object_store(FILES)?;
        Ok((transaction, files))
    }

    pub(super) async fn get(&self, name: &str) -> Result<Option<Vec<u8>>, Refusal> {
        if self.is_blocked() || self.memory.contains_key(name) {
            return Ok(self.memory.get(name).cloned());
        }
        let (_transaction, files) = self.begin(TransactionMode::ReadOnly)?;
        Ok(files.get(JsValue::from(name))?.await?.as_ref().map(bytes_of))
    }

    /// All that is under a prefix, by the rest of its name. Without `with_bytes`, those are empty.
    pub(super) async fn list(
        &self,
        prefix: &str,
        with_bytes: bool,
    ) -> Result<BTreeMap<String, Vec<u8>>, Refusal> {
        let mut found = Vec::new();
        if !self.is_blocked() {
            let (_transaction, files) = self.begin(TransactionMode::ReadOnly)?;
            let names = files.get_all_keys(Some(starting_with(prefix)?), None)?.await?;
            let values = match with_bytes {
                true => files.get_all(Some(starting_with(prefix)?), None)?.await?,
                false => Vec::new(),
            };
            let values = values.iter().map(bytes_of).chain(std::iter::repeat(Vec::new()));
            found.extend(names.iter().map(|name| name.as_string().unwrap_or_default()).zip(values));
        }
        found.extend(self.memory.clone());
        let within = |(name, bytes): (String, _)| Some((name.strip_prefix(prefix)?.into(), bytes));
        Ok(found.into_iter().filter_map(within).collect())
    }

    /// Makes all of these writes, or none.
    pub(super) async fn write(&mut self, writes: &[Write]) -> Result<(), Refusal> {
        let (transaction, files) = self.begin(TransactionMode::ReadWrite)?;
        for write in writes {
            match write {
                Write::Put(name, bytes) => {
                    files.put(&Uint8Array::from(&bytes[..]), Some(&name.into()))?;
                }
                Write::Delete(name) => _ = files.delete(JsValue::from(name))?,
                Write::DeleteAll(prefix) => _ = files.delete(starting_with(prefix)?)?,
            }
        }
        commit(transaction).await?;
        self.forget(writes);
        Ok(())
    }

    /// Makes the writes that the browser refused, for as long as the page lives.
    pub(super) fn remember(&mut self, writes: Vec<Write>) {
        self.forget(&writes);
        for write in writes {
            if let Write::Put(name, bytes) = write {
                self.memory.insert(name, bytes);
            }
        }
    }

    fn forget(&mut self, writes: &[Write]) {
        for write in writes {
            match write {
                Write::Put(name, _) | Write::Delete(name) => _ = self.memory.remove(name),
                Write::DeleteAll(prefix) => self.memory.retain(|name, _| !name.starts_with(prefix)),
            }
        }
    }

    /// Changes a value within one transaction, so that no other tab's change comes between.
    /// `change` gives `None` to leave it as it is.
    pub(super) async fn update(
        &mut self,
        name: &str,
        change: impl FnOnce(Option<Vec<u8>>) -> Option<Vec<u8>>,
    ) -> Result<(), Refusal> {
        let (transaction, files) = self.begin(TransactionMode::ReadWrite)?;
        let stored = files.get(JsValue::from(name))?.await?.as_ref().map(bytes_of);
        if let Some(bytes) = change(self.memory.get(name).cloned().or(stored)) {
            files.put(&Uint8Array::from(&bytes[..]), Some(&name.into()))?;
            commit(transaction).await?;
            self.memory.remove(name);
        }
        Ok(())
    }
}
