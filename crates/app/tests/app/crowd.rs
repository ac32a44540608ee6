//! The game for many, offline against bots.

use fourfall_app::{GroupView, Request, ScreenView};

use crate::{NO_COUNTDOWN, Player};

impl Player {
    pub(crate) fn group(&self) -> Box<GroupView<'_>> {
        let ScreenView::Group(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    fn frames(&mut self, tenths: u32) -> &mut Self {
        self.keys(&format!("100ms*{tenths}"))
    }

    fn pieces_of_bots(&self) -> u32 {
        self.group().others.iter().map(|well| well.game.stats().pieces).sum()
    }
}

/// Just after the countdown.
fn in_a_crowd() -> Player {
    let mut player = Player::with(NO_COUNTDOWN);
    player.open_card("Versus", "Crowd").keys("600ms Enter").frames(31);
    player
}

#[test]
fn five_bots_play_and_a_pause_stops_them_all() {
    let mut player = in_a_crowd();
    assert!(player.frames(100).group().others.iter().all(|well| well.game.stats().pieces >= 3));
    assert_eq!(player.group().others.len(), 5);
    let before = player.pieces_of_bots();
    assert_eq!(player.keys("Escape").frames(200).at(), "Paused");
    assert_eq!(player.keys("Escape").pieces_of_bots(), before);
    assert!(player.frames(50).pieces_of_bots() > before);
    assert!(player.requests.iter().all(|request| !matches!(request, Request::Online(_))));
}

#[test]
fn a_player_who_is_out_can_end_the_round_and_keeps_its_replay() {
    let mut player = in_a_crowd();
    while player.buttons().is_empty() {
        player.keys("Space").frames(2);
    }
    player.frames(30).click("End round").frames(2);
    assert!(
        player.at().starts_with("The round goes to Novice") || player.at().starts_with("A draw")
    );
    assert_eq!(player.group().main.banner.unwrap().text, "#6");
    assert_eq!(player.kept_replays(), 1);
    assert!(player.frames(90).group().buttons.is_empty());
}

#[test]
fn restart_asks_and_then_begins_a_new_match_and_quitting_asks_too() {
    let mut player = in_a_crowd();
    player.frames(50).keys("R 600ms").click("Yes").frames(1);
    assert_eq!((player.pieces_of_bots(), player.group().main.play.countdown.is_some()), (0, true));
    assert_eq!(player.frames(40).keys("Q 600ms").at(), "Leave the room?");
    assert_eq!(player.click("Yes").at(), "home");
}
