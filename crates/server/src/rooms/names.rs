//! Keeping people from sitting under a name that someone else has claimed.

use std::sync::Arc;

use fourfall_engine::Player;
use fourfall_protocol::api::NameStatus;
use fourfall_protocol::wire::{Dialect, Hello};
use fourfall_protocol::{Name, Refusal};

use crate::store::Store;

const GUEST_MARK: &str = " (guest)";

fn marked_as_guest(name: &Name) -> Name {
    let kept = Player::LONGEST_NAME - GUEST_MARK.len();
    let start: String = name.as_str().chars().take(kept).collect();
    format!("{start}{GUEST_MARK}").parse().expect("it is short enough, and has letters")
}

/// The name to go by, and whether it is someone else's. A game of version 1 sends no token, so
/// even the owner of a name could not show that. Its player is marked as a guest instead.
pub(super) async fn check(
    store: &Arc<Store>,
    hello: &Hello,
    dialect: Dialect,
) -> Result<(Name, bool), Refusal> {
    let (store, Hello { mut name, tokens, .. }) = (store.clone(), hello.clone());
    let checking = tokio::task::spawn_blocking(move || {
        let is_taken = |name: &Name| Ok(store.name_status(name, &tokens)? == NameStatus::Taken);
        if dialect == Dialect::Version1 && is_taken(&name)? {
            name = marked_as_guest(&name);
        }
        is_taken(&name).map(|is_taken| (name, is_taken))
    });
    let checked: rusqlite::Result<_> = checking.await.expect("the check does not panic");
    checked.map_err(|cause| {
        tracing::error!(%cause, "cannot check a name");
        Refusal::Other("the server failed, and its log says why; try again later".into())
    })
}
