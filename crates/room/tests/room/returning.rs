//! A seat belongs to its player, through reloads, crashes and second windows.

use fourfall_engine::{Action, Input, Playback};
use fourfall_protocol::{Forfeit, Phase, Refusal, RoomFailure, Want};
use fourfall_room::limits::SEAT_TIMEOUT_MS;

use crate::duels::ada_wins;
use crate::world::{ADA, BEN, CY, Cut, World, versus};

fn refused(why: Refusal) -> Phase {
    Phase::Failed(RoomFailure::Refused(why))
}

/// Ben has dropped one piece in the second round.
fn ben_is_one_up() -> World {
    let mut world = World::duel(3, 1);
    world.top_out(ADA);
    world.run_until_all(|phase| phase == Phase::RoundOver);
    world.run_until_all(|phase| phase == Phase::Playing);
    world.press(BEN, Input::Press(Action::HardDrop));
    world.run(500);
    world
}

#[test]
fn a_reload_comes_back_to_the_same_seat_board_and_score() {
    for cut in [Cut::Noticed, Cut::Silent] {
        let mut world = ben_is_one_up();
        let board = world.game(BEN, BEN).board().to_string();
        world.kill(BEN, cut);
        world.run(1_500);
        world.relaunch(BEN, Want::Join);
        world.run_until_all(|phase| matches!(phase, Phase::Countdown { .. }));
        world.run_until_all(|phase| phase == Phase::Playing);
        assert_eq!(world.guests[BEN].client.seat(), Some(1));
        assert_eq!(
            (world.game(BEN, BEN).board().to_string(), &*world.room(BEN).wins),
            (board, &[0, 1][..])
        );
        world.top_out(BEN);
        world.run_until(|world| world.room(ADA).wins == [1, 1]);
    }
}

#[test]
fn a_key_that_was_down_in_a_crash_is_let_go() {
    let mut world = World::duel(1, 1);
    world.press(BEN, Input::Press(Action::Left));
    world.run(400);
    world.kill(BEN, Cut::Noticed);
    world.relaunch(BEN, Want::Return);
    world.run_until_all(|phase| matches!(phase, Phase::Countdown { .. }));
    world.run_until_all(|phase| phase == Phase::Playing);
    world.press(BEN, Input::Press(Action::HardDrop));
    world.run(500);
    assert!(world.game(BEN, BEN).falling().unwrap().cells.iter().all(|&(x, _)| x > 1));
}

#[test]
fn whoever_comes_back_too_late_is_told_why_and_gets_the_round() {
    // First while the seat is kept, then after it has been given up, and then after the room has closed.
    for (wait, ada_leaves) in
        [(15_000, false), (SEAT_TIMEOUT_MS + 9_000, false), (SEAT_TIMEOUT_MS + 9_000, true)]
    {
        let mut world = ben_is_one_up();
        world.kill(BEN, Cut::Noticed);
        world.run(wait);
        if ada_leaves {
            world.guests[ADA].client.leave();
            world.run_until(|world| !world.server.is_open);
        }
        world.relaunch(BEN, Want::Join);
        world.run(1_000);

        let missed = world.guests[BEN].client.take_missed().unwrap();
        assert_eq!(
            (missed.winners[0].name.as_str(), missed.forfeit),
            ("Ada", Some(Forfeit::StayedAway))
        );
        assert_eq!(world.guests[BEN].replays, world.guests[ADA].replays);
        Playback::new(world.guests[BEN].replays.pop().unwrap()).unwrap();
        if ada_leaves {
            assert_eq!(world.phase(BEN), refused(Refusal::Closed));
            continue;
        }
        for guest in [ADA, BEN] {
            assert_eq!(world.phase(guest), ada_wins(Some(Forfeit::StayedAway)));
            assert_eq!(world.room(guest).wins, [1, 1]);
        }
    }
}

#[test]
fn a_round_that_was_seen_to_its_end_is_not_told_again() {
    let mut world = World::duel(1, 1);
    world.top_out(BEN);
    world.run(1_000);
    world.kill(BEN, Cut::Noticed);
    world.relaunch(BEN, Want::Join);
    world.run(1_000);
    assert_eq!((world.phase(BEN), world.guests[BEN].client.take_missed()), (ada_wins(None), None));
}

#[test]
fn a_link_in_a_second_window_takes_the_seat_over_but_a_launch_does_not() {
    let mut world = ben_is_one_up();
    world.add_window(BEN, Want::Return);
    assert_eq!(
        [BEN, CY].map(|guest| world.phase(guest)),
        [Phase::Playing, refused(Refusal::SeatInUse)]
    );

    world.add_window(BEN, Want::Join);
    world.run(3_000);
    assert_eq!(
        [BEN, 3].map(|guest| world.phase(guest)),
        [refused(Refusal::SeatInUse), Phase::Playing]
    );
    assert_eq!(world.game(3, BEN).stats().pieces, 1);
}

#[test]
fn a_closed_tab_shows_as_away_and_a_spectator_takes_the_seat_once_it_is_free() {
    let mut world = World::seated(versus(2, 1), 3, 1);
    world.kill(BEN, Cut::Noticed);
    world.guests[CY].client.take_seat();
    world.run(300);
    assert!(world.room(ADA).player(1).unwrap().is_away);
    assert_eq!(world.guests[CY].client.seat(), None);

    world.run_until(|world| world.room(CY).has_free_seat());
    world.guests[CY].client.take_seat();
    world.run(300);
    assert_eq!((world.guests[CY].client.seat(), world.room(ADA).spectators), (Some(1), 0));
    world.relaunch(BEN, Want::Return);
    world.run(500);
    assert_eq!(world.phase(BEN), refused(Refusal::NoSeat));
}

#[test]
fn the_seconds_of_a_reconnection_are_counted_only_while_they_last() {
    let mut world = World::duel(1, 1);
    world.guests[BEN].is_offline = true;
    world.cut(BEN, Cut::Noticed);
    world.run(2_500);
    assert_eq!(world.phase(BEN), Phase::Reconnecting { seconds_left: Some(8) });
    world.run(8_000);
    assert_eq!(world.phase(BEN), Phase::Reconnecting { seconds_left: None });
}
