//! The player's account, and the calls that are on their way.

use std::hash::{DefaultHasher, Hash, Hasher};

use fourfall_engine::Mode;
use fourfall_protocol::{Account, Accounts, Call, Name, Order, ServerUrl, Token, Want};

use super::accounts::AccountChange;
use super::outbox::Outbox;
use super::requests::OnlineRequest;
use crate::command::CommandType;
use crate::records::GameId;

/// What the player set out to do online. It may have to wait for a server and a name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    Room(Want),
    Daily,
    Leaderboards,
    Post(GameId),
}

/// As a command, it asks for what is missing and then goes ahead.
impl CommandType for Intent {}

/// Why the server was called.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// To see whether the page came from a fourfall server at all.
    Probe,
    Leaderboard,
    /// To learn which mode today's game is.
    DailyMode,
    PlayDaily,
    WatchReplay,
    /// To see whether a name that was just typed is someone else's.
    NewName,
    OwnName(ServerUrl, Name),
    Post(Post),
}

/// A game that is on its way, and who it was sent as.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Post {
    pub(super) server: ServerUrl,
    pub(super) id: GameId,
    pub(super) name: Name,
    pub(super) token: Token,
}

#[derive(Default)]
pub(crate) struct Online {
    pub(crate) accounts: Accounts,
    /// In a browser, the server that the page came from. No other can be chosen there.
    pub(crate) page_server: Option<ServerUrl>,
    /// Whether the page came from a plain web host, so that nothing online can work.
    pub(crate) has_no_server: bool,
    /// What to go on with once a change to the accounts has been stored.
    pub(crate) pending: Option<Intent>,
    /// The mode of today's game, once that is known.
    pub(crate) daily_mode: Option<Mode>,
    pub(super) outbox: Outbox,
    /// The calls whose answers are still wanted, by their numbers.
    calls: Vec<(u32, Purpose)>,
    last_call: u32,
    secret: u64,
    requests: Vec<OnlineRequest>,
}

impl Online {
    pub(crate) fn new(accounts: Accounts, page_server: Option<ServerUrl>, secret: u64) -> Self {
        Self { accounts, page_server, secret, ..Self::default() }
    }

    pub(crate) fn server(&self) -> Option<&ServerUrl> {
        self.page_server.as_ref().or(self.accounts.server.as_ref())
    }

    pub(crate) fn account(&self) -> Option<&Account> {
        self.accounts.servers.get(self.server()?)
    }

    pub(crate) fn name(&self) -> Option<&Name> {
        self.account()?.name.as_ref()
    }

    /// A key that proves a seat in a room to be this player's. Seeds can be read from replays, so
    /// the key also depends on a secret.
    pub(crate) fn seat_key(&self, seed: u64) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.secret, seed).hash(&mut hasher);
        hasher.finish()
    }

    /// Takes the accounts as they are now stored. A new name or token may let waiting games through.
    pub(crate) fn set_accounts(&mut self, accounts: Accounts) {
        let identity = |online: &Self| online.account().map(|it| (it.name.clone(), it.tokens()));
        let before = identity(self);
        self.accounts = accounts;
        if identity(self) != before {
            self.outbox.start_over();
        }
    }

    pub(crate) fn change_accounts(&mut self, change: AccountChange) {
        self.requests.push(OnlineRequest::Accounts(change));
    }

    /// The answer to an earlier call with the same purpose is no longer wanted.
    pub(crate) fn call(&mut self, call: Call, purpose: Purpose) {
        let Some(server) = self.server().cloned() else { return };
        self.last_call += 1;
        self.calls.retain(|(_, other)| *other != purpose);
        self.calls.push((self.last_call, purpose));
        self.requests.push(OnlineRequest::Call(self.last_call, server, call));
    }

    /// Why the call with this number was made, if its answer is still wanted.
    pub(crate) fn take_purpose(&mut self, number: u32) -> Option<Purpose> {
        let index = self.calls.iter().position(|(other, _)| *other == number)?;
        Some(self.calls.remove(index).1)
    }

    pub(crate) fn send_to_room(&mut self, orders: Vec<Order>) {
        self.requests.extend(orders.into_iter().map(OnlineRequest::Socket));
    }

    pub(crate) fn take_requests(&mut self) -> Vec<OnlineRequest> {
        std::mem::take(&mut self.requests)
    }
}
