//! Getting into a room, playing in it, and getting out or back in.

use fourfall_app::{LobbyRow, OnlineReply, OnlineRequest, OtherWell, Reply, Request, ScreenView};
use fourfall_engine::{Handling, Mode};
use fourfall_protocol::wire::{Form, Message, RoomSettings, ToServer};
use fourfall_protocol::{ConnectionError, Order, Phase, RoomRules, SocketEvent};

use super::club::{CODE, Club};
use super::{WAYS_TO_TRY_AGAIN, signed_in, with_a_server};
use crate::Player;

type Step = fn(&mut Player, &mut Club);

fn versus(seats: u8, first_to: u8) -> RoomSettings {
    RoomRules::default().settings(seats, first_to)
}

impl Player {
    fn socket(&mut self, event: SocketEvent) {
        self.app.reply(self.now, Reply::Online(OnlineReply::Socket(event)));
        self.serve();
    }

    /// Waits in tenths of a second, with the room at the other end.
    fn wait_in(&mut self, club: &mut Club, tenths: u32) -> &mut Self {
        for _ in 0..tenths {
            let order = |request| match request {
                Request::Online(OnlineRequest::Socket(order)) => Some(order),
                _ => None,
            };
            let orders =
                std::mem::take(&mut self.keys("100ms").requests).into_iter().filter_map(order);
            for event in club.step(orders.collect(), 100) {
                self.socket(event);
            }
        }
        self
    }

    fn join(&mut self, club: &mut Club) -> &mut Self {
        self.app.join_room(CODE.parse().unwrap());
        self.wait_in(club, 3)
    }

    fn lobby_rows(&self) -> Vec<String> {
        let ScreenView::Lobby(lobby) = self.app.view().screen else { panic!("at {}", self.at()) };
        let words =
            |row: LobbyRow| [vec![row.name, row.status.text], row.notes, row.figures].concat();
        lobby.rows.into_iter().map(|row| words(row).join(" ")).collect()
    }
}

/// Ada is the host, with these others, in the countdown of the first round.
fn in_a_match(settings: RoomSettings, others: &[&str]) -> (Player, Club) {
    let (mut player, mut club) = (signed_in(), Club::new(settings));
    player.keys("Enter").wait_in(&mut club, 3);
    for name in others {
        club.add(name);
    }
    player.wait_in(&mut club, 1).click("Ready").wait_in(&mut club, 2);
    (player, club)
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
        ("countdown", |_, _| {}),
        ("play", |player, club| _ = player.wait_in(club, 31)),
        ("between rounds", |player, club| {
            player.wait_in(club, 31);
            club.top_out(0);
        }),
        ("opponent away", |_, club| club.drop_other(0)),
        ("reconnecting", |player, _| {
            player.socket(SocketEvent::Closed(ConnectionError::Unexplained));
        }),
    ];
    let ways_out: [Step; 3] = [
        |player, _| _ = player.keys("Escape"),
        |player, _| player.app.back(player.now),
        |player, _| player.app.play(Mode::MARATHON, None, None).unwrap(),
    ];
    for (stage, reach) in stages {
        for way_out in ways_out {
            let (mut player, mut club) = in_a_match(versus(2, 2), &["Ben"]);
            reach(&mut player, &mut club);
            player.wait_in(&mut club, 6);
            way_out(&mut player, &mut club);
            assert_eq!(player.wait_in(&mut club, 6).at(), "Leave the room?", "{stage}");
            let leave =
                Request::Online(OnlineRequest::Socket(Order::Send(ToServer::Leave.encode())));
            assert!(club.has_app(), "{stage}");
            assert!(player.click("Yes").requests.contains(&leave), "{stage}");
        }
    }
}

#[test]
fn the_question_whether_to_give_up_a_match_goes_when_the_match_ends() {
    let (mut player, mut club) = in_a_match(versus(2, 1), &["Ben"]);
    player.wait_in(&mut club, 31).keys("Q");
    assert_eq!(player.at(), "Leave the room?");
    club.top_out(0);
    assert_eq!(player.wait_in(&mut club, 15).at(), "You win the match 1–0");
}

#[test]
fn after_a_match_come_its_analysis_and_the_standings_and_the_host_is_asked_before_leaving() {
    let (mut player, mut club) = in_a_match(versus(2, 1), &["Ben"]);
    player.wait_in(&mut club, 31).keys("Space 300ms Space");
    club.top_out(0);
    assert_eq!(player.wait_in(&mut club, 15).at(), "You win the match 1–0");
    assert_eq!(player.keys("I").at(), "analysis");
    player.keys("Escape 600ms Escape");
    assert_eq!(player.lobby_rows(), ["Ada Not ready host 1 1/1 0 1", "Ben Not ready 0 0/1 0 0"]);
    let ScreenView::Duel(viewer) = player.keys("600ms W").app.view().screen else { panic!() };
    assert!(viewer.sides[0].play.transport.is_some());
    assert_eq!(player.keys("Escape 600ms Escape 600ms").at(), "Leave the room?");
    assert_eq!(player.app.view().dialog.unwrap().paragraphs, ["Someone else becomes its host."]);
    assert_eq!(player.click("Yes").at(), "home");
}

