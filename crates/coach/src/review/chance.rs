//! The chance to win a round, from what both wells show. `cargo bench -p fourfall-coach` fits the weights.

use fourfall_bot::{ROW, Style};
use fourfall_transcript::Snapshot;
use serde::{Deserialize, Serialize};

/// For each of [`Prospects::features`], in millionths.
const WEIGHTS: [i64; 4] = [-891, -8_155, 2_440, 5_449];
/// A side's rate of attack is taken over this much more time, so that a first clear means little.
const RATE_DAMPING_MS: u64 = 30_000;

/// How one side stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prospects {
    pub ms: u64,
    pub height: u32,
    /// Rows of garbage on their way.
    pub pending: u32,
    /// What the bot thinks of the stack, in tenths of a row.
    worth: i32,
    attack_so_far: u32,
}

impl Prospects {
    pub fn of(snapshot: &Snapshot) -> Self {
        let Some(position) = fourfall_bot::Position::of_snapshot(snapshot) else {
            return Self { ms: snapshot.ms, ..Self::default() };
        };
        Self {
            ms: snapshot.ms,
            height: position.stack.board.height(),
            pending: snapshot.pending,
            worth: Style::learned(&position).worth_at_rest(&position) * 10 / ROW,
            attack_so_far: snapshot.totals.attack,
        }
    }

    /// The chance depends on the difference between the two sides' features.
    pub fn features(self) -> [i64; 4] {
        let threat = i64::from(self.height + self.pending).min(30);
        let attack_a_minute = u64::from(self.attack_so_far) * 60_000 / (self.ms + RATE_DAMPING_MS);
        [
            threat.pow(3) / 100,
            i64::from(self.pending.min(20)) * 5,
            self.worth.clamp(-300, 300).into(),
            attack_a_minute.min(300) as i64,
        ]
    }

    /// In thousandths.
    pub fn chance_against(self, rival: Self) -> u32 {
        let differences =
            self.features().into_iter().zip(rival.features()).map(|(own, other)| own - other);
        let lead =
            differences.zip(WEIGHTS).map(|(difference, weight)| difference * weight).sum::<i64>()
                / 1_000;
        // An S-curve that needs no floats: x / √(1 + x²), with x in thousandths.
        (500 + 500 * lead / (1_000_000 + lead * lead).isqrt()) as u32
    }
}

/// The first side's chance in thousandths, at each moment that either side's piece spawned.
pub fn chances(own: &[Prospects], rival: &[Prospects]) -> Vec<(u64, u32)> {
    let mut times: Vec<_> = own.iter().chain(rival).map(|it| it.ms).collect();
    tiny_sort::stable::sort(&mut times);
    times.dedup();
    let at =
        |side: &[Prospects], ms| side[..side.partition_point(|it| it.ms <= ms)].last().copied();
    times
        .into_iter()
        .filter_map(|ms| Some((ms, at(own, ms)?.chance_against(at(rival, ms)?))))
        .collect()
}

/// When the loser's chance fell below a half for good. `None` if it was never above, or never fell.
pub fn turning_point(chances: &[(u64, u32)], has_won: bool) -> Option<u64> {
    let favours_loser =
        |&(_, chance): &(u64, u32)| if has_won { chance < 500 } else { chance > 500 };
    let last = chances.iter().rposition(favours_loser)?;
    chances.get(last + 1).map(|&(ms, _)| ms)
}
