//! The leaderboards, and the way to the daily game.

use fourfall_app::{Front, Launch, OnlineReply, Reply, ScreenView};
use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};
use fourfall_protocol::HttpResponse;

use super::{DAILY, ENTRY, RECEIPT, WAYS_TO_TRY_AGAIN, signed_in, with_a_server};
use crate::Player;

#[test]
fn a_board_lists_its_entries_and_a_late_answer_for_another_is_passed_over() {
    let mut player = with_a_server();
    player.keys("2").choose_name("ADA");
    let mut calls = player.keys("Down Right Enter").take_calls();
    let (early, call) = calls.pop().unwrap();
    // The server spells the name as it was first posted.
    player.answer_call(calls.remove(0), 200, r#"{"status": "yours", "name": "Ada"}"#);
    player.keys("Right").answer(200, "[ENTRY]");
    let stale = call.answer(Ok(HttpResponse { status: 200, body: "[]".into() }));
    player.app.reply(player.now, Reply::Online(OnlineReply::Answer(early, stale)));
    let ScreenView::Records(board) = player.app.view().screen else { panic!() };
    let row = &board.rows[0];
    assert_eq!(
        (&*board.category.value, &*row.name, &*row.result, row.highlighted),
        ("Marathon", "1. Ada", "1,200", true)
    );
}

#[test]
fn a_page_has_an_online_section_unless_its_host_is_no_server() {
    for (status, body, has_online) in [(404, "<html>", false), (0, "", true), (502, "<html>", true)]
    {
        let launch = Launch { page_server: "example.org".parse().ok(), ..Launch::default() };
        let mut player = Player::launch(launch, Front::Browser);
        player.click("Online").answer(status, body);
        assert_eq!(player.buttons().iter().any(|it| it.label == "Online"), has_online);
        assert_eq!(player.keys("Enter").at(), if has_online { "Your name" } else { "countdown 3" });
    }
}

#[test]
fn a_replay_from_a_leaderboard_says_whose_it_is() {
    let mut recording = Recording::new(Start::new(Setup::new(Mode::MARATHON), 0)).unwrap();
    recording.input(5_000, Input::Press(Action::HardDrop));
    let mut player = with_a_server();
    player.keys("Down Right Enter").answer(200, "[ENTRY]");
    let (number, call) = player.keys("Enter").take_calls().pop().unwrap();
    let answer = call.answer(Ok(HttpResponse { status: 200, body: recording.replay().to_bytes() }));
    player.app.reply(player.now, Reply::Online(OnlineReply::Answer(number, answer)));
    assert!(player.view().title.starts_with("Ada's Marathon"), "{}", player.view().title);
}

#[test]
fn the_leaderboards_and_the_daily_game_can_be_tried_again() {
    for try_again in WAYS_TO_TRY_AGAIN {
        let mut player = signed_in();
        try_again(player.keys("Down Right Enter").answer(0, "")).answer(200, "[ENTRY]");
        let ScreenView::Records(board) = player.app.view().screen else { panic!() };
        assert_eq!(board.rows.len(), 1);

        player.keys("Escape Left Enter").answer(0, "").keys("60000ms");
        assert_eq!(player.at(), "Daily game");
        assert_eq!(try_again(&mut player).answer(200, DAILY).at(), "play");
    }
}

#[test]
fn a_daily_game_that_was_cancelled_does_not_start() {
    assert_eq!(signed_in().keys("Down Enter Escape").answer(200, DAILY).at(), "home");
}

#[test]
fn a_grade_is_shown_with_its_level_or_at_the_last_level_with_its_time() {
    let graded =
        |level: &str| ENTRY.replace(r#""grade": null"#, &format!(r#""grade": "S1"{level}"#));
    let entries = [r#", "level": 999"#, r#", "level": 512"#, ""].map(graded).join(",");
    let mut player = with_a_server();
    player.keys("Down Right Enter");
    while player.records().category.value != "Grade" {
        player.keys("Right");
    }
    let rows = player.answer(200, &format!("[{entries}]")).records().rows;
    let results: Vec<_> = rows.iter().map(|row| &row.result).collect();
    assert_eq!(results, ["S1 in 0.005 s", "S1 at level 512", "S1 in 0.005 s"]);
}

#[test]
fn a_board_in_view_is_asked_for_again_once_a_game_is_posted() {
    let mut player = signed_in();
    player.play_and_leave(Mode::MARATHON, None, 0);
    let post = player.take_calls().pop().unwrap();
    player.click("Online").keys("Down Right Enter Right").answer(200, "[]");
    player.answer_call(post, 201, RECEIPT).answer(200, "[ENTRY]");
    assert!(player.records().rows[0].highlighted);
}

#[test]
fn a_variant_has_a_board_unless_the_server_needs_updating() {
    let mut player = with_a_server();
    player.keys("Down Right Enter");
    while player.records().category.value != "Survival" {
        player.keys("Left");
    }
    player.answer(404, r#"{"error": "not-found", "message": "unknown mode"}"#);
    assert!(player.records().blank.starts_with("The server needs updating"));
    assert_eq!(player.keys("Enter").answer(200, "[ENTRY]").records().rows[0].result, "0.005 s");
}
