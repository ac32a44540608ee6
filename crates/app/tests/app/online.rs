//! What the app asks of a server, and what it makes of the answers. The browser's tests play
//! against the real one.

use fourfall_app::{Front, Launch, OnlineReply, OnlineRequest, Reply, Request, ScreenView};
use fourfall_engine::Mode;
use fourfall_protocol::{Call, ConnectionError, HttpResponse, Order};

use crate::{NO_COUNTDOWN, Player};

const RECEIPT: &str = r#"{"board": "marathon", "rank": 3, "entry": ENTRY}"#;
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
        let (number, call) = self.keys("16ms 16ms").take_calls().pop().expect("a call");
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

    fn waiting(&self) -> usize {
        self.disk.accounts.servers.values().map(|account| account.waiting.len()).sum()
    }
}

fn signed_in() -> Player {
    let mut player = Player::with(NO_COUNTDOWN);
    player.click("Online").keys("1").fill_in("Choose a server", " localhost:7070 ");
    player.keys("2").fill_in("Your name", "Ada");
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
    player.lose().answer(403, r#"{"error": "name-taken", "message": "that name is taken"}"#);
    assert_eq!((player.waiting(), player.keys("60000ms").take_calls().len()), (1, 0));
    player.keys("Escape").click("Online").keys("2").fill_in("Your name", "Ada L");
    player.answer(409, r#"{"error": "duplicate", "message": "it is here already"}"#);
    assert_eq!(
        (player.waiting(), player.app.view().notice),
        (0, Some("Not posted: it is here already"))
    );
}

#[test]
fn a_board_lists_its_entries_and_a_late_answer_for_another_is_passed_over() {
    let mut player = signed_in();
    let (early, call) = player.keys("Down Right Enter").take_calls().pop().unwrap();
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
    player.keys("Down Enter").answer(200, r#"{"day": "2026-12-25", "mode": "ultra", "seed": 1}"#);
    assert_eq!(player.game().previews(), Player::playing(Mode::ULTRA, None).game().previews());
    assert_eq!(player.view().title, "Daily Ultra");
    assert!(matches!(player.lose().keys("16ms 16ms").take_calls()[..], [(_, Call::Submit { .. })]));
}

#[test]
fn a_rooms_link_chooses_its_server_and_a_name_is_asked_for_first() {
    let mut player = Player::new();
    player.click("Online").keys("Right Enter").fill_in("Join a room", "nonsense!");
    assert!(player.app.view().dialog.unwrap().error.is_some());
    player.fill_in("Join a room", "http://127.0.0.1:7070/#room=CDFGHJ").fill_in("Your name", "Ada");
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
