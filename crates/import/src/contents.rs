//! What we keep of a file. Kept matches are these types as postcard writes them, so the order of
//! every field and variant here must stay as it is.

use serde::{Deserialize, Serialize};

pub(crate) const FRAMES_PER_SECOND: u32 = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportedMatch {
    /// When it was played, in milliseconds since 1970, or 0.
    pub unix_ms: u64,
    /// There is at least one.
    pub rounds: Vec<Round>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    /// In the file's order, which can change from round to round.
    pub sides: Vec<Side>,
    /// Why it is not played, if that was found as the file was read.
    pub(crate) fault: Option<Fault>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fault {
    Events,
    TooLong,
}

/// One player's round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Side {
    /// It comes from a stranger, so sanitize it before it is shown.
    pub name: String,
    pub won: bool,
    /// What the file says came of it.
    pub stated: Figures,
    /// As a board's rows are written, if the file has it.
    pub(crate) stated_board: Option<String>,
    /// Each name with its value as JSON, so that a later release can play what this one refuses.
    pub(crate) options: Vec<(String, String)>,
    pub(crate) events: Vec<Event>,
    pub(crate) last_frame: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    pub pieces: u32,
    pub lines: u32,
    pub attack: u32,
    pub sent: u32,
    pub received: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Event {
    pub(crate) frame: u32,
    pub(crate) kind: EventKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum EventKind {
    /// `tenths` is how far into the frame it came. A hoisted key was down before the start.
    KeyDown {
        key: Key,
        tenths: u8,
        is_hoisted: bool,
    },
    KeyUp {
        key: Key,
        tenths: u8,
    },
    /// `seen` is the id of our last attack that the sender knew of.
    Attack {
        id: u32,
        rows: u16,
        seen: u32,
    },
    Confirmation {
        id: u32,
    },
}

/// The names are the file's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Key {
    MoveLeft,
    MoveRight,
    SoftDrop,
    HardDrop,
    #[serde(rename = "rotateCW")]
    Clockwise,
    #[serde(rename = "rotateCCW")]
    CounterClockwise,
    #[serde(rename = "rotate180")]
    HalfTurn,
    Hold,
    #[serde(other)]
    Other,
}

/// What a list shows of a match.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: String,
    pub unix_ms: u64,
    pub names: [String; 2],
    pub wins: [u32; 2],
    /// Each player's totals as the file states them, and the time, over all rounds.
    pub pieces: [u64; 2],
    pub attack: [u64; 2],
    pub ms: u64,
}

/// When a frame begins, rounded up.
pub(crate) fn frame_ms(frame: u32) -> u64 {
    (u64::from(frame) * 1_000).div_ceil(FRAMES_PER_SECOND.into())
}

impl ImportedMatch {
    pub const MOST_BYTES: usize = 64 << 20;
    pub const MOST_ROUNDS: usize = 1_000;
    /// Of all rounds together. It bounds the work that a short file can ask for.
    pub const MOST_HOURS: u32 = 6;

    /// The same for every copy of a match, however its file is named, laid out or dated.
    pub fn id(&self) -> String {
        let mut sides: Vec<_> = self.rounds.iter().flat_map(|round| &round.sides).collect();
        tiny_sort::stable::sort_by_key(&mut sides, |side| &side.name);
        let [mut players, mut keys] = [(); 2].map(|()| crc32fast::Hasher::new());
        for side in sides {
            players.update(side.name.as_bytes());
            players.update(side.option("seed").unwrap_or_default().as_bytes());
            for event in &side.events {
                keys.update(&event.frame.to_le_bytes());
            }
        }
        format!("{:08x}{:08x}", players.finalize(), keys.finalize())
    }

    /// In the order of the first round that has two.
    pub fn names(&self) -> [&str; 2] {
        match self.rounds.iter().find(|round| round.sides.len() >= 2) {
            Some(round) => [0, 1].map(|index| round.sides[index].name.as_str()),
            None => [""; 2],
        }
    }

    /// How many of the first `rounds` rounds this player won.
    pub fn wins(&self, name: &str, rounds: usize) -> u32 {
        let has_won = |round: &&Round| round.sides.iter().any(|it| it.won && it.name == name);
        self.rounds.iter().take(rounds).filter(has_won).count() as u32
    }

    pub fn summary(&self) -> Summary {
        let total = |figure: fn(&Figures) -> u32| {
            self.names().map(|name| {
                let sides = self.rounds.iter().flat_map(|round| &round.sides);
                sides
                    .filter(|side| side.name == name)
                    .map(|side| u64::from(figure(&side.stated)))
                    .sum()
            })
        };
        Summary {
            pieces: total(|figures| figures.pieces),
            attack: total(|figures| figures.attack),
            ms: self.rounds.iter().map(Round::end_ms).sum(),
            id: self.id(),
            unix_ms: self.unix_ms,
            names: self.names().map(String::from),
            wins: self.names().map(|name| self.wins(name, self.rounds.len())),
        }
    }
}

impl Round {
    /// The place among `sides` of this player, in any letter case.
    pub fn side_of(&self, name: &str) -> Option<usize> {
        self.sides.iter().position(|side| side.name.to_lowercase() == name.to_lowercase())
    }

    pub fn end_ms(&self) -> u64 {
        self.sides.iter().map(Side::end_ms).max().unwrap_or(0)
    }
}

impl Side {
    pub fn end_ms(&self) -> u64 {
        frame_ms(self.last_frame)
    }

    pub(crate) fn option(&self, name: &str) -> Option<&str> {
        self.options.iter().find(|(it, _)| it == name).map(|(_, value)| value.as_str())
    }
}
