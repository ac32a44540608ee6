//! Typing in a dialog with a gamepad, or through an input method.

use fourfall_app::PadButton::{Down, Left, Right, RightBumper, South, Start, Up, West};
use fourfall_app::TextField;

use crate::{NO_COUNTDOWN, Player};

impl Player {
    fn asked_for_a_program() -> Self {
        let mut player = Self::with(NO_COUNTDOWN);
        player.click("Versus").keys("Down Right");
        player
    }

    fn field(&self) -> TextField {
        self.app.view().dialog.unwrap().field.unwrap()
    }

    fn has_keyboard(&self) -> bool {
        !self.app.view().dialog.unwrap().keyboard.is_empty()
    }
}

#[test]
fn a_gamepad_alone_types_a_line_and_enters_it() {
    let mut player = Player::asked_for_a_program();
    assert!(player.tap(&[South]).has_keyboard());
    // The focus starts on Q, with A beneath it and the digits above.
    player.tap(&[Down, RightBumper, South, RightBumper, Right, Right, South, South, West]);
    player.tap(&[Up, Up, Left, South]);
    assert_eq!(player.field().text, "Ad2");
    // Up from the top row leads round to the buttons, of which Space is the second.
    assert_eq!(player.tap(&[Right, Up, South]).field().text, "Ad2 ");
    assert_eq!(player.tap(&[Start]).at(), "duel");
}

#[test]
fn the_keyboard_on_the_screen_goes_once_a_real_one_is_used() {
    let mut player = Player::asked_for_a_program();
    assert!(!player.tap(&[South]).keys("A").has_keyboard());
    assert_eq!(player.tap(&[South]).field().text, "aq");
}

#[test]
fn text_that_is_being_composed_is_shown_and_joins_the_line_only_once_it_is_typed() {
    let mut player = Player::asked_for_a_program();
    player.keys("Enter").app.compose_text("さく");
    assert_eq!((&*player.field().text, &*player.field().composing), ("", "さく"));
    player.app.compose_text("");
    player.app.type_text("桜");
    assert_eq!((&*player.field().text, &*player.field().composing), ("桜", ""));
}
