//! The file that says who the player is on each server.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};

use fourfall_app::{AccountChange, OnlineReply, Reply};
use fourfall_protocol::Accounts;

use super::worker::Worker;
use super::{disk, folders};
use crate::network;
use crate::replies::Replies;

pub(super) fn bytes() -> Option<Vec<u8>> {
    fs::read(folders::data().join(Accounts::FILE)).ok()
}

pub(super) fn read() -> io::Result<Accounts> {
    match fs::read_to_string(folders::data().join(Accounts::FILE)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Accounts::default()),
        text => Accounts::from_text(&text?).map_err(io::Error::other),
    }
}

/// Changes the file as it is now, all or nothing, so that the game and `fourfall submit` lose
/// nothing of each other's. A file that cannot be read is left alone.
pub fn update_accounts<T>(change: impl FnOnce(&mut Accounts) -> T) -> io::Result<T> {
    let folder = folders::data();
    fs::create_dir_all(&folder)?;
    let turn = File::create(folder.join(".online.lock"))?;
    turn.lock()?;

    let old = read()?;
    let mut new = old.clone();
    let result = change(&mut new);
    if new != old {
        // A temporary file is its owner's alone, which suits tokens.
        let mut draft = tempfile::NamedTempFile::new_in(&folder)?;
        draft.write_all(new.to_text().as_bytes())?;
        disk::commit(draft, &folder.join(Accounts::FILE))?;
    }
    Ok(result)
}

pub(super) fn change(change: &AccountChange) -> io::Result<Accounts> {
    update_accounts(|accounts| {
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
