//! A tidy opening of any mode, for the home screen's picture of it.

use fourfall_engine::{Action, Game, Input, Mode, Setup};

use super::can_shift;

/// Long enough for the frames of the old machines to see each tap, and for a soft drop to end.
const BETWEEN_TAPS_MS: u64 = 51;

fn tap(game: &mut Game, action: Action) {
    let now = game.time().as_millis() as u64;
    game.input(now, Input::Press(action));
    game.input(now, Input::Release(action));
    if !game.rules().uses_handling() {
        game.advance(now + BETWEEN_TAPS_MS);
    }
}

/// Lower is better: low, and with nothing hollow beneath.
fn cost(game: &Game) -> Option<i32> {
    let cells = game.falling()?.cells;
    let is_open = |x, y| y >= 0 && game.board().get(x, y).is_none();
    let room = (1..).take_while(|&rows| cells.iter().all(|&(x, y)| is_open(x, y - rows))).count();
    let landed = cells.moved(0, -(room as i8));
    let covers = |&&(x, y): &&(i8, i8)| is_open(x, y - 1) && !landed.contains(&(x, y - 1));
    let height: i32 = landed.iter().map(|&(_, y)| i32::from(y)).sum();
    Some(height + 14 * landed.iter().filter(covers).count() as i32)
}

/// The taps that line the piece up over a tidy place. It looks no further than this piece.
pub fn sample_moves(game: &Game) -> Vec<Action> {
    let mut best = (i32::MAX, Vec::new());
    for (turns, side) in (0..4).flat_map(|turns| [(turns, Action::Left), (turns, Action::Right)]) {
        // Two rows down, every piece has room to turn.
        let mut taps = vec![Action::SoftDrop; 2];
        taps.extend(std::iter::repeat_n(Action::Clockwise, turns));
        let mut trial = game.clone();
        taps.iter().for_each(|&action| tap(&mut trial, action));
        while let Some(cost) = cost(&trial).filter(|_| trial.stats().pieces == game.stats().pieces)
        {
            if cost < best.0 {
                best = (cost, taps.clone());
            }
            if !can_shift(&trial, side) {
                break;
            }
            tap(&mut trial, side);
            taps.push(side);
        }
    }
    best.1
}

pub(crate) fn sample(mode: Mode) -> Game {
    let mut setup = Setup::new(mode);
    setup.seed = 12;
    let mut game = Game::new(&setup).expect("every mode can be played with its defaults");
    let wait = |game: &mut Game| _ = game.advance(game.time().as_millis() as u64 + BETWEEN_TAPS_MS);
    let mut fullest = game.clone();
    for placed in 0..9 {
        sample_moves(&game).into_iter().for_each(|action| tap(&mut game, action));
        // A slip now and then leaves rows unfinished, so that there is a stack to look at.
        if placed % 3 == 2 {
            tap(&mut game, Action::Right);
        }
        while game.stats().pieces == placed && game.ending().is_none() {
            tap(&mut game, Action::SoftDrop);
            wait(&mut game);
        }
        while game.delay().is_some() {
            wait(&mut game);
        }
        if game.board().blocks().count() > fullest.board().blocks().count() {
            fullest = game.clone();
        }
    }
    (0..4).for_each(|_| tap(&mut fullest, Action::SoftDrop));
    fullest
}
