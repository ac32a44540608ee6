//! What the app asks of a server, and what it makes of the answers. The browser's tests play
//! against the real one.

use std::sync::Arc;

use fourfall_app::{
    Backup, Front, GameReply, Launch, OnlineReply, OnlineRequest, Reply, Request, ScreenView,
};
use fourfall_engine::{Action, Input, Mode, Recording, Setup, Start};
use fourfall_protocol::{Accounts, Call, ConnectionError, HttpResponse, Order, Token};

use crate::{NO_COUNTDOWN, Player};

const RECEIPT: &str = r#"{"board": "marathon", "rank": 4, "entry": ENTRY,
    "best": {"id": 1, "rank": 3}}"#;
const FREE: &str = r#"{"status": "free"}"#;
const TAKEN: &str = r#"{"status": "taken"}"#;
const DAILY: &str = r#"{"day": "2026-12-25", "mode": "ultra", "seed": 1}"#;
const NAME_TAKEN: &str = r#"{"error": "name-taken", "message": "that name is taken"}"#;
const DUPLICATE: &str = r#"{"error": "duplicate", "message": "it is here already"}"#;
const NO_ROUTE: &str = r#"{"error": "no-route", "message": "update it"}"#;
const ENTRY: &str = r#"{"id": 1, "name": "Ada", "score": 1200, "lines": 0, "pieces": 9, "time_ms": 5,
    "grade": null, "start_level": 1, "posted_unix_ms": 0}"#;

impl Player {
    fn take_calls(&mut self) -> Vec<(u32, Call)> {
        let call = |request| match request {
            Request::Online(OnlineRequest::Call(number, _, call)) => Some((number, call)),
            _ => None,
        };
        std::mem::take(&mut self.requests).into_iter().filter_map(call).collect()
    }

    /// Answers the latest call, with status 0 for a server that cannot be reached.
    fn answer(&mut self, status: u16, body: &str) -> &mut Self {
        let call = self.keys("16ms 16ms").take_calls().pop().expect("a call");
        self.answer_call(call, status, body)
    }

    fn answer_call(&mut self, (number, call): (u32, Call), status: u16, body: &str) -> &mut Self {
        let response = HttpResponse { status, body: body.replace("ENTRY", ENTRY).into() };
        let answer = call.answer(if status > 0 {
            Ok(response)
        } else {
            Err(ConnectionError::System("no route".into()))
        });
        self.app.reply(self.now, Reply::Online(OnlineReply::Answer(number, answer)));
        self.keys("16ms")
    }

    fn fill_in(&mut self, title: &str, text: &str) -> &mut Self {
        assert_eq!(self.at(), title);
        self.app.set_text(text);
        self.keys("Enter")
    }

    /// Types a name that the server says is free.
    fn choose_name(&mut self, name: &str) -> &mut Self {
        self.fill_in("Your name", name).answer(200, FREE)
    }

    /// Accepts every game that is sent, and returns their scores.
    fn accept_posts(&mut self) -> Vec<i64> {
        let mut scores = Vec::new();
        while let Some(call) = self.keys("16ms 16ms").take_calls().pop() {
            let Call::Submit { replay, .. } = &call.1 else { panic!("{call:?}") };
            scores.push(fourfall_engine::Replay::from_bytes(replay).unwrap().outcome().score);
            self.answer_call(call, 201, RECEIPT);
        }
        scores
    }

    /// Tops out by hard drops, and returns the score. Each soft drop first costs a point.
    fn top_out(&mut self, soft_drops: usize) -> i64 {
        self.keys(&format!("Down*{soft_drops}"));
        while self.at() != "results" {
            self.keys("300ms Space");
        }
        let ScreenView::Results(results) = self.app.view().screen else { panic!() };
        results.scene.game.stats().score
    }

