//! The SQLite file. Every call blocks, and a write is on the disk when it returns.

mod schema;

use std::path::Path;
use std::sync::Mutex;

use fourfall_engine::{Mode, Outcome};
use fourfall_protocol::api::{Daily, Entry, Receipt};
use fourfall_protocol::{Name, Token};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Result, Row, TransactionBehavior, params};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

use crate::checker::{Checked, board_name};
use crate::limits::{BOARD_LENGTH, LOWEST_RANK};
use crate::locked;

/// It is short, and every game of it has a result.
const DAILY_MODE: Mode = Mode::ULTRA;
const ENTRIES: &str = "SELECT entries.id, name, score, lines, pieces, time_ms, grade, start_level, \
    posted_unix_ms FROM entries CROSS JOIN players ON players.id = player";
const BEST_FIRST: &str = "ORDER BY standing, tie_break, entries.id";

/// Reading has its own connection, so it never waits for a write to reach the disk.
pub(crate) struct Store {
    reader: Mutex<Connection>,
    writer: Mutex<Connection>,
}

pub(crate) enum Rejection {
    NameTaken,
    Duplicate,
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
        Ok(Self { reader: Connection::open(&path)?.into(), writer: writer.into() })
    }

    pub(crate) fn top(&self, board: &str, bests: bool) -> Result<Vec<Entry>> {
        let only = if bests { "AND is_best" } else { "" };
        let query = format!("{ENTRIES} WHERE board = ? {only} {BEST_FIRST} LIMIT {BOARD_LENGTH}");
        locked(&self.reader).prepare_cached(&query)?.query_map([board], entry)?.collect()
    }

    pub(crate) fn replay(&self, id: i64) -> Result<Option<Vec<u8>>> {
        let query = "SELECT file FROM replays WHERE entry = ?";
        locked(&self.reader).query_row(query, [id], |row| row.get(0)).optional()
    }

    /// Today, or the day that was asked for if it is one.
    pub(crate) fn day(&self, asked: Option<&str>) -> Result<Option<String>> {
        let query = "SELECT iif(?1 IS NULL, date(), iif(date(?1) = ?1, ?1, NULL))";
        locked(&self.reader).query_row(query, [asked.map(str::trim)], |row| row.get(0))
    }

    /// The seed is drawn when it is first asked for, so nobody has it before its day.
    pub(crate) fn today(&self) -> Result<Daily> {
        let db = locked(&self.writer);
        let day: String = db.query_row("SELECT date()", [], |row| row.get(0))?;
        // Every reader of JSON keeps 53 bits.
        let fresh = params![day, DAILY_MODE.name(), (crate::random() >> 11) as i64];
        db.execute("INSERT OR IGNORE INTO dailies VALUES (?, ?, ?)", fresh)?;
        db.query_row("SELECT mode, seed FROM dailies WHERE day = ?", [&day], |row| {
            Ok(Daily { day: day.clone(), mode: row.get(0)?, seed: row.get::<_, i64>(1)? as u64 })
        })
    }

    /// A game that is rejected claims no name.
    pub(crate) fn add(
        &self,
        game: &Checked,
        name: &Name,
        token: &Token,
    ) -> Result<Result<Receipt, Rejection>> {
        let mut db = locked(&self.writer);
        let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let Some(player) = claim(&db, name, token)? else { return Ok(Err(Rejection::NameTaken)) };
        let Some(board) = board_of(&db, game)? else { return Ok(Err(Rejection::OtherDaily)) };
        if db.execute("INSERT OR IGNORE INTO games VALUES (?)", [game.fingerprint])? == 0 {
            return Ok(Err(Rejection::Duplicate));
        }

        let (standing, tie_break) = game.standing();
        let above = "SELECT count(*) FROM (SELECT 1 FROM entries \
            WHERE board = ? AND (standing, tie_break) <= (?, ?) LIMIT ?)";
        let above: u32 =
            db.query_row(above, params![board, standing, tie_break, LOWEST_RANK], |row| {
                row.get(0)
            })?;
        let Outcome { score, lines, pieces, time_ms, grade, .. } = game.outcome;
        let (grade, time_ms) = (grade.map(|grade| grade.to_string()), time_ms as i64);
        let level = game.mode.start_levels().map(|_| game.rules.start_level());
        let now = crate::unix_ms() as i64;
        db.execute(
            "INSERT INTO entries (board, player, standing, tie_break, score, lines, pieces, time_ms, \
                grade, start_level, posted_unix_ms) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![board, player, standing, tie_break, score, lines, pieces, time_ms, grade, level, now],
        )?;
        let id = db.last_insert_rowid();
        db.execute("INSERT INTO replays VALUES (?, ?)", params![id, &game.file[..]])?;
        mark_best(&db, player, &board)?;
        let entry = db.query_row(&format!("{ENTRIES} WHERE entries.id = ?"), [id], entry)?;
        db.commit()?;
        Ok(Ok(Receipt { board, rank: (above < LOWEST_RANK).then_some(above + 1), entry }))
    }

    /// Says whether there was one.
    pub(crate) fn remove_entry(&self, id: i64) -> Result<bool> {
        let mut db = locked(&self.writer);
        let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let query = "DELETE FROM entries WHERE id = ? RETURNING player, board";
        let gone = db.query_row(query, [id], |row| <(i64, String)>::try_from(row)).optional()?;
        let Some((player, board)) = gone else { return Ok(false) };
        mark_best(&db, player, &board)?;
        db.commit().map(|()| true)
    }

    /// How many entries went with the name, if anyone had it.
    pub(crate) fn remove_name(&self, name: &Name) -> Result<Option<usize>> {
        let mut db = locked(&self.writer);
        let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let theirs = "DELETE FROM entries WHERE player = (SELECT id FROM players WHERE folded = ?)";
        let entries = db.execute(theirs, [folded(name)])?;
        let names = db.execute("DELETE FROM players WHERE folded = ?", [folded(name)])?;
        db.commit().map(|()| (names > 0).then_some(entries))
    }
}

