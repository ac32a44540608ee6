//! Matches on one machine, and the home screen's demo.

use fourfall_app::{
    DuelView, HomeLayout, PadButton, PadEvent, ProgramRequest, Reply, Request, ScreenView, Wake,
};
use fourfall_engine::Game;

use crate::{NO_COUNTDOWN, Player};

fn leftmost(game: &Game) -> i8 {
    game.falling().unwrap().cells.iter().map(|cell| cell.0).min().unwrap()
}

pub(crate) fn against(card: &str, settings: &str) -> Player {
    let mut player = Player::with(&format!("{NO_COUNTDOWN}{settings}"));
    player.click("Versus").keys(card).keys("Enter");
    player
}

impl Player {
    pub(crate) fn duel(&self) -> Box<DuelView<'_>> {
        let ScreenView::Duel(view) = self.app.view().screen else { panic!("at {}", self.at()) };
        view
    }

    pub(crate) fn both<T>(&self, read: impl Fn(&Game) -> T) -> [T; 2] {
        self.duel().sides.map(|side| read(side.play.scene.game.live().unwrap()))
    }

    pub(crate) fn told_the_program(&self) -> Vec<ProgramRequest> {
        let told = |request: &Request| {
            if let Request::Program(it) = request { Some(it.clone()) } else { None }
        };
        self.requests.iter().filter_map(told).collect()
    }

    fn demo_pieces(&self) -> u32 {
        let ScreenView::Home(home) = self.app.view().screen else { panic!("at {}", self.at()) };
        home.sample.game.live().unwrap().stats().pieces
    }
}

#[test]
fn two_players_have_their_own_keys_and_handling() {
    let mut player = against("Right", "[player2_handling]\ndas = 50\narr = 0");
    let [start, _] = player.both(leftmost);
    player.keys("+A +Left 100ms");
    assert_eq!(player.both(leftmost), [start - 1, 0]);
    player.keys("-A -Left W Up Up R Q");
    assert_eq!(player.both(|game| game.stats().pieces), [1, 2]);
    assert_eq!(player.at(), "duel");
}

#[test]
fn a_match_goes_to_two_wins_and_each_round_is_kept_with_both_sides() {
    let mut player = against("Right", "");
    assert_eq!(player.keys("W*30 600ms").at(), "Player 2 wins the round");
    assert_eq!(player.click("Next round").keys("Up*30 600ms").at(), "Player 1 wins the round");
    assert_eq!(player.keys("Enter W*30 600ms").at(), "Player 2 wins the match 2–1");

    let ends = player.both(|game| game.board().to_string());
    player.click("Watch replay").keys("End");
    assert_eq!(player.both(|game| game.board().to_string()), ends);
    player.keys("Escape").click("Rematch");
    assert_eq!(player.duel().sides.map(|side| side.wins), [0, 0]);

    let mut later = player.relaunch();
    later.click("Records").keys("Tab");
    let ScreenView::Records(records) = later.app.view().screen else { panic!() };
    let results: Vec<_> = records.rows.iter().map(|row| &row.result[..8]).collect();
    assert_eq!(results, ["Player 2", "Player 1", "Player 2"]);
    assert!(records.rows.iter().all(|row| !row.highlighted));
}

#[test]
fn topping_out_together_is_a_draw_that_counts_for_neither() {
    let mut player = against("Right", "");
    player.keys("W*30 Up*30 600ms");
    assert_eq!(player.at(), "A draw, so the round is played again");
    assert_eq!(player.duel().sides.map(|side| side.wins), [0, 0]);
}

#[test]
fn a_race_gives_both_players_a_classic_with_the_same_pieces() {
    let mut player = against("Down =*4", "");
    assert_eq!(player.duel().heading, "Mono · 0:00");
    player.keys("30000ms");
    let [first, second] = player.both(|game| (game.stats().pieces, game.board().to_string()));
    assert!(first.0 > 0 && first == second);
}

#[test]
fn the_second_gamepad_or_the_only_one_is_the_second_players() {
    for (pads, moved) in [(1, [0, 1]), (2, [1, 0])] {
        let mut player = against("Right", "");
        (0..pads).for_each(|id| player.app.reply(0, Reply::Pad(id, PadEvent::Connected)));
        let [start, _] = player.both(leftmost);
        for depth in [1.0, 0.0] {
            player.app.reply(0, Reply::Pad(0, PadEvent::Moved(PadButton::Right, depth)));
        }
        assert_eq!(player.keys("400ms").both(leftmost), moved.map(|columns| start + columns));
    }
}

