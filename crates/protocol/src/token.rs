//! The secret that proves who owns a name.

use std::fmt;
use std::str::FromStr;

use crate::text::validated_string;

#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);
validated_string!(Token);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a token is 32 random hexadecimal digits")]
pub struct TokenError;

impl Token {
    /// The bytes must come from the system's secure source.
    pub fn from_random(random: [u8; 16]) -> Self {
        Self(format!("{:032x}", u128::from_le_bytes(random)))
    }

    /// What proves a seat in a room to be this player's, in any window and after any crash.
    pub(crate) fn seat_key(&self) -> u64 {
        u64::from_str_radix(&self.0[..16], 16).expect("a token is hexadecimal digits")
    }
}

impl FromStr for Token {
    type Err = TokenError;

    fn from_str(text: &str) -> Result<Self, TokenError> {
        let text = text.trim();
        if text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            Ok(Self(text.to_ascii_lowercase()))
        } else {
            Err(TokenError)
        }
    }
}

/// Keeps the secret out of logs.
impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
