//! A bot program in the arena, where it is all right to wait for one.

use std::thread;
use std::time::{Duration, Instant};

use fourfall_bot::{Fault, Frontend, Placement};
use fourfall_engine::Game;
use fourfall_platform::Program;

/// How soon a program that had no move is asked again.
const RETRY_DELAY: Duration = Duration::from_millis(5);

pub(super) struct Entrant {
    program: Program,
    frontend: Frontend,
}

impl Entrant {
    /// Starts the program, and waits until it is ready.
    pub(super) fn start(command: &str) -> Result<Self, Fault> {
        let waiter = thread::current();
        let program = Program::start(command, move || waiter.unpark())?;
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
        let deadline = Instant::now() + Duration::from_millis(Frontend::NO_MOVE_TIMEOUT_MS);
        loop {
            let suggestions = self.wait_for(Frontend::take_answer)??;
            if let Some(&best) = suggestions.first() {
                self.frontend.play(best);
                return Ok(best.placement);
            }
            if Instant::now() > deadline {
                return Err(Fault::NoMove);
            }
            thread::sleep(RETRY_DELAY);
            self.ask();
        }
    }

    fn wait_for<T>(&mut self, result: impl Fn(&mut Frontend) -> Option<T>) -> Result<T, Fault> {
        let deadline = Instant::now() + Duration::from_millis(Frontend::TIMEOUT_MS);
        loop {
            let lines = self.program.read()?;
            for line in &lines {
                self.frontend.receive(line)?;
            }
            self.flush();
            if let Some(result) = result(&mut self.frontend) {
                return Ok(result);
            }
            let left = deadline.checked_duration_since(Instant::now());
            let left = left.ok_or(Fault::TimedOut(Frontend::TIMEOUT_MS))?;
            if lines.is_empty() {
                thread::park_timeout(left);
            }
        }
    }

    fn flush(&mut self) {
        for line in self.frontend.take_lines() {
            self.program.send(&line);
        }
    }
}
