//! Getting into a room, and out of it.

use fourfall_app::{OnlineReply, OnlineRequest, Reply, Request};
use fourfall_engine::{Handling, Mode, Seat};
use fourfall_protocol::round::Round;
use fourfall_protocol::wire::{
    Concession, Decision, Message, Occupant, RoomState, RoundPlayer, RoundState, Stage, ToClient,
    ToServer,
};
use fourfall_protocol::{ConnectionError, Name, Order, RoomRules, SocketEvent};

use super::{WAYS_TO_TRY_AGAIN, signed_in};
use crate::Player;

type Step = fn(&mut Player);

fn names() -> [Name; 2] {
    ["Ada", "Ben"].map(|name| name.parse().unwrap())
}

fn first_round() -> RoundState {
    let players = names().map(|name| RoundPlayer { name, handling: Handling::default().into() });
    RoundState { number: 1, seed: 1, unix_ms: 0, players, sides: Default::default() }
}

impl Player {
    fn socket(&mut self, event: SocketEvent) {
        self.app.reply(self.now, Reply::Online(OnlineReply::Socket(event)));
        self.serve();
    }

    fn room_says(&mut self, stage: Stage, round: Option<RoundState>, decision: Option<Decision>) {
        let room = RoomState {
            code: "234679".parse().unwrap(),
            you: Some(Seat::First.into()),
            players: names().map(|name| Some(Occupant { name, ready: false })),
            spectators: 0,
            first_to: 2,
            wins: [decision.is_some().into(), 0],
            stage,
            decision,
        };
        let message = ToClient::Room(Box::new(room), round.map(Box::new));
        self.socket(SocketEvent::Bytes(message.encode()));
    }

    /// Waits in tenths of a second, while the server shows that it is still there.
    fn wait_in_room(&mut self, tenths: u32) -> &mut Self {
        for _ in 0..tenths {
            self.keys("100ms").socket(SocketEvent::Bytes(ToClient::Heartbeat.encode()));
        }
        self
    }

    /// The opponent resigns the first round.
    fn end_round(&mut self, next: Stage) {
        let concession = Some(Concession::Resigned(Seat::Second.into()));
        let mut decision = Decision { steps: [0, 0], ms: 0, concession, digest: 0 };
        decision.digest = Round::new(&RoomRules::default(), first_round())
            .unwrap()
            .conclude(&decision)
            .unwrap()
            .digest;
        self.room_says(next, None, Some(decision));
        assert!(self.at().starts_with("Ada wins"), "{}", self.at());
    }

    fn has_left(&self) -> bool {
        let leave = OnlineRequest::Socket(Order::Send(ToServer::Leave.encode()));
        self.requests.iter().any(|request| matches!(request, Request::Online(it) if *it == leave))
    }
}

/// A second before the first round.
fn in_a_match() -> Player {
    let mut player = signed_in();
    player.keys("Enter 16ms").socket(SocketEvent::Opened);
    player.room_says(Stage::Running { clock: 0, in_ms: 1_000 }, Some(first_round()), None);
    player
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

#[test]
fn every_way_out_of_an_undecided_match_asks_and_only_yes_gives_it_up() {
    let stages: [(&str, Step); 5] = [
        ("countdown", |_| {}),
        ("play", |player| _ = player.wait_in_room(11)),
        ("between rounds", |player| player.wait_in_room(11).end_round(Stage::BetweenRounds)),
        ("opponent away", |player| {
            let stage = Stage::Paused { dropped: Seat::Second.into(), left_ms: 20_000 };
            player.room_says(stage, None, None);
        }),
        ("reconnecting", |player| player.socket(SocketEvent::Closed(ConnectionError::Unexplained))),
    ];
    let ways_out: [Step; 3] = [
        |player| _ = player.keys("Escape"),
        |player| player.app.back(player.now),
        |player| player.app.play(Mode::MARATHON, None, None).unwrap(),
    ];
    for (stage, reach) in stages {
        for way_out in ways_out {
            let mut player = in_a_match();
            reach(&mut player);
            way_out(player.wait_in_room(6));
            assert_eq!(player.wait_in_room(6).at(), "Leave the room?", "{stage}");
            assert!(!player.has_left());
            // With no connection, there is nobody to tell.
            assert_eq!(player.click("Yes").has_left(), stage != "reconnecting", "{stage}");
        }
    }
}

#[test]
fn between_rounds_leave_asks_but_after_the_match_it_does_not() {
    let over = Stage::MatchOver { winner: Seat::First.into(), forfeit: None };
    for (stage, next) in [(Stage::BetweenRounds, "Leave the room?"), (over, "home")] {
        let mut player = in_a_match();
        player.wait_in_room(11).end_round(stage);
        assert_eq!(player.wait_in_room(15).click("Leave").at(), next);
    }
}

#[test]
fn a_joiner_sees_the_name_of_the_rooms_sheet_and_plays_by_it() {
    let mut player = signed_in();
    player
        .keys("Right Enter")
        .fill_in("Join a room", "234679")
        .keys("16ms")
        .socket(SocketEvent::Opened);
    let sheet = "name = \"{ $x }\\u001b Narrow\"\nbase = 'league'\nwidth = 6";
    player.socket(SocketEvent::Bytes(ToClient::Rules(sheet.into()).encode()));
    player.room_says(Stage::Lobby, None, None);
    assert_eq!(player.duel().heading, "{ $x } Narrow · 0:00");
    assert_eq!(player.both(|game| game.rules().width()), [6, 6]);
    player.room_says(Stage::Running { clock: 0, in_ms: 0 }, Some(first_round()), None);
    assert_eq!(
        player.keys("Space").both(|game| (game.rules().width(), game.stats().pieces)),
        [(6, 1), (6, 0)]
    );
}
