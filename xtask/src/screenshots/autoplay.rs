//! Plays the real program by real key events. It cannot read the program's board, so it plays a
//! copy of the game with the same seed, and chooses its keys from that.

use anyhow::Result;
use fourfall_app::sample_moves;
use fourfall_engine::{Action, Game, Input, Setup};

use crate::desktop::Desktop;
use crate::wait::sleep_ms;

const MOST_PIECES: usize = 40;
/// With fewer pieces, the stack is too small to be worth a picture.
const FEWEST_PIECES: usize = 12;
/// This piece is put one column off, so that some rows stay unfinished.
const MISPLACED_PIECE: usize = 5;
/// How much longer the real drop key is held than the copy's, to allow for late events.
const EXTRA_HOLD_MS: u64 = 80;
const WAIT_AFTER_HARD_DROP_MS: u64 = 150;
/// The real game's gravity is out of step with the copy's, so its lock may come one fall later.
const WAIT_AFTER_SOFT_DROP_MS: u64 = 550;

pub(super) struct Autoplay<'a> {
    desktop: &'a Desktop,
    copy: Game,
    key_delay_ms: u32,
}

impl<'a> Autoplay<'a> {
    /// The program on `desktop` must be at the start of the game that `setup` describes.
    pub(super) fn new(desktop: &'a Desktop, setup: &Setup, key_delay_ms: u32) -> Result<Self> {
        Ok(Self { desktop, copy: Game::new(setup)?, key_delay_ms })
    }

    /// Plays until there is a stack and a fresh clear to show, and then lowers the next piece.
    pub(super) fn play_opening(&mut self) -> Result<()> {
        if self.copy.rules().allows(Action::Hold) {
            self.tap(Action::Hold)?;
        }
        for piece_number in 1..=MOST_PIECES {
            let lines_before = self.copy.stats().lines;
            self.line_up_piece()?;
            if piece_number == MISPLACED_PIECE {
                self.tap(Action::Right)?;
            }
            self.drop_piece()?;
            if piece_number >= FEWEST_PIECES && self.copy.stats().lines > lines_before {
                break;
            }
        }
        self.send_keys("Down Down Up Down Down")
    }

    /// Plays until the piece is lined up so that a hard drop would clear a row.
    pub(super) fn play_until_about_to_clear(&mut self) -> Result<()> {
        for _ in 0..MOST_PIECES {
            self.line_up_piece()?;
            let mut trial = self.copy.clone();
            trial.input(0, Input::Press(Action::HardDrop));
            if trial.stats().lines > self.copy.stats().lines {
                break;
            }
            self.drop_piece()?;
        }
        Ok(())
    }

    /// Drops the piece, by soft drop in a mode with no hard drop, and waits for the next one.
    pub(super) fn drop_piece(&mut self) -> Result<()> {
        let (action, wait_ms) = if self.copy.rules().allows(Action::HardDrop) {
            (Action::HardDrop, WAIT_AFTER_HARD_DROP_MS)
        } else {
            (Action::SoftDrop, WAIT_AFTER_SOFT_DROP_MS)
        };
        let pieces_before = self.copy.stats().pieces;
        let is_unlocked = |game: &Game| game.stats().pieces == pieces_before;
        let is_in_the_air = |game: &Game| game.falling().is_some_and(|piece| piece.lock.is_none());

        self.copy.input(0, Input::Press(action));
        let fall_ms = self.advance_while(|game| is_unlocked(game) && is_in_the_air(game));
        self.copy.input(0, Input::Release(action));
        self.advance_while(is_unlocked);
        let delay_ms = self.advance_while(|game| game.delay().is_some());

        let key = key_name(action);
        let hold_seconds = (fall_ms + EXTRA_HOLD_MS) as f64 / 1e3;
        self.desktop.xdotool(&format!("keydown {key} sleep {hold_seconds} keyup {key}"))?;
        sleep_ms(delay_ms + wait_ms);
        Ok(())
    }

    fn line_up_piece(&mut self) -> Result<()> {
        for action in sample_moves(&self.copy) {
            self.tap(action)?;
        }
        Ok(())
    }

    /// Taps a key in both the copy and the real game.
    fn tap(&mut self, action: Action) -> Result<()> {
        self.copy.input(0, Input::Press(action));
        self.copy.input(0, Input::Release(action));
        self.send_keys(key_name(action))
    }

    fn send_keys(&self, names: &str) -> Result<()> {
        self.desktop.xdotool(&format!("key --delay {} {names}", self.key_delay_ms))?;
        Ok(())
    }

    /// Runs the copy's clock while the condition holds, and returns the milliseconds that passed.
    fn advance_while(&mut self, condition: impl Fn(&Game) -> bool) -> u64 {
        let now_ms = |game: &Game| game.time().as_millis() as u64;
        let started_ms = now_ms(&self.copy);
        while condition(&self.copy) {
            self.copy.advance(now_ms(&self.copy) + 1);
        }
        now_ms(&self.copy) - started_ms
    }
}

/// A default key for the action, as `xdotool` names it.
fn key_name(action: Action) -> &'static str {
    match action {
        Action::Left => "Left",
        Action::Right => "Right",
        Action::SoftDrop => "Down",
        Action::HardDrop => "space",
        Action::Clockwise => "Up",
        Action::Hold => "c",
        other => unreachable!("autoplay never uses {other:?}"),
    }
}
