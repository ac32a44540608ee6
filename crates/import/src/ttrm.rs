//! Reading a `.ttrm` file, which is JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::time::UNIX_EPOCH;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::contents::{
    Event, EventKind, FRAMES_PER_SECOND, Fault, Figures, ImportedMatch, Key, Round, Side,
};
use crate::error::ImportError;

const VERSION: u64 = 1;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();
/// In characters. That game's own limit is 16.
const LONGEST_NAME: usize = 64;

/// Just enough to tell one kind of file from another.
#[derive(Deserialize)]
struct Outline {
    version: Option<u64>,
    replay: Option<ReplayOutline>,
    /// Files of the older formats have these.
    ismulti: Option<IgnoredAny>,
    endcontext: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct ReplayOutline {
    rounds: Option<IgnoredAny>,
    events: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct File<'a> {
    ts: Option<String>,
    #[serde(borrow)]
    replay: Rounds<'a>,
}

#[derive(Deserialize)]
struct Rounds<'a> {
    #[serde(borrow)]
    rounds: Vec<Vec<Player<'a>>>,
}

#[derive(Deserialize)]
struct Player<'a> {
    username: String,
    alive: bool,
    #[serde(borrow)]
    replay: PlayerReplay<'a>,
}

#[derive(Deserialize)]
struct PlayerReplay<'a> {
    #[serde(borrow)]
    options: BTreeMap<String, &'a RawValue>,
    events: Vec<FileEvent<'a>>,
    results: Results,
}

#[derive(Deserialize)]
struct Results {
    stats: Stats,
}

#[derive(Deserialize)]
struct Stats {
    piecesplaced: u32,
    lines: u32,
    garbage: GarbageStats,
}

#[derive(Deserialize)]
struct GarbageStats {
    attack: u32,
    sent: u32,
    received: u32,
}

#[derive(Deserialize)]
struct FileEvent<'a> {
    frame: u32,
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
    /// Its shape depends on the kind.
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct KeyData {
    key: Key,
    #[serde(default)]
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

/// What that game calls an in-game event.
#[derive(Deserialize)]
struct Message<'a> {
    #[serde(rename = "type", borrow)]
    kind: Cow<'a, str>,
    data: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct Interaction {
    amt: u16,
    iid: u32,
    #[serde(default)]
    ackiid: u32,
}

#[derive(Deserialize)]
struct End {
    game: EndGame,
}

#[derive(Deserialize)]
struct EndGame {
    board: Vec<[Option<String>; 10]>,
}

impl ImportedMatch {
    pub fn from_ttrm(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(ImportError::TooLong);
        }
        let json = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        check_kind(json)?;
        let file: File<'_> = serde_json::from_slice(json)
            .map_err(|why| ImportError::Malformed { line: why.line(), column: why.column() })?;
        let date = file.ts.and_then(|text| humantime::parse_rfc3339(&text).ok());
        let since_1970 = date.and_then(|date| date.duration_since(UNIX_EPOCH).ok());
        Self {
            unix_ms: since_1970.unwrap_or_default().as_millis() as u64,
            rounds: file.replay.rounds.into_iter().take(Self::MOST_ROUNDS + 1).map(round).collect(),
        }
        .within_limits()
    }

    /// Marks the rounds that cannot be played in a time that fits the file.
    pub(crate) fn within_limits(mut self) -> Result<Self, ImportError> {
        if self.rounds.is_empty() {
            return Err(ImportError::NoRounds);
        } else if self.rounds.len() > Self::MOST_ROUNDS {
            return Err(ImportError::TooManyRounds);
        }
        let mut frames_left = Self::MOST_HOURS * 3_600 * FRAMES_PER_SECOND;
        for round in &mut self.rounds {
            let frames = round.sides.iter().map(|side| side.last_frame).max().unwrap_or(0);
            match frames_left.checked_sub(frames) {
                Some(left) => frames_left = left,
                None => round.fault = Some(Fault::TooLong),
            }
            if !round.sides.iter().all(|side| side.events.is_sorted_by_key(|event| event.frame)) {
                round.fault = Some(Fault::Events);
            }
        }
        Ok(self)
    }
}

