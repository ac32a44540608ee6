//! The rounds of a match, which are analysed one after another once their page has been opened.

use std::time::Duration;

use fourfall_coach::Downfall;
use fourfall_words::analysis::downfall_text;
use fourfall_words::figures::whole_seconds;
use fourfall_words::tr;

use super::figures::{self, Table, percent};
use super::graph::Curve;
use super::sides::{PlayedSide, Side};
use crate::command::CommandType;
use crate::services::Services;
use crate::view::{Grade, MomentRow};

/// Shows the round at this index.
#[derive(Debug, PartialEq)]
pub(super) struct OpenRound(pub(super) usize);

impl CommandType for OpenRound {}

/// A game alone, or one round.
pub(crate) struct PlayedRound {
    /// Its mode, or its place in an imported match.
    pub(crate) title: String,
    /// Its place in the match, from 1.
    pub(crate) number: usize,
    /// One or two, with the same player first in every round.
    pub(crate) sides: Vec<PlayedSide>,
}

pub(super) struct Rounds {
    /// It is never empty.
    pub(super) all: Vec<PlayedRound>,
    /// The one in view.
    pub(super) index: usize,
    /// The sides of the first rounds. Only the last of them may be unfinished.
    analysed: Vec<Vec<Side>>,
    /// The title and the detail of each round that is finished, and the figures of them all.
    summaries: Vec<(String, String)>,
    pub(super) figures: Table,
}

/// What became of the side that lost, with its name.
pub(super) fn downfall(sides: &[Side]) -> Option<(&str, Downfall)> {
    let loser = sides.iter().find(|side| side.has_won == Some(false) && side.is_done())?;
    Some((&loser.name, loser.work.get().analysis.downfall()?))
}

fn summary(sides: &[Side]) -> (String, String) {
    let clock = |ms| whole_seconds(Duration::from_millis(ms));
    let title = match downfall(sides) {
        Some((_, downfall)) => tr!(
            analysis_round_ended,
            result = if sides[0].has_won == Some(true) { "won" } else { "lost" },
            downfall = downfall_text(downfall)
        ),
        None => tr!(round_drawn).into(),
    };
    let time = clock(sides.iter().map(|side| side.game.end_ms).max().unwrap_or(0));
    let accuracy = percent(sides[0].work.get().analysis.accuracy());
    let detail = match Curve::of(sides).turned_at {
        Some(ms) => {
            tr!(analysis_round_detail_turned, time = time, accuracy = accuracy, turned = clock(ms))
        }
        None => tr!(analysis_round_detail, time = time, accuracy = accuracy),
    };
    (title, detail)
}

impl Rounds {
    pub(super) fn new(all: Vec<PlayedRound>, index: usize) -> Self {
        Self { all, index, analysed: Vec::new(), summaries: Vec::new(), figures: Table::new() }
    }

    pub(super) fn current(&self) -> &PlayedRound {
        &self.all[self.index]
    }

    pub(super) fn is_match(&self) -> bool {
        self.all.len() > 1
    }

    /// From 0 to 1, until every round is done.
    pub(super) fn progress(&self) -> Option<f32> {
        let done = self.summaries.len();
        (done < self.all.len()).then(|| done as f32 / self.all.len() as f32)
    }

    pub(super) fn analyse_more(&mut self, services: &mut Services) {
        while let Some(round) = self.all.get(self.summaries.len()) {
            if self.analysed.len() == self.summaries.len() {
                self.analysed.push(Side::analyse_all(&round.sides, services));
            }
            let sides = &mut self.analysed[self.summaries.len()];
            for side in sides.iter_mut() {
                side.update(services);
            }
            if !sides.iter().all(Side::is_done) {
                return;
            }
            self.summaries.push(summary(sides));
            self.figures = figures::table(&self.analysed);
        }
    }

    pub(super) fn swap_sides(&mut self) {
        for round in &mut self.all {
            round.sides.reverse();
        }
        for sides in &mut self.analysed {
            sides.reverse();
        }
        self.summaries.clear();
        self.analysed.truncate(1);
    }

    /// Each side's rounds won.
    pub(super) fn score(&self) -> String {
        let wins = |has_won| self.all.iter().filter(|it| it.sides[0].has_won == has_won).count();
        tr!(imports_score, first = wins(Some(true)), second = wins(Some(false)))
    }

    pub(super) fn rows(&self) -> Vec<MomentRow> {
        let row = |(index, round): (usize, &PlayedRound)| {
            let waiting = || (tr!(analysis_working).into(), String::new());
            let (title, detail) = self.summaries.get(index).cloned().unwrap_or_else(waiting);
            MomentRow {
                time: round.number.to_string(),
                title,
                detail,
                grade: match round.sides[0].has_won {
                    Some(true) => Grade::Good,
                    Some(false) => Grade::Bad,
                    None => Grade::Doubtful,
                },
                chosen: index == self.index,
                command: OpenRound(index).command(),
            }
        };
        self.all.iter().enumerate().map(row).collect()
    }
}
