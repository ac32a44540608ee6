//! The database's version, and the migrations from each earlier one.

use anyhow::{Result, ensure};
use rusqlite::{Connection, TransactionBehavior};

use super::rerank_grade;

type Step = fn(&Connection) -> rusqlite::Result<()>;

/// Step `n` takes version `n` to `n + 1`. A released step never changes: add another.
pub(super) const STEPS: &[Step] =
    &[|db| db.execute_batch(include_str!("1.sql")), rerank_grade::run];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"4fal");

/// Runs every missing step in one transaction, so that a failure changes nothing.
pub(super) fn migrate(db: &mut Connection, steps: &[Step]) -> Result<()> {
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let number = |query| db.query_row(query, [], |row| row.get::<_, i32>(0));
    let is_new = number("SELECT count(*) FROM sqlite_schema")? == 0;
    let is_ours = number("PRAGMA application_id")? == APPLICATION_ID;
    ensure!(is_new || is_ours, "it belongs to some other program; choose another file with --db");

    let version = number("PRAGMA user_version")? as usize;
    let newest = steps.len();
    ensure!(version <= newest, "it is of version {version}, and needs a newer fourfall-server");
    if version < newest {
        for step in &steps[version..] {
            step(&db)?;
        }
        db.pragma_update(None, "application_id", APPLICATION_ID)?;
        db.pragma_update(None, "user_version", newest as i32)?;
    }
    Ok(db.commit()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADD_COLUMN: Step =
        |db| db.execute_batch("ALTER TABLE players ADD COLUMN club TEXT DEFAULT 'none'");
    const FAIL: Step = |db| db.execute_batch("not SQL");

    fn with_a_player() -> Connection {
        let mut db = Connection::open_in_memory().unwrap();
        migrate(&mut db, STEPS).unwrap();
        db.execute("INSERT INTO players VALUES (1, 'Ada', 'ada', x'00')", []).unwrap();
        db
    }

    fn club(db: &Connection) -> rusqlite::Result<String> {
        db.query_row("SELECT name || ' ' || club FROM players", [], |row| row.get(0))
    }

    #[test]
    fn a_later_step_runs_once_and_keeps_what_is_stored() {
        let mut db = with_a_player();
        let later = [STEPS, &[ADD_COLUMN]].concat();
        migrate(&mut db, &later).unwrap();
        migrate(&mut db, &later).unwrap();
        assert_eq!(club(&db).unwrap(), "Ada none");
        assert!(migrate(&mut db, STEPS).unwrap_err().to_string().contains("newer"));
    }

    #[test]
    fn a_step_that_fails_undoes_those_before_it() {
        let mut db = with_a_player();
        migrate(&mut db, &[STEPS, &[ADD_COLUMN, FAIL]].concat()).unwrap_err();
        club(&db).unwrap_err();
        migrate(&mut db, STEPS).unwrap();
    }
}
