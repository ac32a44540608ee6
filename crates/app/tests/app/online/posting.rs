//! Which games are posted, and what the player is told of it.

use fourfall_app::Request;
use fourfall_engine::Mode;
use fourfall_protocol::{Accounts, Call};

use super::{DAILY, NAME_TAKEN, NO_POSTS, RECEIPT, signed_in, with_a_server};
use crate::Player;

const DUPLICATE: &str = r#"{"error": "duplicate", "message": "it is here already"}"#;

#[test]
fn with_no_server_chosen_nothing_is_asked_of_any() {
    let mut player = Player::playing(Mode::MARATHON, None);
    player.lose().keys("600ms Escape").click("Online").keys("Enter Escape 600ms");
    assert!(player.requests.iter().all(|request| !matches!(request, Request::Online(_))));
}

#[test]
fn a_best_made_offline_is_sent_at_a_later_launch_and_only_once() {
    let mut player = signed_in().start(Mode::MARATHON, None);
    player.lose().answer(0, "");
    assert!(player.app.view().notice.unwrap().contains("posted later"));
    assert!(player.keys("5000ms").take_calls().is_empty());

    let mut later = player.relaunch();
    later.keys("16ms").answer(201, RECEIPT);
    assert_eq!(
        later.app.view().notice,
        Some("Posted to the leaderboard (Marathon, level 1), in place 3")
    );
    assert_eq!((later.waiting(), later.keys("60000ms").take_calls().len()), (0, 0));
}

