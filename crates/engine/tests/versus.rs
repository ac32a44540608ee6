//! Two games on one seed: attacks, verdicts, and the replay of both sides.

use fourfall_engine::{
    Action, Cause, Ending, EventKind, Game, Handling, Input, Journalled, Match, Mode, Origin,
    Playback, Player, Replay, Script, Seat, Setup, Sheet,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use Seat::{First, Second};

/// With an I, on [`ready_for_a_quad`].
const QUAD: &str = "cw right*4 drop";
const TOP_OUT: &str = "drop*30";

fn round_of(setup: &Setup) -> Match {
    let quick: Handling = "das=60,arr=0".parse().unwrap();
    Match::new(setup, [Player::new("Ada", Handling::default()), Player::new("Ben", quick)], 7)
        .unwrap()
}

fn ready_for_a_quad(mode: Mode) -> Match {
    let mut setup = Setup::new(mode);
    setup.queue = mode.parse_queue("IOOO").unwrap();
    setup.board = Some(mode.parse_board(&("JJJJJJJJJ./".repeat(4) + ".JJJJJJJJJ")).unwrap());
    round_of(&setup)
}

fn play(round: &mut Match, seat: Seat, script: &str) {
    for (ms, input) in script.parse::<Script>().unwrap().timed(round.ms()) {
        match input {
            Some(input) => round.input(seat, ms, input),
            None => round.advance(ms),
        }
    }
}

fn pending(round: &Match) -> [u32; 2] {
    Seat::BOTH.map(|seat| round.game(seat).pending_garbage())
}

fn result(round: &Match) -> Option<(Option<Seat>, Cause)> {
    round.verdict().map(|verdict| (verdict.winner, verdict.cause))
}

#[test]
fn both_sides_get_the_same_pieces_and_their_own_handling() {
    let mut round = round_of(&Setup::new(Mode::VERSUS));
    assert_eq!(round.game(First).previews(), round.game(Second).previews());
    play(&mut round, First, "+left");
    play(&mut round, Second, "+left 60ms");
    let left = |seat| round.game(seat).falling().unwrap().cells.iter().map(|c| c.0).min().unwrap();
    assert!(left(First) >= 2);
    assert_eq!(left(Second), 0);
}

#[test]
fn an_attack_arrives_in_its_instant_and_ripens_in_half_a_second() {
    let mut round = ready_for_a_quad(Mode::VERSUS);
    play(&mut round, First, &format!("100ms {QUAD} 1ms"));
    assert_eq!(pending(&round), [0, 4]);
    let arrival = round.events(Second)[0];
    assert_eq!((arrival.kind, arrival.time.as_millis()), (EventKind::Received(4), 100));
    round.advance(599);
    assert_eq!(round.game(Second).ripe_garbage(), 0);
    round.advance(600);
    assert_eq!(round.game(Second).ripe_garbage(), 4);
    play(&mut round, Second, "drop");
    assert_eq!(round.game(Second).board().to_string().matches('X').count(), 4 * 9);
}

#[test]
fn attacks_of_one_instant_cancel_whoever_is_first() {
    for (early, late) in [(First, Second), (Second, First)] {
        let mut round = ready_for_a_quad(Mode::VERSUS);
        play(&mut round, early, QUAD);
        play(&mut round, late, &format!("{QUAD} 1ms"));
        assert_eq!(pending(&round), [0, 0]);
    }
}

#[test]
fn topping_out_loses_and_together_is_a_draw() {
    for (gap, winner) in [(0, None), (1, Some(Second))] {
        let mut round = round_of(&Setup::new(Mode::VERSUS));
        play(&mut round, First, &format!("{TOP_OUT} {gap}ms"));
        play(&mut round, Second, &format!("{TOP_OUT} 1ms"));
        assert_eq!(result(&round), Some((winner, Cause::TopOut)));
    }
}

#[test]
fn two_idle_sides_draw_in_any_mode_that_ends() {
    for &mode in Mode::ALL.iter().chain(&[Mode::VERSUS]).filter(|&&mode| mode != Mode::ZEN) {
        let mut round = round_of(&Setup::new(mode));
        round.advance(3_600_000);
        assert_eq!(round.verdict().map(|verdict| verdict.winner), Some(None), "{mode}");
    }
}

#[test]
fn the_level_rises_at_two_minutes_and_then_every_half_minute() {
    let mut setup = Setup::new(Mode::VERSUS);
    setup.options = "lock=manual".parse().unwrap();
    let mut game = Game::new(&setup).unwrap();
    for (ms, level) in [(119_999, 1), (120_000, 2), (149_999, 2), (150_000, 3), (9_000_000, 30)] {
        game.advance(ms);
        assert_eq!(game.stats().level, level, "{ms}");
    }
}

#[test]
fn a_race_has_no_attack_and_the_first_to_the_goal_wins() {
    let mut round = ready_for_a_quad(Mode::SPRINT);
    play(&mut round, First, &format!("{QUAD} 1ms"));
    assert_eq!((pending(&round), result(&round)), ([0, 0], None));

    let mut setup = Setup::new(Mode::DIG);
    setup.queue = Mode::DIG.parse_queue("I").unwrap();
    setup.board = Some(Mode::DIG.parse_board("XXX....XXX").unwrap());
    let mut round = round_of(&setup);
    play(&mut round, Second, "drop 1ms");
    assert_eq!(result(&round), Some((Some(Second), Cause::Finish)));
}

#[test]
fn a_race_for_points_goes_on_until_the_survivor_is_ahead() {
    let mut setup = Setup::new(Mode::PASTEL);
    setup.queue = Mode::PASTEL.parse_queue("I").unwrap();
    setup.board = Some(Mode::PASTEL.parse_board("XXXX....XX").unwrap());
    let mut round = round_of(&setup);
    play(&mut round, First, &format!("{TOP_OUT} 1ms"));
    assert_eq!((round.game(First).ending(), result(&round)), (Some(Ending::BlockOut), None));
    play(&mut round, Second, "right drop 1ms");
    assert_eq!(result(&round), Some((Some(Second), Cause::Lead)));
}

#[test]
fn leaving_loses_unless_the_round_was_already_won() {
    let mut round = round_of(&Setup::new(Mode::VERSUS));
    round.input(Second, 50, Input::Stop);
    assert_eq!(result(&round), Some((Some(First), Cause::Resignation)));

    let mut round = round_of(&Setup::new(Mode::VERSUS));
    play(&mut round, First, TOP_OUT);
    round.forfeit(Second, 0);
    assert_eq!(result(&round), Some((Some(Second), Cause::TopOut)));
}

#[test]
fn a_name_is_one_short_line() {
    let players = ["A\u{1b}[2J\nda\u{202e}", &"é".repeat(99)];
    let players = players.map(|name| Player::new(name, Handling::default()));
    let round = Match::new(&Setup::new(Mode::VERSUS), players, 0).unwrap();
    assert_eq!([round.name(First), round.name(Second)], ["A[2Jda", &"é".repeat(24)]);
}

#[test]
fn a_side_alone_keeps_the_attacks_that_it_received() {
    let mut round = ready_for_a_quad(Mode::VERSUS);
    play(&mut round, First, &format!("{QUAD} 700ms"));
    play(&mut round, Second, "drop");
    let alone = round.replay().alone(Second).unwrap();
    assert_eq!(alone.start().origin, Origin::Match);
    let mut playback = Playback::new(Replay::from_bytes(&alone.to_bytes()).unwrap()).unwrap();
    playback.seek(u64::MAX);
    assert_eq!(playback.game(), round.game(Second));
}

#[test]
fn an_input_that_does_nothing_leaves_no_trace_in_a_replay() {
    let replay_of = |inputs: &[Input]| {
        let mut round = round_of(&Setup::new(Mode::VERSUS));
        for &input in inputs {
            round.input(First, 100, input);
        }
        round.replay()
    };
    let (press, release) = (Input::Press(Action::Left), Input::Release(Action::Left));
    let replay = replay_of(&[press, Input::Charge(Action::HardDrop), release]);
    assert_eq!(replay, replay_of(&[press, release]));
    Playback::new(replay).unwrap();
}

#[test]
fn a_replay_with_a_false_verdict_is_refused() {
    let mut round = round_of(&Setup::new(Mode::VERSUS));
    play(&mut round, First, &format!("{TOP_OUT} 1ms"));
    let mut bytes = round.replay().to_bytes();
    // After the second name come 1 for a verdict, and its winner.
    let winner = bytes.windows(3).position(|name| name == b"Ben").unwrap() + 4;
    bytes[winner] = 1;
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    let refusal = Playback::new(Replay::from_bytes(&bytes).unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("the verdict that it states"), "{refusal}");
}

/// A seat, a wait and an input.
type Step = (Seat, u64, Input);

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let action = || prop::sample::select(Action::ALL);
    let input = prop_oneof![action().prop_map(Input::Press), action().prop_map(Input::Release)];
    let wait = prop_oneof![Just(0), 0..40_u64, 0..3_000_u64];
    prop::collection::vec((prop::sample::select(&Seat::BOTH[..]), wait, input), 0..150)
}

