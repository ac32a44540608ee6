//! A terminal that reports no key releases.

use fourfall_app::{Key, KeyEvent, KeyState};
use fourfall_engine::Mode;

use crate::Player;

fn terminal(mode: Mode) -> Player {
    Player::playing(mode, None).in_plain_terminal()
}

/// A key held down: one strike, the repeat delay, and then a stream.
fn held(key: &str, delay: u32, period: u32, repeats: usize) -> String {
    format!("{key} {delay}ms {}", format!("{key} {period}ms ").repeat(repeats))
}

#[test]
fn each_strike_moves_one_cell_and_nothing_slides_after() {
    let mut player = terminal(Mode::ZEN);
    let (x, y) = player.place();
    assert_eq!(player.keys("Left 2000ms Down Down 2000ms").place(), (x - 1, y - 2));
    assert_eq!(player.keys(&held("Right", 400, 33, 2)).keys("2000ms").place().0, x + 2);
}

#[test]
fn shift_and_an_arrow_go_to_the_wall_without_a_bump() {
    for mode in [Mode::ARCADE, Mode::RETRO] {
        let mut player = terminal(mode);
        player.app.key(0, KeyEvent { shifted: true, ..KeyEvent::new(Key::Left, KeyState::Struck) });
        assert_eq!((player.keys("400ms").place().0, player.game().stats().score), (0, 0));
    }
}

#[test]
fn a_held_space_drops_one_piece_at_any_common_repeat_rate() {
    for (delay, period) in [(250, 33), (500, 33), (660, 40), (500, 83)] {
        assert_eq!(
            terminal(Mode::ZEN).keys(&held("Space", delay, period, 30)).keys("500ms").locks(),
            1
        );
    }
}

#[test]
fn a_held_pause_key_pauses_once() {
    assert_eq!(terminal(Mode::ZEN).keys(&held("P", 400, 33, 9)).keys("500ms").at(), "Paused");
}

#[test]
fn separate_presses_of_space_each_drop() {
    assert_eq!(terminal(Mode::ZEN).keys("Space 120ms Space 300ms Space 900ms Space").locks(), 4);
    assert_eq!(terminal(Mode::ZEN).keys("Space 300ms Space Left Space").locks(), 3);
}

#[test]
fn a_lock_ends_a_held_soft_drop() {
    let mut player = terminal(Mode::MONO);
    player.keys(&held("Down", 400, 33, 25));
    assert_eq!(player.locks(), 1);
    let (_, y) = player.place();
    assert!(y >= 12, "the next piece was pushed down to {y}");
    assert!(player.keys("800ms Down Down Down").place().1 <= y - 3);
}

#[test]
fn a_held_key_bumps_a_wall_once_and_each_fresh_press_bumps_again() {
    let mut player = terminal(Mode::ARCADE);
    assert_eq!(player.keys(&held("Left", 400, 33, 20)).game().stats().score, -1);
    assert_eq!(player.keys("800ms").keys(&held("Left", 400, 33, 20)).game().stats().score, -2);
    assert_eq!(player.keys("800ms Left 300ms Left 300ms").game().stats().score, -4);
}

#[test]
fn help_says_why_handling_differs() {
    let says_why = |mut player: Player| {
        let sheet = player.keys("H").app.view().dialog.unwrap();
        sheet.paragraphs.iter().any(|text| text.contains("key releases"))
    };
    assert!(says_why(terminal(Mode::ZEN)) && !says_why(Player::playing(Mode::ZEN, None)));
}
