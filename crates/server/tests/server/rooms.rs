//! Matches over real sockets. The bounds in time are tested beside the room, on a made-up clock.

use std::time::Duration;

use fourfall_engine::{Action, Cause, Handling, Input, Playback, Seat};
use fourfall_protocol::wire::{Act, RoomState, Stage, ToClient, ToServer};
use fourfall_protocol::{Client, Forfeit, Phase, Want};

use crate::proxy::Cut;
use crate::raw::Raw;
use crate::running::Server;
use crate::tournament::{self, Plan};
use crate::visitor::{Visitor, now};

#[track_caller]
fn run_until(visitors: &mut [Visitor], mut test: impl FnMut(&mut Client) -> bool) {
    let deadline = now() + 60_000;
    while visitors.iter_mut().map(|v| test(&mut v.client)).filter(|&done| !done).count() > 0 {
        assert!(
            now() < deadline,
            "{:?}",
            visitors.iter().map(|v| v.client.phase()).collect::<Vec<_>>()
        );
        std::thread::sleep(Duration::from_millis(5));
        visitors.iter_mut().for_each(|visitor| visitor.pump(now()));
    }
}

fn is_over(room: &RoomState) -> bool {
    matches!(room.stage, Stage::MatchOver { .. })
}

fn won_by(seat: Seat, forfeit: Option<Forfeit>) -> Stage {
    Stage::MatchOver { winner: seat.into(), forfeit }
}

#[test]
fn two_players_and_a_spectator_meet_by_a_link_play_and_start_a_rematch() {
    let server = Server::start(&[]);
    let mut all = vec![Visitor::new(&server.url, Want::Create { first_to: 1 }, "Ada")];
    for name in ["Ben", "Cy"] {
        run_until(&mut all, |client| client.phase() == Phase::Waiting);
        let link = all[0].client.link().unwrap();
        all.push(Visitor::new(&link.parse().unwrap(), Want::Join(link.parse().unwrap()), name));
    }
    run_until(&mut all, |client| client.spectators() == 1);
    all.iter_mut().for_each(|visitor| visitor.client.set_ready(true, Handling::default()));
    run_until(&mut all, |client| {
        if client.seat() == Some(Seat::Second) {
            client.input(now(), Input::Press(Action::HardDrop));
        }
        client.phase() == Phase::MatchOver { winner: Seat::First, forfeit: None }
    });

    let replays: Vec<_> =
        all.iter_mut().flat_map(|visitor| visitor.client.take_replays()).collect();
    assert_eq!(replays, vec![replays[0].clone(); 3]);
    let playback = Playback::new(replays[0].clone()).unwrap();
    let round = playback.replay().round().unwrap();
    assert_eq!((round.name(Seat::Second), round.verdict().unwrap().cause), ("Ben", Cause::TopOut));
    let board = all[2].client.game(Seat::Second).unwrap().board().to_string();
    assert_eq!(server.logged("round over")[0]["second_board"], board);

    all.iter_mut().for_each(|visitor| visitor.client.set_ready(true, Handling::default()));
    run_until(&mut all, |client| client.round_number() == Some(2) && client.wins(Seat::First) == 0);
    all[0].client.leave();
    all[0].pump(now());
    let left = Phase::MatchOver { winner: Seat::Second, forfeit: Some(Forfeit::Left) };
    run_until(&mut all[1..], |client| client.phase() == left);
}

#[test]
fn a_knock_out_ends_the_match_whichever_line_fails_with_it() {
    let server = Server::start(&[]);
    for (loser_goes, winner_goes) in [(true, false), (false, true), (true, true)] {
        let (code, [mut ada, mut ben]) = Raw::pair(&server, 1);
        let mut watcher = Raw::hello(&server, Want::Watch(code), "Cy");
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
fn the_earlier_top_out_loses_even_if_it_is_heard_of_later() {
    let server = Server::start(&[]);
    let (_, [mut ada, mut ben]) = Raw::pair(&server, 1);
    ben.top_out(200);
    ada.find(|message| matches!(message, ToClient::Steps(..)).then_some(()));
    ada.top_out(199);
    assert_eq!(ada.room(is_over).stage, won_by(Seat::Second, None));
}

#[test]
fn a_dropped_player_pauses_the_match_and_comes_back_to_the_round_as_it_was() {
    let server = Server::start(&[]);
    let (code, [mut ada, mut ben]) = Raw::pair(&server, 1);
    ben.play(&[Act::Press(Action::HardDrop)], 50);
    ada.find(|message| matches!(message, ToClient::Steps(..)).then_some(()));
    drop(ben);
    ada.room(|room| matches!(room.stage, Stage::Paused { .. }));
    let stranger = Raw::hello(&server, Want::Join(code.clone()), "Cy").room(|_| true);
    assert_eq!(stranger.you, None);

    let mut ben = Raw::hello(&server, Want::Join(code), "Ben");
    let round =
        ben.find(|message| if let ToClient::Room(_, round) = message { round } else { None });
    assert_eq!((round.sides[1].steps.len(), round.sides[1].clock), (1, 50));
    ada.room(|room| matches!(room.stage, Stage::Running { .. }));
}

#[test]
fn a_stream_that_breaks_the_rules_forfeits() {
    let server = Server::start(&[]);
    let cheats: [fn(&mut Raw); 3] = [
        |raw| raw.play(&[Act::Arrival { number: 0, rows: 1 }], 10),
        |raw| raw.play(&[], 600_000),
        |raw| [20, 10].into_iter().for_each(|ms| raw.play(&[], ms)),
    ];
    for cheat in cheats {
        let (_, [mut ada, mut ben]) = Raw::pair(&server, 3);
        cheat(&mut ada);
        assert_eq!(ben.room(is_over).stage, won_by(Seat::Second, Some(Forfeit::BrokeRules)));
    }
}

#[test]
fn a_spectator_that_reads_nothing_holds_nobody_up() {
    let server = Server::start(&[]);
    let (code, [mut ada, mut ben]) = Raw::pair(&server, 1);
    let _asleep = Raw::hello(&server, Want::Watch(code), "Cy");
    ben.room(|room| room.spectators == 1);
    for ms in 0..100 {
        ada.play(&[Act::ReleaseAll; 600], ms);
        ben.send(&ToServer::Beat);
        let heard =
            ben.find(|m| if let ToClient::Steps(_, batch) = m { Some(batch) } else { None });
        assert_eq!((heard.clock, heard.steps.len()), (ms, 600));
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
        Vec::from_iter(
            (number % 2 == seat as usize).then_some(Cut { after, is_silent: number > 1 }),
        )
    };
    let plan = Plan { matches: 4, first_to: 1, levels: [6, 4], throw_at: 2_000, cuts };
    let tally = tournament::play(&plan);
    assert!(tally.matches == 4 && tally.drops >= 4, "{tally:?}");
}
