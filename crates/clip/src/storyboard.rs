//! What a picture shows, as plain data. It has no code that paints, so that the browser's first
//! download can make one without linking the painter.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub type Rgb = [u8; 3];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Storyboard {
    pub format: Format,
    pub title: String,
    pub look: Look,
    pub hold_label: String,
    pub next_label: String,
    /// The files of the fonts in which to look for a character that Inter lacks.
    pub fallback_fonts: Vec<Cow<'static, [u8]>>,
    /// One or two, each with as many frames as the other, and at least one.
    pub wells: Vec<Well>,
}

impl Storyboard {
    /// The time between two frames. A GIF counts in hundredths of a second.
    pub const FRAME_MS: u32 = 30;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Format {
    /// The last frame is shown until this time.
    Gif { length_ms: u32 },
    /// A PNG of the first frame.
    Still,
    /// A PNG of a result, beside the first frame's stack.
    Card { headline: Figure, figures: Vec<Figure> },
}

impl Format {
    pub fn suffix(&self) -> &'static str {
        match self {
            Self::Gif { .. } => ".gif",
            Self::Still | Self::Card { .. } => ".png",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Look {
    pub colours: Colours,
    pub blocks: BlockShape,
    pub has_glow: bool,
    pub has_grid: bool,
    /// Whether a block shows a mark for its kind of piece.
    pub has_marks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Colours {
    pub ground: Rgb,
    pub glow: Rgb,
    pub well: Rgb,
    pub frame: Rgb,
    pub text: Rgb,
    pub dim: Rgb,
    pub accent: Rgb,
    /// Of a clear's burst, and of an attack.
    pub light: Rgb,
    pub danger: Rgb,
    /// For the line above a clear's name.
    pub spin: Rgb,
    pub confetti: [Rgb; 7],
    /// Row by row.
    pub logo: [[Rgb; 2]; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BlockShape {
    /// A piece is one rounded shape, with a stud in each cell.
    Joined,
    /// A piece is one rimmed shape.
    Stones,
    Bevelled,
    Rounded,
    Square,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Well {
    /// The player's. It is shown where there are two wells.
    pub name: String,
    pub columns: i8,
    pub rows: i8,
    /// The rows above the well in which a piece can be seen.
    pub headroom: i8,
    pub has_hold: bool,
    /// Frames share these, since a stack changes only now and then.
    pub stacks: Vec<Vec<Cell>>,
    pub frames: Vec<Frame>,
    /// In the order of their times.
    pub events: Vec<Event>,
}

/// One well at one moment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Frame {
    /// An index into the well's stacks.
    pub stack: usize,
    pub clearing: Option<Clearing>,
    pub piece: Vec<Cell>,
    pub ghost: Vec<Cell>,
    /// How far below their places, from 0 to 1, the loose cells are.
    pub glide: f32,
    pub held: Vec<Cell>,
    pub next: Vec<Vec<Cell>>,
    /// Rows of garbage on their way, and those of them that are ready to rise.
    pub pending: u32,
    pub ripe: u32,
    pub left: Vec<Figure>,
    /// The first is the main one.
    pub right: Vec<Figure>,
    pub callout: Option<Callout>,
    pub banner: Option<Banner>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    /// From the left, and from the floor.
    pub x: i8,
    pub y: i8,
    pub colour: Rgb,
    /// Clockwise from the top: whether its piece goes on past each side.
    pub joins: [bool; 4],
    /// Its piece's letter, or [`Cell::GARBAGE`]. With none it is a flat shape, as a ghost is.
    pub letter: Option<char>,
    pub is_loose: bool,
}

impl Cell {
    pub const GARBAGE: char = 'X';
}

/// Full rows that still stand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Clearing {
    pub rows: Vec<i8>,
    /// How much of their delay has passed, from 0 to 1.
    pub passed: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub label: String,
    pub value: String,
}

/// The name of a clear.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Callout {
    pub kicker: Option<String>,
    pub name: String,
    pub notes: Vec<String>,
    /// From 0 when it appears to 1 when it is gone.
    pub age: f32,
}

/// A word across a well.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Banner {
    pub text: String,
    pub is_good: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// From the first frame. One that came just before that can still be in view.
    pub ms: i32,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum EventKind {
    /// A hard drop came down this many rows to these cells.
    Drop { cells: Vec<Cell>, rows: i8 },
    Clear {
        rows: Vec<i8>,
        /// Whether it is a quad, a spin or an all clear.
        is_big: bool,
        /// Such as `+800`. It may be empty.
        reward: String,
        /// Whether it flies to the other well.
        attacks: bool,
    },
}
