//! The numbers that stand for enums in a file. A new variant takes a new number, and none changes.

use crate::error::bad_replay;
use crate::{Action, Cause, Ending, Error, LockPolicy, Origin, Pieces, Seat};

pub(super) trait StoredCode: Sized {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Result<Self, Error>;
}

fn out_of_range() -> Error {
    bad_replay("it has a value that is out of range")
}

impl StoredCode for Action {
    #[inline]
    fn code(self) -> u8 {
        match self {
            Self::Left => 0,
            Self::Right => 1,
            Self::SoftDrop => 2,
            Self::HardDrop => 3,
            Self::Clockwise => 4,
            Self::CounterClockwise => 5,
            Self::HalfTurn => 6,
            Self::Hold => 7,
        }
    }

    #[inline]
    fn from_code(code: u8) -> Result<Self, Error> {
        match code {
            0 => Ok(Self::Left),
            1 => Ok(Self::Right),
            2 => Ok(Self::SoftDrop),
            3 => Ok(Self::HardDrop),
            4 => Ok(Self::Clockwise),
            5 => Ok(Self::CounterClockwise),
            6 => Ok(Self::HalfTurn),
            7 => Ok(Self::Hold),
            _ => Err(out_of_range()),
        }
    }
}

impl StoredCode for Origin {
    fn code(self) -> u8 {
        match self {
            Self::Ranked => 0,
            Self::Daily => 1,
            Self::SetUp => 2,
            Self::Match => 3,
        }
    }

    fn from_code(code: u8) -> Result<Self, Error> {
        match code {
            0 => Ok(Self::Ranked),
            1 => Ok(Self::Daily),
            2 => Ok(Self::SetUp),
            3 => Ok(Self::Match),
            _ => Err(out_of_range()),
        }
    }
}

impl StoredCode for LockPolicy {
    fn code(self) -> u8 {
        match self {
            Self::Limited => 0,
            Self::Infinite => 1,
            Self::Step => 2,
            Self::Manual => 3,
        }
    }

    fn from_code(code: u8) -> Result<Self, Error> {
        match code {
            0 => Ok(Self::Limited),
            1 => Ok(Self::Infinite),
            2 => Ok(Self::Step),
            3 => Ok(Self::Manual),
            _ => Err(out_of_range()),
        }
    }
}

impl StoredCode for Option<Pieces> {
    fn code(self) -> u8 {
        match self {
            None => 0,
            Some(Pieces::Bag) => 1,
            Some(Pieces::Uniform) => 2,
        }
    }

    fn from_code(code: u8) -> Result<Self, Error> {
        match code {
            0 => Ok(None),
            1 => Ok(Some(Pieces::Bag)),
            2 => Ok(Some(Pieces::Uniform)),
            _ => Err(out_of_range()),
        }
    }
}

impl StoredCode for Option<Ending> {
    fn code(self) -> u8 {
        match self {
            None => 0,
            Some(Ending::Finished) => 1,
            Some(Ending::BlockOut) => 2,
            Some(Ending::LockOut) => 3,
            Some(Ending::TopOut) => 4,
            Some(Ending::Overflow) => 5,
            Some(Ending::Abandoned) => 6,
            Some(Ending::Missed) => 7,
        }
    }

    fn from_code(code: u8) -> Result<Self, Error> {
        match code {
            0 => Ok(None),
            1 => Ok(Some(Ending::Finished)),
            2 => Ok(Some(Ending::BlockOut)),
            3 => Ok(Some(Ending::LockOut)),
            4 => Ok(Some(Ending::TopOut)),
            5 => Ok(Some(Ending::Overflow)),
            6 => Ok(Some(Ending::Abandoned)),
            7 => Ok(Some(Ending::Missed)),
            _ => Err(out_of_range()),
        }
    }
}

/// A round's winner.
impl StoredCode for Option<Seat> {
    fn code(self) -> u8 {
        match self {
            None => 0,
            Some(Seat::First) => 1,
            Some(Seat::Second) => 2,
        }
    }

    fn from_code(code: u8) -> Result<Self, Error> {
        match code {
            0 => Ok(None),
            1 => Ok(Some(Seat::First)),
            2 => Ok(Some(Seat::Second)),
            _ => Err(out_of_range()),
        }
    }
}

impl StoredCode for Cause {
    fn code(self) -> u8 {
        match self {
            Self::TopOut => 0,
            Self::Finish => 1,
            Self::Lead => 2,
            Self::Resignation => 3,
            Self::Forfeit => 4,
            Self::Miss => 5,
        }
    }

    fn from_code(code: u8) -> Result<Self, Error> {
        match code {
            0 => Ok(Self::TopOut),
            1 => Ok(Self::Finish),
            2 => Ok(Self::Lead),
            3 => Ok(Self::Resignation),
            4 => Ok(Self::Forfeit),
            5 => Ok(Self::Miss),
            _ => Err(out_of_range()),
        }
    }
}
