//! Games that speak version 1, alone and beside newer ones.

use fourfall_engine::Playback;
use fourfall_protocol::wire::{HostOrder, RoomSettings};
use fourfall_protocol::{Phase, Refusal, RoomCode, RoomFailure, Want};

use crate::bot_driver::BotDriver;
use crate::duels::ada_wins;
use crate::world::{ADA, BEN, CY, Cut, World, is_over, settings, versus};

fn add_old(world: &mut World, name: &str, want: fn(RoomCode) -> Want) {
    world.add_unconnected(name, want);
    let guest = world.guests.len() - 1;
    world.guests[guest].is_old = true;
    world.run_until(|world| world.phase(guest) != Phase::Connecting);
    assert!(world.guests[guest].client.is_server_old());
}

fn told_to_update() -> Phase {
    Phase::Failed(RoomFailure::Refused(Refusal::Other(Refusal::NeedsNewerGame.to_string())))
}

#[test]
fn an_old_game_plays_a_new_one_through_a_cut_and_both_keep_the_same_replays() {
    let mut world = World::new(versus(2, 2), 1);
    add_old(&mut world, "Ben", Want::Join);
    add_old(&mut world, "Cy", Want::Watch);
    world.start();
    for (guest, level) in [(ADA, 6), (BEN, 2)] {
        world.guests[guest].driver = Some(BotDriver::new(level));
    }
    world.run(9_000);
    world.cut(BEN, Cut::Silent);
    world.run_until_all(is_over);
    assert_eq!(world.phase(BEN), ada_wins(None));
    assert_eq!(
        [&world.guests[BEN].replays, &world.guests[CY].replays],
        [&world.guests[ADA].replays; 2]
    );
    let mut playback = Playback::new(world.guests[BEN].replays.remove(0)).unwrap();
    playback.seek(playback.end_ms());
    assert!(playback.game().stats().attack > 0);
}

#[test]
fn an_old_game_takes_no_seat_in_a_room_that_it_cannot_follow() {
    for settings in [versus(3, 1), settings("base = 'league'", 2, 1)] {
        let mut world = World::new(settings, 1);
        add_old(&mut world, "Ben", Want::Join);
        assert_eq!((world.phase(BEN), world.room(ADA).players.len()), (told_to_update(), 1));
    }
}

#[test]
fn an_old_game_is_told_to_update_when_its_room_outgrows_it() {
    let mut world = World::new(versus(2, 1), 1);
    add_old(&mut world, "Ben", Want::Join);
    world.order(ADA, HostOrder::Change(RoomSettings { is_listed: true, ..versus(2, 5) }));
    assert_eq!(world.room(BEN).settings.first_to, 5);
    world.order(ADA, HostOrder::Change(versus(4, 5)));
    assert_eq!((world.phase(BEN), world.room(ADA).players.len()), (told_to_update(), 1));
}

#[test]
fn its_name_takes_a_dropped_seat_back_without_the_key_except_in_a_match() {
    for (is_in_match, seat) in [(false, Some(1)), (true, None)] {
        let mut world = World::new(versus(2, 1), 1);
        add_old(&mut world, "Ben", Want::Join);
        if is_in_match {
            world.start();
        }
        world.kill(BEN, Cut::Noticed);
        add_old(&mut world, "Ben", Want::Join);
        assert_eq!(world.guests[CY].client.seat(), seat);
    }
}
