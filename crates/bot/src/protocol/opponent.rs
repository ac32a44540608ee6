//! Another program as a player.

use fourfall_engine::{Game, Handling, Input, SoftDrop};

use super::frontend::Suggestion;
use super::{Fault, Frontend};
use crate::bout::MOVE_MS;
use crate::hands::{Inputs, Pace, drop_where_it_is, now_ms, rehearse};
use crate::schedule::Schedule;
use crate::{Moves, Player};

/// The time that a program gets for a position that is new to it.
const THINK_MS: u64 = 100;
/// Its keys are pressed at this pace, or else all at once if gravity is too quick for that.
const TAP_MS: u64 = 24;
const MOST_REHEARSED: usize = 3;

/// Plays one game as [`Player`] does, at two pieces a second, with the moves of a bot program.
///
/// Pass it the program's lines, and after each [`receive`](Self::receive) or
/// [`next`](Self::next) send the program what [`take_lines`](Self::take_lines) has.
#[derive(Default)]
pub struct Opponent {
    frontend: Frontend,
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

impl Opponent {
    /// The handling to start its game with.
    pub fn handling() -> Handling {
        let mut handling = Handling::default();
        (handling.das, handling.arr, handling.drop_guard) = (TAP_MS as u16, 8, 0);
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

    /// The program has ended, or could not start. `why` follows its name in the fault's message.
    pub fn hang_up(&mut self, why: &str) {
        self.fault.get_or_insert_with(|| Fault::Gone(why.into()));
    }

    /// The lines to send to the program, without their line ends.
    pub fn take_lines(&mut self) -> Vec<String> {
        self.frontend.take_lines()
    }

    /// As [`Player::next`]. An error is why the program forfeits, and every later call repeats it.
    /// Its time limits run on the game clock.
    pub fn next(&mut self, game: &Game, until_ms: u64) -> Result<Option<(u64, Input)>, Fault> {
        if game.ending().is_some() || !Player::can_play(game.rules()) {
            return Ok(None);
        }
        if self.fault.is_none() && self.schedule.is_empty() {
            self.fault = self.consult(game).err();
        }
        self.fault.clone().map_or_else(|| Ok(self.schedule.next(game, until_ms)), Err)
    }

    fn consult(&mut self, game: &Game) -> Result<(), Fault> {
        let (now, piece) = (now_ms(game), game.stats().pieces);
        let is_new = self.turn.as_ref().is_none_or(|it| it.piece != piece && it.ask_ms.is_some());
        if is_new && self.frontend.is_ready() {
            if game.falling().is_none() {
                return Ok(());
            }
            let ask_ms = now + if self.frontend.show(game) { THINK_MS } else { 0 };
            self.turn = Some(Turn { piece, began_ms: now, ask_ms: Some(ask_ms) });
        }
        if now > self.turn.as_ref().map_or(0, |turn| turn.began_ms) + Frontend::PATIENCE_MS {
            return Err(Fault::Silent(Frontend::PATIENCE_MS));
        }
        let Some(turn) = &mut self.turn else { return Ok(()) };
        if turn.ask_ms.take_if(|ms| *ms <= now).is_some() {
            self.frontend.ask();
        }
        let Some(suggestions) = self.frontend.take_answer().transpose()? else { return Ok(()) };
        if turn.piece != piece {
            // The piece locked by itself while the program thought.
            self.turn = None;
        } else if !suggestions.is_empty() {
            let drop_ms = turn.began_ms + MOVE_MS;
            self.schedule = Schedule::new(game, self.follow(game, &suggestions, drop_ms));
            self.turn = None;
        } else if now < turn.began_ms + Frontend::GRACE_MS {
            turn.ask_ms = Some(now + THINK_MS);
        } else {
            return Err(Fault::NoMove);
        }
        Ok(())
    }

    /// A move that only gravity has put out of reach is no fault. The piece then drops where it is.
    fn follow(&mut self, game: &Game, suggestions: &[Suggestion], drop_ms: u64) -> Inputs {
        let moves = Moves::of(game).unwrap_or_default();
        for &suggestion in suggestions.iter().take(MOST_REHEARSED) {
            for tap_ms in [TAP_MS, 0] {
                let pace = Pace { start_ms: 0, tap_ms, drop_ms };
                if let Some(inputs) = rehearse(game, moves, suggestion.placement, pace) {
                    self.frontend.play(suggestion);
                    return inputs;
                }
            }
        }
        drop_where_it_is(game, drop_ms)
    }
}
