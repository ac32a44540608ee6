//! A message's bytes: one of version, and then postcard. Every version starts with that byte, so
//! that a game and a server can always detect a mismatch.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Goes up with any change to a message, or to the rules of a built-in mode.
pub const VERSION: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Version(u8),
    Malformed,
}

pub trait Message: Serialize + DeserializeOwned {
    const VERSION: u8;

    fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, vec![Self::VERSION]).expect("a Vec always has room")
    }

    fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        match bytes {
            [version, rest @ ..] if *version == Self::VERSION => {
                match postcard::take_from_bytes(rest) {
                    Ok((message, [])) => Ok(message),
                    _ => Err(DecodeError::Malformed),
                }
            }
            [other, ..] => Err(DecodeError::Version(*other)),
            [] => Err(DecodeError::Malformed),
        }
    }
}

/// One side has sent a message of a version that the other lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VersionMismatch {
    pub game: u8,
    pub server: u8,
}

impl VersionMismatch {
    pub fn game_is_older(self) -> bool {
        self.game < self.server
    }
}
