//! The SQLite file. Every call blocks, and a write is on the disk when it returns.

mod rerank_grade;
mod schema;

use std::path::{Path, PathBuf};
use std::sync::Mutex;

use fourfall_engine::{Mode, Outcome};
use fourfall_protocol::api::{Daily, Entry, NameStatus, PlayersBest, Receipt};
use fourfall_protocol::{Name, Token};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Result, Row, TransactionBehavior, params};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::checker::{CheckedGame, board_name};
use crate::limits::{BOARD_LENGTH, MAX_RANK};
use crate::system::{lock, random, unix_ms};

/// It is short, and every game of it has a result.
const DAILY_MODE: Mode = Mode::ULTRA;
const SELECT_ENTRIES: &str = "SELECT entries.id, name, score, lines, pieces, time_ms, grade, \
    start_level, posted_unix_ms, level FROM entries CROSS JOIN players ON players.id = player";
const ONLY_BESTS: &str = "AND is_best";
const BEST_FIRST: &str = "ORDER BY standing, tie_break, entries.id";

/// Reading has its own connection, so it never waits for a write to reach the disk.
pub(crate) struct Store {
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix asks for the free space"))]
    pub(crate) path: PathBuf,
    reader: Mutex<Connection>,
    writer: Mutex<Connection>,
}

/// Why a checked game was not added.
pub(crate) enum Rejection {
    NameTaken,
    Duplicate,
    /// It claims to be a daily game, but no day here had its seed.
    OtherDaily,
}

pub(crate) fn daily_board(day: &str) -> String {
    format!("daily {day}")
}

