//! Rounds of more than two, races, teams and handicaps.

use fourfall_engine::{Action, Input, Mode, Playback, Replay};
use fourfall_protocol::group::GroupRound;
use fourfall_protocol::wire::{Exit, Form, Hit, HostOrder, RoomSettings, SideStatus, Standing};
use fourfall_protocol::{Forfeit, Phase, Want};

use crate::bot_driver::BotDriver;
use crate::world::{ADA, BEN, CY, Cut, DEE, World, is_over, settings, versus};

fn group_of(replay: &Replay) -> GroupRound {
    GroupRound::of(&Replay::from_bytes(&replay.to_bytes()).unwrap()).unwrap().unwrap()
}

fn places(world: &World) -> Vec<u8> {
    world.guests[ADA].client.conclusion().unwrap().places.clone()
}

fn hits(world: &World) -> &[Hit] {
    &world.guests[ADA].client.round().unwrap().hits
}

fn winners(world: &World) -> Vec<u8> {
    let Phase::MatchOver(result) = world.phase(ADA) else { panic!("{:?}", world.phase(ADA)) };
    result.winners
}

fn top_out_in_turn(world: &mut World, guests: &[usize]) {
    for &guest in guests {
        world.top_out(guest);
        world.run(400);
    }
    world.run_until_all(|phase| phase != Phase::Playing);
}

/// Every replay that anyone has must be true, and have the server's places and boards.
fn assert_all_agree(world: &World) {
    for replay in world.guests.iter().flat_map(|guest| &guest.replays) {
        let Ok(Some(group)) = GroupRound::of(replay) else { continue };
        let mut playbacks = group.playbacks().unwrap();
        let final_board = |playback: &mut Playback| {
            playback.seek(playback.end_ms());
            playback.game().board().to_string()
        };
        let places = group.entrants.iter().map(|entrant| entrant.place).collect();
        assert!(
            world
                .server
                .results
                .contains(&(places, playbacks.iter_mut().map(final_board).collect()))
        );
    }
}

#[test]
fn through_delay_cuts_reloads_and_kills_everyone_agrees_with_the_server() {
    let mut knock_outs = 0;
    for (seed, players) in (0..).zip([3, 4, 5, 6, 9, 16]) {
        let form = Form::ALL[seed as usize % 2];
        let mut world = World::playing(RoomSettings { form, ..versus(16, 1) }, players, seed);
        for (number, guest) in world.guests.iter_mut().enumerate() {
            (guest.delay, guest.jitter) = (fastrand::u64(..250), fastrand::u64(..150));
            guest.driver = Some(BotDriver::new(if number == 0 { 5 } else { 1 + number as u8 % 3 }));
        }
        for _ in 0..8 {
            world.run(fastrand::u64(..5_000));
            let guest = fastrand::usize(..players);
            let cut = if fastrand::bool() { Cut::Silent } else { Cut::Noticed };
            let is_killed = fastrand::bool();
            if is_killed {
                world.kill(guest, cut);
            } else {
                world.cut(guest, cut);
            }
            world.run(fastrand::u64(..13_000));
            if is_killed {
                world.relaunch(guest, Want::Join);
            }
        }
        world.run(5_000);
        world.order(ADA, HostOrder::EndMatch);
        world.order(ADA, HostOrder::EndRound);
        world.run_until_all(is_over);
        assert!(world.guests.iter().all(|guest| !guest.replays.is_empty()), "seed {seed}");
        assert_all_agree(&world);
        knock_outs += world.room(ADA).players.iter().map(|it| it.standing.knock_outs).sum::<u32>();
    }
    assert!(knock_outs > 5, "{knock_outs}");
}

#[test]
fn in_a_round_that_the_host_ends_the_lower_stack_settles_equal_attack() {
    let mut world = World::playing(versus(4, 1), 3, 1);
    // No piece is more than two rows high as it appears, and three in one place are at least three.
    for guest in [ADA, ADA, ADA, CY] {
        world.press(guest, Input::Press(Action::HardDrop));
        world.run(300);
    }
    world.order(ADA, HostOrder::EndRound);
    world.run_until_all(is_over);
    assert_eq!((places(&world), winners(&world)), (vec![3, 1, 2], vec![BEN as u8]));
}

