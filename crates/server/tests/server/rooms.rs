//! Matches over real sockets. The time limits are tested beside the room, on a made-up clock.

use std::time::Duration;

use fourfall_engine::{Action, Cause, Handling, Input, Playback, Seat};
use fourfall_protocol::wire::{RoomState, Stage, StepKind, ToClient, ToServer};
use fourfall_protocol::{Client, Forfeit, Phase, RoomRules, Want};

use crate::game_client::{GameClient, now};
use crate::process::Server;
use crate::proxy::Cut;
use crate::raw_socket::RawSocket;
use crate::tournament::{self, Plan};

#[track_caller]
fn run_until(games: &mut [GameClient], mut test: impl FnMut(&mut Client) -> bool) {
    let deadline = now() + 60_000;
    loop {
        // Test every client each time, since a test may also press its keys.
        let mut all_done = true;
        for game in games.iter_mut() {
            all_done &= test(&mut game.client);
        }
        if all_done {
            return;
        }
        let phases: Vec<_> = games.iter().map(|game| game.client.phase()).collect();
        assert!(now() < deadline, "{phases:?}");
        std::thread::sleep(Duration::from_millis(5));
        for game in games.iter_mut() {
            game.run_frame(now());
        }
    }
}

fn is_over(room: &RoomState) -> bool {
    matches!(room.stage, Stage::MatchOver { .. })
}

fn won_by(seat: Seat, forfeit: Option<Forfeit>) -> Stage {
    Stage::MatchOver { winner: seat.into(), forfeit }
}

#[test]
fn joiners_and_spectators_play_by_the_rules_of_whoever_made_the_room() {
    let server = Server::start(&[]);
    let rules: RoomRules = "name = '<b>Narrow'\nbase = 'league'\nwidth = 6".parse().unwrap();
    let mut all = vec![GameClient::new(&server.url, rules.new_room(1), "Ada")];
    run_until(&mut all, |client| client.phase() == Phase::Waiting);
    let code = all[0].client.code().unwrap().clone();
    all.push(GameClient::new(&server.url, Want::Join(code.clone()), "Ben"));
    all.push(GameClient::new(&server.url, Want::Watch(code), "Cy"));
    for game in &mut all {
        game.client.set_ready(true, Handling::default());
    }
    run_until(&mut all, |client| {
        if client.seat() == Some(Seat::Second) {
            client.input(now(), Input::Press(Action::HardDrop));
        }
        client.phase() == Phase::MatchOver { winner: Seat::First, forfeit: None }
    });
    for game in &mut all {
        let playback = Playback::new(game.client.take_replays().remove(0)).unwrap();
        assert_eq!((playback.game().rules().width(), game.client.rules()), (6, Some(&rules)));
    }
}

#[test]
fn a_game_that_does_not_accept_a_rooms_rules_takes_no_seat() {
    let server = Server::start(&[]);
    let create = |sheet: &str| Want::CreateWithRules { first_to: 1, sheet: sheet.into() };
    let mut ada = RawSocket::hello(&server, create("base = 'league'"), "Ada");
    ada.send(&ToServer::AcceptRules);
    let code = ada.room(|_| true).code;

    // A game of version 1 reads the first byte, and says that it needs updating.
    let mut old = RawSocket::hello(&server, Want::Join(code.clone()), "Old");
    assert_eq!(old.0.read().unwrap().into_data()[0], 2);
    old.send(&ToServer::Heartbeat);
    assert!(old.refusal().contains("update the game"));
    let mut ben = RawSocket::hello(&server, Want::Join(code), "Ben");
    ben.send(&ToServer::AcceptRules);
    assert_eq!(ben.room(|_| true).you, Some(Seat::Second.into()));

    for (sheet, expected) in [("base = 'zen'", "attack each other"), ("wind = 3", "cannot be read")]
    {
        assert!(RawSocket::hello(&server, create(sheet), "Cy").refusal().contains(expected));
    }
}

#[test]
fn two_players_and_a_spectator_meet_by_a_link_play_and_start_a_rematch() {
    let server = Server::start(&[]);
    let mut all = vec![GameClient::new(&server.url, Want::Create { first_to: 1 }, "Ada")];
    for name in ["Ben", "Cy"] {
        run_until(&mut all, |client| client.phase() == Phase::Waiting);
        let link = all[0].client.link().unwrap();
        all.push(GameClient::new(&link.parse().unwrap(), Want::Join(link.parse().unwrap()), name));
    }
    run_until(&mut all, |client| client.spectators() == 1);
    for game in &mut all {
        game.client.set_ready(true, Handling::default());
    }
    run_until(&mut all, |client| {
        if client.seat() == Some(Seat::Second) {
            client.input(now(), Input::Press(Action::HardDrop));
        }
        client.phase() == Phase::MatchOver { winner: Seat::First, forfeit: None }
    });

    let replays: Vec<_> = all.iter_mut().flat_map(|game| game.client.take_replays()).collect();
    assert_eq!(replays, vec![replays[0].clone(); 3]);
    let playback = Playback::new(replays[0].clone()).unwrap();
    let round = playback.replay().round().unwrap();
    assert_eq!((round.name(Seat::Second), round.verdict().unwrap().cause), ("Ben", Cause::TopOut));
    let board = all[2].client.game(Seat::Second).unwrap().board().to_string();
    assert_eq!(server.logged("round over")[0]["second_board"], board);

    for game in &mut all {
        game.client.set_ready(true, Handling::default());
    }
    run_until(&mut all, |client| client.round_number() == Some(2) && client.wins(Seat::First) == 0);
    all[0].client.leave();
    all[0].run_frame(now());
    let left = Phase::MatchOver { winner: Seat::Second, forfeit: Some(Forfeit::Left) };
    run_until(&mut all[1..], |client| client.phase() == left);
}

