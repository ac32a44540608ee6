//! Garbage that has yet to rise: attacks, and the rows that the rules themselves supply.

use std::collections::VecDeque;

use crate::random::{Purpose, Stream};
use crate::time::{MS, Micros};

/// This many attacks would fill any well many times over, so more change nothing.
const MAX_PENDING_ATTACKS: usize = 256;
/// Rows on a timer never come faster than this.
pub(crate) const SHORTEST_INTERVAL: Micros = 250 * MS;

/// A count or a time of 0 is off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GarbageRules {
    pub(crate) start: u32,
    /// The field is filled up to this many rows of garbage after each clear.
    pub(crate) kept: u32,
    pub(crate) every: Micros,
    /// The percent by which each timed row shortens the wait for the next.
    pub(crate) speed_up: u32,
    /// The chance, in percent, that one of those rows has its gap elsewhere than the row before.
    pub(crate) messiness: u32,
    /// The percent of the player's own attack that comes back.
    pub(crate) backfire: u32,
    /// As `messiness`, for the rows of one attack.
    pub(crate) attack_messiness: u32,
    /// From an attack's arrival until it may rise.
    pub(crate) delay: Micros,
    /// The most rows of attack that rise after one lock.
    pub(crate) cap: u32,
}

impl GarbageRules {
    pub(crate) const STANDARD: Self = Self {
        start: 0,
        kept: 0,
        every: 0,
        speed_up: 0,
        messiness: 100,
        backfire: 0,
        attack_messiness: 0,
        delay: 500 * MS,
        cap: 8,
    };
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct PendingAttack {
    rows: u32,
    gap: u32,
    ready_at: Micros,
}

/// Rows and gaps are counted in a piece's squares, which with pieces of double size are two cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Garbage {
    rules: GarbageRules,
    gaps: Stream,
    width: u32,
    attacks: VecDeque<PendingAttack>,
    last_supplied_gap: Option<u32>,
    interval: Micros,
    next_timed_row: Option<Micros>,
}

impl Garbage {
    pub(crate) fn new(rules: GarbageRules, seed: u64, width: i8) -> Self {
        Self {
            rules,
            gaps: Stream::new(seed, Purpose::Gaps),
            width: width as u32,
            attacks: VecDeque::new(),
            last_supplied_gap: None,
            interval: rules.every,
            next_timed_row: (rules.every > 0).then_some(rules.every),
        }
    }

    pub(crate) fn pending(&self) -> u32 {
        self.attacks.iter().map(|attack| attack.rows).sum()
    }

    pub(crate) fn pending_ready(&self, now: Micros) -> u32 {
        self.attacks.iter().filter(|attack| attack.ready_at <= now).map(|attack| attack.rows).sum()
    }

    /// Queues an attack. Returns false if it is empty or the queue is full.
    pub(crate) fn receive(&mut self, rows: u8, now: Micros) -> bool {
        if rows == 0 || self.attacks.len() >= MAX_PENDING_ATTACKS {
            return false;
        }
        let gap = self.gaps.below(self.width);
        let ready_at = now + self.rules.delay;
        self.attacks.push_back(PendingAttack { rows: rows.into(), gap, ready_at });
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
        let cap = self.rules.cap as usize;
        std::iter::from_fn(|| self.take_row(now)).take(cap).collect()
    }

    fn take_row(&mut self, now: Micros) -> Option<i8> {
        let mut attack = self.attacks.pop_front_if(|attack| attack.ready_at <= now)?;
        let gap = attack.gap;
        attack.rows -= 1;
        if attack.rows > 0 {
            attack.gap = self.gap_after(gap, self.rules.attack_messiness);
            self.attacks.push_front(attack);
        }
        Some(gap as i8)
    }

    /// The gaps of the next rows that the rules supply.
    pub(crate) fn supply(&mut self, rows: u32) -> Vec<i8> {
        let mut next = || {
            let gap = match self.last_supplied_gap {
                Some(last) => self.gap_after(last, self.rules.messiness),
                None => self.gaps.below(self.width),
            };
            self.last_supplied_gap = Some(gap);
            gap as i8
        };
        (0..rows).map(|_| next()).collect()
    }

    /// When the timer brings its next row.
    pub(crate) fn next_timed_row(&self) -> Option<Micros> {
        self.next_timed_row
    }

    /// How long the wait for that row is in all.
    pub(crate) fn timed_interval(&self) -> Micros {
        self.interval
    }

    pub(crate) fn restart_timer(&mut self, now: Micros) {
        let shortened = self.interval * Micros::from(100 - self.rules.speed_up) / 100;
        self.interval = shortened.max(SHORTEST_INTERVAL);
        self.next_timed_row = Some(now + self.interval);
    }

    fn gap_after(&mut self, last: u32, messiness: u32) -> u32 {
        // A certainty takes no draw, which keeps the gaps of stored games as they were.
        let moves = messiness == 100 || (messiness > 0 && self.gaps.below(100) < messiness);
        if moves { (last + 1 + self.gaps.below(self.width - 1)) % self.width } else { last }
    }
}