#[test]
fn the_last_one_standing_wins_and_the_evening_is_added_up() {
    let mut world = World::playing(versus(8, 2), 4, 1);
    top_out_in_turn(&mut world, &[CY, ADA, DEE]);
    assert_eq!(places(&world), [3, 1, 4, 2]);
    world.run_until_all(|phase| phase == Phase::Playing);
    top_out_in_turn(&mut world, &[DEE, CY, ADA]);
    assert_eq!(winners(&world), [1]);
    let standing = |seat| world.room(CY).player(seat).unwrap().standing;
    assert_eq!(standing(1), Standing { rounds: 2, wins: 2, knock_outs: 0, points: 6 });
    assert_eq!([0, 2, 3].map(|seat| standing(seat).points), [3, 1, 2]);

    // Each has the whole round, with their own game first.
    let [ada, dee] = [ADA, DEE].map(|guest| group_of(&world.guests[guest].replays[0]));
    assert_eq!((ada.own_side, dee.own_side, &ada.sides), (0, 3, &dee.sides));
}

#[test]
fn of_the_last_two_the_earlier_top_out_loses_even_if_it_arrives_later() {
    let mut world = World::playing(versus(4, 1), 3, 1);
    world.top_out(CY);
    world.guests[ADA].delay = 900;
    world.run(400);
    world.top_out(ADA);
    world.run(200);
    world.top_out(BEN);
    world.run_until_all(is_over);
    assert_eq!(places(&world), [2, 1, 3]);
}

#[test]
fn each_attack_goes_to_one_living_opponent() {
    let mut world = World::playing(RoomSettings { form: Form::Teams, ..versus(8, 1) }, 8, 1);
    // The teams alternate by seat, so Ada's opponents are 1, 3, 5 and 7.
    world.top_out(7);
    for guest in 0..7 {
        world.guests[guest].driver = Some(BotDriver::new(if guest == ADA { 6 } else { 3 }));
    }
    world.run_until(|world| hits(world).iter().filter(|hit| hit.from == 0).count() >= 12);
    let mut targets = Vec::from_iter(hits(&world).iter().filter(|it| it.from == 0).map(|it| it.to));
    targets.sort_unstable();
    targets.dedup();
    assert_eq!(targets, [1, 3, 5]);
}

#[test]
fn a_team_wins_together() {
    let mut world = World::playing(RoomSettings { form: Form::Teams, ..versus(4, 1) }, 4, 1);
    top_out_in_turn(&mut world, &[ADA, BEN, DEE]);
    assert_eq!(winners(&world), [0, 2]);
}

#[test]
fn the_winner_stays_on_and_the_loser_queues() {
    let mut world = World::playing(RoomSettings { form: Form::WinnerStays, ..versus(4, 3) }, 3, 1);
    for (playing, loser) in [([0, 1], ADA), ([1, 2], CY), ([0, 1], BEN), ([0, 2], ADA)] {
        world.run_until_all(|phase| phase == Phase::Playing);
        let round = world.guests[CY].client.round().unwrap();
        assert_eq!(Vec::from_iter(round.players.iter().map(|player| player.seat)), playing);
        top_out_in_turn(&mut world, &[loser]);
    }
    assert_eq!(world.room(ADA).wins, [1, 2, 1, 0]);
}

#[test]
fn nobody_waits_for_a_frozen_well_and_its_garbage_queues() {
    let mut world = World::playing(RoomSettings { form: Form::Teams, ..versus(4, 1) }, 3, 1);
    for guest in [ADA, CY] {
        world.guests[guest].driver = Some(BotDriver::new(7));
    }
    world.guests[BEN].driver = Some(BotDriver::new(4));
    world.run(8_000);
    world.guests[BEN].is_offline = true;
    world.cut(BEN, Cut::Noticed);
    world.run(20);
    let (before, hits_before) = ([ADA, BEN].map(|guest| world.game_ms(guest)), hits(&world).len());
    world.run(8_000);
    assert_eq!(world.guests[ADA].client.status(BEN), SideStatus::Frozen);
    assert_eq!([ADA, BEN].map(|guest| world.game_ms(guest)), [before[0] + 8_000, before[1]]);
    let queued: u32 = hits(&world)[hits_before..]
        .iter()
        .filter(|it| it.to == 1)
        .map(|it| u32::from(it.rows))
        .sum();

    world.guests[BEN].is_offline = false;
    world.run_until(|world| world.phase(BEN) == Phase::Playing);
    world.run(20);
    assert!(queued > 0 && world.game(BEN, BEN).pending_garbage() >= queued, "{queued}");
    assert!(world.game_ms(BEN) < before[1] + 300);
    world.run_until_all(is_over);
    let freezes = group_of(&world.guests[CY].replays[0]).entrants.remove(BEN).freezes;
    assert!(
        matches!(freezes[..], [freeze] if (10_000..12_000).contains(&freeze.ms)),
        "{freezes:?}"
    );
    assert_all_agree(&world);
}

