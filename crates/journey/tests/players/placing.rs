//! Every place that the falling piece can reach, found by pressing keys on copies of the game.

use fourfall_engine::{Action, Cells, EventKind, Game, Input, Spin};

/// How often a held key's effect is looked at.
const STEP_MS: u64 = 25;
/// A soft drop takes at least about this long, where there is no hard drop.
const SOFT_DROP_MS: u64 = 200;
/// The most moves after a piece has been lowered.
const LONGEST_TUCK: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Technique {
    pub(crate) piece_ms: u64,
    pub(crate) holds: bool,
    /// Whether it slides and turns a piece after lowering it.
    pub(crate) tucks: bool,
}

/// A copy of a game, and the keys that have been pressed on it for one piece.
#[derive(Clone)]
pub(crate) struct Trial {
    pub(crate) game: Game,
    pub(crate) inputs: Vec<(u64, Input)>,
    /// The quarter turns and the columns to the right, before any tuck.
    pub(crate) aim: (u8, i8),
    has_held: bool,
    ms: u64,
    tap_ms: u64,
    pieces_before: u32,
}

impl Trial {
    fn wait_until(&mut self, ms: u64) {
        self.ms = self.ms.max(ms);
        self.game.advance(self.ms);
    }

    fn is_in_play(&self) -> bool {
        self.game.stats().pieces == self.pieces_before && self.game.falling().is_some()
    }

    /// Returns whether the piece moved, turned or went into hold.
    fn give(&mut self, input: Input) -> bool {
        self.inputs.push((self.ms, input));
        self.game.input(self.ms, input).iter().any(|event| {
            matches!(event.kind, EventKind::Shifted | EventKind::Turned | EventKind::Held)
        })
    }

    fn tap(&mut self, action: Action) -> bool {
        self.wait_until(self.ms + self.tap_ms);
        if !self.is_in_play() {
            return false;
        }
        let has_moved = self.give(Input::Press(action));
        self.give(Input::Release(action));
        has_moved && self.is_in_play()
    }

    /// Under a solid ceiling, a piece has room to turn only once it has fallen a little.
    fn turn(&mut self, action: Action) -> bool {
        for _ in 0..3 {
            if self.tap(action) {
                return true;
            }
            self.wait_until(self.ms + row_ms(&self.game).unwrap_or(0));
        }
        false
    }

    fn soft_drop_while(&mut self, goes_on: impl Fn(&Self) -> bool) {
        if goes_on(self) {
            self.give(Input::Press(Action::SoftDrop));
            while goes_on(self) {
                self.wait_until(self.ms + STEP_MS);
            }
            self.give(Input::Release(Action::SoftDrop));
        }
    }

    fn lower(&mut self) {
        self.soft_drop_while(|trial| trial.is_in_play() && trial.landing().0 > 0);
    }

    /// How far the piece in play can fall, and where it would then be.
    fn landing(&self) -> (i8, Cells) {
        let mut cells = self.game.falling().expect("a piece is in play").cells;
        let mut rows = 0;
        while cells.iter().all(|&(x, y)| y > 0 && self.game.board().get(x, y - 1).is_none()) {
            (rows, cells) = (rows + 1, cells.moved(0, -1));
        }
        (rows, cells)
    }

    fn place(&self) -> Place {
        let (rows, cells) = self.landing();
        let (turns, spin) = self.game.pose().expect("a piece is in play");
        Place { cells, turns, spin: if rows == 0 { spin } else { Spin::None }, held: self.has_held }
    }

