//! The real server on a million scores of one board, timed from a client, connection included.

mod measure;

use std::time::{Duration, Instant};

use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};
use fourfall_net::fetch_blocking;
use fourfall_protocol::{Answer, Board, Call, Token};
use measure::process::Server;
use measure::report;

/// Checking a million replays would take too long, so the rows are made up.
const FILL: &str = "
    CREATE TEMP TABLE numbers AS
        WITH RECURSIVE up(n) AS (VALUES (0) UNION ALL SELECT n + 1 FROM up LIMIT 1000000)
        SELECT n, n * 7919 % 1000003 AS score FROM up;
    INSERT INTO players SELECT n, 'Player ' || n, 'player ' || n, x'00' FROM numbers WHERE n < 10000;
    INSERT INTO entries (board, player, standing, tie_break, score, lines, pieces, time_ms, posted_unix_ms)
        SELECT 'marathon', n % 10000, -score, 0, score, 100, 260, 300000, n FROM numbers;
    UPDATE entries SET is_best = 1
        WHERE id IN (SELECT id FROM (SELECT id, min(standing) FROM entries GROUP BY player));";

fn main() {
    let server = Server::start(&["--requests-per-minute", "1000000"]);
    rusqlite::Connection::open(server.file("fourfall.db")).unwrap().execute_batch(FILL).unwrap();
    let timed = |call: &Call| -> Duration {
        let began = Instant::now();
        let response = fetch_blocking(call.request(&server.url));
        let time = began.elapsed();
        if let Answer::List(entries) = call.answer(response).unwrap() {
            assert!(entries.len() == 100 && entries.is_sorted_by_key(|entry| -entry.score));
        }
        time
    };
    for (what, bests) in [("The top 100", false), ("The top 100, one for each name", true)] {
        let call = Call::List { board: Board::Mode { mode: Mode::MARATHON, goal: None }, bests };
        report(what, (0..2_000).map(|_| timed(&call)).collect());
    }
    let submit = |seed| {
        let mut setup = Setup::new(Mode::MARATHON);
        setup.seed = seed;
        let mut game = Recording::new(Start::new(setup, 0)).unwrap();
        for _ in 0..40 {
            game.input(0, Input::Press(Action::HardDrop));
        }
        let replay = game.replay().to_bytes();
        let token = Token::from_random([1; 16]);
        timed(&Call::Submit { replay, name: "Ada".parse().unwrap(), token })
    };
    report("A short game checked and stored", (0..500).map(submit).collect());
}
