//! Another program as a player.

use fourfall_engine::{Game, Handling, Input, SoftDrop};

use super::fault::{Fault, Stopped};
use super::frontend::{Frontend, Suggestion};
use crate::rehearsal::{KeyTiming, TimedInputs, drop_in_place, now_ms, rehearse};
use crate::schedule::Schedule;
use crate::turn_game::MOVE_MS;
use crate::{Computer, Moves};

/// The time that a program gets for a position that is new to it.
const THINK_MS: u64 = 100;
/// Its keys are pressed at this pace, or else all at once if gravity is too quick for that.
const TAP_MS: u64 = 24;
const MAX_REHEARSED: usize = 3;

/// Plays one game as [`Computer`] does, at two pieces a second, with the moves of a bot program.
///
/// Pass it the program's lines, and after each [`receive`](Self::receive) or
/// [`next`](Self::next) send the program what [`take_lines`](Self::take_lines) has.
#[derive(Default)]
pub struct ExternalBot {
    frontend: Frontend,
    /// The game clock at the first call. A game that was continued does not start from 0.
    began_ms: Option<u64>,
    turn: Option<Turn>,
    schedule: Schedule,
    fault: Option<Fault>,
}

struct Turn {
    /// How many pieces had locked before it.
    piece: u32,
    began_ms: u64,
    /// When to ask, unless a question is already out.
    ask_ms: Option<u64>,
}

impl ExternalBot {
    /// The handling to start its game with.
    pub fn handling() -> Handling {
        let mut handling = Handling::default();
        handling.das = TAP_MS as u16;
        handling.arr = 8;
        handling.drop_guard = 0;
        handling.soft_drop = SoftDrop::Times(Handling::FASTEST_SOFT_DROP);
        handling
    }

    /// What the program calls itself, made safe to show.
    pub fn name(&self) -> Option<&str> {
        self.frontend.name()
    }

    /// Takes a line from the program. The first lines may come before the game begins.
    pub fn receive(&mut self, line: &str) {
        if self.fault.is_none() {
            self.fault = self.frontend.receive(line).err();
        }
    }

    /// The program has ended, or could not start.
    pub fn hang_up(&mut self, why: Stopped) {
        self.fault.get_or_insert(Fault::Stopped(why));
    }

    /// The lines to send to the program, without their line ends.
    pub fn take_lines(&mut self) -> Vec<String> {
        self.frontend.take_lines()
    }

    /// As [`Computer::next`]. An error is why the program forfeits, and later calls repeat it.
    /// Its time limits run on the game clock.
    pub fn next(&mut self, game: &Game, until_ms: u64) -> Result<Option<(u64, Input)>, Fault> {
        if game.ending().is_some() || !Computer::can_play(game.rules()) {
            return Ok(None);
        }
        if self.fault.is_none() && self.schedule.is_empty() {
            self.fault = self.poll(game).err();
        }
        match &self.fault {
            Some(fault) => Err(fault.clone()),
            None => Ok(self.schedule.next(game, until_ms)),
        }
    }

    /// Takes the exchange with the program one step on, and schedules its move once there is one.
    fn poll(&mut self, game: &Game) -> Result<(), Fault> {
        let now = now_ms(game);
        let piece = game.stats().pieces;
        // A question that is still out must be answered before the next turn can begin.
        let is_new = self.turn.as_ref().is_none_or(|it| it.piece != piece && it.ask_ms.is_some());
        if is_new && self.frontend.is_ready() {
            if game.falling().is_none() {
                return Ok(());
            }
            let has_restarted = self.frontend.show(game);
            let ask_ms = if has_restarted { now + THINK_MS } else { now };
            self.turn = Some(Turn { piece, began_ms: now, ask_ms: Some(ask_ms) });
        }
        let began_ms = *self.began_ms.get_or_insert(now);
        if now > self.turn.as_ref().map_or(began_ms, |turn| turn.began_ms) + Frontend::TIMEOUT_MS {
            return Err(Fault::TimedOut(Frontend::TIMEOUT_MS));
        }
        let Some(turn) = &mut self.turn else { return Ok(()) };
        if turn.ask_ms.is_some_and(|ms| ms <= now) {
            turn.ask_ms = None;
            self.frontend.ask();
        }
        let Some(suggestions) = self.frontend.take_answer().transpose()? else { return Ok(()) };
        if turn.piece != piece {
            // The piece locked by itself while the program thought.
            self.turn = None;
        } else if !suggestions.is_empty() {
            let drop_ms = turn.began_ms + MOVE_MS;
            self.schedule = Schedule::new(game, self.inputs_for(game, &suggestions, drop_ms));
            self.turn = None;
        } else if now < turn.began_ms + Frontend::NO_MOVE_TIMEOUT_MS {
            turn.ask_ms = Some(now + THINK_MS);
        } else {
            return Err(Fault::NoMove);
        }
        Ok(())
    }

    /// A move that only gravity has put out of reach is no fault. The piece then drops where it is.
    fn inputs_for(&mut self, game: &Game, suggestions: &[Suggestion], drop_ms: u64) -> TimedInputs {
        let moves = Moves::of(game).unwrap_or_default();
        for &suggestion in suggestions.iter().take(MAX_REHEARSED) {
            for tap_ms in [TAP_MS, 0] {
                let timing = KeyTiming { start_ms: 0, tap_ms, drop_ms };
                if let Some(inputs) = rehearse(game, moves, suggestion.placement, timing) {
                    self.frontend.play(suggestion);
                    return inputs;
                }
            }
        }
        drop_in_place(game, drop_ms)
    }
}