#[test]
fn the_players_keys_are_set_apart_and_cannot_clash() {
    let mut player = Player::with(NO_COUNTDOWN);
    player.click("Versus").keys("Right 1").click("2: keys").keys("Enter A");
    assert_eq!(player.at(), "A is in use");
    player.keys("N Enter J");
    let mut later = player.relaunch();
    let [start, _] = later.click("Versus").keys("Right Enter").both(leftmost);
    assert_eq!(later.keys("J").both(leftmost), [start, start - 1]);
}

#[test]
fn the_computer_plays_waits_in_a_pause_and_beats_a_player_who_does_nothing() {
    let mut player = against("=*7", "");
    player.keys("3000ms P");
    let paused = player.both(|game| game.stats().pieces);
    assert!(paused[1] > 0);
    assert_eq!(player.keys("2000ms").both(|game| game.stats().pieces), paused);
    player.keys("P Space*7");
    while player.at() == "duel" {
        player.wait(500);
    }
    assert_eq!(player.at(), "Machine wins the round");
}

#[test]
fn a_program_is_asked_for_started_and_forfeits_when_it_ends() {
    let mut player = against("Down Right", "");
    assert_eq!(player.at(), "Play against a program");
    player.app.paste(0, " my-bot --fast\n");
    player.keys("Enter");
    assert_eq!(player.told_the_program()[0], ProgramRequest::Start("my-bot --fast".into()));
    player.app.reply(0, Reply::Program(Err(fourfall_bot::Stopped::Ended("exit status: 3".into()))));
    assert!(player.keys("16ms").at().contains("ended (exit status: 3)"), "{}", player.at());
    assert_eq!(player.duel().sides.map(|side| side.wins), [1, 0]);
    assert_eq!(player.told_the_program().last(), Some(&ProgramRequest::Stop));
}

#[test]
fn a_silent_program_forfeits() {
    let mut player = against("Down Right", "");
    player.keys("X Enter");
    while player.at() == "duel" {
        player.wait(500);
    }
    assert_eq!(player.duel().sides.map(|side| side.wins), [1, 0]);
}

#[test]
fn the_demo_rests_when_unfocused_left_alone_or_under_reduced_motion() {
    let mut player = Player::new();
    let at_first = player.demo_pieces();
    assert!(player.keys("3000ms").demo_pieces() > at_first);
    player.app.set_focus(player.now, false);
    assert_eq!(player.app.wake(), Wake::Never);
    player.app.set_focus(player.now, true);
    assert_ne!(player.app.wake(), Wake::Never);
    assert_eq!(player.keys("46000ms").app.wake(), Wake::Never);

    let mut calm = Player::with("look.reduced_motion = true");
    assert_eq!((calm.keys("3000ms").demo_pieces(), calm.app.wake()), (at_first, Wake::Never));
}

#[test]
fn either_side_of_a_round_can_be_put_first_and_reviewed() {
    let mut player = against("Right", "");
    player.keys("Up W*30 600ms").click("Watch replay").keys("End Tab");
    let seen = player.duel().sides.map(|side| (side.name, side.banner.unwrap().text));
    assert_eq!(seen[0], ("Player 2".into(), "Winner".into()));
    assert_eq!(player.both(|game| game.stats().pieces)[0], 1);
    let analysis = player.keys("R").analysis();
    assert_eq!(
        (&*analysis.heading, &*analysis.placement.place),
        ("Versus · Player 2", "Piece 1 of 1")
    );
}

#[test]
fn help_lists_both_players_keys_and_in_a_replay_the_viewers() {
    let listed = |player: &Player, label| {
        let keys = player.app.view().dialog.unwrap().keys;
        keys.into_iter().find(|hint| hint.label == label).map(|hint| hint.keys_text())
    };
    let mut player = against("Right", "");
    player.keys("P").click("Help");
    assert_eq!(listed(&player, "Hold").as_deref(), Some("F  L"));
    player.keys("Escape Escape W*30 600ms").click("Watch replay").keys("H");
    assert_eq!((listed(&player, "Analyse").as_deref(), listed(&player, "Hold")), (Some("I"), None));
}

#[test]
fn the_demo_rests_where_there_is_no_room_for_it() {
    let mut player = Player::new();
    player.app.set_home_layout(HomeLayout { is_narrow: false, has_demo: false });
    assert_eq!(player.app.wake(), Wake::Never);
}

#[test]
fn a_racer_who_has_topped_out_gets_a_banner_and_the_replays_clock_runs_on() {
    let mut player = against("Down =*3", "");
    assert_eq!(player.duel().heading, "Minimal · 0:00");
    let banners = player.keys("W*30 5000ms").duel().sides.map(|side| side.banner.map(|it| it.text));
    assert_eq!(banners, [Some("Topped out".into()), None]);

    player.keys("Up*30 600ms").click("Watch replay").keys("2000ms");
    let [first, _] = player.duel().sides;
    assert_eq!(first.play.transport.unwrap().position, "0:02.00 / 0:05.00");
}
