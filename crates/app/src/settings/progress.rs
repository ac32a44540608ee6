//! The journey's stars, and the days on which the player came back.
//!
//! Each star and each day is an entry of its own that is never changed, so two copies of the game
//! merge by adding up.

use fourfall_journey::Stage;
use toml_edit::Table;

use super::document::Change;

const STARS: &str = "stars";
const DAYS: &str = "days";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum DayTask {
    Game,
    Puzzle,
}

impl DayTask {
    fn stored_name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Puzzle => "puzzle",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Progress {
    /// For each stage, in order.
    stars: Vec<[bool; 3]>,
    /// In order. Days count from 1970.
    days: Vec<(u64, DayTask)>,
}

impl Default for Progress {
    fn default() -> Self {
        Self { stars: vec![[false; 3]; Stage::all().len()], days: Vec::new() }
    }
}

fn star_key(stage: &Stage, index: usize) -> String {
    format!("{}-{}", stage.id, index + 1)
}

fn read_day(key: &str) -> Option<(u64, DayTask)> {
    let (day, name) = key.split_once('-')?;
    let task = [DayTask::Game, DayTask::Puzzle].into_iter().find(|it| it.stored_name() == name)?;
    Some((day.parse().ok()?, task))
}

impl Progress {
    pub(super) fn read(file: &Table) -> Self {
        let mut progress = Self::default();
        let has = |key: String| file.get(STARS).and_then(|table| table.get(&key)).is_some();
        for stage in Stage::all() {
            progress.add_stars(stage, [0, 1, 2].map(|index| has(star_key(stage, index))));
        }
        if let Some(days) = file.get(DAYS).and_then(|table| table.as_table_like()) {
            for (day, task) in days.iter().filter_map(|(key, _)| read_day(key)) {
                progress.add_day(day, task);
            }
        }
        progress
    }

    pub(super) fn changes_since(&self, old: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        for stage in Stage::all() {
            for index in (0..3).filter(|&it| self.stars_of(stage)[it] && !old.stars_of(stage)[it]) {
                changes.push(Change::new(STARS, star_key(stage, index), true));
            }
        }
        for &(day, task) in self.days.iter().filter(|&&(day, task)| !old.has_done(day, task)) {
            changes.push(Change::new(DAYS, format!("{day}-{}", task.stored_name()), true));
        }
        changes
    }

    pub(super) fn adopt(&mut self, other: &Self) {
        for stage in Stage::all() {
            self.add_stars(stage, other.stars_of(stage));
        }
        for &(day, task) in &other.days {
            self.add_day(day, task);
        }
    }

    pub(crate) fn stars_of(&self, stage: &Stage) -> [bool; 3] {
        self.stars[stage.index()]
    }

    pub(crate) fn add_stars(&mut self, stage: &Stage, stars: [bool; 3]) {
        for (had, is_won) in self.stars[stage.index()].iter_mut().zip(stars) {
            *had |= is_won;
        }
    }

    pub(crate) fn star_count(&self) -> usize {
        self.stars.as_flattened().iter().filter(|&&is_won| is_won).count()
    }

    fn last_won(&self) -> Option<usize> {
        self.stars.iter().rposition(|stars| stars.contains(&true))
    }

    /// The one after the farthest that has been won.
    pub(crate) fn next_stage(&self) -> &'static Stage {
        &Stage::all()[self.last_won().map_or(0, |last| last + 1).min(self.stars.len() - 1)]
    }

    /// Once the journey has begun, one stage can be passed over, so that none is a wall.
    pub(crate) fn has_reached(&self, stage: &Stage) -> bool {
        stage.index() <= self.last_won().map_or(0, |last| last + 2)
    }

    pub(crate) fn add_day(&mut self, day: u64, task: DayTask) {
        if let Err(place) = self.days.binary_search(&(day, task)) {
            self.days.insert(place, (day, task));
        }
    }

    pub(crate) fn has_done(&self, day: u64, task: DayTask) -> bool {
        self.days.binary_search(&(day, task)).is_ok()
    }

    /// The days played, back to the last time that two in a row were missed. Today is not yet missed.
    pub(crate) fn streak(&self, today: u64) -> u32 {
        let (mut count, mut later) = (0, None);
        for &(day, _) in self.days.iter().rev().filter(|&&(day, _)| day <= today) {
            if later.unwrap_or(today) - day > 2 {
                break;
            }
            count += u32::from(later.replace(day) != Some(day));
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_forgives_one_missed_day_and_not_two() {
        let mut progress = Progress::default();
        for day in [1, 2, 5, 6, 8] {
            progress.add_day(day, DayTask::Game);
        }
        progress.add_day(8, DayTask::Puzzle);
        assert_eq!(
            [2, 4, 5, 8, 9, 10, 11].map(|today| progress.streak(today)),
            [2, 2, 1, 3, 3, 3, 0]
        );
    }
}
