//! The step to version 2, in which `grade` ranks by the level before the time.

use fourfall_engine::Replay;
use rusqlite::{Connection, Result, params};

/// A standing was minus the grade's steps. Now those are shifted up, to make room for the level.
const RANK_AGAIN: &str = "
    UPDATE entries SET standing = standing * (1 << 32) - ifnull(level, 0) WHERE board = 'grade';
    UPDATE entries SET is_best = (id = (
        SELECT id FROM entries AS own WHERE own.player = entries.player AND own.board = 'grade'
        ORDER BY standing, tie_break, id LIMIT 1
    )) WHERE board = 'grade'";

pub(super) fn run(db: &Connection) -> Result<()> {
    db.execute_batch("ALTER TABLE entries ADD COLUMN level INTEGER")?;
    for (id, level) in levels(db)? {
        db.execute("UPDATE entries SET level = ? WHERE id = ?", params![level, id])?;
    }
    db.execute_batch(RANK_AGAIN)
}

/// Only an entry's replay has its level. One that is damaged has none, and comes last in its grade.
fn levels(db: &Connection) -> Result<Vec<(i64, Option<u32>)>> {
    let query = "SELECT id, file FROM entries JOIN replays ON entry = id WHERE board = 'grade'";
    db.prepare(query)?
        .query_map([], |row| {
            let replay = Replay::from_bytes(&row.get::<_, Vec<u8>>(1)?).ok();
            Ok((row.get(0)?, replay.map(|replay| replay.outcome().level)))
        })?
        .collect()
}
