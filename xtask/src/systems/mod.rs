//! The game against the real programs of other systems. These checks are too slow, or need too much
//! installed, for every change.

mod kitty;
mod pulse;
pub(crate) mod wine;

use crate::runner::Test;

pub(crate) const TESTS: &[(&str, Test)] = &[
    ("sound_comes_back_with_its_server", pulse::sound_comes_back_with_its_server),
    ("kitty_gives_held_keys_and_capitals", kitty::gives_held_keys_and_capitals),
];
