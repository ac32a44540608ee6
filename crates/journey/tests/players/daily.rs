//! Plays a game of the day at an everyday pace.

use fourfall_engine::{Ending, Game, Goal, Handling};
use fourfall_journey::DailyGame;

use super::beam;
use super::placing::Technique;
use super::playing::{Played, play, scripted, setup};
use super::simulated::Simulated;

const PIECE_MS: u64 = 1_500;
const DIGGING_WIDTH: usize = 5;

pub(crate) fn play_daily(daily: &DailyGame, seed: u64) -> Played {
    let sheet = daily.sheet();
    if !matches!(sheet.rules().goal(), Goal::Rubble(_)) {
        let keys = Simulated::practised(PIECE_MS, false).keys(&[], seed);
        return play(&sheet, None, seed, Handling::default(), keys);
    }
    // A long dig needs a look ahead, which the simulated player lacks.
    let game = Game::new(&setup(&sheet, seed)).unwrap();
    let technique = Technique { piece_ms: PIECE_MS, holds: true, tucks: false };
    let is_finished = |game: &Game| game.ending() == Some(Ending::Finished);
    let inputs = beam::search(game, &[], technique, DIGGING_WIDTH, is_finished);
    play(&sheet, None, seed, Handling::default(), scripted(inputs.unwrap_or_default()))
}
