CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    -- The name without case or variant forms, so that nobody takes a near copy of it.
    folded TEXT NOT NULL UNIQUE,
    token_hash BLOB NOT NULL
) STRICT;

-- An id is never used twice, so that a link to a replay stays true.
CREATE TABLE entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    board TEXT NOT NULL,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Lower is better, then the tie-break, then the id.
    standing INTEGER NOT NULL,
    tie_break INTEGER NOT NULL,
    -- Whether it is its player's best on its board.
    is_best INTEGER NOT NULL DEFAULT 0,
    score INTEGER NOT NULL,
    lines INTEGER NOT NULL,
    pieces INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    grade TEXT,
    start_level INTEGER,
    posted_unix_ms INTEGER NOT NULL
) STRICT;
CREATE INDEX entries_in_order ON entries (board, standing, tie_break);
CREATE INDEX bests_in_order ON entries (board, standing, tie_break) WHERE is_best;
CREATE INDEX entries_of_player ON entries (player, board, standing, tie_break);

CREATE TABLE replays (
    entry INTEGER PRIMARY KEY REFERENCES entries ON DELETE CASCADE,
    file BLOB NOT NULL
) STRICT;

-- Every game that was ever entered. It outlives a removed entry.
CREATE TABLE games (fingerprint BLOB PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE dailies (
    day TEXT PRIMARY KEY,
    mode TEXT NOT NULL,
    seed INTEGER NOT NULL UNIQUE
) STRICT;
