//! Random input.

use fourfall_app::{Front, Launch, ScreenView, TouchPhase};
use fourfall_engine::{Action, Mode};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::coach::practising;
use crate::versus::against;
use crate::{NO_COUNTDOWN, Player};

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

/// What a playing hand does, and what happens to it.
const PLAY: &str = "Left Right Right Up Down Space Space Space*9 Enter X Z A C D S W Q E Y V F L . \
                    +Right -Right 16ms 120ms 600ms stall blur pause tap";

fn play() -> impl Strategy<Value = Vec<&'static str>> {
    prop::collection::vec(select(Vec::from_iter(PLAY.split_whitespace())), 120)
}

/// Takes one step. A key counts only if it is among `play_keys`, which moves the piece there.
fn play_step(player: &mut Player, word: &str, play_keys: &str) {
    let key = word.trim_start_matches(['+', '-']).split('*').next().unwrap();
    match word {
        "stall" => _ = player.stall(),
        "blur" => [false, true].into_iter().for_each(|it| player.app.set_focus(player.now, it)),
        "pause" if player.app.is_under_way() => _ = player.keys("P"),
        "tap" => {
            for phase in [TouchPhase::Down, TouchPhase::Up] {
                player.finger(0, phase, [0.0; 2], Some(Action::HardDrop));
            }
        }
        _ if word.ends_with("ms") || play_keys.split(' ').any(|it| it == key) => {
            player.keys(word);
        }
        _ => {}
    }
}

const ARROWS: &str = "Left Right Up Down Space X Z A C";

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

    #[test]
    fn no_play_keys_discard_a_game(steps in play()) {
        for (mode, settings, play_keys) in [
            (Mode::MARATHON, "", ARROWS),
            (Mode::SPRINT, "[keys]\nhard_drop = ['Enter', 'Space']", "Left Right Up Down Space Enter"),
            (Mode::CASCADE, "", "Left Right Up Down Space A D S Y Q X E"),
            (Mode::MONO, "", "Left Right Up Down Space W A D S"),
        ] {
            let mut player = Player::with(&format!("{NO_COUNTDOWN}{settings}")).start(mode, None);
            for word in &steps {
                play_step(&mut player, word, play_keys);
                if player.at() == "results" {
                    break;
                }
                prop_assert!(!player.has_discarded_a_game() && !player.app.is_home(), "{}", mode);
            }
        }
    }

    #[test]
    fn no_play_keys_discard_a_match(steps in play()) {
        let mut player = against("Right", "[player2_keys]\nhard_drop = ['Up', 'Enter']");
        let mut wins = [0; 2];
        for word in steps {
            play_step(&mut player, word, "Left Right Up Down Enter A D S W V C F L .");
            prop_assert!(!player.app.is_home());
            let ScreenView::Duel(duel) = player.app.view().screen else { continue };
            // A replay's two wells have no score.
            if duel.first_to > 0 {
                let now = duel.sides.map(|side| side.wins);
                prop_assert!(now[0] >= wins[0] && now[1] >= wins[1]);
                wins = now;
            }
            if wins.contains(&2) {
                break;
            }
        }
    }

    #[test]
    fn no_play_keys_discard_an_edit(steps in play()) {
        let mut player = practising();
        player.keys("E Space Escape");
        for word in steps {
            play_step(&mut player, word, ARROWS);
            prop_assert!(!player.app.is_home());
        }
        while player.at() != "Practice" {
            player.keys("Escape");
        }
        prop_assert_eq!(player.keys("U*300 Y").board(), "X.........");
    }
}