    /// Locks the piece when it is due, and waits for the next.
    fn drop_at(&mut self, due_ms: u64) {
        let has_hard_drop = self.game.rules().allows(Action::HardDrop);
        let ms = if has_hard_drop { due_ms - self.tap_ms } else { due_ms - SOFT_DROP_MS };
        while self.ms < ms && self.is_in_play() {
            self.wait_until(ms.min(self.ms + 10 * STEP_MS));
        }
        if has_hard_drop {
            self.tap(Action::HardDrop);
        }
        self.soft_drop_while(Self::is_in_play);
        while self.game.falling().is_none() && self.game.ending().is_none() {
            self.wait_until(self.ms + STEP_MS);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Place {
    cells: Cells,
    turns: u8,
    spin: Spin,
    held: bool,
}

fn row_ms(game: &Game) -> Option<u64> {
    game.fall_interval().map(|interval| interval.as_millis() as u64)
}

/// The game after each placement of its falling piece.
pub(crate) fn placements(game: &Game, technique: Technique) -> Vec<Trial> {
    let now = game.time().as_millis() as u64;
    let mut start = Trial {
        game: game.clone(),
        inputs: Vec::new(),
        aim: (0, 0),
        has_held: false,
        ms: now,
        tap_ms: technique.piece_ms / 12,
        pieces_before: game.stats().pieces,
    };
    // It thinks for less long when the piece will land soon.
    let rows_free = (game.rules().visible_rows() - game.board().stack_height()).max(0) as u64;
    let landing_ms = row_ms(game).map_or(u64::MAX, |ms| ms * rows_free);
    start.wait_until(now + (technique.piece_ms / 3).min(landing_ms / 4));
    if !start.is_in_play() {
        return vec![start];
    }
    let mut trials = lined_up(&start);
    if technique.holds && game.rules().allows(Action::Hold) && start.tap(Action::Hold) {
        start.has_held = true;
        trials.extend(lined_up(&start));
    }
    if technique.tucks {
        trials.extend(tucked(&trials));
    }
    for trial in &mut trials {
        trial.drop_at(now + technique.piece_ms);
    }
    trials
}

fn lined_up(start: &Trial) -> Vec<Trial> {
    let mut trials = Vec::with_capacity(48);
    for turned in turned(start) {
        for (side, columns) in [(Action::Left, -1), (Action::Right, 1)] {
            let mut trial = turned.clone();
            while trial.tap(side) {
                trial.aim.1 += columns;
                trials.push(trial.clone());
            }
        }
        trials.push(turned);
    }
    trials
}

/// The piece in each of its different shapes, by the fewest turns.
fn turned(start: &Trial) -> Vec<Trial> {
    let shape = |trial: &Trial| {
        let cells = trial.landing().1;
        cells.moved(-cells[0].0, -cells[0].1)
    };
    let mut trials = vec![start.clone()];
    for count in 1..=3 {
        for action in [Action::Clockwise, Action::CounterClockwise] {
            let is_needed = count < 3 || !start.game.rules().turns_both_ways();
            if !is_needed || !start.game.rules().allows(action) {
                continue;
            }
            let mut trial = start.clone();
            if (0..count).all(|_| trial.turn(action))
                && trials.iter().all(|other| shape(other) != shape(&trial))
            {
                trial.aim.0 = trial.place().turns;
                trials.push(trial);
            }
        }
    }
    trials
}

/// The further places that are reached by lowering these and moving them on.
fn tucked(lined_up: &[Trial]) -> Vec<Trial> {
    let mut seen: Vec<_> = lined_up.iter().map(Trial::place).collect();
    let mut frontier = lined_up.to_vec();
    let mut found = Vec::new();
    for _ in 0..LONGEST_TUCK {
        for mut from in std::mem::take(&mut frontier) {
            from.lower();
            for action in [Action::Left, Action::Right, Action::Clockwise, Action::CounterClockwise]
            {
                let mut trial = from.clone();
                if !trial.tap(action) || seen.contains(&trial.place()) {
                    continue;
                }
                let place = trial.place();
                // Another turn of a symmetric piece may lead on, but is no new place.
                if seen.iter().all(|&other| Place { turns: place.turns, ..other } != place) {
                    found.push(trial.clone());
                }
                seen.push(place);
                frontier.push(trial);
            }
        }
    }
    found
}
