//! A file's records, as postcard writes them. Stored games depend on the order of every field
//! here, so they are kept apart from the engine's own types, which are free to change.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::codes::StoredCode;
use super::contents::Round;
use super::encoding::{WireHandling, read, write};
use super::limits;
use super::outcome::Outcome;
use super::player::Player;
use super::start::{Origin, Start};
use crate::error::{bad_replay, quoted};
use crate::rules::REVISION;
use crate::{Error, Grade, Handling, Mode, Options, Piece, Seat, Setup, Sheet, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    One,
    /// Adds a source and a rule sheet before the start, later revisions, and the mark of assistance.
    Two,
    /// Adds an appendix after the inputs. Only a replay has it.
    Three,
}

/// The modes that a reader of format 1 knows by name.
const FORMAT_1_MODES: &str = "marathon sprint ultra challenge dig master pentomino zen cascade \
                              arcade pastel minimal mono retro grade versus";

/// A game that is its inputs, played by this engine. Other numbers are kept for imported games.
const PLAYED_HERE: u8 = 0;

/// Each built-in mode's whole sheet. Matching this text saves reading it for every stored game.
static WHOLE_SHEETS: LazyLock<Vec<(Mode, String)>> =
    LazyLock::new(|| Mode::every().map(|mode| (mode, Sheet::of(mode).to_string())).collect());

impl Format {
    /// The oldest format that can hold this start.
    pub(super) fn of_start(Start { setup, .. }: &Start) -> Self {
        let is_known = FORMAT_1_MODES.split(' ').any(|name| name == setup.mode.name());
        if is_known && setup.sheet.is_none() && setup.revision() == 1 {
            Self::One
        } else {
            Self::Two
        }
    }
}

fn whole_sheet(mode: Mode) -> &'static str {
    let (_, text) = WHOLE_SHEETS.iter().find(|(it, _)| *it == mode).expect("every mode is listed");
    text
}

