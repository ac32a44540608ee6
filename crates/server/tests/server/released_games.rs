//! Rooms as a game of version 1 meets them.

use fourfall_engine::{Action, Handling, Seat};
use fourfall_protocol::wire::StepKind;
use fourfall_protocol::wire::v1::{RoomState, Stage, ToClient, ToServer, Want};
use fourfall_protocol::{Forfeit, Phase, RoomRules};

use crate::boards::marathon;
use crate::game_client::{GameClient, stranger};
use crate::process::Server;
use crate::raw_socket::RawSocket;
use crate::rooms::run_until;

fn is_over(room: &RoomState) -> bool {
    matches!(room.stage, Stage::MatchOver { .. })
}

fn won_by(seat: Seat, forfeit: Option<Forfeit>) -> Stage {
    Stage::MatchOver { winner: seat.into(), forfeit }
}

#[test]
fn a_room_that_it_cannot_follow_tells_it_to_update() {
    let server = Server::start(&[]);
    let want = fourfall_protocol::Want::Create(RoomRules::default().settings(3, 1));
    let mut all = [GameClient::new(&server.url, want, stranger("Ada"), Handling::default())];
    run_until(&mut all, |client| client.phase() == Phase::Waiting);
    let code = all[0].client.code().unwrap().clone();
    assert!(
        RawSocket::hello(&server, Want::Join(code), "Old").refusal().contains("update the game")
    );
}

#[test]
fn it_cannot_show_that_a_name_is_its_own_and_so_sits_as_a_guest() {
    let server = Server::start(&[]);
    server.submit("Ada", &marathon(1)).unwrap();
    let room = RawSocket::hello(&server, Want::Create { first_to: 1 }, "Ada").room(|_| true);
    assert_eq!(room.players[0].as_ref().unwrap().name.as_str(), "Ada (guest)");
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
