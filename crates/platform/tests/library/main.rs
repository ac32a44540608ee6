//! Runs the library's cases on a real folder. `browser.rs` runs the same ones on IndexedDB.
#![cfg(not(target_family = "wasm"))]

#[macro_use]
mod cases;
mod faulty;
mod harness;

use std::fs;

use fourfall_app::library::FileKind;
use fourfall_platform::{FolderStore, Folders};
use harness::Storage;

struct Folder(tempfile::TempDir);

impl Storage for Folder {
    type Store = FolderStore;

    async fn open(&self) -> FolderStore {
        FolderStore::new(Folders::within(self.0.path().into()))
    }

    async fn put(&self, kind: FileKind, id: &str, bytes: &[u8]) {
        let path = self.0.path().join(match kind {
            FileKind::Replay => format!("replays/{id}.ffr"),
            FileKind::Journal => format!("unfinished/{id}.ffj"),
            FileKind::Import => format!("imports/{id}.ffi"),
            FileKind::Analysis => format!("analyses/{id}.ffa"),
            FileKind::Damaged => format!("damaged/{id}"),
        });
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    async fn wipe(&self) {
        // Windows may keep a folder until a deleted file in it is closed, so those are moved out.
        let bin = tempfile::tempdir().unwrap();
        for journal in fs::read_dir(self.0.path().join("unfinished")).into_iter().flatten() {
            let journal = journal.unwrap();
            fs::rename(journal.path(), bin.path().join(journal.file_name())).unwrap();
        }
        fs::remove_dir_all(self.0.path()).unwrap();
    }

    async fn put_text(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }
}

macro_rules! define_tests {
    ($($case:ident,)*) => {$(
        #[test]
        fn $case() {
            pollster::block_on(cases::$case(&Folder(tempfile::tempdir().unwrap())));
        }
    )*};
}

with_all_cases!(define_tests);
