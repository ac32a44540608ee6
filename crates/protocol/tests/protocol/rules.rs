//! Rounds by any rules, and their replays.

#[path = "../../../engine/tests/random_sheet/mod.rs"]
mod random_sheet;

use fourfall_engine::{Action, Handling, Playback, Ranking, Replay, Seat};
use fourfall_protocol::group::{BadGroup, GroupRound};
use fourfall_protocol::limits::{MAX_MESSAGE_BYTES, MAX_ROOM_SHEET_BYTES};
use fourfall_protocol::round::{Round, Side, group_digest};
use fourfall_protocol::wire::{
    Batch, Concession, Decision, DuelDecision, Freeze, GroupDecision, Hello, Hit, Message,
    RoundPlayer, RoundState, SideResult, StepKind, ToServer,
};
use fourfall_protocol::{RoomRules, RoomRulesError, Token, Want};
use proptest::prelude::*;

/// The first side hard-drops 60 pieces at this pace, and the others press nothing.
fn played(rules: &RoomRules, sides: u8, seed: u64, pace_ms: u32) -> Round {
    let player = |seat| RoundPlayer {
        seat,
        name: format!("P{seat}").parse().unwrap(),
        handling: Handling::default().into(),
        bot: None,
        team: None,
        handicap: 0,
    };
    let (players, sides) = ((0..sides).map(player).collect(), vec![Batch::default(); sides.into()]);
    let state = RoundState { number: 1, seed, unix_ms: 0, players, sides, hits: Vec::new() };
    let mut round = Round::new(rules, state).unwrap();
    for ms in (1..=60).map(|piece| piece * pace_ms) {
        for (index, side) in round.sides.iter_mut().enumerate() {
            let step = (index == 0).then_some(StepKind::Press(Action::HardDrop));
            side.play(ms, step, &mut |_| {}).unwrap();
        }
    }
    round
}

/// Cuts the round as the server would.
fn assert_duel_concludes(rules: &RoomRules, seed: u64, pace_ms: u32) {
    let round = played(rules, 2, seed, pace_ms);
    let decision = DuelDecision {
        steps: [0, 1].map(|side| round.sides[side].step_count() as u32),
        ms: round.first_end_ms().unwrap_or(60 * pace_ms),
        concession: round
            .first_end_ms()
            .is_none()
            .then(|| Concession::Resigned(Seat::First.into())),
        digest: 0,
    };
    let conclusion = round.conclude_duel(&decision).unwrap_or_else(|| panic!("{}", rules.text()));
    assert_eq!(conclusion.verdict.unwrap().ms, u64::from(decision.ms));
    Playback::new(conclusion.replay).unwrap();
}

/// As the player of the second side keeps it, after a trip through its file.
fn group_replay(round: &Round) -> Replay {
    let result = |side: &Side| SideResult {
        steps: side.step_count() as u32,
        ms: side.clock(),
        place: 1,
        has_won: false,
        freezes: Vec::new(),
    };
    let digest = group_digest(round.sides.iter().map(|side| side.game()));
    let decision =
        Decision::Group(GroupDecision { sides: round.sides.iter().map(result).collect(), digest });
    let conclusion =
        round.conclude(&decision, 1).unwrap_or_else(|| panic!("{}", round.rules.text()));
    Replay::from_bytes(&conclusion.replay.to_bytes()).unwrap()
}

#[test]
fn a_room_takes_only_rules_that_fit_in_a_message() {
    let with_queue = |length| format!("base = \"league\"\nqueue = \"{}\"\n", "T".repeat(length));
    let longest = MAX_ROOM_SHEET_BYTES - with_queue(0).len();
    let rules: RoomRules = with_queue(longest).parse().unwrap();
    let hello = Hello {
        key: u64::MAX,
        name: "𐐀".repeat(24).parse().unwrap(),
        tokens: vec![Token::from_random([1; 16]); 8],
        handling: Handling::default().into(),
        want: Want::Create(rules.settings(16, 15)),
    };
    assert!(ToServer::Hello(hello).encode().len() <= MAX_MESSAGE_BYTES);
    assert_eq!(with_queue(longest + 1).parse::<RoomRules>(), Err(RoomRulesError::TooLong));
}

#[test]
fn versus_is_versus_under_any_name_and_zen_is_raced_to_forty_lines() {
    assert_eq!("name = 'Mine'\nbase = 'versus'".parse(), Ok(RoomRules::default()));
    let zen: RoomRules = "base = 'zen'".parse().unwrap();
    assert_eq!(zen.rules().ranking(), Ranking::Time);
}

#[test]
fn a_round_of_frames_concludes_when_its_last_frame_starts_on_a_whole_millisecond() {
    let rules = "base = 'grade'\nhard_drop = true\nattack = 'standard'\nversus = true";
    for pace_ms in [600, 610, 630] {
        assert_duel_concludes(&rules.parse().unwrap(), 1, pace_ms);
    }
}

#[test]
fn a_group_whose_garbage_nobody_sent_or_whose_appendix_is_cut_is_refused() {
    let mut round = played(&RoomRules::default(), 3, 1, 10);
    round.sides[2].play(700, Some(StepKind::Arrival { number: 0, rows: 4 }), &mut |_| {}).unwrap();
    let playbacks =
        |round: &Round| GroupRound::of(&group_replay(round))?.unwrap().playbacks().map(drop);
    assert_eq!(playbacks(&round), Err(BadGroup));
    round.hits.push(Hit { from: 1, to: 2, rows: 4, ms: 600 });
    assert_eq!(playbacks(&round), Ok(()));

    let replay = group_replay(&round);
    for length in 1..replay.appendix().len() {
        let cut = replay.clone().with_appendix(replay.appendix()[..length].to_vec());
        assert_eq!(GroupRound::of(&cut), Err(BadGroup));
    }
}

#[test]
fn a_frozen_sides_clock_stands_while_the_rounds_runs_on() {
    let freezes = [Freeze { at: 1_000, ms: 500 }, Freeze { at: 2_000, ms: 300 }];
    let on_its_clock = [900, 1_200, 1_600, 2_700, 3_000].map(|ms| Freeze::side_ms(&freezes, ms));
    assert_eq!(on_its_clock, [900, 1_000, 1_100, 2_000, 2_200]);
    assert_eq!(
        [1_000, 1_100, 2_200].map(|ms| Freeze::round_ms(&freezes, ms)),
        [1_000, 1_600, 3_000]
    );
}

proptest! {
    #[test]
    fn a_duel_by_any_sheet_concludes_with_a_true_replay(
        sheet in random_sheet::sheet(),
        seed: u64,
        pace_ms in 1..700_u32,
    ) {
        let sheet = sheet.with("attack", "charging").and_then(|it| it.with("versus", "true")).unwrap();
        let rules = RoomRules::new(&sheet).unwrap();
        prop_assert_eq!(rules.text().parse(), Ok(rules.clone()));
        assert_duel_concludes(&rules, seed, pace_ms);
    }

    #[test]
    fn a_group_by_any_sheet_concludes_with_a_true_replay(
        sheet in random_sheet::sheet(),
        seed: u64,
        pace_ms in 1..700_u32,
    ) {
        let rules = RoomRules::new(&sheet).unwrap();
        let group = GroupRound::of(&group_replay(&played(&rules, 3, seed, pace_ms))).unwrap().unwrap();
        prop_assert_eq!((group.own_side, group.playbacks().unwrap().len()), (1, 3));
    }
}