/// A round in which a plain drop of the first pieces attacks, so that random play does.
fn played(mode: Mode, seed: u64, steps: impl Iterator<Item = Step>) -> Match {
    let mut setup = Setup::new(mode);
    setup.seed = seed;
    if mode == Mode::VERSUS {
        setup.queue = mode.parse_queue("OOOOOOOO").unwrap();
        setup.board = Some(mode.parse_board(&["JJJJ..JJJJ"; 12].join("/")).unwrap());
    }
    let players = ["Ada", "Ben"].map(|name| Player::new(name, Handling::default()));
    let (mut round, mut ms) = (Match::new(&setup, players, 0).unwrap(), 0);
    for (seat, wait, input) in steps {
        ms += wait;
        round.input(seat, ms, input);
    }
    round.advance(ms + 1);
    round
}

fn modes() -> impl Strategy<Value = Mode> {
    prop_oneof![Just(Mode::VERSUS), prop::sample::select(Mode::ALL)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn swapping_the_seats_swaps_the_result(mode in modes(), seed: u64, steps in steps()) {
        let round = played(mode, seed, steps.iter().copied());
        let swapped = steps.iter().map(|&(seat, wait, input)| (seat.other(), wait, input));
        let swapped = played(mode, seed, swapped);
        for seat in Seat::BOTH {
            prop_assert_eq!(round.game(seat), swapped.game(seat.other()));
        }
        let mirrored = result(&swapped).map(|(winner, cause)| (winner.map(Seat::other), cause));
        prop_assert_eq!(result(&round), mirrored);
    }

    #[test]
    fn a_round_plays_back_from_its_file(
        mode in modes(), seed: u64, steps in steps(), resigns: bool,
    ) {
        let mut round = played(mode, seed, steps.into_iter());
        if resigns {
            round.resign(Second, 0);
        }
        let replay = Replay::from_bytes(&round.replay().to_bytes()).unwrap();
        prop_assert_eq!(&replay, &round.replay());
        let mut playback = Playback::new(replay).unwrap();
        for ms in [u64::MAX, 500, u64::MAX] {
            playback.seek(ms);
        }
        for seat in Seat::BOTH {
            prop_assert_eq!(playback.game_of(seat), Some(round.game(seat)));
        }
    }
}

#[test]
fn a_race_for_lines_is_won_at_forty() {
    let mut setup = Setup::new(Mode::ZEN);
    setup.queue = Mode::ZEN.parse_queue(&"O".repeat(100)).unwrap();
    let mut round = round_of(&setup);
    let double = "left*4 drop left*2 drop right*4 drop right*2 drop drop 300ms ";
    play(&mut round, Second, &double.repeat(19));
    assert_eq!(result(&round), None);
    play(&mut round, Second, double);
    assert_eq!(result(&round), Some((Some(Second), Cause::Finish)));
}

#[test]
fn a_round_goes_on_from_its_journal_with_the_attacks_that_were_on_their_way() {
    let mut round = ready_for_a_quad(Mode::LEAGUE);
    let mut journal = round.start_journal("a note");
    for (seat, script) in [
        (First, "700ms"),
        (Second, QUAD),
        (First, "left 900ms drop"),
        (Second, TOP_OUT),
        (First, "5ms"),
    ] {
        let earlier = round.replay();
        play(&mut round, seat, script);
        journal.extend(round.continue_journal());

        let Ok(Journalled::Round(again, note)) = Journalled::read(&journal) else {
            panic!("{script}")
        };
        assert_eq!(
            (again.replay(), again.verdict(), note.as_str()),
            (round.replay(), round.verdict(), "a note")
        );
        assert!(earlier.is_over() || round.replay().continues(&earlier));
    }
    assert_eq!(result(&round), Some((Some(First), Cause::TopOut)));
}

#[test]
fn a_race_of_a_sheet_is_lost_by_missing_its_goal_and_won_by_lasting_in_survival() {
    let sheet: Sheet = "base = 'sprint'\npiece_limit = 2".parse().unwrap();
    let mut round = round_of(&Setup::of_sheet(&sheet));
    play(&mut round, First, "drop*2 1ms");
    assert_eq!(result(&round), Some((Some(Second), Cause::Miss)));
    assert!(Playback::new(Replay::from_bytes(&round.replay().to_bytes()).unwrap()).is_ok());

    let mut round = round_of(&Setup::new(Mode::SURVIVAL));
    play(&mut round, Second, "drop*30 1ms");
    assert_eq!(result(&round), Some((Some(First), Cause::TopOut)));
}
