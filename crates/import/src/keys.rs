//! What each key does to a well.

use crate::auto_shift::Direction;
use crate::contents::Key;
use crate::well::Well;

fn direction(key: Key) -> Option<Direction> {
    match key {
        Key::MoveLeft => Some(Direction::Left),
        Key::MoveRight => Some(Direction::Right),
        _ => None,
    }
}

impl Well {
    pub(crate) fn press(&mut self, key: Key, is_hoisted: bool) {
        self.is_down[key as usize] = true;
        if let Some(direction) = direction(key) {
            self.auto_shift.press(direction, is_hoisted, &self.options.handling);
            self.shift();
        }
        match key {
            Key::HardDrop => self.hard_drop(),
            Key::Clockwise => self.turn(1),
            Key::HalfTurn if self.options.has_half_turn => self.turn(2),
            Key::CounterClockwise => self.turn(3),
            Key::Hold => self.hold(),
            _ => {}
        }
    }

    pub(crate) fn release(&mut self, key: Key) {
        self.is_down[key as usize] = false;
        if let Some(direction) = direction(key) {
            self.auto_shift.release(direction, &self.options.handling);
        }
    }

    /// Lets held keys and gravity act for some of a frame.
    pub(crate) fn advance(&mut self, frames: f64) {
        for _ in 0..self.auto_shift.advance(frames, &self.options.handling) {
            self.shift();
        }
        self.fall(frames);
    }
}
