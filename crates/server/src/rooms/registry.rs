//! The rooms that are open, each behind its own lock.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fourfall_protocol::limits::MAX_FIRST_TO;
use fourfall_protocol::wire::Hello;
use fourfall_protocol::{Ms, RoomCode, RoomRules, RoomRulesError, Want};

use super::connection::ClientConnection;
use super::room::Room;
use crate::system::{lock, random};

const TICK: Duration = Duration::from_millis(100);

pub(super) type SharedRoom = Arc<Mutex<Room>>;

pub(super) struct Registry {
    open: Mutex<HashMap<RoomCode, SharedRoom>>,
    max_rooms: usize,
    epoch: Instant,
}

impl Registry {
    pub(super) fn new(max_rooms: usize) -> Self {
        Self { open: Mutex::default(), max_rooms, epoch: Instant::now() }
    }

    pub(super) fn now(&self) -> Ms {
        self.epoch.elapsed().as_millis() as Ms
    }

    /// The rules of the room that a client asks for. An error is the message to send it.
    pub(super) fn rules_of(&self, want: &Want) -> Result<RoomRules, String> {
        match want {
            Want::Create { .. } => Ok(RoomRules::default()),
            Want::CreateWithRules { sheet, .. } => {
                sheet.parse().map_err(|error: RoomRulesError| error.to_string())
            }
            Want::Join(code) | Want::Watch(code) => Ok(lock(&*self.find(code)?).rules().clone()),
        }
    }

    /// Puts a client in the room that it asked for. An error is the message to send it.
    pub(super) fn admit(
        self: &Arc<Self>,
        hello: Hello,
        rules: RoomRules,
        connection: ClientConnection,
    ) -> Result<SharedRoom, String> {
        let is_new = matches!(hello.want, Want::Create { .. } | Want::CreateWithRules { .. });
        let room = match &hello.want {
            Want::Create { first_to } | Want::CreateWithRules { first_to, .. } => {
                self.create(rules, *first_to)?
            }
            Want::Join(code) | Want::Watch(code) => self.find(code)?,
        };
        let entered = lock(&room).enter(hello, connection, self.now());
        // A tick closes an empty room, so the first one must come after its creator has entered.
        if is_new {
            tokio::spawn(self.clone().tick_until_closed(room.clone()));
        }
        entered?;
        Ok(room)
    }

    fn find(&self, code: &RoomCode) -> Result<SharedRoom, String> {
        let room = lock(&self.open).get(code).cloned();
        room.ok_or_else(|| format!("there is no room {code}; check the code, or make a room"))
    }

    fn create(&self, rules: RoomRules, first_to: u8) -> Result<SharedRoom, String> {
        if !(1..=MAX_FIRST_TO).contains(&first_to) {
            return Err(format!("a match is first to a number from 1 to {MAX_FIRST_TO}"));
        }
        let mut open = lock(&self.open);
        if open.len() >= self.max_rooms {
            let limit = self.max_rooms;
            return Err(format!("the server is at its limit of {limit} rooms; try again later"));
        }
        let mut code = RoomCode::from_random(random());
        while open.contains_key(&code) {
            code = RoomCode::from_random(random());
        }
        let mode =
            if rules.setup().sheet().is_some() { "custom" } else { rules.setup().mode.name() };
        tracing::info!(room = %code, mode, first_to, "room opened");
        let room =
            Arc::new(Mutex::new(Room::new(code.clone(), rules, first_to, random, self.now())));
        open.insert(code, room.clone());
        Ok(room)
    }

    async fn tick_until_closed(self: Arc<Self>, room: SharedRoom) {
        while lock(&room).tick(self.now()) {
            tokio::time::sleep(TICK).await;
        }
        let code = lock(&room).code().clone();
        lock(&self.open).remove(&code);
        tracing::info!(room = %code, "room closed");
    }
}
