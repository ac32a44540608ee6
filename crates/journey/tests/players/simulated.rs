//! A stand-in for a person: it looks at one piece at a time, misjudges, and drops some astray.

use std::collections::VecDeque;

use fourfall_engine::{Game, Handling, Input};
use fourfall_journey::{Stage, StarGoal};

use super::judging::{HOLE, value};
use super::placing::{Technique, placements};
use super::playing::{Played, play};

#[derive(Clone, Copy)]
pub(crate) struct Simulated {
    technique: Technique,
    /// One piece in this many lands a column from where it was meant to.
    misdrops_one_in: u32,
    /// The most by which it misjudges a place.
    noise: i64,
}

impl Simulated {
    pub(crate) const SLOPPY: Self = Self {
        technique: Technique { piece_ms: 3_000, holds: false, tucks: false },
        misdrops_one_in: 10,
        noise: HOLE / 2,
    };

    pub(crate) fn practised(piece_ms: u64, tucks: bool) -> Self {
        let technique = Technique { piece_ms, holds: true, tucks };
        Self { technique, misdrops_one_in: 30, noise: HOLE / 5 }
    }

    /// Whether it earns the star that it plays for, from 0, and the game.
    pub(crate) fn try_star(self, stage: &Stage, star: usize, seed: u64) -> (bool, Played) {
        let mut goals = vec![stage.goals[0], stage.goals[star]];
        goals.dedup();
        let keys = self.keys(&goals, seed);
        let played = play(&stage.sheet(), stage.opponent, seed, Handling::default(), keys);
        (stage.stars(&played.game, played.has_won)[star], played)
    }

    pub(crate) fn keys(
        self,
        goals: &[StarGoal],
        seed: u64,
    ) -> impl FnMut(&Game, u64) -> Option<(u64, Input)> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut planned = VecDeque::new();
        let mut planned_piece = None;
        move |game, until_ms| {
            let piece = Some(game.stats().pieces);
            if planned.is_empty() && planned_piece != piece && game.falling().is_some() {
                planned_piece = piece;
                let trials = placements(game, self.technique);
                let mut chosen = trials
                    .iter()
                    .max_by_key(|trial| value(&trial.game, goals) + random.i64(0..=self.noise))?;
                if random.u32(..self.misdrops_one_in) == 0 {
                    let (turns, column) = chosen.aim;
                    let astray = if random.bool() { 1 } else { -1 };
                    let beside = |by: i8| trials.iter().find(|it| it.aim == (turns, column + by));
                    chosen = beside(astray).or(beside(-astray)).unwrap_or(chosen);
                }
                planned.extend(&chosen.inputs);
            }
            planned.pop_front_if(|&mut (ms, _)| ms <= until_ms)
        }
    }
}
