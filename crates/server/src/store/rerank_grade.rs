//! The step to version 2, in which `grade` ranks by the level before the time.

use fourfall_engine::{Ranking, Replay};
use rusqlite::{Connection, Result, params};

const MARK_BESTS: &str = "UPDATE entries SET is_best = (id = (SELECT id FROM entries AS own \
    WHERE own.player = entries.player AND own.board = 'grade' \
    ORDER BY standing, tie_break, id LIMIT 1)) WHERE board = 'grade'";

/// Only an entry's replay has its level.
pub(super) fn run(db: &Connection) -> Result<()> {
    let mut select = db.prepare("SELECT id FROM entries WHERE board = 'grade'")?;
    let ids = select.query_map([], |row| row.get(0))?.collect::<Result<Vec<i64>>>()?;
    for id in ids {
        let query = "SELECT file FROM replays WHERE entry = ?";
        let file: Vec<u8> = db.query_row(query, [id], |row| row.get(0))?;
        // One damaged replay must not keep the server from starting.
        let Ok(replay) = Replay::from_bytes(&file) else { continue };
        let (standing, tie_break) = replay.outcome().standing(Ranking::Grade);
        let update = "UPDATE entries SET standing = ?, tie_break = ? WHERE id = ?";
        db.execute(update, params![standing, tie_break, id])?;
    }
    db.execute_batch(MARK_BESTS)
}
