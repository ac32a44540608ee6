//! Runs the library's cases on a real IndexedDB. `cargo xtask library-tests` builds this module,
//! and `crates/web/e2e/library.test.js` calls it in Chromium. It is no part of the game.
#![cfg(target_family = "wasm")]

#[macro_use]
mod cases;
mod faulty;
mod harness;

use fourfall_app::library::FileKind;
use fourfall_platform::BrowserStore;
use harness::Storage;
use idb::{Database, ObjectStore, TransactionMode};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;
use web_sys::js_sys::{Promise, Uint8Array};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = clearSiteData)]
    fn clear_site_data() -> Promise;
}

/// A connection of the test's own, made as the first release made it.
struct IndexedDb(Database);

impl IndexedDb {
    async fn empty() -> Self {
        let files = ObjectStore::builder("files");
        let builder = Database::builder("fourfall").version(1).add_object_store(files);
        let database = Self(builder.build().await.unwrap());
        database.files().clear().unwrap().await.unwrap();
        database
    }

    fn files(&self) -> ObjectStore {
        let transaction = self.0.transaction(&["files"], TransactionMode::ReadWrite).unwrap();
        transaction.object_store("files").unwrap()
    }

    async fn put_key(&self, key: &str, bytes: &[u8]) {
        self.files().put(&Uint8Array::from(bytes), Some(&key.into())).unwrap().await.unwrap();
    }
}

impl Storage for IndexedDb {
    type Store = BrowserStore;

    async fn open(&self) -> BrowserStore {
        BrowserStore::open().await
    }

    async fn put(&self, kind: FileKind, id: &str, bytes: &[u8]) {
        match kind {
            FileKind::Replay => self.put_key(&format!("replays/{id}"), bytes).await,
            FileKind::Import => self.put_key(&format!("imports/{id}"), bytes).await,
            FileKind::Analysis => self.put_key(&format!("analyses/{id}"), bytes).await,
            FileKind::Damaged => self.put_key(&format!("damaged/{id}"), bytes).await,
            FileKind::Journal => {
                let (first, second) = bytes.split_at(bytes.len() / 2);
                self.put_key(&format!("owners/{id}"), b"owner").await;
                self.put_key(&format!("unfinished/{id}/owner/00000000"), first).await;
                self.put_key(&format!("unfinished/{id}/owner/00000001"), second).await;
                self.put_key(&format!("unfinished/{id}/former/00000007"), b"ignored").await;
            }
        }
    }

    /// Only the browser itself can close a page's connection, so the test's driver is asked.
    async fn wipe(&self) {
        JsFuture::from(clear_site_data()).await.unwrap();
    }

    async fn put_text(&self, name: &str, text: &str) {
        self.put_key(name, text.as_bytes()).await;
    }
}

macro_rules! export_cases {
    ($($case:ident,)*) => {
        #[wasm_bindgen]
        pub fn case_names() -> Vec<String> {
            vec![$(stringify!($case).into()),*]
        }

        /// A failure is a panic, which is printed as an error on the console.
        #[wasm_bindgen]
        pub async fn run_case(name: String) {
            console_error_panic_hook::set_once();
            let storage = IndexedDb::empty().await;
            match name.as_str() {
                $(stringify!($case) => cases::$case(&storage).await,)*
                _ => panic!("there is no case named {name}"),
            }
        }
    };
}

with_all_cases!(export_cases);