/// Copies a database as it is. Opening it as a [`Store`] would upgrade it first.
pub(crate) fn back_up(path: &Path, copy: &Path) -> anyhow::Result<()> {
    let copy = std::path::absolute(copy)?;
    let name = copy.to_str().ok_or_else(|| anyhow::anyhow!("its name is not UTF-8"))?;
    Connection::open(std::path::absolute(path)?)?.execute("VACUUM INTO ?", [name])?;
    Ok(())
}

/// The player who has this name and token, made now if the name is free.
fn claim(db: &Connection, name: &Name, token: &Token) -> Result<Option<i64>> {
    // A token is 128 random bits, so its hash needs neither salt nor slowness.
    let hash: [u8; 32] = Sha256::digest(token.as_str()).into();
    let composed = name.as_str().nfc().collect::<String>().parse().unwrap_or_else(|_| name.clone());
    let new = "INSERT OR IGNORE INTO players (name, folded, token_hash) VALUES (?, ?, ?)";
    db.execute(new, params![Name::as_str(&composed), folded(name), hash])?;
    let owner = "SELECT id FROM players WHERE folded = ? AND token_hash = ?";
    db.query_row(owner, params![folded(name), hash], |row| row.get(0)).optional()
}

/// The database keeps this, so a change to it needs a migration.
fn folded(name: &Name) -> String {
    let is_joiner = |c| matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let plain: String = name.as_str().chars().filter(|&c| !is_joiner(c)).nfkc().collect();
    plain.to_uppercase().to_lowercase().nfkc().collect()
}

/// A day's seed makes a game that day's, whenever it is sent and whatever its file says.
fn board_of(db: &Connection, game: &Checked) -> Result<Option<String>> {
    let query = "SELECT day FROM dailies WHERE seed = ? AND mode = ?";
    let day: Option<String> = db
        .query_row(query, params![game.seed as i64, game.mode.name()], |row| row.get(0))
        .optional()?;
    Ok(match day {
        Some(day) => Some(daily_board(&day)),
        None => (!game.claims_daily).then(|| board_name(game.mode, &game.rules)),
    })
}

fn mark_best(db: &Connection, player: i64, board: &str) -> Result<usize> {
    let theirs = "FROM entries INDEXED BY entries_of_player WHERE player = ?1 AND board = ?2";
    let clear =
        format!("UPDATE entries SET is_best = 0 WHERE id IN (SELECT id {theirs} AND is_best)");
    db.execute(&clear, params![player, board])?;
    let set = format!(
        "UPDATE entries SET is_best = 1 WHERE id = (SELECT id {theirs} {BEST_FIRST} LIMIT 1)"
    );
    db.execute(&set, params![player, board])
}

fn entry(row: &Row<'_>) -> Result<Entry> {
    let name = row.get::<_, String>(1)?.parse::<Name>();
    Ok(Entry {
        id: row.get(0)?,
        name: name
            .map_err(|why| rusqlite::Error::FromSqlConversionFailure(1, Type::Text, why.into()))?,
        score: row.get(2)?,
        lines: row.get(3)?,
        pieces: row.get(4)?,
        time_ms: row.get::<_, i64>(5)? as u64,
        grade: row.get(6)?,
        start_level: row.get(7)?,
        posted_unix_ms: row.get::<_, i64>(8)? as u64,
    })
}
