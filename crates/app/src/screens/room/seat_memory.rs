//! Noting which room the player is in: for the page's address, and for a launch after a crash.

use fourfall_protocol::{Client, HeldSeat, Phase, Refusal, RoomFailure, ServerUrl};

use crate::online::AccountChange;
use crate::services::Services;

/// The stored note is renewed this often, since an old one is not followed.
const RENEW_MS: u64 = 5 * 60_000;

pub(super) struct SeatMemory {
    server: ServerUrl,
    /// When the seat was last stored.
    stored_unix_ms: Option<u64>,
}

impl SeatMemory {
    pub(super) fn new(server: ServerUrl) -> Self {
        Self { server, stored_unix_ms: None }
    }

    pub(super) fn follow(&mut self, client: &Client, services: &mut Services) {
        services.online.room = client.code().cloned();
        let unix_ms = services.unix_ms();
        if let (Some(room), Some(_)) = (client.code(), client.seat())
            && self.stored_unix_ms.is_none_or(|stored| unix_ms >= stored + RENEW_MS)
        {
            self.stored_unix_ms = Some(unix_ms);
            let seat = HeldSeat { room: room.clone(), unix_ms };
            services.online.change_accounts(AccountChange::Seat(self.server.clone(), Some(seat)));
        }
    }

    /// Call it before the client leaves. A seat that another window has stays noted for that one.
    pub(super) fn forget(&self, client: &Client, services: &mut Services) {
        services.online.room = None;
        let held = services.online.account().and_then(|account| account.seat.as_ref());
        let is_noted = self.stored_unix_ms.is_some() || held.map(|it| &it.room) == client.code();
        if is_noted && client.phase() != Phase::Failed(RoomFailure::Refused(Refusal::SeatInUse)) {
            services.online.change_accounts(AccountChange::Seat(self.server.clone(), None));
        }
    }
}
