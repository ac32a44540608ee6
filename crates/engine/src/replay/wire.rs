//! Format 1's records, as postcard writes them. Stored games depend on the order of every field and
//! list here, so they are kept apart from the engine's own types, which are free to change.

use serde::{Deserialize, Serialize};

use super::{Origin, Outcome, Start, bad};
use crate::error::quoted;
use crate::{
    Ending, Error, Grade, Handling, LockPolicy, Mode, Options, Piece, Pieces, Setup, SoftDrop,
};

/// Goes up when a rule changes. The old rule then stays, for the games that were played by it.
const RULES_REVISION: u32 = 1;

const ORIGINS: [Origin; 3] = [Origin::Ranked, Origin::Daily, Origin::SetUp];
const LOCKS: [LockPolicy; 3] = [LockPolicy::Limited, LockPolicy::Infinite, LockPolicy::Step];
const PIECES: [Option<Pieces>; 3] = [None, Some(Pieces::Bag), Some(Pieces::Uniform)];
const ENDINGS: [Option<Ending>; 7] = [
    None,
    Some(Ending::Finished),
    Some(Ending::BlockOut),
    Some(Ending::LockOut),
    Some(Ending::TopOut),
    Some(Ending::Overflow),
    Some(Ending::Abandoned),
];

fn code<T: PartialEq>(list: &[T], value: &T) -> u8 {
    list.iter().take_while(|listed| *listed != value).count() as u8
}

fn listed<T: Copy>(list: &[T], code: u8) -> Result<T, Error> {
    list.get(usize::from(code)).copied().ok_or_else(|| bad("it has a value that is out of range"))
}

pub(super) fn write(record: &impl Serialize, bytes: &mut Vec<u8>) {
    *bytes = postcard::to_extend(record, std::mem::take(bytes)).expect("a Vec always has room");
}

/// Takes one record off the front.
#[inline]
pub(super) fn read<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, Error> {
    let (record, rest) =
        postcard::take_from_bytes(bytes).map_err(|_| bad("its contents are malformed"))?;
    *bytes = rest;
    Ok(record)
}

#[derive(Serialize, Deserialize)]
pub(super) struct WireHandling {
    times: [u16; 4],
    /// 0 is instant.
    soft_drop: u8,
    switches: [bool; 2],
}

impl From<Handling> for WireHandling {
    fn from(handling: Handling) -> Self {
        let Handling { das, arr, soft_drop, das_cut, drop_guard, buffer, resume_charged } =
            handling.clamped();
        let soft_drop = if let SoftDrop::Times(factor) = soft_drop { factor } else { 0 };
        Self {
            times: [das, arr, das_cut, drop_guard],
            soft_drop,
            switches: [buffer, resume_charged],
        }
    }
}

impl From<WireHandling> for Handling {
    fn from(wire: WireHandling) -> Self {
        let ([das, arr, das_cut, drop_guard], [buffer, resume_charged]) =
            (wire.times, wire.switches);
        let soft_drop =
            if wire.soft_drop == 0 { SoftDrop::Instant } else { SoftDrop::Times(wire.soft_drop) };
        Self { das, arr, soft_drop, das_cut, drop_guard, buffer, resume_charged }.clamped()
    }
}

#[derive(Serialize, Deserialize)]
struct WireStart<'a> {
    revision: u32,
    mode: &'a str,
    level: Option<u32>,
    goal: Option<u32>,
    previews: Option<u8>,
    lock: u8,
    pieces: u8,
    switches: [bool; 4],
    board: Option<&'a str>,
    queue: &'a str,
    origin: u8,
    seed: u64,
    unix_ms: u64,
    players: u8,
    handling: WireHandling,
}

pub(super) fn write_start(start: &Start, bytes: &mut Vec<u8>) {
    let (setup, options) = (&start.setup, &start.setup.options);
    let (board, queue) =
        (setup.board.as_ref().map(ToString::to_string), Piece::spell(&setup.queue));
    let wire = WireStart {
        revision: RULES_REVISION,
        mode: setup.mode.name(),
        level: options.level,
        goal: options.goal,
        previews: options.previews,
        lock: code(&LOCKS, &options.lock),
        pieces: code(&PIECES, &options.pieces),
        switches: [options.srs_plus, options.hold, options.standard_scores, options.wall_kicks],
        board: board.as_deref(),
        queue: &queue,
        origin: code(&ORIGINS, &start.origin),
        seed: setup.seed,
        unix_ms: start.unix_ms,
        players: 1,
        handling: setup.handling.into(),
    };
    write(&wire, bytes);
}

pub(super) fn read_start(bytes: &mut &[u8]) -> Result<Start, Error> {
    let wire: WireStart<'_> = read(bytes)?;
    if wire.revision > RULES_REVISION {
        return Err(Error::Newer(format!("rules revision {}", wire.revision)));
    }
    let mode: Mode =
        wire.mode.parse().map_err(|_| Error::Newer(format!("the mode {}", quoted(wire.mode))))?;
    if wire.players > 1 {
        return Err(Error::Newer(format!("{} players", wire.players)));
    }
    let [srs_plus, hold, standard_scores, wall_kicks] = wire.switches;
    let options = Options {
        level: wire.level,
        goal: wire.goal,
        previews: wire.previews,
        lock: listed(&LOCKS, wire.lock)?,
        pieces: listed(&PIECES, wire.pieces)?,
        srs_plus,
        hold,
        standard_scores,
        wall_kicks,
    };
    let as_bad_replay = |error: Error| bad(&error.to_string());
    options.apply(mode).map_err(as_bad_replay)?;
    let setup = Setup {
        mode,
        options,
        handling: wire.handling.into(),
        seed: wire.seed,
        queue: mode.parse_queue(wire.queue).map_err(as_bad_replay)?,
        board: wire.board.map(|rows| mode.parse_board(rows)).transpose().map_err(as_bad_replay)?,
    };
    let mut start = Start::new(setup, wire.unix_ms);
    // A chosen board or queue makes a set-up game, whatever the file says.
    if start.origin == Origin::Ranked {
        start.origin = listed(&ORIGINS, wire.origin)?;
    }
    Ok(start)
}

#[derive(Serialize, Deserialize)]
struct WireOutcome {
    ending: u8,
    time_ms: u64,
    score: i64,
    counts: [u32; 4],
    grade: Option<u8>,
}

pub(super) fn write_outcome(outcome: &Outcome, bytes: &mut Vec<u8>) {
    let Outcome { ending, time_ms, score, lines, level, pieces, quads, grade } = *outcome;
    let (ending, grade) = (code(&ENDINGS, &ending), grade.map(Grade::steps));
    write(
        &WireOutcome { ending, time_ms, score, counts: [lines, level, pieces, quads], grade },
        bytes,
    );
}

pub(super) fn read_outcome(bytes: &mut &[u8]) -> Result<Outcome, Error> {
    let WireOutcome { ending, time_ms, score, counts: [lines, level, pieces, quads], grade } =
        read(bytes)?;
    super::check_limits(time_ms, pieces)?;
    let (ending, grade) = (listed(&ENDINGS, ending)?, grade.map(Grade::from_steps));
    Ok(Outcome { ending, time_ms, score, lines, level, pieces, quads, grade })
}
