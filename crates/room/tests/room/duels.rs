//! Two players in a room of two seats.

use fourfall_engine::{Action, Cause, EventKind, Handling, Input, Playback};
use fourfall_protocol::limits::MAX_SPECTATORS;
use fourfall_protocol::wire::MatchResult;
use fourfall_protocol::{Forfeit, Phase, Refusal, RoomFailure, Want};
use fourfall_room::limits::{MAX_ROUND_MS, ROOM_TIMEOUT_MS, SEAT_TIMEOUT_MS};

use crate::bot_driver::BotDriver;
use crate::world::{ADA, BEN, CY, Cut, World, is_over, settings, versus};

fn room_closed() -> Phase {
    Phase::Failed(RoomFailure::Refused(Refusal::Closed))
}

/// The forfeit is Ben's.
pub(crate) fn ada_wins(forfeit: Option<Forfeit>) -> Phase {
    Phase::MatchOver(MatchResult { winners: vec![0], forfeit: forfeit.map(|why| (1, why)) })
}

#[test]
fn through_delay_cuts_and_stalls_everyone_ends_each_round_with_the_same_true_replay() {
    assert_rough_matches_end_the_same("base = 'versus'");
}

#[test]
fn league_rounds_end_the_same_for_everyone_too() {
    assert_rough_matches_end_the_same("base = 'league'");
}

fn assert_rough_matches_end_the_same(rules: &str) {
    let (mut attacks, mut knock_outs) = (0, 0);
    for seed in 0..8 {
        let mut world = World::playing(settings(rules, 2, 2), 2, seed);
        world.add("Cy", Want::Watch);
        for (guest, level) in world.guests.iter_mut().zip([6, 3, 1]) {
            guest.delay = fastrand::u64(..250);
            guest.jitter = fastrand::u64(..150);
            guest.driver = Some(BotDriver::new(level));
        }
        for _ in 0..5 {
            world.run(fastrand::u64(..12_000));
            let guest = fastrand::usize(..3);
            match fastrand::u8(..3) {
                0 => world.guests[guest].is_frozen = true,
                1 => world.cut(guest, Cut::Silent),
                _ => world.cut(guest, Cut::Noticed),
            }
            world.run(fastrand::u64(..4_000));
            world.guests[guest].is_frozen = false;
        }
        world.run_until_all(is_over);

        let [ada, ben, cy] = [ADA, BEN, CY].map(|guest| world.guests[guest].replays.clone());
        assert_eq!((&ada, ada.last()), (&ben, cy.last()), "seed {seed}");
        for replay in ada {
            assert_eq!(format!("base = '{}'", replay.start().setup.mode), rules);
            let mut playback = Playback::new(replay).unwrap();
            playback.play_both_to(u64::MAX, |_, event| {
                attacks += u32::from(matches!(event.kind, EventKind::Received(_)));
                knock_outs += u32::from(matches!(event.kind, EventKind::Ended(_)));
            });
        }
    }
    assert!(attacks > 50 && knock_outs > 10, "{attacks} attacks, {knock_outs} knock-outs");
}

#[test]
fn a_key_applies_at_once_and_an_attack_waits_from_its_arrival() {
    let mut world = World::duel(1, 1);
    world.guests[BEN].delay = 400;
    world.press(BEN, Input::Press(Action::HardDrop));
    assert_eq!([BEN, ADA].map(|guest| world.game(guest, BEN).stats().pieces), [1, 0]);

    world.guests[ADA].driver = Some(BotDriver::new(6));
    world.run_until(|world| world.game(ADA, ADA).stats().attack > 0);
    let travel = world.run_until(|world| world.game(BEN, BEN).pending_garbage() > 0);
    assert!((500..=600).contains(&travel), "{travel}");
    assert_eq!(world.run_until(|world| world.game(BEN, BEN).ripe_garbage() > 0), 500);
    let events = world.guests[BEN].client.take_events();
    assert!(events.iter().any(|(seat, e)| *seat == ADA && matches!(e.kind, EventKind::Sent(_))));
}

#[test]
fn a_match_goes_to_n_wins_and_a_draw_counts_for_nobody() {
    let mut world = World::duel(2, 1);
    let mut play_round = |end: &dyn Fn(&mut World)| {
        world.run_until_all(|phase| phase == Phase::Playing);
        end(&mut world);
        world.run_until_all(|phase| phase != Phase::Playing);
        let client = &world.guests[BEN].client;
        let wins = [0, 1].map(|seat| client.room().unwrap().wins_of(seat));
        (client.conclusion().unwrap().verdict.unwrap().cause, wins)
    };
    assert_eq!(play_round(&|world| world.top_out(BEN)), (Cause::TopOut, [1, 0]));
    let both_top_out = |world: &mut World| {
        world.top_out(ADA);
        world.top_out(BEN);
    };
    assert_eq!(play_round(&both_top_out), (Cause::TopOut, [1, 0]));
    assert_eq!(play_round(&|world| world.press(ADA, Input::Stop)), (Cause::Resignation, [1, 1]));
    assert_eq!(play_round(&|world| world.top_out(BEN)), (Cause::TopOut, [2, 1]));
    assert_eq!(world.phase(BEN), ada_wins(None));
}