impl Store {
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        // SQLite gives some bare names, such as `:memory:`, a meaning of their own.
        let path = std::path::absolute(path)?;
        let mut writer = Connection::open(&path)?;
        schema::migrate(&mut writer, schema::STEPS)?;
        writer.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
        )?;
        Ok(Self { reader: Connection::open(&path)?.into(), writer: writer.into(), path })
    }

    /// Writes the schema's version again, which changes nothing.
    pub(crate) fn try_writing(&self) -> Result<()> {
        let mut db = lock(&self.writer);
        let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let version: i32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        db.pragma_update(None, "user_version", version)?;
        db.commit()
    }

    pub(crate) fn top(&self, board: &str, bests: bool) -> Result<Vec<Entry>> {
        let only = if bests { ONLY_BESTS } else { "" };
        let query =
            format!("{SELECT_ENTRIES} WHERE board = ? {only} {BEST_FIRST} LIMIT {BOARD_LENGTH}");
        lock(&self.reader).prepare_cached(&query)?.query_map([board], entry_from_row)?.collect()
    }

    pub(crate) fn replay(&self, id: i64) -> Result<Option<Vec<u8>>> {
        let query = "SELECT file FROM replays WHERE entry = ?";
        lock(&self.reader).query_row(query, [id], |row| row.get(0)).optional()
    }

    pub(crate) fn name_status(&self, name: &Name, tokens: &[Token]) -> Result<NameStatus> {
        let query = "SELECT token_hash, name FROM players WHERE folded = ?";
        let read = |row: &Row<'_>| Ok((row.get::<_, [u8; 32]>(0)?, name_from_row(row)?));
        Ok(match lock(&self.reader).query_row(query, [folded(name)], read).optional()? {
            None => NameStatus::Free,
            Some((hash, name)) if tokens.iter().any(|token| token_hash(token) == hash) => {
                NameStatus::Yours { name }
            }
            Some(_) => NameStatus::Taken,
        })
    }

    /// The day that was asked for, or else today. It is `None` if `asked` is not a date.
    pub(crate) fn day(&self, asked: Option<&str>) -> Result<Option<String>> {
        let query = "SELECT iif(?1 IS NULL, date(), iif(date(?1) = ?1, ?1, NULL))";
        lock(&self.reader).query_row(query, [asked.map(str::trim)], |row| row.get(0))
    }

    /// The seed is drawn when it is first asked for, so nobody has it before its day.
    pub(crate) fn today(&self) -> Result<Daily> {
        let db = lock(&self.writer);
        let day: String = db.query_row("SELECT date()", [], |row| row.get(0))?;
        // Keep 53 bits of the seed, since some JSON readers round larger integers.
        let fresh = params![day, DAILY_MODE.name(), (random() >> 11) as i64];
        db.execute("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", fresh)?;
        db.query_row("SELECT mode, seed FROM dailies WHERE day = ?", [&day], |row| {
            Ok(Daily { day: day.clone(), mode: row.get(0)?, seed: row.get::<_, i64>(1)? as u64 })
        })
    }

    /// A game that is rejected claims no name.
    pub(crate) fn add(
        &self,
        game: &CheckedGame,
        name: &Name,
        token: &Token,
    ) -> Result<Result<Receipt, Rejection>> {
        let mut db = lock(&self.writer);
        let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let Some(player) = claim_name(&db, name, token)? else {
            return Ok(Err(Rejection::NameTaken));
        };
        let Some(board) = board_of(&db, game)? else { return Ok(Err(Rejection::OtherDaily)) };
        if db.execute("INSERT OR IGNORE INTO games VALUES (?)", [game.fingerprint])? == 0 {
            return Ok(Err(Rejection::Duplicate));
        }

        let (standing, tie_break) = game.standing();
        let Outcome { score, lines, pieces, time_ms, grade, level, .. } = game.outcome;
        let level = grade.map(|_| level);
        let grade = grade.map(|grade| grade.to_string());
        let time_ms = time_ms as i64;
        let start_level = game.mode.start_levels().map(|_| game.rules.start_level());
        let now = unix_ms() as i64;
        db.execute(
            "INSERT INTO entries (board, player, standing, tie_break, score, lines, pieces, \
                time_ms, grade, level, start_level, posted_unix_ms) \
                VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                board,
                player,
                standing,
                tie_break,
                score,
                lines,
                pieces,
                time_ms,
                grade,
                level,
                start_level,
                now
            ],
        )?;
        let id = db.last_insert_rowid();
        db.execute("INSERT INTO replays VALUES (?, ?)", params![id, &game.file[..]])?;
        update_best(&db, player, &board)?;
        let entry =
            db.query_row(&format!("{SELECT_ENTRIES} WHERE entries.id = ?"), [id], entry_from_row)?;
        let query = "SELECT id FROM entries INDEXED BY entries_of_player \
            WHERE player = ? AND board = ? AND is_best";
        let best_id = db.query_row(query, params![player, board], |row| row.get(0))?;
        let best = PlayersBest { id: best_id, rank: rank_of(&db, best_id, ONLY_BESTS)? };
        let rank = rank_of(&db, id, "")?;
        db.commit()?;
        Ok(Ok(Receipt { board, rank, entry, best: Some(best) }))
    }

    /// Returns whether the entry existed.
    pub(crate) fn remove_entry(&self, id: i64) -> Result<bool> {
        let mut db = lock(&self.writer);
        let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let query = "DELETE FROM entries WHERE id = ? RETURNING player, board";
        let gone = db.query_row(query, [id], |row| <(i64, String)>::try_from(row)).optional()?;
        let Some((player, board)) = gone else { return Ok(false) };
        update_best(&db, player, &board)?;
        db.commit()?;
        Ok(true)
    }

    /// Returns how many entries were removed, or `None` if nobody had the name.
    pub(crate) fn remove_name(&self, name: &Name) -> Result<Option<usize>> {
        let mut db = lock(&self.writer);
        let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let of_player =
            "DELETE FROM entries WHERE player = (SELECT id FROM players WHERE folded = ?)";
        let entries = db.execute(of_player, [folded(name)])?;
        let names = db.execute("DELETE FROM players WHERE folded = ?", [folded(name)])?;
        db.commit()?;
        Ok((names > 0).then_some(entries))
    }
}

/// Copies a database as it is. Opening it as a [`Store`] would upgrade it first.
pub(crate) fn back_up(path: &Path, copy: &Path) -> anyhow::Result<()> {
    let copy = std::path::absolute(copy)?;
    let name = copy.to_str().ok_or_else(|| anyhow::anyhow!("its name is not UTF-8"))?;
    Connection::open(std::path::absolute(path)?)?.execute("VACUUM INTO ?", [name])?;
    Ok(())
}

