use fourfall_app::{Front, Launch};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::Player;

const WORDS: &str = "Left Right Up Down Down Enter Enter Enter Space Space*12 Escape Tab Tab*3 Delete = - 1 2 5 \
                     X Z A C P R Q Y N H G V M S W D T E U L F +Left -Left +Down -Down 16ms 120ms 600ms 3000ms";

/// Each is a key or a wait, and the place of a button to click instead if there is one.
fn steps() -> impl Strategy<Value = Vec<(&'static str, usize)>> {
    prop::collection::vec((select(Vec::from_iter(WORDS.split_whitespace())), 0..60_usize), 200)
}

fn assert_survives(front: Front, steps: Vec<(&str, usize)>) {
    let mut player = Player::launch(Launch::default(), front);
    for (word, button) in steps {
        match player.buttons().get(button) {
            Some(button) => player.click(&button.label),
            None => player.keys(word),
        };
    }
    let again = player.relaunch();
    assert_eq!((again.at(), again.app.view().notice), ("home".into(), None));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 30,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_done_in_a_window_panics_or_writes_a_file_that_does_not_read_back(steps in steps()) {
        assert_survives(Front::Window, steps);
    }

    #[test]
    fn nor_does_anything_done_in_a_plain_terminal(mut steps in steps()) {
        // The seed is the same, and the steps should not be.
        steps.reverse();
        assert_survives(Front::Terminal { releases: false }, steps);
    }
}
