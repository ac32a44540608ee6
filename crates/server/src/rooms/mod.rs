//! Online versus: the rooms that are open, each behind its own lock.

mod line;
mod referee;
mod room;
mod socket;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use fourfall_protocol::limits::MOST_FIRST_TO;
use fourfall_protocol::wire::Hello;
use fourfall_protocol::{Ms, RoomCode, Want};
use line::Line;
use room::Room;

use crate::locked;

const TICK: Duration = Duration::from_millis(100);

type SharedRoom = Arc<Mutex<Room>>;

struct Rooms {
    open: Mutex<HashMap<RoomCode, SharedRoom>>,
    most: usize,
    epoch: Instant,
}

pub(crate) fn routes(most: usize) -> Router {
    let rooms = Rooms { open: Mutex::default(), most, epoch: Instant::now() };
    Router::new().route("/rooms", get(socket::upgrade)).with_state(Arc::new(rooms))
}

impl Rooms {
    fn now(&self) -> Ms {
        self.epoch.elapsed().as_millis() as Ms
    }

    /// The room that a client is now in, or the reason why it is in none.
    fn admit(self: &Arc<Self>, hello: Hello, line: Line) -> Result<SharedRoom, String> {
        let (room, is_new) = match &hello.want {
            Want::Create { first_to } => (self.create(*first_to)?, true),
            Want::Join(code) | Want::Watch(code) => {
                let unknown = || format!("there is no room {code}; check the code, or make a room");
                (locked(&self.open).get(code).cloned().ok_or_else(unknown)?, false)
            }
        };
        let entered = locked(&room).enter(hello, line, self.now());
        if is_new {
            tokio::spawn(self.clone().keep(room.clone()));
        }
        entered.map(|()| room)
    }

    fn create(&self, first_to: u8) -> Result<SharedRoom, String> {
        if !(1..=MOST_FIRST_TO).contains(&first_to) {
            return Err(format!("a match is first to a number from 1 to {MOST_FIRST_TO}"));
        }
        let mut open = locked(&self.open);
        if open.len() >= self.most {
            return Err(format!(
                "the server is at its limit of {} rooms; try again later",
                self.most
            ));
        }
        let mut codes = std::iter::repeat_with(|| RoomCode::from_random(crate::random()));
        let code = codes.find(|code| !open.contains_key(code)).expect("the codes never end");
        tracing::info!(room = %code, first_to, "room opened");
        let room = Room::new(code.clone(), first_to, crate::random, self.now());
        Ok(open.entry(code).or_insert(Arc::new(Mutex::new(room))).clone())
    }

    /// Gives a room the time until it closes.
    async fn keep(self: Arc<Self>, room: SharedRoom) {
        while locked(&room).tick(self.now()) {
            tokio::time::sleep(TICK).await;
        }
        let code = locked(&room).code().clone();
        locked(&self.open).remove(&code);
        tracing::info!(room = %code, "room closed");
    }
}
