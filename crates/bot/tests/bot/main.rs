//! The bot, checked against the engine.

mod computer;
mod placements;
mod protocol;
mod search;
mod sheets;
mod stack;

use fourfall_engine::{Action, Event, Game, Input, Mode, Setup, Sheet};
use proptest::test_runner::{Config, RngSeed};

const FRAME_MS: usize = 16;

fn tap(game: &mut Game, action: Action) -> Vec<Event> {
    let ms = game.time().as_millis() as u64;
    let events = game.input(ms, Input::Press(action)).to_vec();
    game.input(ms, Input::Release(action));
    events
}

fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(8), ..Config::default() }
}

fn sheet(text: &str) -> Setup {
    Setup::of_sheet(&text.parse::<Sheet>().unwrap())
}

fn given(mut setup: Setup, rows: &str, queue: &str) -> Setup {
    setup.board = Some(Mode::VERSUS.parse_board(rows).unwrap());
    setup.queue = Mode::VERSUS.parse_queue(queue).unwrap();
    setup
}

fn versus(rows: &str, queue: &str) -> Setup {
    given(Setup::new(Mode::VERSUS), rows, queue)
}

fn league(rows: &str, queue: &str) -> Setup {
    given(Setup::new(Mode::LEAGUE), rows, queue)
}
