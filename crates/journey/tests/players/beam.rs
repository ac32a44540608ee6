//! A beam search through a whole game.

use fourfall_engine::{Game, Input};
use fourfall_journey::{StarGoal, StarProgress};

use super::judging::value;
use super::placing::{Technique, placements};

const MOST_PIECES: u32 = 400;

struct Line {
    value: i64,
    game: Game,
    inputs: Vec<(u64, Input)>,
}

/// The keys of a game whose end `is_proof` accepts.
pub(crate) fn search(
    game: Game,
    goals: &[StarGoal],
    technique: Technique,
    width: usize,
    is_proof: impl Fn(&Game) -> bool,
) -> Option<Vec<(u64, Input)>> {
    let mut beam = vec![Line { value: 0, game, inputs: Vec::new() }];
    for _ in 0..MOST_PIECES {
        let mut next: Vec<Line> = Vec::new();
        for line in &beam {
            for trial in placements(&line.game, technique) {
                let inputs = || [&line.inputs[..], &trial.inputs].concat();
                if trial.game.ending().is_some() {
                    if is_proof(&trial.game) {
                        return Some(inputs());
                    }
                    continue;
                }
                let value = value(&trial.game, goals);
                let rank = next.partition_point(|other| other.value >= value);
                let is_lost = |goal: &StarGoal| goal.progress(&trial.game) == StarProgress::Lost;
                let is_same =
                    |other: &Line| other.value == value && is_alike(&other.game, &trial.game);
                if rank < width && !goals.iter().any(is_lost) && !next.iter().any(is_same) {
                    next.insert(rank, Line { value, inputs: inputs(), game: trial.game });
                    next.truncate(width);
                }
            }
        }
        beam = next;
    }
    None
}

/// Colours and times aside.
fn is_alike(first: &Game, second: &Game) -> bool {
    let held = |game: &Game| game.held().map(|tile| tile.piece);
    let cell = |(x, y, _)| (x, y);
    held(first) == held(second)
        && first.board().blocks().map(cell).eq(second.board().blocks().map(cell))
}