#[test]
fn the_host_can_end_a_round_from_its_wells_once_only_bots_are_left() {
    let (mut player, mut club) = (signed_in(), Club::new(versus(4, 1)));
    player.keys("Enter").wait_in(&mut club, 3);
    club.add("Ben");
    player.wait_in(&mut club, 1).click("Set up").keys("Tab Down Enter Enter Escape");
    player.wait_in(&mut club, 7).click("Ready").wait_in(&mut club, 33);
    assert_eq!(
        Vec::from_iter(player.group().others.iter().map(OtherWell::short_name)),
        ["Ben", "N 3", "N 4"]
    );
    while player.buttons().is_empty() {
        player.keys("Space").wait_in(&mut club, 2);
    }
    assert_eq!(player.buttons().len(), 1);
    club.top_out(0);
    player.wait_in(&mut club, 10).click("End round").wait_in(&mut club, 3);
    assert!(club.others[0].conclusion().is_some());
}

#[test]
fn a_joiner_sees_the_name_of_the_rooms_sheet_and_plays_by_it() {
    let sheet = "name = \"{ $x }\\u001b Narrow\"\nbase = 'league'\nwidth = 6";
    let (mut player, mut club) =
        (signed_in(), Club::new(sheet.parse::<RoomRules>().unwrap().settings(2, 1)));
    club.add("Ben");
    player.join(&mut club).click("Ready").wait_in(&mut club, 33);
    assert_eq!(player.duel().heading, "{ $x } Narrow · 0:00");
    assert_eq!(
        player.keys("Space").both(|game| (game.rules().width(), game.stats().pieces)),
        [(6, 1), (6, 0)]
    );
}

#[test]
fn a_launch_after_a_crash_goes_back_to_the_same_board_and_one_after_leaving_does_not() {
    let (mut player, mut club) = in_a_match(versus(2, 2), &["Ben"]);
    player.wait_in(&mut club, 31).keys("Space").wait_in(&mut club, 2);
    club.lose_app();
    let mut again = player.relaunch();
    again.wait_in(&mut club, 30);
    assert_eq!(again.keys("Space").both(|game| game.stats().pieces), [2, 0]);
    assert_eq!(again.app.room_for_address().map(|code| code.as_str()), Some(CODE));

    again.keys("Escape 600ms").click("Yes").wait_in(&mut club, 1);
    assert_eq!(again.app.room_for_address(), None);
    assert_eq!(again.relaunch().keys("16ms").at(), "home");
}

#[test]
fn whoever_comes_back_too_late_is_told_why_and_keeps_the_round_once() {
    let (mut player, mut club) = in_a_match(versus(2, 2), &["Ben"]);
    player.wait_in(&mut club, 31);
    club.lose_app();
    for _ in 0..150 {
        club.step(Vec::new(), 100);
    }
    let mut again = player.relaunch();
    assert_eq!(
        again.wait_in(&mut club, 4).at(),
        "You were away for more than ten seconds. The round went to Ben, and is among your replays."
    );
    club.lose_app();
    let mut third = again.relaunch();
    assert!(third.wait_in(&mut club, 4).at().ends_with("The match goes to Ben."));
    assert_eq!(third.kept_replays(), 1);
}

#[test]
fn a_dialog_makes_way_for_a_round_that_starts() {
    let (mut player, mut club) = (signed_in(), Club::new(versus(2, 1)));
    player.keys("Enter").wait_in(&mut club, 3).click("Ready").wait_in(&mut club, 6);
    assert_eq!(player.click("Copy link").at(), "Copied");
    club.add("Ben");
    assert_eq!(
        player.wait_in(&mut club, 33).keys("Space").both(|game| game.stats().pieces),
        [1, 0]
    );
}

#[test]
fn an_invitation_outlasts_an_empty_name_and_cancel() {
    let (mut player, mut club) = (with_a_server(), Club::new(versus(2, 1)));
    player.app.join_room(CODE.parse().unwrap());
    assert!(player.app.view().dialog.unwrap().paragraphs[0].contains("invited"));
    assert!(player.keys("Enter").app.view().dialog.unwrap().error.is_some());
    let ScreenView::Home(home) = player.keys("Escape").app.view().screen else { panic!() };
    assert_eq!(home.offer().label, "Join room 234679");
    player.keys("C").choose_name("Ada").wait_in(&mut club, 3);
    assert_eq!(player.lobby_rows(), ["Ada Not ready host 0 0/0 0 0"]);
}

