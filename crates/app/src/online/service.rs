//! The player's account, and the calls that are on their way.

use fourfall_engine::Mode;
use fourfall_protocol::{
    Account, Accounts, Call, Identity, Name, Order, RoomCode, ServerUrl, Token, Want,
};

use super::accounts::AccountChange;
use super::outbox::Outbox;
use super::requests::OnlineRequest;
use crate::command::CommandType;
use crate::records::GameId;

/// A launch that is later than this does not go back to the room.
const RETURN_WITHIN_MS: u64 = 60 * 60_000;

/// What the player set out to do online. It may have to wait for a server and a name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Intent {
    Room(Want),
    /// The same, after the server has said that the player's name is someone else's.
    RoomWithNewName(Want),
    OpenRooms,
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
    ListRooms,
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
    /// The room that is open.
    pub(crate) room: Option<RoomCode>,
    /// A room that the player was on their way into when they were asked for a name.
    pub(crate) invitation: Option<RoomCode>,
    /// The mode of today's game, once that is known.
    pub(crate) daily_mode: Option<Mode>,
    pub(super) outbox: Outbox,
    /// The calls whose answers are still wanted, by their numbers.
    calls: Vec<(u32, Purpose)>,
    last_call: u32,
    requests: Vec<OnlineRequest>,
}

impl Online {
    pub(crate) fn new(accounts: Accounts, page_server: Option<ServerUrl>) -> Self {
        Self { accounts, page_server, ..Self::default() }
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

    pub(crate) fn identity(&self) -> Option<Identity> {
        let Account { name, token, other_tokens, .. } = self.account()?.clone();
        Some(Identity { name: name?, token, other_tokens })
    }

    /// The way back to a room that the player never left, as after a crash.
    pub(crate) fn way_back(&self, unix_ms: u64) -> Option<Intent> {
        let seat = self.account()?.seat.as_ref()?;
        let is_recent = unix_ms < seat.unix_ms + RETURN_WITHIN_MS && self.name().is_some();
        is_recent.then(|| Intent::Room(Want::Return(seat.room.clone())))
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