fn check_kind(json: &[u8]) -> Result<(), ImportError> {
    let outline: Outline = serde_json::from_slice(json).map_err(|why| {
        let text = json.trim_ascii();
        // A cut inside a number is a fault of syntax, and not an early end.
        if why.is_eof() || (text.starts_with(b"{") && why.is_syntax() && !text.ends_with(b"}")) {
            ImportError::CutShort
        } else if text.starts_with(b"{") && why.is_syntax() {
            ImportError::Malformed { line: why.line(), column: why.column() }
        } else {
            ImportError::Foreign
        }
    })?;
    match (outline.replay, outline.version) {
        (Some(ReplayOutline { rounds: Some(_), .. }), Some(version)) if version > VERSION => {
            Err(ImportError::NewerFormat(version))
        }
        (Some(ReplayOutline { rounds: Some(_), .. }), _) => Ok(()),
        (Some(ReplayOutline { events: Some(_), .. }), _) => Err(ImportError::Solo),
        _ if outline.ismulti.is_some() || outline.endcontext.is_some() => {
            Err(ImportError::OlderFormat)
        }
        _ => Err(ImportError::Foreign),
    }
}

fn round(players: Vec<Player<'_>>) -> Round {
    let mut round = Round { sides: Vec::new(), fault: None };
    for Player { username, alive, replay } in players {
        let Stats { piecesplaced: pieces, lines, garbage } = replay.results.stats;
        let GarbageStats { attack, sent, received } = garbage;
        let mut events = Vec::new();
        for event in &replay.events {
            match event_kind(event) {
                Ok(kind) => events.extend(kind.map(|kind| Event { frame: event.frame, kind })),
                Err(_) => round.fault = Some(Fault::Events),
            }
        }
        round.sides.push(Side {
            name: username.chars().take(LONGEST_NAME).collect(),
            won: alive,
            stated: Figures { pieces, lines, attack, sent, received },
            stated_board: replay.events.iter().rfind(|it| it.kind == "end").and_then(final_board),
            options: replay.options.into_iter().map(|(name, it)| (name, it.get().into())).collect(),
            events,
            last_frame: replay.events.iter().map(|event| event.frame).max().unwrap_or(0),
        });
    }
    round
}

fn parse<'a, T: Deserialize<'a>>(data: Option<&'a RawValue>) -> serde_json::Result<T> {
    serde_json::from_str(data.map_or("null", RawValue::get))
}

/// `None` for an event that changes nothing.
fn event_kind(event: &FileEvent<'_>) -> serde_json::Result<Option<EventKind>> {
    match &*event.kind {
        "keydown" | "keyup" => {
            let KeyData { key, subframe, hoisted } = parse(event.data)?;
            let tenths = (subframe * 10.0).round().min(9.0) as u8;
            Ok(Some(if event.kind == "keyup" {
                EventKind::KeyUp { key, tenths }
            } else {
                EventKind::KeyDown { key, tenths, is_hoisted: hoisted }
            }))
        }
        "ige" => {
            let Message { kind, data } = parse(event.data)?;
            Ok(match &*kind {
                "interaction" => {
                    let Interaction { amt, iid, ackiid } = parse(data)?;
                    Some(EventKind::Attack { id: iid, rows: amt, seen: ackiid })
                }
                "interaction_confirm" => {
                    Some(EventKind::Confirmation { id: parse::<Interaction>(data)?.iid })
                }
                _ => None,
            })
        }
        _ => Ok(None),
    }
}

/// Only league files have one.
fn final_board(end: &FileEvent<'_>) -> Option<String> {
    let letter = |cell: &Option<String>| match cell.as_deref().map(str::as_bytes) {
        None => '.',
        Some(&[letter]) => letter.to_ascii_uppercase().into(),
        Some(_) => 'X',
    };
    let board = parse::<End>(end.data).ok()?.game.board;
    let rows = board.iter().skip_while(|row| row.iter().all(Option::is_none));
    Some(rows.map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>().join("/"))
}