#[test]
fn after_ten_seconds_away_a_player_is_out_and_then_plays_the_next_round_like_a_late_comer() {
    let mut world = World::playing(versus(8, 3), 3, 1);
    world.kill(CY, Cut::Noticed);
    let out = SideStatus::Out(Exit::Forfeited(Forfeit::StayedAway));
    let waited = world.run_until(|world| world.guests[ADA].client.status(CY) == out);
    assert!((10_000..10_200).contains(&waited), "{waited}");
    world.relaunch(CY, Want::Join);
    world.add("Dee", Want::Join);
    assert_eq!([CY, DEE].map(|guest| world.guests[guest].client.is_in_play()), [false; 2]);
    top_out_in_turn(&mut world, &[BEN]);
    assert_eq!(places(&world), [1, 2, 3]);
    world.run_until(|world| world.guests.iter().all(|guest| guest.client.is_in_play()));
}

#[test]
fn a_handicap_takes_its_share_off_each_attack() {
    let mut world = World::seated(versus(4, 1), 2, 1);
    world.order(ADA, HostOrder::SetHandicap { seat: 1, percent: 75 });
    world.start();
    world.guests[ADA].driver = Some(BotDriver::new(7));
    world.run_until_all(is_over);
    let sent = world.guests[ADA].client.round().unwrap().sides[ADA].sent().iter();
    let sent: u32 = sent.map(|attack| u32::from(attack.rows)).sum();
    let received: u32 = hits(&world).iter().map(|hit| u32::from(hit.rows)).sum();
    assert!(sent >= 12 && (sent / 4 - 1..=sent / 4).contains(&received), "{received} of {sent}");
    assert_all_agree(&world);
}

#[test]
fn a_race_is_placed_by_time_and_a_handicap_shortens_that() {
    for (handicap, expected) in [(0, [2, 1, 3, 4]), (75, [1, 2, 3, 4])] {
        let mut world = World::seated(settings("base = 'sprint'\ngoal_lines = 8", 4, 1), 4, 1);
        world.order(ADA, HostOrder::SetHandicap { seat: 0, percent: handicap });
        world.start();
        for (guest, level) in [(ADA, 3), (BEN, 6)] {
            world.guests[guest].driver = Some(BotDriver::new(level));
        }
        world.top_out(DEE);
        world.run_until_all(is_over);
        assert_eq!((places(&world), hits(&world).len()), (expected.into(), 0));
    }
}

#[test]
fn a_race_for_points_goes_on_until_the_last_player_is_ahead_or_out() {
    let mut world = World::playing(settings("base = 'marathon'", 4, 1), 2, 1);
    world.top_out(BEN);
    world.run(3_000);
    assert_eq!(world.phase(ADA), Phase::Playing);
    world.guests[ADA].driver = Some(BotDriver::new(5));
    world.run_until_all(is_over);
    assert_eq!((places(&world), world.game(BEN, ADA).ending()), (vec![1, 2], None));
}

#[test]
fn every_mode_can_be_raced_to_a_true_replay() {
    for mode in Mode::every() {
        let mut world = World::playing(settings(&format!("base = '{mode}'"), 4, 1), 3, 1);
        world.press(CY, Input::Stop);
        for step in 0..40 {
            let action =
                [Action::HardDrop, Action::SoftDrop, Action::Left, Action::Clockwise][step % 4];
            world.press(step % 3, Input::Press(action));
            world.run(130);
        }
        world.order(ADA, HostOrder::EndMatch);
        world.order(ADA, HostOrder::EndRound);
        world.run_until_all(is_over);
        assert_eq!((places(&world)[CY], world.guests[BEN].replays.len()), (3, 1), "{mode}");
        assert_all_agree(&world);
    }
}