#[test]
fn a_drop_stops_both_clocks_and_loses_no_move() {
    let mut world = World::duel(1, 1);
    world.run(1_000);
    world.cut(BEN, Cut::Silent);
    world.press(BEN, Input::Press(Action::HardDrop));
    world.guests[BEN].is_offline = true;
    world.run_until_all(|phase| {
        matches!(phase, Phase::Paused { dropped: 1, .. } | Phase::Reconnecting { .. })
    });
    let clocks = [ADA, BEN].map(|guest| world.game_ms(guest));
    world.press(ADA, Input::Press(Action::HardDrop));
    world.run(7_500);
    assert_eq!(world.phase(ADA), Phase::Paused { dropped: 1, seconds_left: 3 });
    assert_eq!([ADA, BEN].map(|guest| world.game_ms(guest)), clocks);

    world.guests[BEN].is_offline = false;
    world.run_until_all(|phase| matches!(phase, Phase::Countdown { .. }));
    world.run_until_all(|phase| phase == Phase::Playing);
    assert_eq!([ADA, BEN].map(|side| world.game(ADA, side).stats().pieces), [0, 1]);
}

#[test]
fn a_frozen_game_does_not_run_on_through_the_pause() {
    let mut world = World::duel(1, 1);
    world.guests[BEN].is_frozen = true;
    world.run(9_000);
    world.guests[BEN].is_frozen = false;
    world.run(20);
    world.run_until_all(|phase| phase == Phase::Playing);
    assert!([ADA, BEN].iter().all(|&guest| world.game_ms(guest) < 2_500));
}

#[test]
fn a_shift_held_through_a_countdown_repeats_at_once() {
    let mut world = World::duel(2, 1);
    world.top_out(BEN);
    world.run_until_all(|phase| matches!(phase, Phase::Countdown { .. }));
    world.press(ADA, Input::Press(Action::Left));
    world.run_until_all(|phase| phase == Phase::Playing);
    world.run(120);
    assert!(world.game(ADA, ADA).falling().unwrap().cells.iter().any(|&(x, _)| x == 0));
}

#[test]
fn a_player_who_stays_away_ten_seconds_forfeits_and_is_told_on_coming_back() {
    let mut world = World::duel(3, 1);
    world.cut(BEN, Cut::Noticed);
    world.guests[BEN].is_offline = true;
    world.press(BEN, Input::Press(Action::HardDrop));
    let waited = world.run_until(|world| is_over(world.phase(ADA)));
    assert!((10_000..10_200).contains(&waited), "{waited}");

    world.guests[BEN].is_offline = false;
    world.run_until_all(|phase| phase == ada_wins(Some(Forfeit::StayedAway)));
    assert_eq!(world.game(BEN, BEN), world.game(ADA, BEN));
}

#[test]
fn the_fourth_drop_of_a_match_forfeits() {
    let mut world = World::duel(1, 1);
    for _ in 0..4 {
        world.run_until_all(|phase| phase == Phase::Playing);
        world.cut(BEN, Cut::Noticed);
        world.run(500);
    }
    world.run_until_all(|phase| phase == ada_wins(Some(Forfeit::DroppedTooOften)));
}

#[test]
fn a_cut_at_any_moment_of_a_knock_out_leaves_the_result_as_it_was() {
    for (victim, cut) in
        [(ADA, Cut::Noticed), (ADA, Cut::Silent), (BEN, Cut::Noticed), (BEN, Cut::Silent)]
    {
        for after_ms in (0..400).step_by(20) {
            let mut world = World::duel(1, 1);
            world.run(200);
            world.top_out(BEN);
            world.run(after_ms);
            world.cut(victim, cut);
            world.run_until_all(is_over);
            assert_eq!(
                [ADA, BEN].map(|guest| world.phase(guest)),
                [ada_wins(None), ada_wins(None)]
            );
        }
    }
}

#[test]
fn a_winner_who_leaves_at_the_knock_out_has_still_won() {
    let mut world = World::duel(1, 1);
    world.top_out(BEN);
    world.run(40);
    world.guests[ADA].client.leave();
    world.run_until(|world| is_over(world.phase(BEN)));
    assert_eq!(world.phase(BEN), ada_wins(None));
}

#[test]
fn a_slow_clock_forfeits_at_the_limit() {
    let mut world = World::duel(1, 1);
    while !is_over(world.phase(ADA)) {
        world.run(100);
        world.guests[BEN].lag += 20;
    }
    assert_eq!(world.phase(ADA), ada_wins(Some(Forfeit::Lagged)));
    assert!((2_500..3_000).contains(&world.guests[BEN].lag));
}

