//! Games that storage has refused, and ending the program while something would be lost.

use fourfall_app::library::StorageError;
use fourfall_app::{GameReply, GameRequest, Reply, Request, Wake};
use fourfall_engine::Mode;

use crate::{NO_COUNTDOWN, Player};

impl Player {
    /// In a game whose journal has been refused.
    fn on_a_full_disk() -> Self {
        let mut player = Self::playing(Mode::MARATHON, None);
        let id = player.keys("Space").shelf.journals.keys().next().unwrap().clone();
        player.hear(GameReply::NotSaved(StorageError::System("the disk is full".into())));
        player.hear(GameReply::Unsaved(vec![id]));
        player
    }

    fn hear(&mut self, reply: GameReply) {
        self.app.reply(self.now, Reply::Game(reply));
    }

    fn question(&self) -> String {
        self.app.view().dialog.unwrap().paragraphs.concat()
    }

    fn tries(&self) -> usize {
        self.requests.iter().filter(|it| **it == Request::Game(GameRequest::SaveAgain)).count()
    }

    fn close_window(&mut self) -> &mut Self {
        self.app.close(self.now);
        self
    }
}

#[test]
fn a_game_that_could_not_be_saved_is_not_promised_until_it_is() {
    let mut player = Player::on_a_full_disk();
    assert_eq!(player.app.view().notice, Some("Cannot save this game yet: the disk is full"));
    assert!(player.keys("Q").question().starts_with("It could not be saved yet."));
    player.hear(GameReply::Unsaved(Vec::new()));
    assert_eq!(player.keys("N Q").question(), "You can continue it later.");
}

#[test]
fn an_unsaved_game_can_be_continued_and_is_tried_every_three_seconds_until_it_is_saved() {
    let mut player = Player::on_a_full_disk();
    assert_eq!(player.keys("Q Y C 3100ms*3").locks(), 1);
    assert_eq!(player.tries(), 3);
    assert!(matches!(player.app.wake(), Wake::At(time) if time <= player.now + 3_000));
    player.hear(GameReply::Unsaved(Vec::new()));
    assert_eq!(player.keys("9000ms").tries(), 3);
    player.app.shut_down();
    player.serve();
    assert_eq!(player.tries(), 4);
}

#[test]
fn quit_and_the_close_button_warn_of_an_unsaved_game() {
    let mut player = Player::on_a_full_disk();
    assert!(player.close_window().close_window().question().starts_with("Not every game is saved"));
    assert!(player.app.is_asking_to_close() && !player.app.is_exiting());
    assert!(!player.keys("N Q").app.is_asking_to_close());
    assert_eq!(player.keys("Y").at(), "home");
    assert!(player.keys("Q").question().starts_with("Not every game is saved"));
    assert!(player.keys("Y").app.is_exiting());
}

#[test]
fn the_close_button_asks_only_about_what_would_be_lost() {
    assert!(Player::new().close_window().app.is_exiting());
    assert!(Player::playing(Mode::MARATHON, None).keys("Space").close_window().app.is_exiting());

    let mut player = Player::with(NO_COUNTDOWN);
    assert!(player.click("Versus").keys("Enter Space").close_window().app.is_exiting());

    let mut player = Player::with(NO_COUNTDOWN);
    player.click("Train").keys("Right Enter E Space Escape");
    assert!(player.app.would_closing_lose_work() && !player.close_window().app.is_exiting());
    assert!(player.keys("1000ms Y").app.is_exiting());
}

#[test]
fn the_warning_of_unsafe_storage_waits_for_the_home_screen_and_comes_once() {
    let mut player = Player::playing(Mode::MARATHON, None);
    player.app.reply(player.now, Reply::StorageIsUnsafe);
    assert_eq!(player.keys("Space 100ms").at(), "play");
    assert_eq!(player.keys("Q Y 1000ms").at(), "Keep your games safe");
    let is_backup = |request: &Request| matches!(request, Request::Game(GameRequest::BackUp(_)));
    assert!(player.keys("Enter").requests.iter().any(is_backup));
    player.keys("Escape").app.reply(0, Reply::StorageIsUnsafe);
    assert_eq!(player.keys("1000ms").at(), "home");
}