    fn play_and_leave(&mut self, mode: Mode, level: Option<u32>, soft_drops: usize) -> i64 {
        self.app.play(mode, level, Some(1)).unwrap();
        let score = self.top_out(soft_drops);
        self.keys("2000ms Escape");
        score
    }

    /// Offers a backup that holds only a name and a token, and returns what is said about them.
    fn offer_backup(&mut self, server: &str, name: &str) -> String {
        let mut accounts = Accounts::default();
        accounts.on(&server.parse().unwrap(), backup_token()).name = name.parse().ok();
        let files = vec![(Accounts::FILE, accounts.to_text().into_bytes())];
        let mut bytes = postcard::to_extend(&files, b"FOURSAVE\x01\0".to_vec()).unwrap();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        let backup = Arc::new(Backup::from_bytes(&bytes).unwrap());
        self.app.reply(self.now, Reply::Game(GameReply::Offered(backup)));
        self.app.view().dialog.unwrap().paragraphs.join(" ")
    }

    /// The next post, and its token.
    fn take_post(&mut self) -> ((u32, Call), Token) {
        let call = self.keys("16ms 16ms").take_calls().pop().expect("a post");
        let Call::Submit { token, .. } = call.1.clone() else { panic!("{call:?}") };
        (call, token)
    }

    fn stored_name(&self) -> Option<&str> {
        Some(self.disk.accounts.servers.values().next()?.name.as_ref()?.as_str())
    }

    fn waiting(&self) -> usize {
        self.disk.accounts.servers.values().map(|account| account.waiting.len()).sum()
    }
}

fn backup_token() -> Token {
    Token::from_random([1; 16])
}

fn with_a_server() -> Player {
    let mut player = Player::with(NO_COUNTDOWN);
    player.click("Online").keys("1").fill_in("Choose a server", " localhost:7070 ");
    player
}

fn signed_in() -> Player {
    let mut player = with_a_server();
    player.keys("2").choose_name("Ada");
    player
}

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
    assert_eq!(later.app.view().notice, Some("Posted to the leaderboard (marathon), in place 3"));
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
fn the_daily_game_has_the_servers_seed_and_is_posted() {
    let mut player = signed_in();
    player.keys("Down Enter").answer(200, DAILY);
    assert_eq!(player.game().previews(), Player::playing(Mode::ULTRA, None).game().previews());
    assert!(matches!(player.lose().keys("16ms 16ms").take_calls()[..], [(_, Call::Submit { .. })]));
}

#[test]
fn a_rooms_link_chooses_its_server_and_a_name_is_asked_for_first() {
    let mut player = Player::new();
    player.click("Online").keys("Right Enter").fill_in("Join a room", "nonsense!");
    assert!(player.app.view().dialog.unwrap().error.is_some());
    player.fill_in("Join a room", "http://127.0.0.1:7070/#room=CDFGHJ").choose_name("Ada");
    assert_eq!(player.keys("16ms").at(), "Connecting...");
    let connects = |request: &Request| matches!(request, Request::Online(OnlineRequest::Socket(Order::Connect(url))) if url.starts_with("ws://127.0.0.1:7070/"));
    assert!(player.requests.iter().any(connects));
    assert_eq!(player.keys("Escape").at(), "home");
    assert!(player.requests.contains(&Request::Online(OnlineRequest::Socket(Order::Close))));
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
    assert_eq!(player.accept_posts(), []);
    player.click("Online").keys("2").choose_name("Ada");
    assert_eq!(player.accept_posts(), [marathon, ultra]);

    // It is the best from its start level, but the levels share a board.
    player.play_and_leave(Mode::MARATHON, Some(1), 4);
    assert_eq!(player.accept_posts(), []);
    let better = player.play_and_leave(Mode::MARATHON, Some(1), 0);
    assert_eq!(player.accept_posts(), [better]);
    assert_eq!(player.relaunch().accept_posts(), []);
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
    assert_eq!(later.relaunch().accept_posts(), []);
}