/// `None` if the text gives the rules of `mode` itself. Only the rules decide that, never a name.
fn read_sheet(text: &str, mode: Mode) -> Result<Option<Sheet>, Error> {
    if text == whole_sheet(mode) {
        return Ok(None);
    }
    // The checksum has held, so a sheet that cannot be read has keys or values from a later release.
    let sheet: Sheet = text.parse().map_err(|_| Error::Newer("its rule sheet".into()))?;
    Ok((!sheet.plays_as(mode.definition())).then_some(sheet))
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
    srs_plus: bool,
    hold: bool,
    standard_scores: bool,
    wall_kicks: bool,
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
fn queue_text(setup: &Setup) -> String {
    let mut text = setup.held.map_or_else(String::new, |piece| format!("{piece}:"));
    text += &Piece::letters(&setup.queue);
    if setup.bans_hold {
        text.push('!');
    }
    if setup.queue_ends {
        text.push('.');
    }
    text
}

fn read_queue(mut text: &str, setup: &mut Setup) -> Result<(), Error> {
    if let Some(rest) = text.strip_suffix('.') {
        setup.queue_ends = true;
        text = rest;
    }
    if let Some(rest) = text.strip_suffix('!') {
        setup.bans_hold = true;
        text = rest;
    }
    if let Some((held, rest)) = text.split_once(':')
        && held.len() == 1
    {
        setup.held = setup.definition().rules.parse_queue(held)?.pop();
        text = rest;
    }
    setup.queue = setup.definition().rules.parse_queue(text)?;
    Ok(())
}

pub(super) fn write_start(start: &Start, format: Format, players: u8, bytes: &mut Vec<u8>) {
    let setup = &start.setup;
    if format != Format::One {
        let own = setup.sheet().map(ToString::to_string);
        write(&(PLAYED_HERE, own.as_deref().unwrap_or_else(|| whole_sheet(setup.mode))), bytes);
    }
    let options = &setup.options;
    let board = setup.board.as_ref().map(ToString::to_string);
    let queue = queue_text(setup);
    let wire = WireStart {
        revision: setup.revision(),
        mode: setup.mode.name(),
        level: options.level,
        goal: options.goal,
        previews: options.previews,
        lock: options.lock.code(),
        pieces: options.pieces.code(),
        srs_plus: options.srs_plus,
        hold: options.hold,
        standard_scores: options.standard_scores,
        wall_kicks: options.wall_kicks,
        board: board.as_deref(),
        queue: &queue,
        origin: start.origin.code(),
        seed: setup.seed,
        unix_ms: start.unix_ms,
        players,
        handling: setup.handling.into(),
    };
    write(&wire, bytes);
}

/// The first player's start, and how many players there are.
pub(super) fn read_start(
    bytes: &mut &[u8],
    format: Format,
    max_players: u8,
) -> Result<(Start, u8), Error> {
    let (sheet, last_revision): (Option<&str>, _) = match format {
        Format::One => (None, 1),
        _ if read::<u8>(bytes)? == PLAYED_HERE => (Some(read(bytes)?), REVISION),
        _ => return Err(Error::Newer("an imported game".into())),
    };
    let wire: WireStart<'_> = read(bytes)?;
    if wire.revision > last_revision {
        return Err(Error::Newer(format!("rules revision {}", wire.revision)));
    }
    let mode: Mode =
        wire.mode.parse().map_err(|_| Error::Newer(format!("the mode {}", quoted(wire.mode))))?;
    if wire.players > max_players {
        return Err(Error::Newer(format!("{} players", wire.players)));
    }

    let options = Options {
        level: wire.level,
        goal: wire.goal,
        previews: wire.previews,
        lock: StoredCode::from_code(wire.lock)?,
        pieces: StoredCode::from_code(wire.pieces)?,
        srs_plus: wire.srs_plus,
        hold: wire.hold,
        standard_scores: wire.standard_scores,
        wall_kicks: wire.wall_kicks,
    };
    let as_bad_replay = |error: Error| bad_replay(&error.to_string());
    let mut setup = Setup {
        options,
        handling: wire.handling.into(),
        seed: wire.seed,
        sheet: sheet.map_or(Ok(None), |text| read_sheet(text, mode))?,
        ..Setup::new(mode)
    };
    setup.set_revision(wire.revision);
    let rules = setup.rules().map_err(as_bad_replay)?;
    setup.board =
        wire.board.map(|rows| rules.parse_board(rows)).transpose().map_err(as_bad_replay)?;
    read_queue(wire.queue, &mut setup).map_err(as_bad_replay)?;
    let mut start = Start::new(setup, wire.unix_ms);
    // Neither a round nor an arranged game can be passed off as a ranked one.
    let stated = Origin::from_code(wire.origin)?;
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
    verdict: Option<WireVerdict>,
    remote: bool,
}

#[derive(Serialize, Deserialize)]
struct WireVerdict {
    winner: u8,
    cause: u8,
    ms: u64,
}

impl WireVerdict {
    fn decode(self) -> Result<Verdict, Error> {
        limits::check_time(self.ms)?;
        let winner = StoredCode::from_code(self.winner)?;
        Ok(Verdict { winner, cause: StoredCode::from_code(self.cause)?, ms: self.ms })
    }
}

/// All of a [`Round`] that comes before its second side's outcome and tape.
pub(super) struct RoundHeader {
    pub(super) second_handling: Handling,
    pub(super) names: [String; 2],
    pub(super) verdict: Option<Verdict>,
    pub(super) remote: bool,
}

pub(super) fn write_round(round: &Round, bytes: &mut Vec<u8>) {
    let wire = WireRound {
        second_handling: round.second.start.setup.handling.into(),
        names: Seat::BOTH.map(|seat| round.name(seat)),
        verdict: round.verdict.map(|Verdict { winner, cause, ms }| WireVerdict {
            winner: winner.code(),
            cause: cause.code(),
            ms,
        }),
        remote: round.remote,
    };
    write(&wire, bytes);
}

pub(super) fn read_round(bytes: &mut &[u8]) -> Result<RoundHeader, Error> {
    let WireRound { second_handling, names, verdict, remote } = read(bytes)?;
    check_names(names)?;
    Ok(RoundHeader {
        second_handling: second_handling.into(),
        names: names.map(String::from),
        verdict: verdict.map(WireVerdict::decode).transpose()?,
        remote,
    })
}

fn check_names(names: [&str; 2]) -> Result<(), Error> {
    if names.iter().any(|&name| Player::sanitized_name(name) != name) {
        return Err(bad_replay("a player's name is too long, or is not plain text"));
    }
    Ok(())
}

/// What follows the start in the journal of a round.
#[derive(Serialize, Deserialize)]
struct WireJournalRound<'a> {
    second_handling: WireHandling,
    #[serde(borrow)]
    names: [&'a str; 2],
    note: &'a str,
}

pub(super) fn write_journal_round(
    second: Handling,
    names: [&str; 2],
    note: &str,
    bytes: &mut Vec<u8>,
) {
    write(&WireJournalRound { second_handling: second.into(), names, note }, bytes);
}

/// Both players, and the note.
pub(super) fn read_journal_round(
    bytes: &mut &[u8],
    first: Handling,
) -> Result<([Player; 2], String), Error> {
    let WireJournalRound { second_handling, names, note } = read(bytes)?;
    check_names(names)?;
    Ok(([Player::new(names[0], first), Player::new(names[1], second_handling.into())], note.into()))
}

#[derive(Serialize, Deserialize)]
struct WireOutcome {
    ending: u8,
    time_ms: u64,
    score: i64,
    lines: u32,
    level: u32,
    pieces: u32,
    quads: u32,
    grade: Option<u8>,
}

pub(super) fn write_outcome(outcome: &Outcome, bytes: &mut Vec<u8>) {
    let Outcome { ending, time_ms, score, lines, level, pieces, quads, grade } = *outcome;
    let ending = ending.code();
    let grade = grade.map(Grade::steps);
    write(&WireOutcome { ending, time_ms, score, lines, level, pieces, quads, grade }, bytes);
}

pub(super) fn read_outcome(bytes: &mut &[u8]) -> Result<Outcome, Error> {
    let WireOutcome { ending, time_ms, score, lines, level, pieces, quads, grade } = read(bytes)?;
    limits::check_time(time_ms)?;
    limits::check_pieces(pieces)?;
    let ending = StoredCode::from_code(ending)?;
    let grade = grade.map(Grade::from_steps);
    Ok(Outcome { ending, time_ms, score, lines, level, pieces, quads, grade })
}
