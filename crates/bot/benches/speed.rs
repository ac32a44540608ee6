//! Times the placement search and the bot's search.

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
    let mut positions = Vec::new();
    for ms in (0..60_000).step_by(16) {
        while let Some((ms, input)) = computer.next(&game, ms) {
            game.input(ms, input);
        }
        game.advance(ms);
        if ms % 1_600 == 0
            && let Some(position) = Position::of(&game)
        {
            positions.push(position);
        }
    }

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
