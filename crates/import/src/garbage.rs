//! The garbage that waits for a player, and their own attacks that may still cross it in flight.

use std::collections::VecDeque;

use crate::random::Random;
use crate::shapes::WIDTH;

/// No real queue comes near this. It bounds the work for each event of a made-up file.
const MOST_PACKETS: usize = 256;

#[derive(Clone, Debug)]
struct Packet {
    id: u32,
    rows: u32,
    /// It has none until it is confirmed.
    ready_frame: Option<u32>,
}

#[derive(Clone, Debug)]
struct Outgoing {
    id: u32,
    rows: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Garbage {
    queue: VecDeque<Packet>,
    outgoing: VecDeque<Outgoing>,
    last_id: u32,
    random: Random,
    hole: Option<i8>,
    pub(crate) sent: u32,
    pub(crate) received: u32,
}

impl Packet {
    fn is_ready(&self, frame: u32) -> bool {
        self.ready_frame.is_some_and(|ready| ready <= frame)
    }
}

impl Garbage {
    pub(crate) fn new(seed: i64) -> Self {
        Self {
            queue: VecDeque::new(),
            outgoing: VecDeque::new(),
            last_id: 0,
            random: Random::new(seed),
            hole: None,
            sent: 0,
            received: 0,
        }
    }

    pub(crate) fn pending(&self) -> u32 {
        self.queue.iter().map(|packet| packet.rows).sum()
    }

    pub(crate) fn ripe(&self, frame: u32) -> u32 {
        self.queue.iter().take_while(|it| it.is_ready(frame)).map(|packet| packet.rows).sum()
    }

    /// Cancels queued rows with one part of an attack, sends the rest, and returns how many that is.
    pub(crate) fn send(&mut self, rows: u32, is_opener: bool) -> u32 {
        let pending = self.pending();
        let bonus = if is_opener && pending >= self.sent { rows } else { 0 };
        for _ in 0..pending.min(rows + bonus) {
            self.take_row();
        }
        let rest = rows.saturating_sub(pending);
        if rest > 0 {
            self.sent = self.sent.saturating_add(rest);
            self.last_id += 1;
            self.outgoing.push_back(Outgoing { id: self.last_id, rows: rest });
        }
        rest
    }

    /// Our attacks after `seen` crossed this one in flight, and the two reduce each other.
    pub(crate) fn arrive(&mut self, id: u32, mut rows: u32, seen: u32) {
        while let Some(ours) = self.outgoing.front_mut() {
            if ours.id > seen {
                let crossed = ours.rows.min(rows);
                ours.rows -= crossed;
                rows -= crossed;
                if ours.rows > 0 {
                    break;
                }
            }
            self.outgoing.pop_front();
        }
        if rows > 0 && self.queue.len() < MOST_PACKETS {
            self.queue.push_back(Packet { id, rows, ready_frame: None });
        }
    }

    /// Returns the rows that are left of the attack.
    pub(crate) fn confirm(&mut self, id: u32, ready_frame: u32) -> u32 {
        let Some(packet) = self.queue.iter_mut().find(|packet| packet.id == id) else { return 0 };
        packet.ready_frame = Some(ready_frame);
        self.received = self.received.saturating_add(packet.rows);
        packet.rows
    }

    /// Takes up to `most` rows that are ready, and returns the hole of each.
    pub(crate) fn enter(&mut self, frame: u32, most: u32) -> Vec<i8> {
        let mut holes = Vec::new();
        for _ in 0..self.ripe(frame).min(most) {
            // Every row takes a draw, which only the very first one uses.
            let drawn = self.draw_hole();
            holes.push(*self.hole.get_or_insert(drawn));
            self.take_row();
        }
        holes
    }

    fn take_row(&mut self) {
        let Some(packet) = self.queue.front_mut() else { return };
        packet.rows -= 1;
        if packet.rows == 0 {
            self.queue.pop_front();
            self.random.skip();
            self.hole = Some(self.draw_hole());
        }
    }

    fn draw_hole(&mut self) -> i8 {
        self.random.below(WIDTH as usize) as i8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attack_cancels_what_waits_and_twice_that_in_the_opener() {
        for (is_opener, left) in [(false, 3), (true, 1)] {
            let mut garbage = Garbage::new(1);
            garbage.arrive(1, 5, 0);
            assert_eq!((garbage.send(2, is_opener), garbage.pending()), (0, left));
            assert_eq!((garbage.send(4, is_opener), garbage.sent), (4 - left, 4 - left));
        }
    }

    #[test]
    fn only_attacks_that_the_sender_had_not_seen_cross_in_flight() {
        let mut garbage = Garbage::new(1);
        garbage.send(4, false);
        garbage.send(2, false);
        garbage.arrive(1, 5, 1);
        assert_eq!((garbage.confirm(1, 0), garbage.received, garbage.sent), (3, 3, 6));
    }
}
