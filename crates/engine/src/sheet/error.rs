//! Why a sheet was refused.

use super::allowed::Allowed;
use crate::Piece;
use crate::error::quoted;

/// Why a [`Sheet`](crate::Sheet) was refused. It displays as one line.
///
/// ```
/// use fourfall_engine::Sheet;
///
/// let error = "base = 'sprint'\nwidht = 4".parse::<Sheet>().unwrap_err();
/// assert_eq!(error.line, Some(2));
/// assert_eq!(error.to_string(), "line 2: there is no key 'widht'; did you mean width?");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
#[non_exhaustive]
pub struct SheetError {
    /// The line at fault, from 1, if there is one.
    pub line: Option<u32>,
    /// What is wrong.
    pub fault: SheetFault,
}

/// What is wrong with a sheet. A `key` or `value` that is a `String` is as the player wrote it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each one's message describes it")]
pub enum SheetFault {
    #[error("it is past the limit of 64 KiB")]
    TooLong,
    #[error("it is not of the form key = value; check its quotes and brackets")]
    Syntax,
    #[error("a sheet has no sections or tables; write each key on a line of its own")]
    Table,
    #[error("it names no base; add a line such as base = \"marathon\"")]
    NoBase,
    #[error("there is no key {}; did you mean {nearest}?", quoted(key))]
    UnknownKey { key: String, nearest: &'static str },
    #[error("{key} is set a second time")]
    Repeated { key: &'static str },
    #[error("{key} is {}; use {allowed}", quoted(value))]
    Value { key: &'static str, value: String, allowed: Box<Allowed> },
    #[error("{key} does nothing while {other} is {}", quoted(value))]
    NoEffect { key: &'static str, other: &'static str, value: String },
    #[error("the well is too small for the {0} piece")]
    PieceTooLarge(Piece),
    #[error("pieces of double size need an even width")]
    OddWidth,
    #[error("no piece could ever lock; allow hard_drop, or change lock or gravity")]
    NeverLocks,
    #[error("a limit would end the game before its goal could be reached")]
    GoalPastLimit,
    #[error("{0} has a shape, but is not among the pieces")]
    UnusedShape(Piece),
}

impl SheetFault {
    pub(super) fn at(self, line: Option<u32>) -> SheetError {
        SheetError { line, fault: self }
    }
}

impl From<SheetFault> for SheetError {
    /// A fault of the whole sheet, and of no one line.
    fn from(fault: SheetFault) -> Self {
        fault.at(None)
    }
}
