//! What is known of a kept game without playing it.

use std::cmp::Ordering;
use std::time::Duration;

use fourfall_engine::{Ending, Goal, Mode, Origin, Outcome, Ranking, Replay, Start};
use fourfall_journey::{DailyGame, Stage};
use fourfall_protocol::group::Placings;
use fourfall_words::engine::mode_name;
use fourfall_words::figures::{ago, exact_time, number, signed, signed_seconds};
use fourfall_words::names::side_names;
use fourfall_words::sheet::shown_name;
use fourfall_words::tr;

use super::category::Category;
use super::series::Series;

/// Names a game's files. It is made of letters, digits and dashes, or is the name of a found file.
pub type GameId = String;

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: GameId,
    pub category: Category,
    /// The name of the player's own sheet, if it was played by one. It may be empty.
    pub sheet_name: Option<String>,
    pub origin: Origin,
    /// When it began, in milliseconds since 1970.
    pub unix_ms: u64,
    pub outcome: Outcome,
    /// If it is a round of a match.
    pub round: Option<RoundResult>,
    /// If it is an unfinished match, how that stands.
    pub series: Option<Series>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RoundResult {
    Won {
        winner: String,
        loser: String,
    },
    Draw,
    Undecided,
    /// In a round of many.
    Placed {
        place: u8,
        of: usize,
    },
}

impl Record {
    pub fn of(id: GameId, replay: &Replay) -> Self {
        let round = replay.round().map(|round| match round.verdict().map(|it| it.winner) {
            Some(Some(seat)) => RoundResult::Won {
                winner: round.name(seat).into(),
                loser: round.name(seat.other()).into(),
            },
            Some(None) => RoundResult::Draw,
            None => RoundResult::Undecided,
        });
        let round = round.or_else(|| {
            let placings = Placings::of(replay)?;
            Some(RoundResult::Placed { place: placings.own().place, of: placings.entrants.len() })
        });
        Self { round, ..Self::new(id, replay.start(), *replay.outcome()) }
    }

    pub(crate) fn new(id: GameId, start: &Start, outcome: Outcome) -> Self {
        let category = Category::of(&start.setup);
        let sheet_name = start.setup.sheet().map(|sheet| sheet.name().into());
        Self {
            id,
            category,
            sheet_name,
            origin: start.origin,
            unix_ms: start.unix_ms,
            outcome,
            round: None,
            series: None,
        }
    }

    pub(crate) fn ranking(&self) -> Ranking {
        self.category.ranking
    }

    /// A game that was left in its first second, with no piece placed and no round before it, is not.
    pub fn is_worth_continuing(&self) -> bool {
        self.outcome.pieces > 0
            || self.outcome.time_ms >= 1_000
            || self.series.is_some_and(|series| series.has_had_a_round())
    }

    pub fn is_ranked(&self) -> bool {
        matches!(self.origin, Origin::Ranked | Origin::Daily)
            && self.ranking() != Ranking::Wins
            && !self.is_unfinished_race()
    }

    /// Such a game has no time to rank.
    fn is_unfinished_race(&self) -> bool {
        self.ranking() == Ranking::Time && self.outcome.ending != Some(Ending::Finished)
    }

    /// The number that it was played for: milliseconds, lines, grades above the lowest, or points.
    pub(crate) fn ranked_value(&self) -> i64 {
        match self.ranking() {
            Ranking::Time | Ranking::Survival => self.outcome.time_ms as i64,
            Ranking::Lines => self.outcome.lines.into(),
            Ranking::Grade => self.outcome.grade.map_or(0, |grade| grade.steps().into()),
            _ => self.outcome.score,
        }
    }

