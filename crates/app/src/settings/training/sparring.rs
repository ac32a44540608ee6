//! What "Match me" knows of the player.

use fourfall_bot::{Form, Partner};

use super::numbers;

pub(crate) const RECENT_ROUNDS: usize = 10;
const LEAST_MS: u64 = 10_000;
/// No real round has more of anything, and sums of these cannot overflow.
const LARGEST_COUNT: u64 = u32::MAX as u64;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Sparring {
    /// Each with when it ended, the latest last.
    pub(crate) rounds: Vec<(u64, Form)>,
    /// As [`Partner::matching`] takes them.
    pub(crate) steps: i32,
}

impl Sparring {
    pub(super) fn read<'a>(entry: impl Fn(&str) -> Option<&'a str>) -> Self {
        let rounds: Vec<u64> = numbers::read_all(entry("rounds"));
        let round =
            |&[unix_ms, pieces, attack, ms]: &[u64; 4]| (unix_ms, Form { pieces, attack, ms });
        Self {
            rounds: rounds.as_chunks().0.iter().map(round).collect(),
            steps: numbers::read(entry("match_steps")).map_or(0, |[steps]| within_bounds(steps)),
        }
    }

    pub(super) fn entries(&self) -> [(&'static str, String); 2] {
        let rounds =
            self.rounds.iter().flat_map(|&(unix_ms, it)| [unix_ms, it.pieces, it.attack, it.ms]);
        [("rounds", numbers::write(rounds)), ("match_steps", self.steps.to_string())]
    }

    pub(super) fn adopt(&mut self, other: &Self) {
        let latest = |it: &Self| it.rounds.last().map(|&(unix_ms, _)| unix_ms);
        if latest(other) > latest(self) {
            *self = other.clone();
        }
    }

    pub(crate) fn is_telling(form: &Form) -> bool {
        form.ms >= LEAST_MS
            && [form.pieces, form.attack, form.ms].iter().all(|&it| it <= LARGEST_COUNT)
    }

    pub(crate) fn add_round(&mut self, unix_ms: u64, form: Form) {
        if Self::is_telling(&form) {
            self.rounds.push((unix_ms, form));
            self.rounds.drain(..self.rounds.len().saturating_sub(RECENT_ROUNDS));
        }
    }

    pub(crate) fn step(&mut self, has_won: bool) {
        self.steps = within_bounds(self.steps + if has_won { 1 } else { -1 });
    }
}

fn within_bounds(steps: i32) -> i32 {
    steps.clamp(-Partner::MOST_STEPS, Partner::MOST_STEPS)
}
