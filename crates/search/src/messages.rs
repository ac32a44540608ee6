//! What the app and the searcher say to each other. Both ends are always of one build, so the bytes
//! are no stored format.

use fourfall_bot::{Bag, Choice, MoveSearch, Placement, Position};
use fourfall_clip::Storyboard;
use fourfall_coach::{
    AllClearDeal, Challenge, DigCourse, HintSearch, Judge, Judgement, MinedPuzzle, Move, Opener,
    OpenerDeal, Ruling, Share, Theme,
};
use fourfall_engine::Piece;
use fourfall_import::Round;
use serde::{Deserialize, Serialize};

pub type JobId = u32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum SearchRequest {
    Start(JobId, Job),
    /// Nothing happens if it has been answered already.
    Cancel(JobId),
}

/// Each has the [`Answer`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Job {
    Move(Box<MoveSearch>),
    Hint(HintSearch),
    /// Whether the position's pieces can empty its well.
    AllClear(Box<Position>),
    AllClearDeal(AllClearDeal),
    OpenerDeal {
        opener: Opener,
        first_bag: Vec<Piece>,
        seed: u64,
    },
    Share(Opener),
    Puzzle(PuzzleWanted),
    Par(DigCourse),
    /// Its answer comes after an [`Answer::Judged`] for each placement.
    Review(ReviewedGame),
    Ruling(Box<Judge>),
    /// Its answer comes after some [`Answer::Painted`].
    Picture(Box<Storyboard>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum PuzzleWanted {
    Near {
        rating: u32,
        theme: Option<Theme>,
        seen: Vec<u32>,
        seed: u64,
    },
    /// In days since 1970.
    OfDay(u64),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReviewedGame {
    /// The bytes of a replay, whose first side is reviewed.
    Replay(Vec<u8>),
    Imported {
        round: Round,
        side: usize,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SearchReply {
    pub id: JobId,
    pub answer: Answer,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    /// A review goes on, and has judged one more placement.
    Judged(Box<Judgement>),
    Move(Vec<Choice>),
    Hint(Option<Move>),
    AllClear(Option<Vec<Placement>>),
    /// With what is left in the last bag.
    AllClearDeal(Challenge, Bag),
    OpenerDeal(OpenerDeal),
    Share(Share),
    Puzzle(Option<MinedPuzzle>),
    /// In pieces.
    Par(u32),
    Review,
    Ruling(Box<Ruling>),
    /// A picture goes on, and this much of it is done.
    Painted {
        percent: u8,
    },
    /// The bytes of its file.
    Picture(Vec<u8>),
}

impl Answer {
    /// Whether its job is done.
    pub fn is_last(&self) -> bool {
        !matches!(self, Self::Judged(_) | Self::Painted { .. })
    }
}

impl SearchRequest {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a vector has room")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}

impl SearchReply {
    pub fn to_bytes(&self) -> Vec<u8> {
        postcard::to_allocvec(self).expect("a vector has room")
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        postcard::from_bytes(bytes).ok()
    }
}