#[test]
fn a_name_that_someone_has_claimed_meanwhile_can_be_changed_on_the_spot() {
    let (mut player, mut club) = (with_a_server(), Club::new(versus(2, 1)));
    player.keys("2").choose_name("Taken").join(&mut club);
    assert_eq!(player.at(), "Your name belongs to someone else on this server.");
    player.click("Change name").choose_name("Ada").wait_in(&mut club, 3);
    assert_eq!(player.lobby_rows().len(), 1);
}

#[test]
fn losing_to_someone_called_you_does_not_read_as_a_win() {
    let (mut player, mut club) = in_a_match(versus(2, 1), &["You"]);
    player.wait_in(&mut club, 31);
    while player.at() == "duel" {
        player.keys("Space").wait_in(&mut club, 2);
    }
    assert_eq!(player.at(), "You lose the match to You, 0–1");
}

#[test]
fn a_spectator_takes_a_seat_that_has_come_free() {
    let (mut player, mut club) = (signed_in(), Club::new(versus(2, 1)));
    club.add("Ben").set_ready(false, Handling::default());
    club.add("Cy");
    assert!(player.join(&mut club).buttons().iter().all(|button| button.label != "Take a seat"));
    club.others[1].leave();
    player.wait_in(&mut club, 2).click("Take a seat").wait_in(&mut club, 2);
    assert_eq!(player.lobby_rows()[1], "Ada Not ready 0 0/0 0 0");
}

#[test]
fn the_host_sets_the_room_up_by_keys() {
    let (mut player, mut club) = (signed_in(), Club::new(versus(4, 1)));
    player.keys("Enter").wait_in(&mut club, 3);
    club.add("Ben");
    player.wait_in(&mut club, 1).click("Set up");
    // League, teams, listed, a bot, and a handicap for Ben.
    for keys in ["Right", "Down Right", "Down*3 Enter", "Tab Down Enter", "Down*2 Enter Right"] {
        player.keys(keys).wait_in(&mut club, 2);
    }
    let league = "base = 'league'".parse::<RoomRules>().unwrap().settings(4, 1);
    let expected = RoomSettings { form: Form::Teams, is_listed: true, ..league };
    assert_eq!(club.others[0].room().unwrap().settings, expected);
    assert_eq!(
        player.keys("Escape Escape").lobby_rows()[1..],
        ["Ben Ready Orange team handicap 25% 0 0/0 0 0", "Novice 3 Ready Blue team 0 0/0 0 0"]
    );
    player.keys("600ms").click("Set up").keys("Tab Up*2 Enter Up Enter").wait_in(&mut club, 2);
    assert_eq!(
        (player.at(), club.others[0].phase()),
        ("Remove this player?".into(), Phase::Waiting)
    );
    player.keys("600ms").click("Yes").wait_in(&mut club, 2);
    assert!(matches!(club.others[0].phase(), Phase::Failed(_)));
}

#[test]
fn a_player_who_is_out_watches_the_others_and_keeps_the_whole_round() {
    let (mut player, mut club) = in_a_match(versus(8, 1), &["Ben", "Cy", "Dee"]);
    player.wait_in(&mut club, 31);
    while player.buttons().is_empty() {
        player.keys("Space").wait_in(&mut club, 2);
    }
    assert_eq!(player.wait_in(&mut club, 20).group().main.name, "Ben");
    assert_eq!(player.keys("Down").group().main.name, "Cy");
    assert!(player.group().heading.ends_with("3 of 4 left"));
    for other in [0, 1] {
        club.top_out(other);
        player.wait_in(&mut club, 5);
    }
    assert_eq!(player.at(), "You lose the match to Dee, 0–1");

    let viewer = player.keys("W End").group();
    let places = viewer.others.iter().map(|well| well.banner.as_ref().unwrap().text.as_str());
    assert_eq!((&*viewer.main.name, Vec::from_iter(places)), ("Ada", vec!["#3", "#2", "#1"]));
    assert_eq!(player.keys("Tab").group().main.name, "Ben");
    assert_eq!(player.keys("R").at(), "analysis");
}

#[test]
fn open_rooms_are_listed_and_an_older_server_is_said_to_have_none() {
    let rooms = r#"[{"code": "234679", "host": "Ben", "mode": "league", "sheet": null,
        "form": "teams", "players": 3, "seats": 8, "is_playing": true}]"#;
    let mut player = signed_in();
    player.open_card("Online", "Open rooms");
    let list = |player: &Player| {
        let ScreenView::List(list) = player.app.view().screen else { panic!() };
        (Vec::from_iter(list.rows.into_iter().map(|row| row.label)), list.help)
    };
    player.answer(404, r#"{"error": "no-route", "message": "no"}"#);
    assert!(list(&player).1.starts_with("This server is older"));
    assert_eq!(list(player.keys("5000ms").answer(200, rooms)).0, ["Ben · League"]);
    assert_eq!(player.keys("Enter 16ms").at(), "Connecting...");
}
