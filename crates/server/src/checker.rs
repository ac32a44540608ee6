//! Playing submitted replays, one at a time, on a thread that yields to every match.

use std::panic::catch_unwind;
use std::sync::mpsc;

use axum::body::Bytes;
use fourfall_engine::{Error, EventKind, Goal, Mode, Origin, Outcome, Playback, Replay, Rules};
use fourfall_protocol::api::why_unranked;
use sha2::{Digest, Sha256};
use tokio::sync::oneshot;

use crate::refusal::Refusal;

/// A game that follows the rules, as playing it showed.
pub(crate) struct Checked {
    pub(crate) mode: Mode,
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) claims_daily: bool,
    pub(crate) outcome: Outcome,
    /// The same for any copy of the game, whatever its date, handling or idle keys.
    pub(crate) fingerprint: [u8; 32],
    pub(crate) file: Bytes,
}

impl Checked {
    /// Lower is better, by the first and then by the second.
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

type Job = (Bytes, oneshot::Sender<Result<Checked, Refusal>>);

pub(crate) struct Checker(mpsc::Sender<Job>);

impl Checker {
    pub(crate) fn start() -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        std::thread::spawn(move || {
            // On Linux a priority belongs to the thread. Elsewhere it would slow the whole server.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(19);
            for (file, reply) in jobs.iter().filter(|(_, reply)| !reply.is_closed()) {
                let file = std::panic::AssertUnwindSafe(file);
                if let Ok(found) = catch_unwind(move || check(file.clone())) {
                    let _ = reply.send(found);
                }
            }
        });
        Self(sender)
    }

    pub(crate) async fn check(&self, file: Bytes) -> Result<Checked, Refusal> {
        let (reply, found) = oneshot::channel();
        let _ = self.0.send((file, reply));
        found.await.map_err(|_| Refusal::fault(&"the checker panicked"))?
    }
}

fn check(file: Bytes) -> Result<Checked, Refusal> {
    let unusable = |error| match error {
        Error::Newer(what) => {
            Refusal::unranked("newer", format!("the server must be updated first, for {what}"))
        }
        other => Refusal::unranked("bad-replay", other),
    };
    let replay = Replay::from_bytes(&file).map_err(unusable)?;
    // Playing stops at the stated time and pieces, so this bounds the work too.
    if let Some((word, why)) = why_unranked(&replay) {
        return Err(Refusal::unranked(word, why));
    }
    let start = replay.start().clone();
    let mut playback = Playback::new(replay).map_err(unusable)?;
    let (mode, rules, seed) = (start.setup.mode, *playback.game().rules(), start.setup.seed);

    let mut fingerprint = Sha256::new();
    fingerprint.update(format!("{} {} {seed}", board_name(mode, &rules), rules.start_level()));
    playback.play_to(u64::MAX, |event| {
        if let EventKind::Locked(_, cells) = event.kind {
            let mut cells = cells.to_vec();
            cells.sort_unstable();
            fingerprint.update((event.time.as_millis() as u64).to_le_bytes());
            cells.into_iter().for_each(|(x, y)| fingerprint.update([x as u8, y as u8]));
        }
    });
    let (claims_daily, outcome) = (start.origin == Origin::Daily, Outcome::of(playback.game()));
    let fingerprint = fingerprint.finalize().into();
    Ok(Checked { mode, rules, seed, claims_daily, outcome, fingerprint, file })
}
