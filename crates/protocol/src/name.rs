//! A player's name.

use std::str::FromStr;

use fourfall_engine::Player;

use crate::text::{is_display_control, is_invisible, validated_string};

/// One short line of visible text, with single spaces inside it only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);
validated_string!(Name);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name cannot hold control characters")]
    ControlCharacter,
    #[error("a name has at most {max_chars} characters")]
    TooLong { max_chars: usize },
    #[error("a name needs a letter or a digit")]
    NoLetterOrDigit,
}

impl FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        let visible = typed.replace(is_invisible, "");
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.contains(is_display_control) {
            Err(NameError::ControlCharacter)
        } else if name.chars().count() > Player::LONGEST_NAME {
            Err(NameError::TooLong { max_chars: Player::LONGEST_NAME })
        } else if !name.contains(char::is_alphanumeric) {
            Err(NameError::NoLetterOrDigit)
        } else {
            Ok(Self(name))
        }
    }
}
