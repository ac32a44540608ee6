//! What the player, the socket and the clock do to a client.

use fourfall_engine::{Action, Event, Game, Handling, Input};

use super::connection::Connection;
use super::state::{Client, EndedRound, Missed, Order};
use crate::wire::{Dialect, HostOrder, StepKind, ToServer, Want};
use crate::{ConnectionError, Ms, RoomFailure};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SocketEvent {
    Opened,
    Bytes(Vec<u8>),
    /// It closed, or never opened, for this reason.
    Closed(ConnectionError),
}

impl Client {
    /// Asks to play with this handling, or takes that back. In a match it is for the next round.
    pub fn set_ready(&mut self, ready: bool, handling: Handling) {
        self.wants_match = ready;
        self.hello.handling = handling.into();
        self.send(&ToServer::Ready { ready, handling: handling.into() });
    }

    /// For a spectator, while a seat is free.
    pub fn take_seat(&mut self) {
        match (self.dialect, self.hello.want.code()) {
            (Dialect::Version1, Some(code)) => {
                self.hello.want = Want::Join(code.clone());
                self.orders.push(Order::Close);
                self.connect();
            }
            _ => self.send(&ToServer::TakeSeat),
        }
    }

    pub fn order(&mut self, order: HostOrder) {
        self.send(&ToServer::Order(order));
    }

    /// Gives up the seat, and with it any match. The client then does nothing more.
    pub fn leave(&mut self) {
        self.send_steps();
        self.send(&ToServer::Leave);
        self.fail(RoomFailure::Left);
    }

    /// Connects again after a temporary failure, and asks for the same seat.
    pub fn try_again(&mut self, now: Ms) {
        if self.failure.as_ref().is_some_and(RoomFailure::is_temporary) {
            self.now = self.now.max(now);
            self.failure = None;
            self.failures = 0;
            self.room = None;
            self.wants_match = false;
            self.dialect = Dialect::Current;
            if let Want::Return(code) = &self.hello.want {
                self.hello.want = Want::Join(code.clone());
            }
            self.connect();
        }
    }

    /// Takes a key in any phase. [`Input::Stop`] resigns the round, and [`Input::Assisted`] marks
    /// only our own replay. Handling and garbage inputs are ignored.
    pub fn input(&mut self, now: Ms, input: Input) {
        self.catch_up(now);
        match input {
            Input::Press(shift @ (Action::Left | Action::Right)) | Input::Charge(shift) => {
                self.held_shifts.retain(|&held| held != shift);
                self.held_shifts.push(shift);
            }
            Input::Release(action) => self.held_shifts.retain(|&held| held != action),
            Input::ReleaseAll => self.held_shifts.clear(),
            _ => {}
        }
        let Some(local) = &mut self.local else { return };
        if let Some(step) = StepKind::from_key_input(input) {
            local.step_now(step, &mut self.events);
        } else if input == Input::Assisted {
            local.mark_assisted();
        } else if input == Input::Stop {
            let round = local.round.number;
            self.send_steps();
            self.send(&ToServer::Resign { round });
        }
    }

    /// Plays the bots that are this client's to play, up to the last tick. `next` is given a bot's
    /// side, its game and a time, and returns its next input that is due by then.
    pub fn play_bots(&mut self, next: impl FnMut(usize, &Game, Ms) -> Option<(Ms, Input)>) {
        if let Some(local) = &mut self.local {
            local.advance_bots(next, &mut self.events);
        }
    }

    pub fn socket(&mut self, now: Ms, event: SocketEvent) {
        self.catch_up(now);
        if self.failure.is_some() {
            return;
        }
        match (event, self.connection) {
            (SocketEvent::Opened, Connection::Opening { give_up_at }) => {
                self.connection = Connection::HelloSent { give_up_at };
                let hello = self.dialect.write_to_server(&ToServer::Hello(self.hello.clone()));
                self.orders.extend(hello.map(Order::Send));
            }
            (SocketEvent::Bytes(bytes), Connection::HelloSent { .. } | Connection::Up { .. }) => {
                if let Err(failure) = self.receive(&bytes) {
                    self.fail(failure);
                }
            }
            // Ignore late events from a socket that was given up.
            (_, Connection::Down { .. }) | (SocketEvent::Opened | SocketEvent::Bytes(_), _) => {}
            (SocketEvent::Closed(error), _) => self.connection_lost(error),
        }
    }

    pub fn tick(&mut self, now: Ms) {
        self.catch_up(now);
        if self.failure.is_some() {
            return;
        }
        if self.now >= self.connection.deadline(self.silence_timeout()) {
            if let Connection::Down { .. } = self.connection {
                self.connect();
            } else {
                self.connection_lost(ConnectionError::TimedOut);
            }
        }
        if self.next_send_at().is_some_and(|at| at <= self.now) {
            self.send_steps();
        }
    }

    /// The latest time for the next tick, if there is any need of one.
    pub fn wake_at(&self) -> Option<Ms> {
        if self.failure.is_some() {
            return None;
        }
        let deadline = self.connection.deadline(self.silence_timeout());
        Some(self.next_send_at().map_or(deadline, |at| at.min(deadline)))
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        std::mem::take(&mut self.orders)
    }

    /// What has happened in each side's game since the last call, for effects and sound.
    pub fn take_events(&mut self) -> Vec<(usize, Event)> {
        std::mem::take(&mut self.events)
    }

    /// The rounds that have ended since the last call.
    pub fn take_ended_rounds(&mut self) -> Vec<EndedRound> {
        std::mem::take(&mut self.ended)
    }

    /// Once, after a return that came too late for a round's end.
    pub fn take_missed(&mut self) -> Option<Missed> {
        self.missed.take()
    }
}
