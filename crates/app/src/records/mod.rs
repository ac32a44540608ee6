//! The finished games that are kept, and which of them are best.

mod plot;

use std::cmp::Ordering;
use std::time::Duration;

use fourfall_engine::{Ending, Goal, Mode, Options, Origin, Outcome, Ranking, Replay, Start};
pub use plot::Plot;

use crate::text::{ago, capitalised, exact_time, number};

/// Names a game's files. It is made of letters, digits and dashes, or is the name of a found file.
pub type GameId = String;

/// What is known of a kept game without playing it.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: GameId,
    pub category: Category,
    pub origin: Origin,
    pub unix_ms: u64,
    pub outcome: Outcome,
    /// Who won, if it is a round of a match.
    pub round: Option<String>,
}

/// Games that are ranked against each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Category {
    pub mode: Mode,
    /// The start level or the goal, where the mode has a choice of one.
    pub option: Option<u32>,
    pub custom: bool,
}

impl Category {
    pub(crate) fn of(mode: Mode, options: &Options) -> Self {
        let rules = options.apply(mode).unwrap_or(*mode.rules());
        let option = match rules.goal() {
            Goal::Lines(rows) | Goal::Rubble(rows) => Some(rows),
            _ => mode.start_levels().map(|_| rules.start_level()),
        };
        Self { mode, option, custom: rules.is_custom() }
    }

    /// Such as `Sprint, 40 lines, custom`.
    pub(crate) fn title(&self) -> String {
        let option = self.option.map(|option| match self.mode.rules().goal() {
            Goal::Lines(_) => format!(", {option} lines"),
            Goal::Rubble(_) => format!(", {option} rows"),
            _ => format!(", level {option}"),
        });
        let custom = if self.custom { ", custom" } else { "" };
        format!("{}{}{custom}", capitalised(self.mode.name()), option.unwrap_or_default())
    }

    fn place(&self) -> (bool, Option<usize>, Option<u32>) {
        (self.custom, Mode::ALL.iter().position(|&mode| mode == self.mode), self.option)
    }
}

impl Record {
    pub fn of(id: GameId, replay: &Replay) -> Self {
        let round =
            replay.round().map(|round| match round.verdict().map(|verdict| verdict.winner) {
                Some(Some(seat)) => {
                    format!("{} beat {}", round.name(seat), round.name(seat.other()))
                }
                Some(None) => "a draw".into(),
                None => "undecided".into(),
            });
        Self { round, ..Self::new(id, replay.start(), *replay.outcome()) }
    }

    pub(crate) fn new(id: GameId, start: &Start, outcome: Outcome) -> Self {
        let category = Category::of(start.setup.mode, &start.setup.options);
        Self { id, category, origin: start.origin, unix_ms: start.unix_ms, outcome, round: None }
    }

    /// Its category, and where it came from if that is unusual.
    pub fn title(&self) -> String {
        self.category.title()
            + match self.origin {
                Origin::SetUp => ", unranked",
                Origin::Daily => ", daily",
                _ => "",
            }
    }

    /// Such as `3 h ago`.
    pub fn age(&self, unix_ms: u64) -> String {
        ago(self.unix_ms, unix_ms)
    }

    fn ranking(&self) -> Ranking {
        self.category.mode.ranking()
    }

    /// A game that was left in its first second is not.
    pub fn is_worth_continuing(&self) -> bool {
        self.outcome.pieces > 0 || self.outcome.time_ms >= 1_000
    }

    /// A race that was not finished has no time to rank.
    pub fn is_ranked(&self) -> bool {
        let has_result =
            self.ranking() != Ranking::Time || self.outcome.ending == Some(Ending::Finished);
        matches!(self.origin, Origin::Ranked | Origin::Daily)
            && has_result
            && self.ranking() != Ranking::Wins
    }

    /// What it was played for: milliseconds, lines, grades above 9, or points.
    fn figure(&self) -> i64 {
        match self.ranking() {
            Ranking::Time => self.outcome.time_ms as i64,
            Ranking::Lines => self.outcome.lines.into(),
            Ranking::Grade => self.outcome.grade.map_or(0, |grade| grade.steps().into()),
            _ => self.outcome.score,
        }
    }

    /// Better comes first. Of two equal games, the earlier is better.
    fn rank(&self, other: &Self) -> Ordering {
        let place = |record: &Self| (record.outcome.standing(self.ranking()), record.unix_ms);
        place(self).cmp(&place(other))
    }

