//! The rooms that are open, each behind its own lock, and the clock that ticks them.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use fourfall_protocol::api::ListedRoom;
use fourfall_protocol::wire::RoomSettings;
use fourfall_protocol::{Ms, Refusal, RoomCode, Want};
use fourfall_room::{Guest, MissedRounds, Note, Room};
use tokio::time::{Instant, MissedTickBehavior};

use super::log;
use crate::address_limit::{AddressLimit, AddressPermit, ClientAddress};
use crate::cli::ServeOptions;
use crate::limits::MAX_LISTED_ROOMS;
use crate::metrics::{Limit, METRICS, limit_reached};
use crate::store::Store;
use crate::system::{lock, random, unix_ms};

const TICK: Duration = Duration::from_millis(50);

pub(super) type SharedRoom = Arc<Mutex<Room>>;

struct OpenRoom {
    room: SharedRoom,
    /// Of the address that made it.
    _permit: AddressPermit,
}

pub(crate) struct Registry {
    pub(super) store: Arc<Store>,
    pub(super) missed: Mutex<MissedRounds>,
    /// Only behind a proxy. Otherwise every connection is counted as it is accepted.
    pub(super) sockets_per_address: Option<AddressLimit>,
    open: Mutex<HashMap<RoomCode, OpenRoom>>,
    max_rooms: u32,
    rooms_per_address: AddressLimit,
    code_start: Option<char>,
    is_winding_down: AtomicBool,
    epoch: Instant,
}

impl Registry {
    pub(crate) fn start(options: &ServeOptions, store: Arc<Store>) -> Arc<Self> {
        let sockets =
            AddressLimit::new(Limit::ConnectionsPerAddress, options.connections_per_address);
        let rooms = Arc::new(Self {
            store,
            missed: Mutex::default(),
            sockets_per_address: options.behind_proxy.then_some(sockets),
            open: Mutex::default(),
            max_rooms: options.max_rooms,
            rooms_per_address: AddressLimit::new(Limit::RoomsPerAddress, options.rooms_per_address),
            code_start: options.code_start,
            is_winding_down: AtomicBool::new(false),
            epoch: Instant::now(),
        });
        tokio::spawn(rooms.clone().keep_ticking());
        rooms
    }

    pub(super) fn now(&self) -> Ms {
        self.epoch.elapsed().as_millis() as Ms
    }

    /// Puts a client in the room that it asked for.
    pub(super) fn admit(
        &self,
        guest: Guest,
        want: &Want,
        address: ClientAddress,
    ) -> Result<SharedRoom, Refusal> {
        // No tick can come between a room's making and its first player, and close it as deserted.
        let mut open = lock(&self.open);
        let room = match want {
            Want::Create(_) if guest.is_name_taken => return Err(Refusal::NameTaken),
            Want::Create(settings) => self.create(&mut open, settings.clone(), address)?,
            Want::Join(code) | Want::Watch(code) | Want::Return(code) => {
                open.get(code).ok_or_else(|| Refusal::NoRoom(code.clone()))?.room.clone()
            }
        };
        lock(&room).enter(guest, want, self.now())?;
        Ok(room)
    }

    fn create(
        &self,
        open: &mut HashMap<RoomCode, OpenRoom>,
        settings: RoomSettings,
        address: ClientAddress,
    ) -> Result<SharedRoom, Refusal> {
        if self.is_winding_down() {
            return Err(Refusal::ShuttingDown);
        }
        let permit = self.rooms_per_address.try_acquire(address);
        let permit = permit.ok_or(Refusal::TooManyRoomsForAddress(self.rooms_per_address.most))?;
        if open.len() >= self.max_rooms as usize {
            limit_reached(Limit::Rooms);
            return Err(Refusal::TooManyRooms(self.max_rooms));
        }
        let mut code = self.random_code();
        while open.contains_key(&code) {
            code = self.random_code();
        }
        let RoomSettings { first_to, seats, .. } = settings;
        let room = Room::new(code.clone(), settings, random, unix_ms(), self.now())?;
        let setup = room.rules().setup();
        let mode = if setup.sheet().is_some() { "custom" } else { setup.mode.name() };
        tracing::info!(room = %code, mode, first_to, seats, "room opened");
        let room = Arc::new(Mutex::new(room));
        open.insert(code, OpenRoom { room: room.clone(), _permit: permit });
        Ok(room)
    }

    fn random_code(&self) -> RoomCode {
        let code = RoomCode::from_random(random());
        self.code_start.and_then(|first| code.clone().starting_with(first)).unwrap_or(code)
    }

    /// Those with a free seat come first, and of them the fullest.
    pub(super) fn listed(&self) -> Vec<ListedRoom> {
        let open = lock(&self.open);
        let mut listed: Vec<_> = open.values().filter_map(|it| lock(&it.room).listing()).collect();
        listed.sort_by_cached_key(|room| {
            (room.players >= room.seats, u8::MAX - room.players, room.code.to_string())
        });
        listed.truncate(MAX_LISTED_ROOMS);
        listed
    }

    pub(crate) fn count_for_metrics(&self) {
        let open = lock(&self.open);
        let people: Vec<_> = open.values().map(|it| lock(&it.room).people()).collect();
        METRICS.rooms.set(open.len() as i64);
        METRICS.players.set(people.iter().map(|&(players, _)| players as i64).sum());
        METRICS.spectators.set(people.iter().map(|&(_, spectators)| spectators as i64).sum());
    }

    pub(crate) fn is_winding_down(&self) -> bool {
        self.is_winding_down.load(Ordering::Relaxed)
    }

    /// From now on no room is made, and each closes as its round ends. It returns when all have.
    pub(crate) async fn wind_down(&self) {
        self.is_winding_down.store(true, Ordering::Relaxed);
        while !lock(&self.open).is_empty() {
            tokio::time::sleep(TICK).await;
        }
    }

    pub(crate) fn close_all(&self) {
        for (_, OpenRoom { room, .. }) in lock(&self.open).drain() {
            self.close(&mut lock(&room), &Refusal::ShuttingDown);
        }
    }

    fn close(&self, room: &mut Room, reason: &Refusal) {
        room.close(reason, self.now());
        self.take_notes(room);
        tracing::info!(room = %room.code(), "room closed");
    }

    fn take_notes(&self, room: &mut Room) {
        for note in room.take_notes() {
            log::write(room.code(), &note);
            if let Note::Missed { key, round } = note {
                lock(&self.missed).add(room.code().clone(), key, round);
            }
        }
    }

    /// Returns whether the room stays open.
    fn tick(&self, room: &mut Room, now: Ms) -> bool {
        room.tick(now);
        self.take_notes(room);
        let is_done = self.is_winding_down() && !room.is_in_round();
        let reason = if is_done { Some(Refusal::ShuttingDown) } else { room.reason_to_close(now) };
        if let Some(reason) = &reason {
            self.close(room, reason);
        }
        reason.is_none()
    }

    async fn keep_ticking(self: Arc<Self>) {
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            METRICS.lateness.observe(ticks.tick().await.elapsed().as_secs_f64());
            let now = self.now();
            lock(&self.open).retain(|_, open| {
                // A fault in one room closes that room, and must not stop the clock of all others.
                let tick = std::panic::AssertUnwindSafe(|| self.tick(&mut lock(&open.room), now));
                std::panic::catch_unwind(tick).unwrap_or(false)
            });
        }
    }
}
