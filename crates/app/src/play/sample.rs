//! A tidy opening of any mode, for the home screen's picture of it.

use std::time::Duration;

use fourfall_engine::{Action, Game, Input, Setup};

use super::steering::can_shift;

/// Long enough for a mode that runs frame by frame to see each tap, and for a soft drop to end.
const BETWEEN_TAPS_MS: u64 = 51;
/// A covered cell costs as much as this many rows of height.
const HOLE_COST: i32 = 14;
/// Under some sheets a piece waits for ever.
const LONGEST_PIECE: Duration = Duration::from_secs(20);
/// Enough to turn a piece and take it across the widest well.
const MOST_TAPS: usize = 30;
const SAMPLE_SEED: u64 = 12;
const SAMPLE_PIECES: u32 = 9;

fn wait(game: &mut Game) {
    game.advance(game.time().as_millis() as u64 + BETWEEN_TAPS_MS);
}

fn tap(game: &mut Game, action: Action) {
    let now = game.time().as_millis() as u64;
    game.input(now, Input::Press(action));
    game.input(now, Input::Release(action));
    if !game.rules().uses_handling() {
        wait(game);
    }
}

/// Of dropping the piece from where it is. A low place that covers no empty cell costs least.
fn drop_cost(game: &Game) -> Option<i32> {
    let is_empty = |x, y| y >= 0 && game.board().get(x, y).is_none();
    let mut cells = game.falling()?.cells;
    while cells.iter().all(|&(x, y)| is_empty(x, y - 1)) {
        cells = cells.moved(0, -1);
    }
    let mut cost = 0;
    for &(x, y) in cells.iter() {
        cost += i32::from(y);
        if is_empty(x, y - 1) && !cells.contains(&(x, y - 1)) {
            cost += HOLE_COST;
        }
    }
    Some(cost)
}

/// The taps that line the piece up over a tidy place. It looks no further than this piece.
pub fn sample_moves(game: &Game) -> Vec<Action> {
    let mut best_cost = i32::MAX;
    let mut best_taps = Vec::new();
    for (turns, side) in (0..4).flat_map(|turns| [(turns, Action::Left), (turns, Action::Right)]) {
        // Two rows down, every piece has room to turn.
        let mut taps = vec![Action::SoftDrop; 2];
        taps.extend(std::iter::repeat_n(Action::Clockwise, turns));
        let mut trial = game.clone();
        for &action in &taps {
            tap(&mut trial, action);
        }
        while trial.stats().pieces == game.stats().pieces
            && taps.len() < MOST_TAPS
            && let Some(cost) = drop_cost(&trial)
        {
            if cost < best_cost {
                best_cost = cost;
                best_taps.clone_from(&taps);
            }
            if !can_shift(&trial, side) {
                break;
            }
            tap(&mut trial, side);
            taps.push(side);
        }
    }
    best_taps
}

/// The game at its fullest during its first few pieces.
pub(crate) fn sample_game(setup: &Setup) -> Game {
    let mut setup = setup.clone();
    setup.seed = SAMPLE_SEED;
    let mut game = Game::new(&setup).expect("every mode can be played with its defaults");
    let mut fullest = game.clone();
    for placed in 0..SAMPLE_PIECES {
        for action in sample_moves(&game) {
            tap(&mut game, action);
        }
        // Every third piece is misplaced, so that rows stay unfinished and there is a stack to see.
        if placed % 3 == 2 {
            tap(&mut game, Action::Right);
        }
        let give_up_at = game.time() + LONGEST_PIECE;
        while game.stats().pieces == placed && game.ending().is_none() {
            if game.time() > give_up_at {
                return fullest;
            }
            tap(&mut game, Action::SoftDrop);
            wait(&mut game);
        }
        while game.delay().is_some() && game.time() < give_up_at {
            wait(&mut game);
        }
        if game.board().blocks().count() > fullest.board().blocks().count() {
            fullest = game.clone();
        }
    }
    // Bring the next piece down into view.
    for _ in 0..4 {
        tap(&mut fullest, Action::SoftDrop);
    }
    fullest
}
