//! No sheet makes the bot panic or hang.

#[path = "../../../engine/tests/random_sheet/mod.rs"]
mod random_sheet;

use fourfall_bot::{Computer, Level};
use fourfall_engine::{Game, Input, Setup};
use proptest::prelude::*;

use crate::config;

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn the_computer_presses_keys_in_time_and_only_under_rules_that_it_takes(
        sheet in random_sheet::sheet(),
        level in prop::sample::select(&Level::ALL[3..6]),
    ) {
        let mut setup = Setup::of_sheet(&sheet);
        setup.handling = level.handling();
        let mut game = Game::new(&setup).unwrap();
        let mut computer = Computer::new(level, 0);
        for frame_ms in (0..12_000).step_by(50) {
            while let Some((ms, input)) = computer.next(&game, frame_ms) {
                prop_assert!(Computer::can_play(game.rules()) && ms <= frame_ms);
                game.input(ms, input);
            }
            game.input(frame_ms, Input::Garbage(if frame_ms % 4_000 == 0 { 3 } else { 0 }));
        }
    }
}