/// The id of the player with this name, who is added if the name is free. It is `None` if the name
/// belongs to another token.
fn claim_name(db: &Connection, name: &Name, token: &Token) -> Result<Option<i64>> {
    let hash = token_hash(token);
    let composed = name.as_str().nfc().collect::<String>().parse().unwrap_or_else(|_| name.clone());
    let new = "INSERT OR IGNORE INTO players (name, folded, token_hash) VALUES (?, ?, ?)";
    db.execute(new, params![Name::as_str(&composed), folded(name), hash])?;
    let owner = "SELECT id FROM players WHERE folded = ? AND token_hash = ?";
    db.query_row(owner, params![folded(name), hash], |row| row.get(0)).optional()
}

/// A token is 128 random bits, so its hash needs neither salt nor slowness.
fn token_hash(token: &Token) -> [u8; 32] {
    Sha256::digest(token.as_str()).into()
}

/// The name without case or variant forms. The database keeps it, so a change needs a migration.
fn folded(name: &Name) -> String {
    let is_joiner = |c| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let plain: String = name.as_str().chars().filter(|&c| !is_joiner(c)).nfkc().collect();
    plain.to_uppercase().to_lowercase().nfkc().collect()
}

/// A day's seed makes a game that day's, whenever it is sent and whatever its file says.
fn board_of(db: &Connection, game: &CheckedGame) -> Result<Option<String>> {
    let query = "SELECT day FROM dailies WHERE seed = ? AND mode = ?";
    let day: Option<String> = db
        .query_row(query, params![game.seed as i64, game.mode.name()], |row| row.get(0))
        .optional()?;
    Ok(match day {
        Some(day) => Some(daily_board(&day)),
        None if game.claims_daily => None,
        None => Some(board_name(game.mode, &game.rules)),
    })
}

/// An entry's place among those of its board that meet the condition `only`, up to [`MAX_RANK`].
fn rank_of(db: &Connection, id: i64, only: &str) -> Result<Option<u32>> {
    let query = "SELECT board, standing, tie_break FROM entries WHERE id = ?";
    let (board, standing, tie_break) =
        db.query_row(query, [id], |row| <(String, i64, i64)>::try_from(row))?;
    let count_above = format!(
        "SELECT count(*) FROM (SELECT 1 FROM entries WHERE board = ? {only} \
            AND (standing, tie_break, id) < (?, ?, ?) LIMIT {MAX_RANK})"
    );
    let above: u32 =
        db.query_row(&count_above, params![board, standing, tie_break, id], |row| row.get(0))?;
    Ok((above < MAX_RANK).then_some(above + 1))
}

/// Sets `is_best` on the player's best entry of a board, and clears it on the others.
fn update_best(db: &Connection, player: i64, board: &str) -> Result<usize> {
    let of_player = "FROM entries INDEXED BY entries_of_player WHERE player = ?1 AND board = ?2";
    let clear =
        format!("UPDATE entries SET is_best = 0 WHERE id IN (SELECT id {of_player} AND is_best)");
    db.execute(&clear, params![player, board])?;
    let set = format!(
        "UPDATE entries SET is_best = 1 WHERE id = (SELECT id {of_player} {BEST_FIRST} LIMIT 1)"
    );
    db.execute(&set, params![player, board])
}

/// Reads the name that is a row's second column.
fn name_from_row(row: &Row<'_>) -> Result<Name> {
    const NAME_COLUMN: usize = 1;
    row.get::<_, String>(NAME_COLUMN)?.parse::<Name>().map_err(|error| {
        rusqlite::Error::FromSqlConversionFailure(NAME_COLUMN, Type::Text, error.into())
    })
}

/// Reads the columns of [`SELECT_ENTRIES`], in order.
fn entry_from_row(row: &Row<'_>) -> Result<Entry> {
    Ok(Entry {
        id: row.get(0)?,
        name: name_from_row(row)?,
        score: row.get(2)?,
        lines: row.get(3)?,
        pieces: row.get(4)?,
        time_ms: row.get::<_, i64>(5)? as u64,
        grade: row.get(6)?,
        level: row.get(9)?,
        start_level: row.get(7)?,
        posted_unix_ms: row.get::<_, i64>(8)? as u64,
    })
}