#[test]
fn an_attack_that_is_never_acknowledged_forfeits_at_the_limit() {
    let mut world = World::duel(1, 1);
    world.guests[ADA].driver = Some(BotDriver::new(6));
    world.guests[BEN].ignores_attacks = true;
    world.run_until(|world| world.game(ADA, ADA).stats().attack > 0);
    assert!((3_000..4_000).contains(&world.run_until_all(is_over)));
    assert_eq!(world.phase(ADA), ada_wins(Some(Forfeit::Lagged)));
}

#[test]
fn a_spectator_who_falls_behind_is_cut_off_and_catches_up_while_the_players_play_on() {
    let mut world = World::duel(1, 1);
    world.add("Cy", Want::Join);
    world.guests[CY].is_frozen = true;
    for guest in [ADA, BEN] {
        world.guests[guest].driver = Some(BotDriver::new(3));
    }
    let began_at = world.now;
    let first_game_ms = world.game_ms(ADA);
    world.run(500);
    world.run_until(|world| world.room(ADA).spectators == 0);
    assert_eq!(world.now - began_at, world.game_ms(ADA) - first_game_ms);

    world.guests[CY].is_frozen = false;
    world.run_until(|world| world.room(ADA).spectators == 1);
    world.run(500);
    let [own, seen] = [ADA, CY].map(|guest| world.game(guest, ADA).stats().pieces);
    assert!(own > 5 && own - seen <= 1, "{own} and {seen}");
}

#[test]
fn a_newcomer_takes_the_seat_of_one_who_left_and_a_ready_player_misses_no_start() {
    let mut world = World::duel(1, 1);
    world.guests[BEN].client.leave();
    world.run_until(|world| world.phase(ADA) == ada_wins(Some(Forfeit::Left)));
    assert_eq!(world.guests[ADA].client.round().unwrap().players[1].name.as_str(), "Ben");

    world.guests[ADA].client.set_ready(true, Handling::default());
    world.run(500);
    world.cut(ADA, Cut::Silent);
    world.add("Cy", Want::Join);
    world.guests[CY].client.set_ready(true, Handling::default());
    world.run_until(|world| [ADA, CY].iter().all(|&guest| world.phase(guest) == Phase::Playing));
    assert_eq!(world.room(ADA).wins_of(0), 0);
}

#[test]
fn spectators_are_limited_and_an_idle_or_deserted_room_closes() {
    let mut world = World::new(versus(2, 1), 1);
    for _ in 0..=MAX_SPECTATORS {
        world.add("Cy", Want::Watch);
    }
    let last = world.phase(MAX_SPECTATORS + 1);
    assert_eq!(last, Phase::Failed(RoomFailure::Refused(Refusal::TooManySpectators)));
    world.guests.truncate(2);
    world.cut(ADA, Cut::Noticed);
    world.guests[ADA].is_frozen = true;
    assert_eq!(world.run_until(|world| !world.server.is_open), SEAT_TIMEOUT_MS);

    let mut world = World::new(versus(2, 1), 1);
    world.run(ROOM_TIMEOUT_MS - 1_000);
    assert_eq!(world.phase(ADA), Phase::Waiting);
    world.run(2_000);
    assert_eq!(world.phase(ADA), room_closed());
}

#[test]
fn a_match_that_nobody_plays_closes_its_room_and_a_key_puts_that_off() {
    let mut world = World::duel(2, 0);
    world.run(60_000);
    world.press(ADA, Input::Press(Action::SoftDrop));
    world.press(ADA, Input::Release(Action::SoftDrop));
    world.press(BEN, Input::Press(Action::SoftDrop));
    world.press(BEN, Input::Release(Action::SoftDrop));
    world.run(ROOM_TIMEOUT_MS - 1_000);
    assert!(!matches!(world.phase(ADA), Phase::Failed(_)));
    world.run(2_000);
    assert_eq!(world.phase(ADA), room_closed());
}

#[test]
fn a_round_that_a_sheet_never_ends_closes_its_room_after_an_hour() {
    let mut world = World::playing(settings("base = 'versus'\nendless = true", 2, 1), 2, 0);
    for _ in 0..6 {
        assert_eq!(world.phase(ADA), Phase::Playing);
        world.press(ADA, Input::Press(Action::Hold));
        world.run(MAX_ROUND_MS / 6);
    }
    world.run(1_000);
    assert_eq!(world.phase(ADA), Phase::Failed(RoomFailure::Refused(Refusal::RoundTooLong)));
}

#[test]
fn a_mark_of_assistance_is_only_in_its_players_own_replay() {
    let mut world = World::duel(1, 1);
    world.press(BEN, Input::Press(Action::HardDrop));
    world.run(100);
    world.press(BEN, Input::Assisted);
    world.top_out(BEN);
    world.run_until_all(|phase| phase == ada_wins(None));
    let [ada, ben] = [ADA, BEN].map(|guest| world.guests[guest].replays.remove(0));
    assert_eq!([&ada, &ben].map(|replay| replay.to_bytes()[8]), [1, 2]);
    assert_eq!(ada.round().unwrap().verdict(), ben.round().unwrap().verdict());
    Playback::new(ben).unwrap();
}
