//! What can be read from a game.

use std::time::Duration;

use super::play::Game;
use super::well::{Phase, Wait};
use crate::scoring::ScoringStyle;
use crate::{
    Board, Cells, Ending, Goal, Grade, Piece, Progress, Rows, Rules, Stats, Target, Tile, stones,
};

/// The piece in play.
///
/// ```
/// use fourfall_engine::{Game, Mode, Setup};
///
/// let mut game = Game::new(&Setup::new(Mode::MARATHON))?;
/// let before = game.falling().unwrap();
///
/// // At level 1 a piece falls a row a second, toward its ghost.
/// game.advance(1_000);
/// let after = game.falling().unwrap();
/// assert_eq!(after.cells, before.cells.moved(0, -1));
/// assert_eq!(after.ghost, before.ghost);
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Falling {
    /// Which piece it is.
    pub tile: Tile,
    /// Where it is.
    pub cells: Cells,
    /// Where it would come to rest, if the rules allow a ghost now.
    pub ghost: Option<Cells>,
    /// While it is in the air and gravity pulls, how near it is to the row below.
    pub fall: Option<Progress>,
    /// While it rests, how near it is to locking.
    pub lock: Option<Progress>,
}

/// The time between a lock and the next spawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delay {
    /// These full rows are still standing.
    Clearing(Rows),
    /// The stones that are [loose](Game::is_loose) are about to fall a row.
    Settling,
    /// The next piece is about to spawn.
    Entry,
}

impl Game {
    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.well.rules
    }

    /// The game clock. It stops when the game ends.
    pub fn time(&self) -> Duration {
        Duration::from_micros(self.well.now)
    }

    /// The stack.
    pub fn board(&self) -> &Board {
        &self.well.board
    }

    /// The running totals.
    pub fn stats(&self) -> &Stats {
        &self.well.stats
    }

    /// How the game ended, once it has.
    pub fn ending(&self) -> Option<Ending> {
        if let Phase::Over(ending) = self.well.phase { Some(ending) } else { None }
    }

    /// The piece in play. There is none during a delay or after the end.
    pub fn falling(&self) -> Option<Falling> {
        let well = &self.well;
        let active = well.active()?;
        let room = well.board.room_below(&active.cells, i8::MAX);
        let until_level = well.rules.ghost_until_level;
        let has_ghost = well.rules.ghost && (until_level == 0 || well.stats.level < until_level);
        let is_resting = room == 0;
        let progress = self.driver.get().progress(well, is_resting);
        Some(Falling {
            tile: active.tile,
            cells: active.cells,
            ghost: has_ghost.then(|| active.cells.moved(0, -room)),
            fall: if is_resting { None } else { progress },
            lock: if is_resting { progress } else { None },
        })
    }

    /// The delay that the game is in, and how much of it has passed.
    pub fn delay(&self) -> Option<(Delay, Progress)> {
        let Phase::Delay { wait, from, until } = self.well.phase else { return None };
        let delay = match wait {
            Wait::Clear(rows) => Delay::Clearing(rows),
            Wait::Settle => Delay::Settling,
            Wait::Entry => Delay::Entry,
        };
        Some((delay, Progress::between(from, until, self.well.now)))
    }

    /// Whether the block at `(x, y)` is part of a stone that is falling.
    pub fn is_loose(&self, x: i8, y: i8) -> bool {
        stones::contains(&self.well.loose, x, y)
    }

    /// How well the player may see the block at `(x, y)`, from 0 for not at all to 255. Garbage is
    /// always seen, and so is everything once the game is over.
    pub fn opacity(&self, x: i8, y: i8) -> u8 {
        self.well.opacity(x, y)
    }

    /// The pieces that the player may see ahead, the next one first.
    pub fn previews(&self) -> &[Tile] {
        let upcoming = self.well.dealer.upcoming();
        &upcoming[..upcoming.len().min(self.well.rules.previews.into())]
    }

    /// Every piece that is still to be dealt, far past what the player may see. It is for setting a
    /// position up again, and not for playing it.
    pub fn pieces_to_come(&self) -> impl Iterator<Item = Piece> + use<> {
        let mut dealer = self.well.dealer.clone();
        std::iter::from_fn(move || Some(dealer.deal()?.piece))
    }

    /// The piece in hold.
    pub fn held(&self) -> Option<Tile> {
        self.well.held
    }

    /// Whether hold has been used since the last lock.
    pub fn is_hold_spent(&self) -> bool {
        self.well.hold_used
    }

    /// Rows of attack that have arrived and not yet risen.
    pub fn pending_garbage(&self) -> u32 {
        self.well.garbage.pending()
    }

    /// Those of the [pending rows](Self::pending_garbage) that are old enough to rise.
    pub fn ripe_garbage(&self) -> u32 {
        self.well.garbage.pending_ready(self.well.now)
    }

    /// How near the next row of garbage on a timer is, in microseconds.
    pub fn garbage_timer(&self) -> Option<Progress> {
        let garbage = &self.well.garbage;
        let due = garbage.next_timed_row()?;
        Some(Progress::between(due - garbage.timed_interval(), due, self.well.now))
    }

    /// How far the game has come toward one of [`Rules::targets`].
    pub fn progress_to(&self, target: Target) -> Progress {
        self.well.progress_to(target)
    }

    /// How near the next level, or the next hundred levels, is. `None` if the level cannot rise.
    pub fn level_progress(&self) -> Option<Progress> {
        self.well.rules.levels.progress(&self.well.stats)
    }

    /// The lines or rows of garbage that the goal still asks for.
    pub fn rows_left(&self) -> Option<u32> {
        match self.well.rules.goal() {
            Goal::Lines(lines) => Some(lines.saturating_sub(self.well.stats.lines)),
            Goal::Rubble(_) => Some(self.well.garbage_left()),
            _ => None,
        }
    }

    /// The grade so far, in a mode that gives them.
    pub fn grade(&self) -> Option<Grade> {
        let well = &self.well;
        (well.rules.scoring.style == ScoringStyle::Graded)
            .then(|| Grade::earned(&well.stats, well.on_pace))
    }
}
