//! Files going to the player's disk, and coming from it.

use fourfall_app::Reply;
use fourfall_app::library::{self, Backup, StorageError};
use gloo_events::EventListener;
use gloo_file::{Blob, ObjectUrl};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{HtmlAnchorElement, HtmlInputElement};

use super::page::window;
use crate::replies::Replies;

/// Safari reads a download's address only after the player has allowed the download.
const DOWNLOAD_LIFE_MS: u32 = 120_000;
/// A file is read in parts, since the browser makes a copy of its own of whatever is read.
const PART_BYTES: u64 = 4 << 20;

fn create_element<T: JsCast>(tag: &str) -> T {
    let element = window().document().and_then(|page| page.create_element(tag).ok());
    element.expect("a page can make its own elements").unchecked_into()
}

pub(super) fn download(name: &str, bytes: &[u8]) {
    let address = ObjectUrl::from(Blob::new_with_options(bytes, Some("application/octet-stream")));
    let link: HtmlAnchorElement = create_element("a");
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_LIFE_MS, move || drop(address)).forget();
}

/// One after another, so that only one is in memory at a time.
pub(super) fn open(files: web_sys::FileList, replies: Replies) {
    let files = gloo_file::FileList::from(files).to_vec();
    wasm_bindgen_futures::spawn_local(async move {
        for file in files {
            let name = file.name();
            replies.send(Reply::Game(if library::is_sheet_file(&name) {
                library::open_sheet(&name, read_sheet(&file).await)
            } else {
                library::open_file(&name, read(&name, &file).await)
            }));
        }
    });
}

/// The browser reads UTF-8, or whichever encoding a byte order mark names.
async fn read_sheet(file: &Blob) -> Result<String, StorageError> {
    library::check_sheet_length(file.size())?;
    let text = gloo_file::futures::read_as_text(file).await;
    text.map_err(|error| StorageError::System(error.to_string()))
}

async fn read(name: &str, file: &Blob) -> Result<Vec<u8>, StorageError> {
    let start = read_first(file, Backup::SIGNATURE_LENGTH).await?;
    read_first(file, library::read_limit(name, &start, file.size())? + 1).await
}

async fn read_first(file: &Blob, count: usize) -> Result<Vec<u8>, StorageError> {
    let length = file.size().min(count as u64);
    let mut bytes = Vec::with_capacity(length as usize);
    for start in (0..length).step_by(PART_BYTES as usize) {
        let part = file.slice(start, length.min(start + PART_BYTES));
        let part = gloo_file::futures::read_as_bytes(&part).await;
        bytes.extend(part.map_err(|error| StorageError::System(error.to_string()))?);
    }
    Ok(bytes)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Choice {
    One,
    Several,
}

/// The browser's dialog for choosing a file.
pub(super) struct FileChooser {
    input: HtmlInputElement,
    _on_choice: EventListener,
}

impl FileChooser {
    /// It sets no `accept` filter, since a phone then greys out every file whose type it does not know.
    pub(super) fn new(replies: Replies) -> Self {
        let input: HtmlInputElement = create_element("input");
        input.set_type("file");
        let chosen = input.clone();
        let on_choice = EventListener::new(&input, "change", move |_| {
            if let Some(files) = chosen.files() {
                open(files, replies.clone());
            }
            // The same file can then be chosen again.
            chosen.set_value("");
        });
        Self { input, _on_choice: on_choice }
    }

    pub(super) fn show(&self, choice: Choice) {
        self.input.set_multiple(choice == Choice::Several);
        self.input.click();
    }
}
