//! Times the placement search, the bot's search, and the top level's work in a frame.

use std::time::Instant;

use fourfall_bot::{Board, Computer, Level, Position, Search, Style, perft};
use fourfall_engine::{Error, Game, Mode, Setup};

fn main() -> Result<(), Error> {
    let began = Instant::now();
    let nodes = perft(&Board::default(), &Mode::MARATHON.parse_queue("IOLJSZT")?);
    println!("perft: {:.0} M nodes/s", nodes as f64 / began.elapsed().as_secs_f64() / 1e6);
    time_play(Mode::VERSUS)?;
    time_play(Mode::LEAGUE)
}

fn time_play(mode: Mode) -> Result<(), Error> {
    let level = Level::ALL[Level::ALL.len() - 1];
    let mut setup = Setup::new(mode);
    setup.handling = level.handling();
    let mut game = Game::new(&setup)?;
    let mut computer = Computer::new(level, 0);
    let mut frames = Vec::new();
    let mut positions = Vec::new();
    for ms in (0..60_000).step_by(16) {
        let began = Instant::now();
        while let Some((ms, input)) = computer.next(&game, ms) {
            game.input(ms, input);
        }
        frames.push(began.elapsed());
        game.advance(ms);
        if ms % 1_600 == 0
            && let Some(position) = Position::of(&game)
        {
            positions.push(position);
        }
    }
    frames.sort_unstable();
    let [median, rare] = [50, 99].map(|percent| frames[frames.len() * percent / 100]);
    println!("{mode}, a frame of {}: median {median:.2?}, 99th percentile {rare:.2?}", level.id());

    let began = Instant::now();
    let mut nodes = 0;
    for position in &positions {
        let mut search = Search::new(position, Style::learned(position));
        search.run(100_000);
        nodes += search.nodes();
    }
    println!("{mode}, search: {:.2} M nodes/s", nodes as f64 / began.elapsed().as_secs_f64() / 1e6);
    Ok(())
}