    /// Better comes first. Of two equal games, the earlier is better.
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        let key = |record: &Self| (record.outcome.standing(self.ranking()), record.unix_ms);
        key(self).cmp(&key(other))
    }

    pub(crate) fn beats(&self, other: &Self) -> bool {
        self.compare(other).is_lt()
    }

    /// The name of its mode or its sheet.
    pub(crate) fn mode_name(&self) -> String {
        match &self.sheet_name {
            Some(name) => shown_name(name, self.category.mode),
            None => mode_name(self.category.mode).into(),
        }
    }

    /// A sheet is always marked as custom, so that none can pass for a built-in mode by its name.
    pub(crate) fn category_title(&self) -> String {
        match &self.sheet_name {
            Some(name) if self.is_built_in_sheet(name) => self.mode_name(),
            Some(_) => tr!(record_custom, record = self.mode_name()),
            None => self.category.title(),
        }
    }

    /// The stage of the journey that it is a game of.
    pub(crate) fn stage(&self) -> Option<&'static Stage> {
        Stage::named(self.sheet_name.as_deref().filter(|name| self.is_built_in_sheet(name))?)
    }

    fn is_built_in_sheet(&self, name: &str) -> bool {
        let sheet = Stage::named(name)
            .map(Stage::sheet)
            .or_else(|| DailyGame::named(name).map(DailyGame::sheet));
        sheet.is_some_and(|sheet| self.category.sheet == Some(sheet.fingerprint()))
    }

    /// Its category, and where it came from if that is unusual.
    pub fn title(&self) -> String {
        let category = self.category_title();
        match self.origin {
            Origin::SetUp => tr!(record_unranked, record = category),
            Origin::Daily => tr!(record_daily, record = category),
            _ => category,
        }
    }

    /// Such as `3 h ago`.
    pub fn age(&self, unix_ms: u64) -> String {
        ago(self.unix_ms, unix_ms)
    }

    /// Such as `58.310 s`, `61,950` or `S4 at level 512`.
    pub fn result(&self) -> String {
        let Outcome { grade, level, .. } = self.outcome;
        if self.ranking() == Ranking::Grade
            && let Some(grade) = grade
            && let Some(text) = grade_at_level(self.category.mode, &grade.to_string(), level)
        {
            return text;
        }
        self.result_without_level()
    }

    /// As `fourfall records` prints it, where a grade always comes with its time.
    pub fn result_without_level(&self) -> String {
        match &self.round {
            Some(RoundResult::Won { winner, loser }) => {
                let [winner, loser] = side_names([winner, loser]);
                tr!(result_round_won, winner = winner, loser = loser)
            }
            Some(RoundResult::Placed { place, of }) => {
                tr!(result_placed, place = *place, all = *of)
            }
            Some(RoundResult::Draw) => tr!(result_round_drawn).into(),
            Some(RoundResult::Undecided) => tr!(result_round_undecided).into(),
            None if self.is_unfinished_race() && self.outcome.ending == Some(Ending::Missed) => {
                tr!(result_missed).into()
            }
            None if self.is_unfinished_race() => tr!(result_topped_out).into(),
            None => {
                let Outcome { time_ms, lines, score, grade, .. } = self.outcome;
                result_text(self.ranking(), time_ms, lines, score, grade.map(|it| it.to_string()))
            }
        }
    }

    /// How it stands against the best before it, such as `new best  +3`.
    pub(crate) fn comparison(&self, best: Option<&Self>) -> String {
        let best = match best {
            Some(best) if self.origin != Origin::SetUp => best,
            _ if self.is_ranked() => return tr!(compared_first).into(),
            _ => return tr!(compared_unranked).into(),
        };
        let standing = if self.is_ranked() && self.beats(best) {
            tr!(compared_new_best).into()
        } else {
            tr!(compared_best, result = best.result())
        };
        let gap = self.ranked_value() - best.ranked_value();
        match self.ranking() {
            _ if !self.is_ranked() => standing,
            Ranking::Grade => standing,
            Ranking::Time | Ranking::Survival => {
                tr!(compared_with_gap, standing = standing, gap = signed_seconds(gap, 3))
            }
            _ => tr!(compared_with_gap, standing = standing, gap = signed(gap)),
        }
    }
}

/// The result of a game that ended short of its mode's last level. Only from there on does the
/// time say much about its rank.
pub(crate) fn grade_at_level(mode: Mode, grade: &str, level: u32) -> Option<String> {
    let is_short = matches!(mode.rules().goal(), Goal::Level(last) if level < last);
    is_short.then(|| tr!(result_grade_at_level, grade = grade, level = level))
}

/// The result of a one-player game, from whichever of these its mode is played for.
pub(crate) fn result_text(
    ranking: Ranking,
    time_ms: u64,
    lines: u32,
    score: i64,
    grade: Option<String>,
) -> String {
    let time = || exact_time(Duration::from_millis(time_ms));
    match (ranking, grade) {
        (Ranking::Time | Ranking::Survival, _) => time(),
        (Ranking::Lines, _) => tr!(result_lines, lines = lines),
        (_, Some(grade)) => tr!(result_grade, grade = grade, time = time()),
        (_, None) => number(score),
    }
}
