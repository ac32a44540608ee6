//! A bot program in the arena, where it is all right to wait for one.

use std::thread;
use std::time::{Duration, Instant};

use fourfall_bot::{Fault, Frontend, Placement};
use fourfall_engine::Game;
use fourfall_platform::{Program, Stopped};

/// How soon a program that had no move is asked again.
const RETRY: Duration = Duration::from_millis(5);

pub(super) struct Entrant {
    program: Program,
    frontend: Frontend,
}

impl Entrant {
    /// Starts the program, and waits until it is ready.
    pub(super) fn start(command: &str) -> Result<Self, Fault> {
        let waiter = thread::current();
        let program = Program::start(command, move || waiter.unpark()).map_err(gone)?;
        let mut entrant = Self { program, frontend: Frontend::default() };
        entrant.wait_for(|frontend| frontend.is_ready().then_some(()))?;
        Ok(entrant)
    }

    pub(super) fn name(&self) -> &str {
        self.frontend.name().unwrap_or_default()
    }

    pub(super) fn show(&mut self, game: &Game) {
        self.frontend.show(game);
        self.flush();
    }

    pub(super) fn ask(&mut self) {
        self.frontend.ask();
        self.flush();
    }

    /// Waits for the move that was asked for. The program hears of it with the next position, so
    /// that it gains no time while the other answers.
    pub(super) fn answer(&mut self) -> Result<Placement, Fault> {
        let grace = Instant::now() + Duration::from_millis(Frontend::GRACE_MS);
        loop {
            if let Some(&best) = self.wait_for(Frontend::take_answer)??.first() {
                self.frontend.play(best);
                return Ok(best.placement);
            } else if Instant::now() > grace {
                return Err(Fault::NoMove);
            }
            thread::sleep(RETRY);
            self.ask();
        }
    }

    fn wait_for<T>(&mut self, result: impl Fn(&mut Frontend) -> Option<T>) -> Result<T, Fault> {
        let deadline = Instant::now() + Duration::from_millis(Frontend::PATIENCE_MS);
        loop {
            let lines = self.program.read().map_err(gone)?;
            lines.iter().try_for_each(|line| self.frontend.receive(line))?;
            self.flush();
            if let Some(result) = result(&mut self.frontend) {
                return Ok(result);
            }
            let left = deadline.checked_duration_since(Instant::now());
            let left = left.ok_or(Fault::Silent(Frontend::PATIENCE_MS))?;
            if lines.is_empty() {
                thread::park_timeout(left);
            }
        }
    }

    fn flush(&mut self) {
        self.frontend.take_lines().iter().for_each(|line| self.program.send(line));
    }
}

fn gone(why: Stopped) -> Fault {
    Fault::Gone(why.to_string())
}
