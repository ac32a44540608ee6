//! Whether the browser will keep the game's storage, or may erase it.

use fourfall_app::Reply;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::page::window;
use crate::replies::Replies;

/// Asks the browser to keep the storage, and tells the app if it makes no such promise.
pub(super) fn ask(replies: Replies) {
    spawn_local(async move {
        if !is_promised().await && !is_installed() {
            replies.send(Reply::StorageIsUnsafe);
        }
    });
}

async fn is_promised() -> bool {
    // Over plain HTTP there is no storage manager to ask.
    let storage = window().navigator().storage();
    if storage.is_undefined() {
        return false;
    }
    let Ok(answer) = storage.persist() else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}

fn is_installed() -> bool {
    let query = window().match_media("(display-mode: standalone)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
