//! The server: its calls, and the socket of a room.

#[cfg(target_family = "wasm")]
use std::rc::Rc as Shared;
#[cfg(not(target_family = "wasm"))]
use std::sync::Arc as Shared;

use fourfall_app::{AccountChange, OnlineReply, OnlineRequest, Reply};
use fourfall_net::RoomSocket;

use crate::replies::Replies;

pub(crate) struct Network {
    socket: RoomSocket,
    replies: Replies,
}

impl Network {
    pub(crate) fn new(replies: Replies) -> Self {
        let waker = replies.clone();
        Self { socket: RoomSocket::new(Shared::new(move || waker.wake())), replies }
    }

    /// Returns a change of accounts unserved, since that is a job for storage.
    pub(crate) fn serve(&mut self, request: OnlineRequest) -> Option<AccountChange> {
        match request {
            OnlineRequest::Accounts(change) => return Some(change),
            OnlineRequest::Socket(order) => self.socket.execute(order),
            OnlineRequest::Call(number, server, call) => {
                let replies = self.replies.clone();
                fourfall_net::fetch(call.request(&server), move |response| {
                    replies.send(Reply::Online(OnlineReply::Answer(number, call.answer(response))));
                });
            }
        }
        None
    }

    pub(crate) fn next_reply(&mut self) -> Option<Reply> {
        self.socket.next_event().map(|event| Reply::Online(OnlineReply::Socket(event)))
    }
}
