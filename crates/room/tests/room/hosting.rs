//! What a host can do, and what becomes of a room without one.

use fourfall_bot::Level;
use fourfall_engine::{Handling, Mode};
use fourfall_protocol::wire::{HostOrder, MatchResult, RoomSettings, SideStatus};
use fourfall_protocol::{Phase, Refusal, RoomFailure, Want};

use crate::bot_driver::BotDriver;
use crate::world::{ADA, BEN, CY, Cut, World, is_over, settings, versus};

fn add_bots(world: &mut World, count: usize) {
    for _ in 0..count {
        let handling = Level::new(3).unwrap().handling().into();
        world.order(ADA, HostOrder::AddBot { level: 3, handling });
    }
    for guest in &mut world.guests {
        guest.driver = Some(BotDriver::new(3));
    }
}

#[test]
fn only_the_host_changes_the_room_and_only_between_matches() {
    let mut world = World::seated(versus(4, 1), 2, 1);
    let league = HostOrder::Change(settings("base = 'league'", 3, 2));
    let mode = |world: &World| world.guests[BEN].client.rules().setup().mode;
    world.order(BEN, league.clone());
    assert_eq!(mode(&world), Mode::VERSUS);
    world.order(ADA, HostOrder::HandOver { seat: 1 });
    world.order(BEN, league);
    assert_eq!((mode(&world), world.room(ADA).host), (Mode::LEAGUE, Some(1)));
    world.start();
    world.order(BEN, HostOrder::Change(versus(4, 1)));
    assert_eq!(mode(&world), Mode::LEAGUE);
}

#[test]
fn settings_past_the_limits_change_nothing() {
    let mut world = World::seated(versus(4, 1), 3, 1);
    let unreadable = RoomSettings { rules: "wind = 3".into(), ..versus(4, 1) };
    for wrong in [versus(2, 1), versus(17, 1), versus(4, 0), versus(4, 16), unreadable] {
        world.order(ADA, HostOrder::Change(wrong));
        assert_eq!(world.room(BEN).settings, versus(4, 1));
    }
}

#[test]
fn fewer_seats_move_the_players_up() {
    let mut world = World::seated(versus(4, 1), 3, 1);
    world.guests[ADA].client.leave();
    world.run(300);
    world.order(BEN, HostOrder::HandOver { seat: 2 });
    world.order(CY, HostOrder::Change(versus(2, 1)));
    assert_eq!((world.room(CY).you, world.room(CY).host), (Some(0), Some(0)));
}

#[test]
fn someone_who_is_removed_cannot_come_back() {
    let mut world = World::playing(versus(4, 1), 3, 1);
    world.order(ADA, HostOrder::Remove { seat: 2 });
    assert!(matches!(world.guests[BEN].client.status(CY), SideStatus::Out(_)));
    for _ in 0..2 {
        assert_eq!(world.phase(CY), Phase::Failed(RoomFailure::Refused(Refusal::Removed)));
        world.relaunch(CY, Want::Join);
        world.run(500);
    }
    assert_eq!(world.phase(BEN), Phase::Playing);
}

#[test]
fn the_host_starts_without_those_who_are_not_ready_and_can_end_the_match() {
    let mut world = World::seated(versus(4, 5), 3, 1);
    for guest in [ADA, BEN] {
        world.guests[guest].client.set_ready(true, Handling::default());
    }
    world.run(1_000);
    assert_eq!(world.phase(ADA), Phase::Waiting);
    world.order(ADA, HostOrder::Start);
    world.run_until_all(|phase| phase == Phase::Playing);
    assert_eq!(world.guests[CY].client.own_side(), None);
    world.order(ADA, HostOrder::EndMatch);
    world.top_out(ADA);
    world.run_until_all(is_over);
    assert_eq!(world.phase(CY), Phase::MatchOver(MatchResult { winners: vec![1], forfeit: None }));
}

#[test]
fn bots_are_played_by_the_hosts_game_also_after_a_reload() {
    let mut world = World::seated(versus(8, 1), 2, 1);
    add_bots(&mut world, 2);
    world.start();
    world.run(6_000);
    world.kill(ADA, Cut::Noticed);
    world.run(1_000);
    assert_eq!(world.guests[BEN].client.status(3), SideStatus::Frozen);
    let before = world.game(BEN, 3).stats().pieces;
    world.relaunch(ADA, Want::Return);
    world.run(8_000);
    assert!(before > 2 && world.game(BEN, 3).stats().pieces > before + 2);
}

#[test]
fn a_host_who_leaves_hands_on_the_room_and_its_bots() {
    let mut world = World::seated(versus(8, 3), 2, 1);
    add_bots(&mut world, 2);
    world.start();
    world.guests[ADA].client.leave();
    world.run_until(|world| world.phase(BEN) == Phase::RoundOver);
    world.run_until(|world| world.phase(BEN) == Phase::Playing);
    world.run(5_000);
    assert_eq!((world.room(BEN).host, world.room(BEN).sides.len()), (Some(1), 3));
    assert!(world.game(BEN, 2).stats().pieces > 2);

    world.guests[BEN].client.leave();
    world.run(300);
    assert!(!world.server.is_open);
}
