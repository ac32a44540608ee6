//! Rooms over real sockets. Their rules and time limits are tested in `fourfall-room`, on a made-up clock.

use std::time::Duration;

use fourfall_engine::{Action, Cause, Handling, Input, Playback, Seat};
use fourfall_protocol::wire::{HostOrder, MatchResult, RoomSettings};
use fourfall_protocol::{
    Answer, Call, Client, Forfeit, Identity, Phase, Refusal, RoomFailure, RoomRules, Want,
};

use crate::boards::{marathon, submission};
use crate::game_client::{GameClient, now, stranger};
use crate::process::Server;
use crate::tournament::{self, Mishap, Plan};

#[track_caller]
pub(crate) fn run_until(games: &mut [GameClient], mut test: impl FnMut(&mut Client) -> bool) {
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

pub(crate) fn versus(seats: u8) -> Want {
    Want::Create(RoomRules::default().settings(seats, 1))
}

/// Returns once the server has answered.
pub(crate) fn enter(server: &Server, want: Want, who: Identity) -> GameClient {
    let mut game = [GameClient::new(&server.url, want, who, Handling::default())];
    run_until(&mut game, |client| client.phase() != Phase::Connecting);
    let [game] = game;
    game
}

/// Ada has made the room, and these have joined it by its link.
pub(crate) fn gather(server: &Server, want: Want, names: &[&str]) -> Vec<GameClient> {
    let mut all = vec![enter(server, want, stranger("Ada"))];
    let link = all[0].client.link().unwrap();
    for name in names {
        all.push(enter(server, Want::Join(link.parse().unwrap()), stranger(name)));
    }
    all
}

pub(crate) fn get_ready(all: &mut [GameClient]) {
    for game in all {
        game.client.set_ready(true, Handling::default());
    }
}

pub(crate) fn refused(why: Refusal) -> Phase {
    Phase::Failed(RoomFailure::Refused(why))
}

pub(crate) fn drop_pieces_unless_first(client: &mut Client) {
    if client.seat() > Some(0) {
        client.input(now(), Input::Press(Action::HardDrop));
    }
}

fn let_ada_win(all: &mut [GameClient]) {
    get_ready(all);
    run_until(all, |client| {
        drop_pieces_unless_first(client);
        client.phase() == Phase::MatchOver(MatchResult { winners: vec![0], forfeit: None })
    });
}

#[test]
fn joiners_and_spectators_play_by_the_rules_of_whoever_made_the_room() {
    let server = Server::start(&[]);
    let rules: RoomRules = "name = '<b>Narrow'\nbase = 'league'\nwidth = 6".parse().unwrap();
    let mut all = gather(&server, Want::Create(rules.settings(3, 1)), &["Ben", "Cy", "Dee"]);
    let_ada_win(&mut all);
    assert_eq!(all[3].client.seat(), None);
    for game in &mut all {
        let playback = Playback::new(game.client.take_ended_rounds().remove(0).replay).unwrap();
        assert_eq!((playback.game().rules().width(), game.client.rules()), (6, &rules));
    }

    let unreadable = RoomSettings { rules: "wind = 3".into(), ..rules.settings(2, 1) };
    let game = enter(&server, Want::Create(unreadable), stranger("Cy"));
    assert_eq!(game.client.phase(), refused(Refusal::UnreadableRules));
}

#[test]
fn two_players_and_a_spectator_meet_by_a_link_play_and_start_a_rematch() {
    let server = Server::start(&[]);
    let mut all = gather(&server, versus(2), &["Ben", "Cy"]);
    let_ada_win(&mut all);

    let ended = all.iter_mut().flat_map(|game| game.client.take_ended_rounds());
    let replays: Vec<_> = ended.map(|round| round.replay).collect();
    assert_eq!(replays, vec![replays[0].clone(); 3]);
    let playback = Playback::new(replays[0].clone()).unwrap();
    let round = playback.replay().round().unwrap();
    assert_eq!((round.name(Seat::Second), round.verdict().unwrap().cause), ("Ben", Cause::TopOut));

    get_ready(&mut all);
    let board = all[2].client.game(1).unwrap().board().to_string();
    run_until(&mut all, |client| {
        client.round().unwrap().number == 2 && client.phase() == Phase::Playing
    });
    assert_eq!(server.logged("round over")[0]["second_board"], board);
    assert_eq!(all[1].client.room().unwrap().wins, [0, 0]);
    all[0].client.leave();
    all[0].run_frame(now());
    let left = MatchResult { winners: vec![1], forfeit: Some((0, Forfeit::Left)) };
    run_until(&mut all[1..], |client| client.phase() == Phase::MatchOver(left.clone()));
}

#[test]
fn only_its_owner_sits_under_a_claimed_name() {
    let server = Server::start(&[]);
    let post = submission("Zoë", &marathon(1));
    server.call(&post).unwrap();
    let Call::Submit { token, .. } = post else { panic!() };
    let all = gather(&server, versus(4), &["ZOË"]);
    assert_eq!(all[1].client.phase(), refused(Refusal::NameTaken));
    assert_eq!(
        enter(&server, versus(4), stranger("zoë")).client.phase(),
        refused(Refusal::NameTaken)
    );

    let code = all[0].client.code().unwrap();
    let mut watcher = [enter(&server, Want::Watch(code.clone()), stranger("Zoë"))];
    watcher[0].client.take_seat();
    run_until(&mut watcher, |client| client.phase() == refused(Refusal::NameTaken));
    let owner = Identity { other_tokens: vec![token], ..stranger("Zoë") };
    assert_eq!(enter(&server, Want::Join(code.clone()), owner).client.seat(), Some(1));
}

#[test]
fn only_a_room_whose_host_has_listed_it_can_be_found() {
    let server = Server::start(&["--code-start", "7"]);
    let listed = || match server.call(&Call::ListRooms) {
        Ok(Answer::Rooms(rooms)) => rooms,
        other => panic!("{other:?}"),
    };
    let mut all = gather(&server, versus(4), &["Ben"]);
    assert_eq!(listed(), []);
    let settings = RoomSettings { is_listed: true, ..RoomRules::default().settings(5, 1) };
    all[0].client.order(HostOrder::Change(settings));
    run_until(&mut all, |client| client.room().unwrap().settings.is_listed);
    let [room] = &listed()[..] else { panic!() };
    assert_eq!(
        (room.host.as_str(), &*room.mode, room.players, room.seats),
        ("Ada", "versus", 2, 5)
    );
    assert!(Some(&room.code) == all[0].client.code() && room.code.as_str().starts_with('7'));
}

/// `cargo bench --bench tournament` is the same at full size.
#[test]
fn bots_behind_a_slow_network_that_cuts_and_kills_them_agree_with_the_server() {
    // The last player of each room has one mishap, a second or two into the round.
    let mishaps = |room: usize, seat: usize| {
        let mishap = match room {
            0 | 1 => Mishap::Cut { after_ms: 5_500, is_silent: room == 1 },
            _ => Mishap::Kill { after_ms: 1_500, down_ms: 500 },
        };
        Vec::from_iter((seat == 1 + room % 3).then_some(mishap))
    };
    let players = |room| 2 + room % 3;
    let plan = Plan { rooms: 4, at_once: 4, first_to: 1, players, give_up_at: 5_000, mishaps };
    let tally = tournament::play(&plan);
    assert!(tally.rooms == 4 && tally.drops >= 4, "{tally:?}");
}
