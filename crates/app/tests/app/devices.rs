//! The mouse and the gamepad, from event sequences.

use fourfall_app::{Mouse, PadButton, PadEvent, Reply};
use fourfall_engine::Mode;

use crate::{NO_COUNTDOWN, Player};

impl Player {
    fn mouse(&mut self, inputs: &[Mouse]) -> &mut Self {
        inputs.iter().for_each(|&input| self.app.mouse(self.now, input));
        self
    }

    fn pad(&mut self, button: PadButton, depths: &[f32]) -> &mut Self {
        for &depth in depths {
            self.app.reply(self.now, Reply::Pad(0, PadEvent::Moved(button, depth)));
        }
        self.serve();
        self
    }

    pub(crate) fn tap(&mut self, buttons: &[PadButton]) -> &mut Self {
        buttons.iter().fold(self, |player, &button| player.pad(button, &[1.0, 0.0]))
    }
}

const CLICK: &[Mouse] = &[Mouse::PrimaryDown, Mouse::PrimaryUp];

#[test]
fn the_mouse_does_nothing_until_the_well_is_clicked_and_a_key_takes_the_piece_back() {
    let mut player = Player::playing(Mode::ZEN, None);
    let start = player.place();
    assert_eq!(
        player.mouse(&[Mouse::Moved(0.2), Mouse::SecondaryDown, Mouse::WheelUp]).place(),
        start
    );
    assert_eq!((player.mouse(CLICK).place().0, player.locks()), (0, 0));
    assert_eq!(player.keys("Right 100ms").mouse(&[Mouse::Moved(9.0)]).place().0, 1);
}

#[test]
fn each_piece_follows_the_pointer_a_click_drops_the_wheel_turns_and_the_other_button_holds() {
    let mut by_mouse = Player::playing(Mode::ZEN, None);
    by_mouse.mouse(&[Mouse::Moved(-3.0)]).mouse(CLICK).mouse(&[Mouse::WheelUp; 2]).mouse(CLICK);
    by_mouse
        .keys("100ms")
        .mouse(&[Mouse::SecondaryDown, Mouse::WheelDown, Mouse::Moved(12.0)])
        .mouse(CLICK);
    let mut by_keys = Player::playing(Mode::ZEN, None);
    by_keys.keys("X Left*9 Space C Z Right*9 Space");
    assert_eq!(by_mouse.game().board(), by_keys.game().board());
    assert_eq!(by_mouse.game().held(), by_keys.game().held());
}

#[test]
fn the_mouse_never_bumps_and_its_button_soft_drops_where_there_is_no_hard_drop() {
    let mut player = Player::playing(Mode::ARCADE, None);
    player.mouse(&[Mouse::Moved(-5.0)]).mouse(CLICK).mouse(&[Mouse::PrimaryDown]).keys("200ms");
    let (x, y) = player.mouse(&[Mouse::PrimaryUp]).place();
    assert_eq!((x, player.game().stats().score), (0, 0));
    assert!(y <= 11 && player.keys("200ms").place().1 == y);
}

#[test]
fn mouse_play_can_be_switched_off() {
    let mut player =
        Player::with(&format!("{NO_COUNTDOWN}[controls]\nmouse = false")).start(Mode::ZEN, None);
    assert_eq!(player.mouse(CLICK).mouse(CLICK).locks(), 0);
}

#[test]
fn a_gamepad_works_the_menus_and_the_game() {
    use PadButton::*;
    let mut player = Player::with(NO_COUNTDOWN);
    assert_eq!(player.tap(&[Right, South]).view().title, "Sprint");
    assert_eq!(player.pad(StickLeft, &[0.9]).keys("500ms").place().0, 0);
    assert_eq!(player.tap(&[Start]).at(), "Paused");
    assert_eq!(player.tap(&[Up, South, Left, South]).at(), "home");
}

#[test]
fn a_diagonal_never_hard_drops_whichever_half_comes_first() {
    use PadButton::{Left, Up};
    let mut player = Player::playing(Mode::ZEN, None);
    player
        .pad(Left, &[1.0])
        .pad(Up, &[1.0])
        .keys("100ms")
        .pad(Left, &[0.0])
        .keys("100ms")
        .pad(Up, &[0.0]);
    player
        .pad(Up, &[1.0])
        .keys("20ms")
        .pad(Left, &[1.0])
        .keys("100ms")
        .pad(Up, &[0.0])
        .pad(Left, &[0.0]);
    assert_eq!(player.locks(), 0);
    assert_eq!(player.pad(Up, &[1.0]).keys("32ms").locks(), 1);
    assert_eq!(player.pad(Up, &[0.0]).tap(&[Up]).locks(), 2);
}

#[test]
fn a_jittering_trigger_fires_once() {
    let mut player =
        Player::with(&format!("{NO_COUNTDOWN}[gamepad]\nhard_drop = 'RT'")).start(Mode::ZEN, None);
    let jitter = [0.2, 0.55, 0.62, 0.48, 0.7, 0.4, 0.65, 0.35, 0.9];
    assert_eq!(player.pad(PadButton::RightTrigger, &jitter).locks(), 1);
    assert_eq!(player.pad(PadButton::RightTrigger, &[0.1, 0.8]).locks(), 2);
}

#[test]
fn unplugging_pauses_and_lets_go() {
    let mut player = Player::playing(Mode::ZEN, None);
    let place = player.pad(PadButton::Left, &[1.0]).place();
    player.app.reply(player.now, Reply::Pad(0, PadEvent::Disconnected));
    assert_eq!(player.at(), "Paused");
    assert_eq!(player.keys("P 1000ms").place(), place);
}

#[test]
fn a_button_is_rebound_by_pressing_it() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.click("Settings").click("Gamepad").keys("Down*3 Enter").tap(&[PadButton::West]);
    assert_eq!(player.relaunch().keys("Enter").tap(&[PadButton::West]).locks(), 1);
}