    /// Such as `58.310 s` or `61,950`.
    pub fn result(&self) -> String {
        if let Some(round) = &self.round {
            return round.clone();
        }
        let time = exact_time(Duration::from_millis(self.outcome.time_ms));
        match (self.ranking(), self.outcome.grade) {
            (Ranking::Time, _) if self.outcome.ending != Some(Ending::Finished) => {
                "topped out".into()
            }
            (Ranking::Time, _) => time,
            (Ranking::Lines, _) => format!("{} lines", number(self.outcome.lines)),
            (_, Some(grade)) => format!("{grade} in {time}"),
            _ => number(self.outcome.score),
        }
    }

    /// How it stands against the best before it.
    pub(crate) fn verdict(&self, best: Option<&Self>) -> String {
        let Some(best) = best.filter(|_| self.origin != Origin::SetUp) else {
            return if self.is_ranked() { "first record" } else { "unranked" }.into();
        };
        if !self.is_ranked() {
            return format!("best {}", best.result());
        }
        let gap = match self.ranking() {
            Ranking::Time => signed_seconds(self.figure() - best.figure(), 3),
            Ranking::Grade => String::new(),
            _ => signed(self.figure() - best.figure()),
        };
        let verdict = if self.rank(best).is_lt() {
            "new best".into()
        } else {
            format!("best {}", best.result())
        };
        format!("{verdict}  {gap}").trim_end().into()
    }
}

pub(crate) fn signed(amount: i64) -> String {
    format!("{}{}", if amount < 0 { '−' } else { '+' }, number(amount.saturating_abs()))
}

pub(crate) fn signed_seconds(ms: i64, places: usize) -> String {
    format!("{}{:.places$} s", if ms < 0 { '−' } else { '+' }, ms.unsigned_abs() as f64 / 1e3)
}

/// The games that may go when storage is full, in the order to give them up: the oldest first, and
/// never the best of a category.
pub fn expendable(games: Vec<Record>) -> Vec<GameId> {
    let mut records = Records::default();
    records.add(games);
    let Records { all, bests } = records;
    all.into_iter().filter(|game| !bests.contains(game)).map(|game| game.id).collect()
}

/// Every kept game, oldest first, and the best of each category.
#[derive(Debug, Default)]
pub(crate) struct Records {
    all: Vec<Record>,
    bests: Vec<Record>,
}

impl Records {
    pub(crate) fn add(&mut self, records: Vec<Record>) {
        self.all.extend(records);
        self.all.sort_by(|a, b| (a.unix_ms, &a.id).cmp(&(b.unix_ms, &b.id)));
        self.all.dedup_by(|a, b| a.id == b.id);
        self.find_bests();
    }

    pub(crate) fn remove(&mut self, ids: &[GameId]) {
        self.all.retain(|record| !ids.contains(&record.id));
        self.find_bests();
    }

    fn find_bests(&mut self) {
        self.bests.clear();
        for record in self.all.iter().filter(|record| record.is_ranked()) {
            match self.bests.iter_mut().find(|best| best.category == record.category) {
                Some(best) if record.rank(best).is_lt() => *best = record.clone(),
                Some(_) => {}
                None => self.bests.push(record.clone()),
            }
        }
        self.bests.sort_by_key(|best| best.category.place());
    }

    pub(crate) fn best(&self, category: Category) -> Option<&Record> {
        self.bests.iter().find(|best| best.category == category)
    }

    /// The categories that have a game, in the order of the menus, with custom ones last.
    pub(crate) fn categories(&self) -> Vec<Category> {
        let mut categories = Vec::new();
        for record in &self.all {
            if !categories.contains(&record.category) {
                categories.push(record.category);
            }
        }
        categories.sort_by_key(Category::place);
        categories
    }

    /// The games of a category or of all, oldest first.
    pub(crate) fn history(&self, of: Option<Category>) -> impl DoubleEndedIterator<Item = &Record> {
        self.all.iter().filter(move |record| of.is_none_or(|category| category == record.category))
    }

    /// A category's ranked games, best first, or else the best of each category.
    pub(crate) fn ranking(&self, of: Option<Category>) -> Vec<&Record> {
        if of.is_none() {
            return self.bests.iter().collect();
        }
        let mut ranked: Vec<_> = self.history(of).filter(|record| record.is_ranked()).collect();
        ranked.sort_by(|a, b| a.rank(b));
        ranked
    }
}
