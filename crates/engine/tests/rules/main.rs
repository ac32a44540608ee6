//! The rules, one by one. Every expected value is worked out from `docs/rules.md` and
//! `docs/modes.md`.

mod arranged;
mod cabinet;
mod classics;
mod console;
mod garbage;
mod goals;
mod handling;
mod league;
mod locking;
mod options;
mod pentomino;
mod randomizers;
mod shapes;
mod sheet_garbage;
mod sheet_goals;
mod sheet_pieces;
mod spins;

use fourfall_engine::{Clear, Event, EventKind, Game, Input, Mode, Piece, Script, Setup, Sheet};

/// A game being set up, then played by scripts.
#[derive(Clone)]
struct Table(Setup);

struct Play {
    game: Game,
    events: Vec<Event>,
}

fn mode(mode: Mode, queue: &str) -> Table {
    let mut setup = Setup::new(mode);
    setup.queue = mode.parse_queue(queue).unwrap();
    Table(setup)
}

/// A sheet's lines, with `;` between them.
fn sheet(lines: &str) -> Table {
    Table(Setup::of_sheet(&lines.replace(';', "\n").parse::<Sheet>().unwrap()))
}

/// The standard rules with no gravity.
fn still(queue: &str) -> Table {
    mode(Mode::MARATHON, queue).level(0)
}

fn rows(row: &str, count: usize) -> String {
    vec![row; count].join("/")
}

impl Table {
    fn level(mut self, level: u32) -> Self {
        self.0.options.level = Some(level);
        self
    }

    fn seed(mut self, seed: u64) -> Self {
        self.0.seed = seed;
        self
    }

    fn board(mut self, rows: &str) -> Self {
        self.0.board = Some(self.0.rules().unwrap().parse_board(rows).unwrap());
        self
    }

    fn handling(mut self, text: &str) -> Self {
        self.0.handling = text.parse().unwrap();
        self
    }

    fn options(mut self, text: &str) -> Self {
        let level = self.0.options.level;
        self.0.options = text.parse().unwrap();
        self.0.options.level = level;
        self
    }

    fn play(&self, script: &str) -> Play {
        Play { game: Game::new(&self.0).unwrap(), events: Vec::new() }.then(script)
    }
}

impl Play {
    fn then(mut self, script: &str) -> Self {
        let script: Script = script.parse().unwrap();
        for (ms, input) in script.timed(self.game.time().as_millis() as u64) {
            self.events.extend(match input {
                Some(input) => self.game.input(ms, input),
                None => self.game.advance(ms),
            });
        }
        self
    }

    fn send(mut self, input: Input) -> Self {
        self.events.extend(self.game.input(0, input));
        self
    }

    fn cells(&self) -> Vec<(i8, i8)> {
        let mut cells = self.game.falling().expect("no piece is falling").cells.to_vec();
        cells.sort();
        cells
    }

    /// The piece's leftmost column.
    fn x(&self) -> i8 {
        self.cells()[0].0
    }

    /// The piece's lowest row.
    fn y(&self) -> i8 {
        self.cells().iter().map(|cell| cell.1).min().unwrap()
    }

    fn piece(&self) -> Piece {
        self.game.falling().unwrap().tile.piece
    }

    fn locks(&self) -> u32 {
        self.game.stats().pieces
    }

    fn score(&self) -> i64 {
        self.game.stats().score
    }

    fn board(&self) -> String {
        self.game.board().to_string()
    }

    /// The microseconds at which matching events happened.
    fn times(&self, wanted: impl Fn(&EventKind) -> bool) -> Vec<u64> {
        let matching = self.events.iter().filter(|event| wanted(&event.kind));
        matching.map(|event| event.time.as_micros() as u64).collect()
    }

    fn shift_ms(&self) -> Vec<u64> {
        self.times(|kind| *kind == EventKind::Shifted).iter().map(|us| us / 1000).collect()
    }

    fn lock_times(&self) -> Vec<u64> {
        self.times(|kind| matches!(kind, EventKind::Locked(..)))
    }

    fn spawn_times(&self) -> Vec<u64> {
        self.times(|kind| matches!(kind, EventKind::Spawned(_)))
    }

    fn clears(&self) -> Vec<Clear> {
        let clear = |event: &Event| match event.kind {
            EventKind::Cleared(clear) => Some(clear),
            _ => None,
        };
        self.events.iter().filter_map(clear).collect()
    }
}
