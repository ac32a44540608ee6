//! Playing submitted replays, one at a time, on a thread of low priority so that no match lags.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;

use axum::body::Bytes;
use fourfall_engine::{
    Error, EventKind, Goal, Mode, Origin, Outcome, Playback, Replay, Rules, Setup,
};
use fourfall_protocol::api::{ErrorCode, why_unranked};
use sha2::{Digest, Sha256};
use tokio::sync::oneshot;

use crate::api_error::ApiError;

/// A game that was played through, and follows the rules.
pub(crate) struct CheckedGame {
    pub(crate) mode: Mode,
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) claims_daily: bool,
    pub(crate) outcome: Outcome,
    /// The same for any copy of the game, whatever its date, handling or idle keys.
    pub(crate) fingerprint: [u8; 32],
    pub(crate) file: Bytes,
}

impl CheckedGame {
    /// The standing and its tie-break. Lower is better.
    pub(crate) fn standing(&self) -> (i64, i64) {
        self.outcome.standing(self.mode.ranking())
    }
}

/// Such as `marathon` or `sprint 40`. The database keeps it, so it must never change.
pub(crate) fn board_name(mode: Mode, rules: &Rules) -> String {
    match rules.goal() {
        Goal::Lines(count) | Goal::Rubble(count) => format!("{mode} {count}"),
        _ => mode.to_string(),
    }
}

struct Job {
    file: Bytes,
    reply: oneshot::Sender<Result<CheckedGame, ApiError>>,
}

pub(crate) struct Checker(mpsc::Sender<Job>);

impl Checker {
    pub(crate) fn start() -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        std::thread::spawn(move || {
            // On Linux a priority belongs to the thread. Elsewhere it would slow the whole server.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(19);
            for Job { file, reply } in jobs {
                // Skip a replay whose client has gone.
                if reply.is_closed() {
                    continue;
                }
                if let Ok(result) = catch_unwind(AssertUnwindSafe(|| check(file))) {
                    let _ = reply.send(result);
                }
            }
        });
        Self(sender)
    }

    pub(crate) async fn check(&self, file: Bytes) -> Result<CheckedGame, ApiError> {
        let (reply, result) = oneshot::channel();
        let _ = self.0.send(Job { file, reply });
        result.await.map_err(|_| ApiError::internal(&"the checker panicked"))?
    }
}

fn check(file: Bytes) -> Result<CheckedGame, ApiError> {
    let unusable = |error| match error {
        Error::Newer(what) => ApiError::unprocessable(
            ErrorCode::Newer,
            format!("the server must be updated first, for {what}"),
        ),
        other => ApiError::unprocessable(ErrorCode::BadReplay, other),
    };
    let replay = Replay::from_bytes(&file).map_err(unusable)?;
    // Playing stops at the stated time and pieces, and no sheet of a player's own is ever played,
    // so this bounds the work too.
    if let Some(why) = why_unranked(&replay) {
        return Err(ApiError::unprocessable(why.code(), why));
    }
    let start = replay.start().clone();
    let mut playback = Playback::new(replay).map_err(unusable)?;
    let Setup { mode, seed, .. } = start.setup;
    let rules = *playback.game().rules();

    let mut fingerprint = Sha256::new();
    fingerprint.update(format!("{} {} {seed}", board_name(mode, &rules), rules.start_level()));
    playback.play_to(u64::MAX, |event| {
        if let EventKind::Locked(_, cells) = event.kind {
            let mut cells = cells.to_vec();
            cells.sort_unstable();
            fingerprint.update((event.time.as_millis() as u64).to_le_bytes());
            for (x, y) in cells {
                fingerprint.update([x as u8, y as u8]);
            }
        }
    });
    Ok(CheckedGame {
        mode,
        rules,
        seed,
        claims_daily: start.origin == Origin::Daily,
        outcome: Outcome::of(playback.game()),
        fingerprint: fingerprint.finalize().into(),
        file,
    })
}