#[test]
fn a_taken_name_is_refused_at_the_prompt_and_what_it_was_for_goes_on_with_another() {
    let mut player = with_a_server();
    player.keys("Enter").fill_in("Your name", "Ada").keys("Enter").answer(200, TAKEN);
    let dialog = player.app.view().dialog.unwrap();
    assert!(dialog.error.unwrap().contains("Ada is taken") && dialog.field.unwrap().text == "Ada");
    assert_eq!(player.stored_name(), None);
    assert_eq!(player.choose_name("Ben").at(), "Connecting...");
}

#[test]
fn a_name_that_cannot_be_checked_is_accepted_but_lights_no_row_until_it_is_posted_under() {
    for (status, body) in [(0, ""), (404, NO_ROUTE)] {
        let mut player = with_a_server();
        player.keys("2").fill_in("Your name", "Ada").answer(status, body);
        assert_eq!(player.stored_name(), Some("Ada"));
        let is_lit = |player: &mut Player| {
            player.keys("Enter").answer(200, "[ENTRY]");
            let ScreenView::Records(board) = player.app.view().screen else { panic!() };
            board.rows[0].highlighted
        };
        assert!(!is_lit(player.keys("Down Right")));
        player.play_and_leave(Mode::MARATHON, None, 0);
        player.accept_posts();
        assert!(is_lit(player.click("Online").keys("Down Right")));
    }
}

#[test]
fn a_backup_brings_its_token_although_its_name_was_typed_first() {
    let mut player = signed_in();
    player.play_and_leave(Mode::MARATHON, None, 0);
    player.answer(403, NAME_TAKEN);
    assert!(player.offer_backup("localhost:7070", "ada").contains("\"Games only\" leaves"));
    assert_eq!(player.click("Games only").accept_posts(), []);
    player.offer_backup("localhost:7070", "ada");
    assert_eq!(player.click("Games and name").take_post().1, backup_token());
}

#[test]
fn an_import_never_loses_the_token_that_owns_the_name() {
    let mut player = signed_in();
    let own = player.disk.accounts.servers.values().next().unwrap().token.clone();
    player.offer_backup("localhost:7070", "Ada");
    player.click("Games and name").play_and_leave(Mode::MARATHON, None, 3);
    let (call, token) = player.answer(403, NAME_TAKEN).take_post();
    assert_eq!((&token, player.app.view().notice), (&own, None));
    player.answer_call(call, 201, RECEIPT).play_and_leave(Mode::MARATHON, None, 0);
    assert_eq!(player.take_post().1, own);
}

#[test]
fn an_import_says_why_its_name_does_not_become_the_players() {
    let mut player = signed_in();
    assert!(player.offer_backup("localhost:8080", "Ben").contains("only on the server"));
    player.keys("Escape");
    assert!(player.offer_backup("localhost:7070", "Ben").contains("yours stays Ada"));
    assert_eq!(player.click("Games and name").stored_name(), Some("Ada"));
    let calls = player.keys("2").fill_in("Your name", "Ben").take_calls();
    let [(_, Call::CheckName { tokens, .. })] = &calls[..] else { panic!("{calls:?}") };
    assert!(tokens.contains(&backup_token()));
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

const WAYS_TO_TRY_AGAIN: [fn(&mut Player) -> &mut Player; 3] =
    [|player| player.keys("Enter"), |player| player.keys("R"), |player| player.click("Try again")];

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
fn a_room_on_a_silent_server_is_given_up_and_can_be_tried_again() {
    for try_again in WAYS_TO_TRY_AGAIN {
        let mut player = signed_in();
        assert!(player.keys("Enter 8100ms").at().ends_with("it does not answer"));
        player.requests.clear();
        assert_eq!(try_again(&mut player).keys("16ms").at(), "Connecting...");
        assert!(player.requests.iter().any(|request| {
            matches!(request, Request::Online(OnlineRequest::Socket(Order::Connect(_))))
        }));
    }
}
