//! Format 1's records, as postcard writes them. Stored games depend on the order of every field and
//! list here, so they are kept apart from the engine's own types, which are free to change.

use serde::{Deserialize, Serialize};

use super::{Origin, Outcome, Player, Round, Start, bad};
use crate::error::quoted;
use crate::{
    Cause, Ending, Error, Grade, Handling, LockPolicy, Mode, Options, Piece, Pieces, Seat, Setup,
    SoftDrop, Verdict,
};

/// Goes up when a rule changes. The old rule then stays, for the games that were played by it.
const RULES_REVISION: u32 = 1;

const ORIGINS: [Origin; 4] = [Origin::Ranked, Origin::Daily, Origin::SetUp, Origin::Match];
const LOCKS: [LockPolicy; 4] =
    [LockPolicy::Limited, LockPolicy::Infinite, LockPolicy::Step, LockPolicy::Manual];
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
const WINNERS: [Option<Seat>; 3] = [None, Some(Seat::First), Some(Seat::Second)];
const CAUSES: [Cause; 5] =
    [Cause::TopOut, Cause::Finish, Cause::Lead, Cause::Resignation, Cause::Forfeit];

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

/// The queue, with what else was arranged about the pieces: `T:` before it is the piece in hold,
/// `!` after it bans hold, and a last `.` says that it ends.
fn spell_queue(setup: &Setup) -> String {
    let mut text = setup.held.map_or_else(String::new, |piece| format!("{piece}:"));
    text += &Piece::spell(&setup.queue);
    text.extend(setup.bans_hold.then_some('!'));
    text.extend(setup.queue_ends.then_some('.'));
    text
}

fn read_queue(mut text: &str, setup: &mut Setup) -> Result<(), Error> {
    let mut take_mark = |mark| text.strip_suffix(mark).map(|rest| text = rest).is_some();
    (setup.queue_ends, setup.bans_hold) = (take_mark('.'), take_mark('!'));
    if let Some((held, rest)) = text.split_once(':').filter(|(held, _)| held.len() == 1) {
        (setup.held, text) = (setup.mode.parse_queue(held)?.pop(), rest);
    }
    setup.queue = setup.mode.parse_queue(text)?;
    Ok(())
}

pub(super) fn write_start(start: &Start, players: u8, bytes: &mut Vec<u8>) {
    let (setup, options) = (&start.setup, &start.setup.options);
    let (board, queue) = (setup.board.as_ref().map(ToString::to_string), spell_queue(setup));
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
        players,
        handling: setup.handling.into(),
    };
    write(&wire, bytes);
}

/// The first player's start, and how many players there are.
pub(super) fn read_start(bytes: &mut &[u8], most_players: u8) -> Result<(Start, u8), Error> {
    let wire: WireStart<'_> = read(bytes)?;
    if wire.revision > RULES_REVISION {
        return Err(Error::Newer(format!("rules revision {}", wire.revision)));
    }
    let mode: Mode =
        wire.mode.parse().map_err(|_| Error::Newer(format!("the mode {}", quoted(wire.mode))))?;
    if wire.players > most_players {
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
    let mut setup = Setup {
        options,
        handling: wire.handling.into(),
        seed: wire.seed,
        board: wire.board.map(|rows| mode.parse_board(rows)).transpose().map_err(as_bad_replay)?,
        ..Setup::new(mode)
    };
    read_queue(wire.queue, &mut setup).map_err(as_bad_replay)?;
    let mut start = Start::new(setup, wire.unix_ms);
    // Neither a round nor an arranged game can be passed off as a ranked one.
    let stated = listed(&ORIGINS, wire.origin)?;
    if wire.players == 2 {
        start.origin = Origin::Match;
    } else if start.origin == Origin::Ranked || stated == Origin::Match {
        start.origin = stated;
    }
    Ok((start, wire.players))
}

#[derive(Serialize, Deserialize)]
struct WireRound<'a> {
    second_handling: WireHandling,
    #[serde(borrow)]
    names: [&'a str; 2],
    /// The winner, the cause and the time.
    verdict: Option<(u8, u8, u64)>,
    remote: bool,
}

pub(super) fn write_round(round: &Round, bytes: &mut Vec<u8>) {
    let wire = WireRound {
        second_handling: round.second.start.setup.handling.into(),
        names: Seat::BOTH.map(|seat| round.name(seat)),
        verdict: round.verdict.map(|Verdict { winner, cause, ms }| {
            (code(&WINNERS, &winner), code(&CAUSES, &cause), ms)
        }),
        remote: round.remote,
    };
    write(&wire, bytes);
}

/// The second side's handling, both names, the verdict, and whether the round was remote.
pub(super) fn read_round(
    bytes: &mut &[u8],
) -> Result<(Handling, [String; 2], Option<Verdict>, bool), Error> {
    let WireRound { second_handling, names, verdict, remote } = read(bytes)?;
    if names.iter().any(|&name| Player::tidy(name) != name) {
        return Err(bad("a player's name is too long, or is not plain text"));
    }
    let verdict = verdict.map(|(winner, cause, ms)| {
        super::check_limits(ms, 0)?;
        Ok(Verdict { winner: listed(&WINNERS, winner)?, cause: listed(&CAUSES, cause)?, ms })
    });
    Ok((second_handling.into(), names.map(String::from), verdict.transpose()?, remote))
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
