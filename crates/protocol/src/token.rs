//! The secret that a name belongs to.

use std::fmt;
use std::str::FromStr;

use crate::BadText;

#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);
crate::checked_text!(Token);

impl Token {
    /// The bytes must come from the system's secure source.
    pub fn from_random(random: [u8; 16]) -> Self {
        Self(format!("{:032x}", u128::from_le_bytes(random)))
    }
}

impl FromStr for Token {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let text = text.trim();
        if text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            Ok(Self(text.to_ascii_lowercase()))
        } else {
            Err(BadText("a token is 32 random hexadecimal digits".into()))
        }
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
