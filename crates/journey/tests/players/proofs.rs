//! The stored replays, and what each proves.

use std::fs;
use std::path::{Path, PathBuf};

use fourfall_engine::{Input, Playback, Replay, Seat};
use fourfall_journey::Stage;

use super::playing::{Played, play, scripted};

/// The least time that a proof takes for a piece, on average, in each chapter.
const PIECE_MS: [u64; 8] = [2_000, 1_600, 1_300, 1_100, 900, 750, 600, 500];

pub(crate) fn least_piece_ms(stage: &Stage) -> u64 {
    PIECE_MS[stage.index() / Stage::PER_CHAPTER]
}

/// The file that was made for a star, from 0. It may earn the others too.
pub(crate) fn path(stage: &Stage, star: usize) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("proofs/{}-{}.ffr", stage.id, star + 1))
}

/// None, if it was played too fast.
pub(crate) fn stars_at_human_pace(stage: &Stage, played: &Played) -> [bool; 3] {
    let least_ms = least_piece_ms(stage) * u64::from(played.game.stats().pieces);
    let is_human = played.game.time().as_millis() as u64 >= least_ms;
    stage.stars(&played.game, played.has_won).map(|star| star && is_human)
}

/// The stars that a stored replay earns. Its player's keys are played again on the stage as it is
/// now, against its opponent, and must give the very same replay.
pub(crate) fn stars_of_file(stage: &Stage, star: usize) -> Option<[bool; 3]> {
    let replay = Replay::from_bytes(&fs::read(path(stage, star)).ok()?).ok()?;
    let setup = &replay.start().setup;
    if Stage::of_sheet(setup.sheet()?) != Some(stage) {
        return None;
    }
    let mut playback = Playback::new(replay.alone(Seat::First)?).ok()?;
    let mut inputs = Vec::new();
    while let Some((input, game, _)) = playback.step() {
        let key = input.filter(|input| !matches!(input, Input::Garbage(_)));
        inputs.extend(key.map(|key| (game.time().as_millis() as u64, key)));
    }
    let again = play(&stage.sheet(), stage.opponent, setup.seed, setup.handling, scripted(inputs));
    (again.replay == replay).then(|| stars_at_human_pace(stage, &again))
}