#[test]
fn a_refused_game_is_dropped_but_one_under_a_taken_name_waits_for_another() {
    let mut player = signed_in().start(Mode::MARATHON, None);
    player.lose().answer(403, NAME_TAKEN);
    assert_eq!((player.waiting(), player.keys("60000ms").take_calls().len()), (1, 0));
    player.keys("Escape").click("Online").keys("2").choose_name("Ada L");
    player.answer(422, r#"{"error": "bad-replay", "message": "it is damaged"}"#);
    assert_eq!(
        (player.waiting(), player.app.view().notice),
        (0, Some("Not posted: it is damaged"))
    );
}

#[test]
fn a_game_too_new_for_the_server_waits_quietly_and_holds_up_no_other() {
    const NEWER: &str = r#"{"error": "newer", "message": "for format 2"}"#;
    let mut player = signed_in();
    let survival = player.play_and_leave(Mode::SURVIVAL, None, 0);
    let notice = player.answer(422, NEWER).app.view().notice.unwrap();
    assert!(notice.starts_with("The server needs updating"), "{notice}");
    assert!(player.keys("60000ms").take_calls().is_empty());
    let marathon = player.play_and_leave(Mode::MARATHON, None, 1);
    assert_eq!((player.accept_posts(), player.waiting()), (vec![marathon], 1));

    assert_eq!(player.relaunch().keys("16ms").answer(422, NEWER).app.view().notice, None);
    assert_eq!(player.relaunch().accept_posts(), [survival]);
}

#[test]
fn a_game_is_posted_as_format_1_if_that_gives_the_same_game() {
    let mut player = signed_in().start(Mode::GRADE, None);
    let (_, call) = player.lose().keys("16ms 16ms").take_calls().pop().unwrap();
    assert!(matches!(call, Call::Submit { replay, .. } if replay.starts_with(b"FOURFALL\x01")));
}

#[test]
fn the_daily_game_has_the_servers_seed_and_is_posted() {
    let mut player = signed_in();
    player.keys("Down Enter").answer(200, DAILY);
    assert_eq!(player.game().previews(), Player::playing(Mode::ULTRA, None).game().previews());
    assert_eq!(player.view().title, "Daily Ultra");
    assert!(matches!(player.lose().keys("16ms 16ms").take_calls()[..], [(_, Call::Submit { .. })]));
}

#[test]
fn the_notice_of_a_post_says_which_place_it_means() {
    let below_best = RECEIPT.replace(r#""id": 1"#, r#""id": 9"#);
    let of_older_server = r#"{"board": "marathon", "rank": 4, "entry": ENTRY}"#;
    for (receipt, ending) in [
        (RECEIPT, "in place 3"),
        (&below_best, "Your best is in place 3"),
        (of_older_server, "in place 4 of all games"),
    ] {
        let mut player = signed_in().start(Mode::MARATHON, None);
        let notice = player.lose().answer(201, receipt).app.view().notice.unwrap();
        assert!(notice.ends_with(ending), "{notice}");
    }
}

#[test]
fn a_post_whose_answer_was_lost_is_said_to_be_posted() {
    let mut player = signed_in().start(Mode::MARATHON, None);
    player.lose().answer(0, "").keys("30000ms").answer(409, DUPLICATE);
    assert_eq!(player.app.view().notice, Some("This game has been posted already"));
    assert_eq!(player.waiting(), 0);
}

#[test]
fn choosing_a_name_posts_the_best_for_each_board_and_then_only_better_games() {
    let mut player = with_a_server();
    player.play_and_leave(Mode::MARATHON, Some(0), 5);
    let marathon = player.play_and_leave(Mode::MARATHON, Some(0), 3);
    let ultra = player.play_and_leave(Mode::ULTRA, None, 0);
    player.play_and_leave(Mode::SPRINT, None, 0);
    assert_eq!(player.accept_posts(), NO_POSTS);
    player.click("Online").keys("2").choose_name("Ada");
    assert_eq!(player.accept_posts(), [marathon, ultra]);

    let better = player.play_and_leave(Mode::MARATHON, Some(0), 0);
    assert_eq!(player.accept_posts(), [better]);
    // It is the best from its start level, but the levels share a board.
    player.play_and_leave(Mode::MARATHON, Some(1), 4);
    assert_eq!(player.accept_posts(), NO_POSTS);
    assert_eq!(player.relaunch().accept_posts(), NO_POSTS);
}

#[test]
fn a_better_daily_game_does_not_keep_a_game_off_its_modes_board() {
    let mut player = signed_in();
    let daily = player.keys("Down Enter").answer(200, DAILY).top_out(0);
    assert_eq!(player.accept_posts(), [daily]);
    let ultra = player.play_and_leave(Mode::ULTRA, None, 3);
    assert!(ultra < daily);
    assert_eq!(player.accept_posts(), [ultra]);
}

#[test]
fn a_best_from_an_earlier_release_is_sent_once_and_quietly_if_the_server_has_it() {
    let mut player = with_a_server();
    player.play_and_leave(Mode::MARATHON, None, 0);
    let released = r#"{"format": 1, "server": "http://localhost:7070/", "servers": {
        "http://localhost:7070/": {"name": "Ada", "token": "TOKEN", "waiting": []}}}"#;
    player.disk.accounts =
        Accounts::from_text(&released.replace("TOKEN", &"7".repeat(32))).unwrap();
    let mut later = player.relaunch();
    assert_eq!(later.keys("16ms").answer(409, DUPLICATE).app.view().notice, None);
    assert_eq!(later.relaunch().accept_posts(), NO_POSTS);
}

#[test]
fn games_under_an_earlier_name_keep_no_game_off_the_board() {
    let mut player = signed_in();
    let best = player.play_and_leave(Mode::MARATHON, None, 0);
    assert_eq!(player.accept_posts(), [best]);
    player.click("Online").keys("2").choose_name("Ada").play_and_leave(Mode::MARATHON, None, 3);
    assert_eq!(player.accept_posts(), NO_POSTS);

    player.click("Online").keys("2").choose_name("Ben");
    let first_as_ben = player.play_and_leave(Mode::MARATHON, None, 2);
    assert!(first_as_ben < best);
    assert_eq!(player.accept_posts(), [first_as_ben]);
}
