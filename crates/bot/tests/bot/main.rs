//! The bot, checked against the engine.

mod computer;
mod placements;
mod protocol;
mod search;

use fourfall_engine::{Action, Event, Game, Input, Mode, Setup};
use proptest::test_runner::{Config, RngSeed};

const FRAME_MS: usize = 16;

fn tap(game: &mut Game, action: Action) -> Vec<Event> {
    let events = game.input(0, Input::Press(action)).to_vec();
    game.input(0, Input::Release(action));
    events
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), ..Config::default() }
}

fn versus(rows: &str, queue: &str) -> Setup {
    let mut setup = Setup::new(Mode::VERSUS);
    setup.board = Some(setup.mode.parse_board(rows).unwrap());
    setup.queue = setup.mode.parse_queue(queue).unwrap();
    setup
}
