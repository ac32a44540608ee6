//! What the coach found in the player's latest games.

use fourfall_coach::{Analysis, Habit, HabitKind};
use toml_edit::Table;

use super::numbers;
use crate::clock::DAY;
use crate::settings::document::Change;

const TABLE: &str = "analysed";
const MOST_GAMES: usize = 200;
/// A shorter game says little about its player.
const LEAST_PIECES: u64 = 20;
const RECENT_MS: u64 = 28 * DAY;
/// It stands for a finesse that was not judged.
const NO_FINESSE: u64 = 101;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GameSummary {
    key: u64,
    pub(crate) unix_ms: u64,
    pub(crate) pieces: u32,
    pub(crate) ms: u64,
    pub(crate) attack: u32,
    /// In percent.
    pub(crate) accuracy: u32,
    pub(crate) finesse: Option<u32>,
    habits: Vec<Habit>,
}

impl GameSummary {
    pub(crate) fn of(key: u64, unix_ms: u64, analysis: &Analysis) -> Option<Self> {
        let all = &analysis.judgements;
        (all.len() as u64 >= LEAST_PIECES).then(|| Self {
            key,
            unix_ms,
            pieces: all.len() as u32,
            ms: all.last().map_or(0, |it| it.ms),
            attack: all.iter().map(|it| it.result.attack).sum(),
            accuracy: analysis.accuracy(),
            finesse: analysis.finesse_percent(),
            habits: analysis.all_habits().into(),
        })
    }

    fn read(key: &str, text: Option<&str>) -> Option<Self> {
        let all: Vec<u64> = numbers::read_all(text);
        let (&[unix_ms, pieces, ms, attack, accuracy, finesse], habits) =
            all.split_first_chunk()?;
        let small = |number: u64| u32::try_from(number).ok();
        let habit = |(kind, &[count, of, cost]): (HabitKind, &[u64; 3])| {
            Some(Habit { kind, count: small(count)?, of: small(of)?, cost: small(cost)? })
        };
        Some(Self {
            key: u64::from_str_radix(key, 16).ok()?,
            unix_ms,
            pieces: small(pieces)?,
            ms,
            attack: small(attack)?,
            accuracy: small(accuracy.min(100))?,
            finesse: small(finesse).filter(|_| finesse < NO_FINESSE),
            habits: HabitKind::ALL
                .into_iter()
                .zip(habits.as_chunks().0)
                .map(habit)
                .collect::<Option<_>>()?,
        })
    }

    fn entry(&self) -> Change {
        let finesse = self.finesse.map_or(NO_FINESSE, u64::from);
        let figures = [
            self.unix_ms,
            self.pieces.into(),
            self.ms,
            self.attack.into(),
            self.accuracy.into(),
            finesse,
        ];
        let habits = self.habits.iter().flat_map(|it| [it.count, it.of, it.cost].map(u64::from));
        Change::new(
            TABLE,
            format!("{:016x}", self.key),
            numbers::write(figures.into_iter().chain(habits)),
        )
    }
}

/// Each game is an entry of its own, so that two copies of the game do not undo each other's.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct History {
    /// The latest last.
    games: Vec<GameSummary>,
}

impl History {
    pub(super) fn read(file: &Table) -> Self {
        let entries = file
            .get(TABLE)
            .and_then(|table| table.as_table_like())
            .into_iter()
            .flat_map(|it| it.iter());
        let mut history = Self::default();
        for game in entries.filter_map(|(key, value)| GameSummary::read(key, value.as_str())) {
            history.add(game);
        }
        history
    }

    pub(super) fn changes_since(&self, old: &Self) -> Vec<Change> {
        let entries = |it: &Self| it.games.iter().map(GameSummary::entry).collect::<Vec<_>>();
        let is_gone = |game: &&GameSummary| self.games.iter().all(|it| it.key != game.key);
        let removals = old
            .games
            .iter()
            .filter(is_gone)
            .map(|it| Change::removal(TABLE, format!("{:016x}", it.key)));
        removals.chain(Change::between(&entries(old), entries(self))).collect()
    }

    pub(super) fn adopt(&mut self, other: &Self) {
        for game in &other.games {
            self.add(game.clone());
        }
    }

    pub(crate) fn add(&mut self, game: GameSummary) {
        self.games.retain(|it| it.key != game.key);
        let place =
            self.games.partition_point(|it| (it.unix_ms, it.key) < (game.unix_ms, game.key));
        self.games.insert(place, game);
        self.games.drain(..self.games.len().saturating_sub(MOST_GAMES));
    }

    pub(crate) fn has(&self, key: u64) -> bool {
        self.games.iter().any(|game| game.key == key)
    }

    pub(crate) fn games(&self) -> &[GameSummary] {
        &self.games
    }

    /// The costliest of the last four weeks, and how many games that is.
    pub(crate) fn recent_habits(&self, unix_ms: u64) -> (Vec<Habit>, usize) {
        let recent =
            || self.games.iter().filter(|it| unix_ms.saturating_sub(it.unix_ms) <= RECENT_MS);
        (Habit::costliest(recent().flat_map(|it| it.habits.iter().copied())), recent().count())
    }
}
