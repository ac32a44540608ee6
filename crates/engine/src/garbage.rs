//! Rubble that has yet to rise: an opponent's attacks, and a goal's own supply.

use std::collections::VecDeque;

use crate::random::{Purpose, Stream};
use crate::{MS, Micros};

const WAIT: Micros = 500 * MS;
/// This many attacks would fill any well many times over, so more change nothing.
const MOST_WAITING: usize = 256;
const MOST_AT_ONCE: usize = 8;
const MOST_ON_THE_FIELD: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Attack {
    rows: u32,
    gap: i8,
    ripe_at: Micros,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Garbage {
    gaps: Stream,
    width: u32,
    attacks: VecDeque<Attack>,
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

    pub(crate) fn pending_ripe(&self, now: Micros) -> u32 {
        self.attacks.iter().filter(|attack| attack.ripe_at <= now).map(|attack| attack.rows).sum()
    }

    pub(crate) fn supply(&self) -> u32 {
        self.supply
    }

    /// Says whether the attack now waits.
    pub(crate) fn receive(&mut self, rows: u8, now: Micros) -> bool {
        let waits = rows > 0 && self.attacks.len() < MOST_WAITING;
        if waits {
            let gap = self.gaps.below(self.width) as i8;
            self.attacks.push_back(Attack { rows: rows.into(), gap, ripe_at: now + WAIT });
        }
        waits
    }

    /// Cancels pending rows, oldest first, and returns what is left of `attack`.
    pub(crate) fn cancel(&mut self, attack: u32) -> u32 {
        attack - (0..attack).map_while(|_| self.take_row(Micros::MAX)).count() as u32
    }

    /// The gaps of the attack rows that rise now.
    pub(crate) fn ripe(&mut self, now: Micros) -> Vec<i8> {
        std::iter::from_fn(|| self.take_row(now)).take(MOST_AT_ONCE).collect()
    }

    fn take_row(&mut self, now: Micros) -> Option<i8> {
        let attack = self.attacks.front_mut().filter(|attack| attack.ripe_at <= now)?;
        let gap = attack.gap;
        attack.rows -= 1;
        if attack.rows == 0 {
            self.attacks.pop_front();
        }
        Some(gap)
    }

    /// The gaps of the rows that top the field's rubble up from the supply.
    pub(crate) fn top_up(&mut self, on_the_field: u32) -> Vec<i8> {
        let rows = MOST_ON_THE_FIELD.saturating_sub(on_the_field).min(self.supply);
        self.supply -= rows;
        (0..rows).map(|_| self.fresh_gap()).collect()
    }

    fn fresh_gap(&mut self) -> i8 {
        let gap = match self.last_supplied_gap {
            Some(last) => (last + 1 + self.gaps.below(self.width - 1)) % self.width,
            None => self.gaps.below(self.width),
        };
        self.last_supplied_gap = Some(gap);
        gap as i8
    }
}
