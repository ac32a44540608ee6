use fourfall_app::{Front, Launch};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::Player;

const WORDS: &str = "Left Right Up Down Down Enter Enter Enter Space Space*12 Escape Tab Tab*3 Delete = - 1 2 5 \
                     X Z A C P R Q Y N H G V M S W D T E U L F +Left -Left +Down -Down 16ms 120ms 600ms 3000ms";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_keys_or_clicks_panic_or_write_a_file_that_does_not_read_back(
        front in select(&[Front::Window, Front::Terminal { releases: false }][..]),
        steps in prop::collection::vec((select(WORDS.split_whitespace().collect::<Vec<_>>()), 0..60_usize), 200),
    ) {
        let mut player = Player::launch(Launch::default(), front);
        for (word, button) in steps {
            match player.buttons().get(button) {
                Some(button) => player.click(&button.label),
                None => player.keys(word),
            };
        }
        let again = player.relaunch();
        prop_assert_eq!((again.at(), again.app.view().notice), ("home".into(), None));
    }
}
