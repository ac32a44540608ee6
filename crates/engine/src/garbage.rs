//! Garbage that has yet to rise: an opponent's attacks, and a goal's own supply.

use std::collections::VecDeque;

use crate::random::{Purpose, Stream};
use crate::time::{MS, Micros};

/// From an attack's arrival until it may rise.
const RISE_DELAY: Micros = 500 * MS;
/// This many attacks would fill any well many times over, so more change nothing.
const MAX_PENDING_ATTACKS: usize = 256;
const MAX_ROWS_PER_LOCK: usize = 8;
/// The supply fills the field up to this many rows of garbage.
const MAX_SUPPLIED_ROWS: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Attack {
    rows: u32,
    gap: i8,
    ready_at: Micros,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Garbage {
    gaps: Stream,
    width: u32,
    attacks: VecDeque<Attack>,
    /// Rows of the goal that are not on the field yet.
    supply: u32,
    last_supplied_gap: Option<u32>,
}

impl Garbage {
    pub(crate) fn new(seed: u64, width: i8, supply: u32) -> Self {
        Self {
            gaps: Stream::new(seed, Purpose::Gaps),
            width: width as u32,
            attacks: VecDeque::new(),
            supply,
            last_supplied_gap: None,
        }
    }

    pub(crate) fn pending(&self) -> u32 {
        self.attacks.iter().map(|attack| attack.rows).sum()
    }

    pub(crate) fn pending_ready(&self, now: Micros) -> u32 {
        self.attacks.iter().filter(|attack| attack.ready_at <= now).map(|attack| attack.rows).sum()
    }

    pub(crate) fn supply(&self) -> u32 {
        self.supply
    }

    /// Queues an attack. Returns false if it is empty or the queue is full.
    pub(crate) fn receive(&mut self, rows: u8, now: Micros) -> bool {
        if rows == 0 || self.attacks.len() >= MAX_PENDING_ATTACKS {
            return false;
        }
        let gap = self.gaps.below(self.width) as i8;
        self.attacks.push_back(Attack { rows: rows.into(), gap, ready_at: now + RISE_DELAY });
        true
    }

    /// Cancels pending rows, oldest first, and returns what is left of `attack`.
    pub(crate) fn cancel(&mut self, attack: u32) -> u32 {
        let mut left = attack;
        while left > 0 && self.take_row(Micros::MAX).is_some() {
            left -= 1;
        }
        left
    }

    /// Takes the attack rows that rise now, and returns their gaps.
    pub(crate) fn take_ready(&mut self, now: Micros) -> Vec<i8> {
        std::iter::from_fn(|| self.take_row(now)).take(MAX_ROWS_PER_LOCK).collect()
    }

    fn take_row(&mut self, now: Micros) -> Option<i8> {
        let attack = self.attacks.front_mut().filter(|attack| attack.ready_at <= now)?;
        let gap = attack.gap;
        attack.rows -= 1;
        if attack.rows == 0 {
            self.attacks.pop_front();
        }
        Some(gap)
    }

    /// The gaps of the rows that top the field's garbage up from the supply.
    pub(crate) fn top_up(&mut self, on_the_field: u32) -> Vec<i8> {
        let rows = MAX_SUPPLIED_ROWS.saturating_sub(on_the_field).min(self.supply);
        self.supply -= rows;
        (0..rows).map(|_| self.fresh_gap()).collect()
    }

    /// A gap in another column than the last one.
    fn fresh_gap(&mut self) -> i8 {
        let gap = match self.last_supplied_gap {
            Some(last) => (last + 1 + self.gaps.below(self.width - 1)) % self.width,
            None => self.gaps.below(self.width),
        };
        self.last_supplied_gap = Some(gap);
        gap as i8
    }
}
