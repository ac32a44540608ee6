//! The file that says who the player is on each server.

use std::{fs, io};

use fourfall_app::{AccountChange, OnlineReply, Reply};
use fourfall_protocol::Accounts;

use super::folders;
use super::worker::Worker;
use crate::network;
use crate::replies::Replies;

pub(super) fn bytes() -> Option<Vec<u8>> {
    fs::read(folders::data().join(Accounts::FILE)).ok()
}

/// A file that cannot be read is reported when a change of it is tried.
pub(super) fn read() -> Accounts {
    let text = String::from_utf8(bytes().unwrap_or_default()).unwrap_or_default();
    Accounts::from_text(&text).unwrap_or_default()
}

pub(super) fn change(change: &AccountChange) -> io::Result<Accounts> {
    fourfall_net::update_accounts(&folders::data(), |accounts| {
        network::apply(change, accounts);
        accounts.clone()
    })
}

pub(super) fn serve(replies: Replies) -> Worker<AccountChange> {
    Worker::start(move |wanted| {
        let outcome = change(&wanted).map_err(|error| error.to_string());
        replies.send(Reply::Online(OnlineReply::Accounts(outcome)));
    })
}