#[test]
fn a_knock_out_ends_the_match_whichever_connection_fails_with_it() {
    let server = Server::start(&[]);
    for (loser_goes, winner_goes) in [(true, false), (false, true), (true, true)] {
        let (code, [mut ada, mut ben]) = RawSocket::pair(&server, 1);
        let mut watcher = RawSocket::hello(&server, Want::Watch(code), "Cy");
        ben.top_out(100);
        // Reading to the end of a close shows that the server has had all that was sent.
        if loser_goes {
            ben.0.close(None).unwrap();
            while ben.0.read().is_ok() {}
        }
        if winner_goes {
            drop(ada);
        } else {
            ada.play(&[], 101);
        }
        assert_eq!(watcher.room(is_over).stage, won_by(Seat::First, None));
    }
}

#[test]
fn the_earlier_top_out_loses_even_if_it_arrives_later() {
    let server = Server::start(&[]);
    let (_, [mut ada, mut ben]) = RawSocket::pair(&server, 1);
    ben.top_out(200);
    ada.next_steps();
    ada.top_out(199);
    assert_eq!(ada.room(is_over).stage, won_by(Seat::Second, None));
}

#[test]
fn a_dropped_player_pauses_the_match_and_comes_back_to_the_round_as_it_was() {
    let server = Server::start(&[]);
    let (code, [mut ada, mut ben]) = RawSocket::pair(&server, 1);
    ben.play(&[StepKind::Press(Action::HardDrop)], 50);
    ada.next_steps();
    drop(ben);
    ada.room(|room| matches!(room.stage, Stage::Paused { .. }));
    let stranger = RawSocket::hello(&server, Want::Join(code.clone()), "Cy").room(|_| true);
    assert_eq!(stranger.you, None);

    let mut ben = RawSocket::hello(&server, Want::Join(code), "Ben");
    let round =
        ben.find(|message| if let ToClient::Room(_, round) = message { round } else { None });
    assert_eq!((round.sides[1].steps.len(), round.sides[1].clock), (1, 50));
    ada.room(|room| matches!(room.stage, Stage::Running { .. }));
}

#[test]
fn a_stream_that_breaks_the_rules_forfeits() {
    let server = Server::start(&[]);
    let cheats: [fn(&mut RawSocket); 3] = [
        |socket| socket.play(&[StepKind::Arrival { number: 0, rows: 1 }], 10),
        |socket| socket.play(&[], 600_000),
        |socket| {
            socket.play(&[], 20);
            socket.play(&[], 10);
        },
    ];
    for cheat in cheats {
        let (_, [mut ada, mut ben]) = RawSocket::pair(&server, 3);
        cheat(&mut ada);
        assert_eq!(ben.room(is_over).stage, won_by(Seat::Second, Some(Forfeit::BrokeRules)));
    }
}

#[test]
fn a_spectator_that_reads_nothing_holds_nobody_up() {
    let server = Server::start(&[]);
    let (code, [mut ada, mut ben]) = RawSocket::pair(&server, 1);
    let _asleep = RawSocket::hello(&server, Want::Watch(code), "Cy");
    ben.room(|room| room.spectators == 1);
    for ms in 0..100 {
        ada.play(&[StepKind::ReleaseAll; 600], ms);
        ben.send(&ToServer::Heartbeat);
        let relayed = ben.next_steps();
        assert_eq!((relayed.clock, relayed.steps.len()), (ms, 600));
    }
    ada.send(&ToServer::Resign { round: 1 });
    assert_eq!(ben.room(is_over).stage, won_by(Seat::Second, None));
}

/// `cargo bench --bench tournament` is the same at full size.
#[test]
fn bots_behind_a_slow_network_that_cuts_them_off_agree_with_the_server() {
    // Each seat is cut in each way, one second into the round.
    let cuts = |number: usize, seat: Seat| {
        let after = Duration::from_millis(5_400 - 700 * seat as u64);
        if number % 2 == seat as usize {
            vec![Cut { after, is_silent: number > 1 }]
        } else {
            Vec::new()
        }
    };
    let plan = Plan { matches: 4, first_to: 1, levels: [6, 4], give_up_at: 2_000, cuts };
    let tally = tournament::play(&plan);
    assert!(tally.matches == 4 && tally.drops >= 4, "{tally:?}");
}
