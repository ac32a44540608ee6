//! The app's changes to who the player is on each server.

use fourfall_app::AccountChange;
use fourfall_app::library::{Library, StorageError, Store};
use fourfall_protocol::{Accounts, Token};

/// Stores a change, with a random token for a server that has none yet, and returns the result.
pub(crate) async fn change(
    library: &Library<impl Store>,
    change: &AccountChange,
) -> Result<Accounts, StorageError> {
    let fresh_token = || Token::from_random(fourfall_net::random());
    library.change_accounts(|accounts| change.apply(accounts, fresh_token())).await
}
