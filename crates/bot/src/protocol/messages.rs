//! The messages as they are written. Unknown kinds and fields are ignored, as the protocol asks.

use fourfall_engine::{Game, Piece, Spin, Streak};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::fault::{Fault, printable};
use crate::board::{FLOOR, HEIGHT, WIDTH, without_rows};
use crate::{Bag, Placement, Position, Rotation, Stack, TETROMINOES};

/// The most pieces that a queue may hold.
pub(super) const LONGEST_QUEUE: usize = 1000;
const GARBAGE: char = 'G';

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: Option<String>,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: Letter,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum FromBot {
    Info(Info),
    Ready,
    Error {
        #[serde(default)]
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Info {
    pub(super) name: String,
    pub(super) version: String,
    pub(super) author: String,
    pub(super) features: Vec<String>,
}

pub(super) fn read<T: DeserializeOwned>(line: &str) -> Result<T, Fault> {
    serde_json::from_str(line).map_err(|error| Fault::Malformed(printable(&error.to_string())))
}

pub(super) fn write(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has only strings for keys")
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub(super) struct Letter(pub(super) Piece);

impl TryFrom<char> for Letter {
    type Error = String;

    fn try_from(letter: char) -> Result<Self, String> {
        let piece = TETROMINOES.into_iter().find(|piece| piece.letter() == letter);
        piece.map(Self).ok_or_else(|| format!("{letter} is not one of the pieces IOTSZJL"))
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0.letter()
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Move {
    location: Location,
    #[serde(with = "SpinName")]
    spin: Spin,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Location {
    r#type: Letter,
    #[serde(with = "RotationName")]
    orientation: Rotation,
    x: i8,
    y: i8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Spin", rename_all = "snake_case")]
enum SpinName {
    None,
    Mini,
    Full,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Rotation", rename_all = "snake_case")]
enum RotationName {
    North,
    East,
    South,
    West,
}

impl From<Move> for Placement {
    fn from(Move { location: Location { r#type, orientation, x, y }, spin }: Move) -> Self {
        Self { piece: r#type.0, rotation: orientation, x, y, spin }
    }
}

impl From<Placement> for Move {
    fn from(Placement { piece, rotation, x, y, spin }: Placement) -> Self {
        Self { location: Location { r#type: Letter(piece), orientation: rotation, x, y }, spin }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Start {
    hold: Option<Letter>,
    queue: Vec<Letter>,
    combo: u32,
    back_to_back: bool,
    /// Our own addition, where there is a surge: the difficult clears with no other clear between.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    difficult_clears: Option<u32>,
    /// From the floor up.
    board: Vec<[Option<char>; WIDTH]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    randomizer: Option<Randomizer>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Randomizer {
    SevenBag {
        bag_state: Vec<Letter>,
    },
    #[serde(other)]
    Unknown,
}

impl Start {
    /// The game gives the colours, which a position lacks.
    pub(super) fn new(position: &Position, game: &Game) -> Self {
        let mut board = vec![[None; WIDTH]; HEIGHT as usize];
        for (x, y, block) in game.board().blocks() {
            let letter = block.tile().map_or(GARBAGE, |tile| tile.piece.letter());
            board[y as usize][x as usize] = Some(letter);
        }
        let left =
            |bag: Bag| Randomizer::SevenBag { bag_state: bag.pieces().map(Letter).collect() };
        Self {
            hold: position.held.map(Letter),
            queue: position.queue.iter().copied().map(Letter).collect(),
            combo: position.stack.streak.combo,
            back_to_back: position.stack.streak.difficult > 0,
            difficult_clears: position
                .attack
                .has_surge()
                .then_some(position.stack.streak.difficult),
            board,
            randomizer: position.bag.map(left),
        }
    }

    /// `rules` gives all that the message cannot tell.
    pub(super) fn position(&self, rules: &Position) -> Result<Position, Fault> {
        if self.board.len() > HEIGHT as usize || self.queue.len() > LONGEST_QUEUE {
            return Err(Fault::StartTooLarge {
                max_rows: HEIGHT as usize,
                max_pieces: LONGEST_QUEUE,
            });
        }
        let difficult = self.difficult_clears.unwrap_or(self.back_to_back.into());
        let streak = Streak { combo: self.combo, difficult };
        let mut stack = Stack { streak, ..Stack::default() };
        for (row, y) in self.board.iter().zip(0..) {
            for (cell, x) in row.iter().zip(0..) {
                if cell.is_some() {
                    stack.board.fill(x, y);
                }
            }
            if row.contains(&Some(GARBAGE)) {
                stack.garbage_rows |= FLOOR >> y;
            }
        }
        stack.garbage_rows = without_rows(stack.garbage_rows, stack.board.full_rows());
        stack.board.clear_full_rows();
        Ok(Position {
            stack,
            queue: self.queue.iter().map(|letter| letter.0).collect(),
            held: self.hold.map(|letter| letter.0),
            bag: match &self.randomizer {
                Some(Randomizer::SevenBag { bag_state }) => {
                    Some(bag_state.iter().map(|letter| letter.0).collect())
                }
                _ => None,
            },
            // The protocol tells of an opponent only by the garbage that it sends.
            contested: rules.contested || self.board.as_flattened().contains(&Some(GARBAGE)),
            ..rules.clone()
        })
    }
}
