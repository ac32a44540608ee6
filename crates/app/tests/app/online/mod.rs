//! What the app asks of a server, and what it makes of the answers. The browser's tests play
//! against the real one.

mod boards;
mod club;
mod names;
mod posting;
mod room;

use fourfall_app::{OnlineReply, OnlineRequest, Reply, Request, ScreenView};
use fourfall_engine::Mode;
use fourfall_protocol::{Call, ConnectionError, HttpResponse};

use crate::{NO_COUNTDOWN, Player};

const NO_POSTS: [i64; 0] = [];
const RECEIPT: &str = r#"{"board": "marathon", "rank": 4, "entry": ENTRY,
    "best": {"id": 1, "rank": 3}}"#;
const FREE: &str = r#"{"status": "free"}"#;
const DAILY: &str = r#"{"day": "2026-12-25", "mode": "ultra", "seed": 1}"#;
const NAME_TAKEN: &str = r#"{"error": "name-taken", "message": "that name is taken"}"#;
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
        while let Some(call) = self.keys("16ms*5").take_calls().pop() {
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
        results.scene.game.live().unwrap().stats().score
    }

    fn play_and_leave(&mut self, mode: Mode, level: Option<u32>, soft_drops: usize) -> i64 {
        self.app.play(mode, level, Some(1)).unwrap();
        let score = self.top_out(soft_drops);
        self.keys("2000ms Escape");
        score
    }

    fn waiting(&self) -> usize {
        self.disk.accounts.servers.values().map(|account| account.waiting.len()).sum()
    }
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

const WAYS_TO_TRY_AGAIN: [fn(&mut Player) -> &mut Player; 3] =
    [|player| player.keys("Enter"), |player| player.keys("R"), |player| player.click("Try again")];
