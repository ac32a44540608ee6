//! What must hold in every game of every mode, and of every sheet.

mod random_sheet;

use std::collections::BTreeSet;

use fourfall_engine::{
    Action, Board, EventKind, Game, Handling, Input, LockPolicy, Mode, Playback, Recording, Replay,
    Script, Setup, Sheet, Side, SoftDrop, Start,
};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

type Timed = Vec<(u64, Input)>;

fn handling() -> impl Strategy<Value = Handling> {
    let time = || prop_oneof![Just(0_u16), 0..40_u16, 0..300_u16, any::<u16>()];
    let soft_drop = prop_oneof![Just(SoftDrop::Instant), any::<u8>().prop_map(SoftDrop::Times)];
    ([time(), time(), time(), time()], soft_drop, any::<[bool; 2]>()).prop_map(
        |(times, soft_drop, switches)| {
            let mut handling = Handling::default();
            [handling.das, handling.arr, handling.das_cut, handling.drop_guard] = times;
            [handling.buffer, handling.resume_charged] = switches;
            handling.soft_drop = soft_drop;
            handling
        },
    )
}

/// Rows with one wide gap under the spawn, so that careless play still clears lines.
fn board(mode: Mode) -> impl Strategy<Value = Board> {
    let width = mode.rules().width() as usize;
    let row = (width / 2 - 2..=width / 2, 1..4_usize, select(&['X', 'J', 'S'][..])).prop_map(
        move |(gap, gap_width, letter)| {
            let cell = |x| if (gap..gap + gap_width).contains(&x) { '.' } else { letter };
            (0..width).map(cell).collect::<String>()
        },
    );
    prop::collection::vec(row, 0..9)
        .prop_map(move |rows| mode.parse_board(&rows.join("/")).unwrap())
}

fn setup(mode: Mode) -> impl Strategy<Value = Setup> {
    let level = prop::option::of(mode.start_levels().unwrap_or(0..=0));
    let lock = select(&[LockPolicy::Limited, LockPolicy::Infinite, LockPolicy::Step][..]);
    (any::<u64>(), handling(), level, lock, any::<[bool; 3]>(), board(mode)).prop_map(
        move |(seed, handling, level, lock, switches, board)| {
            let mut setup = Setup::new(mode);
            (setup.seed, setup.handling, setup.board) = (seed, handling, Some(board));
            let options = &mut setup.options;
            (options.level, options.lock) = (level.filter(|_| mode.start_levels().is_some()), lock);
            [options.srs_plus, options.hold, options.wall_kicks] = switches;
            setup
        },
    )
}

fn sheet_setup() -> impl Strategy<Value = Setup> {
    (random_sheet::sheet(), any::<u64>(), handling()).prop_map(|(sheet, seed, handling)| {
        let mut setup = Setup::of_sheet(&sheet);
        (setup.seed, setup.handling) = (seed, handling);
        setup
    })
}

/// Whether a piece may spawn into the stack, and lock over it.
fn may_overlap(setup: &Setup) -> bool {
    let sheet = setup.sheet().cloned().unwrap_or_else(|| Sheet::of(setup.mode));
    sheet.to_string().contains("top_out = \"overlap\"")
}

fn inputs() -> impl Strategy<Value = Timed> {
    let action = || select(Action::ALL);
    let input = prop_oneof![
        30 => action().prop_map(Input::Press),
        10 => Just(Input::Press(Action::SoftDrop)),
        30 => action().prop_map(Input::Release),
        3 => Just(Input::ReleaseAll),
        1 => action().prop_map(Input::Charge),
        1 => handling().prop_map(Input::Handling),
        1 => (0..4_u8).prop_map(Input::Garbage),
    ];
    let gap = prop_oneof![Just(0_u64), 0..40_u64, (0..8_u64).prop_map(|n| 50 * n), 0..900_u64];
    prop::collection::vec((gap, input), 0..150).prop_map(|mut inputs| {
        let mut now = 0;
        for (time, _) in &mut inputs {
            now += *time;
            *time = now;
        }
        inputs
    })
}

fn check<S: Strategy>(cases: u32, strategy: S, test: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        test(value);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

fn check_every_mode(test: impl Fn(&Setup, &Timed)) {
    for mode in Mode::every() {
        check(60, (setup(mode), inputs()), |(setup, inputs)| test(&setup, &inputs));
    }
    check(600, (sheet_setup(), inputs()), |(setup, inputs)| test(&setup, &inputs));
}

/// Plays to three seconds past the last input, with a frame at each 1000 / `millihertz` seconds.
/// `see` gets the game and the events after every call.
fn play(
    setup: &Setup,
    inputs: &Timed,
    millihertz: u64,
    mut see: impl FnMut(&Game, &[fourfall_engine::Event]),
) -> Game {
    let end = inputs.last().map_or(0, |&(time, _)| time) + 3_000;
    let frames = (1..).map(|n| n * 1_000_000 / millihertz).take_while(|&time| time < end);
    let mut calls: Vec<_> = frames.chain([end]).map(|time| (time, None)).collect();
    calls.extend(inputs.iter().map(|&(time, input)| (time, Some(input))));
    calls.sort_by_key(|&(time, _)| time);

    let mut game = Game::new(setup).unwrap();
    for (time, input) in calls {
        let events = match input {
            Some(input) => game.input(time, input).to_vec(),
            None => game.advance(time).to_vec(),
        };
        see(&game, &events);
    }
    game
}

#[test]
fn the_frame_rate_never_changes_a_game() {
    check_every_mode(|setup, inputs| {
        let at = |millihertz| {
            let mut all = Vec::new();
            (play(setup, inputs, millihertz, |_, events| all.extend_from_slice(events)), all)
        };
        let in_one_jump = at(1);
        for millihertz in [30_000, 60_000, 99_980, 240_000] {
            assert_eq!(at(millihertz), in_one_jump, "at {millihertz} mHz");
        }
    });
}

#[test]
fn cells_are_conserved_and_the_piece_never_overlaps_them() {
    let cleared = std::cell::Cell::new(0);
    check_every_mode(|setup, inputs| {
        let rules = setup.rules().unwrap();
        let (width, gap) = (rules.width() as usize, rules.piece_scale() as usize);
        let may_overlap = may_overlap(setup);
        let mut expected = Game::new(setup).unwrap().board().blocks().count();
        play(setup, inputs, 10_000, |game, events| {
            for event in events {
                match event.kind {
                    EventKind::Locked(_, cells) => expected += cells.len(),
                    EventKind::Raised(rows) => expected += rows as usize * (width - gap),
                    EventKind::Wiped => expected = 0,
                    EventKind::Collapsed(rows) | EventKind::Erased(rows) => {
                        expected -= rows.count() as usize * width;
                        cleared.set(cleared.get() + 1);
                    }
                    _ => {}
                }
            }
            // Only the lock or rise that ends a game may lose cells, by overlap or overflow.
            let count = game.board().blocks().count();
            assert!(count == expected || game.ending().is_some() && count < expected);
            if let Some(falling) = game.falling().filter(|_| !may_overlap) {
                assert!(falling.cells.iter().all(|&(x, y)| game.board().get(x, y).is_none()));
            }
        });
    });
    assert!(cleared.get() > 100, "the games cleared only {} times", cleared.get());
}

#[test]
fn joined_blocks_are_always_joined_both_ways() {
    check_every_mode(|setup, inputs| {
        let game = play(setup, inputs, 1, |_, _| {});
        let board = game.board();
        let may_overlap = may_overlap(setup);
        for (x, y, block) in board.blocks().filter(|_| !may_overlap) {
            for (side, back) in Side::ALL.into_iter().zip([2, 3, 0, 1].map(|i| Side::ALL[i])) {
                let (x, y) = side.of(x, y);
                let joined_back = board.get(x, y).is_some_and(|other| other.joins(back));
                assert_eq!(block.joins(side), joined_back);
            }
        }
    });
}

#[test]
fn any_times_in_any_order_end_and_never_turn_the_clock_back() {
    for mode in Mode::every() {
        check(40, (setup(mode), inputs().prop_shuffle()), |(setup, inputs)| {
            let mut game = Game::new(&setup).unwrap();
            for (time, input) in inputs {
                let before = game.time();
                game.input(time, input);
                assert!(game.time() >= before);
            }
            game.input(0, Input::Release(Action::SoftDrop));
            game.advance(u64::MAX);
            assert!(game.ending().is_some() || game.stats().level == 0);
        });
    }
}

fn record(setup: &Setup, inputs: &[(u64, Input)], until: u64) -> Recording {
    let mut recording = Recording::new(Start::new(setup.clone(), 7)).unwrap();
    for &(time, input) in inputs.iter().filter(|&&(time, _)| time <= until) {
        recording.input(time, input);
    }
    recording.advance(until);
    recording
}

fn check_replay(setup: &Setup, inputs: &Timed, moments: &[u64]) {
    let live = play(setup, inputs, 60_000, |_, _| {});
    let end = inputs.last().map_or(0, |&(time, _)| time) + 3_000;
    let replay = record(setup, inputs, end).replay();
    let loaded = Replay::from_bytes(&replay.to_bytes()).unwrap();
    assert_eq!(loaded, replay);

    let mut playback = Playback::new(loaded).unwrap();
    for &moment in moments {
        playback.seek(moment);
        assert_eq!(playback.game(), record(setup, inputs, moment.min(end)).game());
        let mut taken_over = playback.take_over(0);
        for &(time, input) in inputs.iter().filter(|&&(time, _)| time > moment) {
            taken_over.input(time, input);
        }
        taken_over.advance(end);
        assert_eq!(taken_over.game(), &live);
        assert!(Playback::new(taken_over.replay()).is_ok());
    }
}

#[test]
fn recording_saving_loading_and_seeking_in_any_order_give_the_live_game() {
    let moments = || prop::collection::vec(0..25_000_u64, 6);
    let test = |(setup, inputs, moments): (Setup, Timed, Vec<u64>)| {
        check_replay(&setup, &inputs, &moments);
    };
    for mode in Mode::every() {
        check(25, (setup(mode), inputs(), moments()), test);
    }
    check(300, (sheet_setup(), inputs(), moments()), test);
}

#[test]
fn a_sheet_reads_back_the_same_from_its_whole_text_and_from_its_changes() {
    check(600, random_sheet::sheet(), |sheet| {
        for text in [sheet.to_string(), sheet.changes()] {
            let again: Sheet = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
            assert_eq!((again.rules(), &again), (sheet.rules(), &sheet), "{text}");
        }
    });
}

#[test]
fn a_sheet_left_alone_with_any_keys_held_lets_the_clock_run() {
    let held = prop::collection::vec(select(Action::ALL), 0..4);
    check(400, (sheet_setup(), held), |(setup, held)| {
        let mut game = Game::new(&setup).unwrap();
        for action in held {
            game.input(0, Input::Press(action));
        }
        game.advance(600_000);
        assert!(game.ending().is_some() || game.time().as_secs() == 600);
        // 20 pieces a second, once the first hundred have gone by.
        assert!(game.stats().pieces < 12_200, "{} pieces", game.stats().pieces);
    });
}

#[test]
fn a_journal_cut_anywhere_gives_the_game_as_of_its_last_whole_entry() {
    for mode in Mode::every() {
        check(15, (setup(mode), inputs(), any::<usize>()), |(setup, inputs, cut)| {
            let mut recording = record(&setup, &[], 0);
            let mut journal = recording.start_journal();
            let mut states = vec![(journal.len(), recording.game().clone())];
            for chunk in inputs.chunks(7) {
                chunk.iter().for_each(|&(time, input)| _ = recording.input(time, input));
                journal.extend(recording.continue_journal());
                states.push((journal.len(), recording.game().clone()));
            }
            assert_eq!(Recording::from_journal(&journal).unwrap().replay(), recording.replay());

            let cut = states[0].0 + cut % (journal.len() + 1 - states[0].0);
            let (_, expected) = states.iter().rfind(|(length, _)| *length <= cut).unwrap();
            assert_eq!(Recording::from_journal(&journal[..cut]).unwrap().game(), expected);
        });
    }
}

fn floating_blocks(board: &Board) -> usize {
    let mut held = BTreeSet::new();
    loop {
        let is_held = |&(x, y, block): &(i8, i8, fourfall_engine::Block)| {
            let joined = Side::ALL.into_iter().filter(|&side| block.joins(side));
            y == 0 || joined.chain([Side::Down]).any(|side| held.contains(&side.of(x, y)))
        };
        let grown: BTreeSet<_> = board.blocks().filter(is_held).map(|(x, y, _)| (x, y)).collect();
        if grown == held {
            return board.blocks().count() - held.len();
        }
        held = grown;
    }
}

#[test]
fn when_a_cascade_piece_spawns_no_stone_floats_and_no_row_is_full() {
    let chains = std::cell::Cell::new(0);
    check(400, (setup(Mode::CASCADE), inputs()), |(setup, inputs)| {
        let game = play(&setup, &inputs, 20_000, |game, events| {
            let spawned = events.iter().any(|event| matches!(event.kind, EventKind::Spawned(_)));
            if spawned && game.falling().is_some() && game.stats().lines > 0 {
                assert_eq!(floating_blocks(game.board()), 0, "{}", game.board());
                assert!(
                    game.board().to_string().split_terminator('/').all(|row| row.contains('.'))
                );
            }
        });
        chains.set(chains.get() + game.stats().best_chain);
    });
    assert!(chains.get() > 0, "no game set off a chain");
}

#[test]
fn no_text_panics_a_parser_or_gets_more_than_one_line_back() {
    let text = prop_oneof![any::<String>(), "[-+*=,/. \n0-9a-zXTé]{0,30}"];
    check(2000, text, |text| {
        let errors = [
            text.parse::<Mode>().err(),
            text.parse::<Script>().err(),
            text.parse::<Handling>().err(),
            text.parse::<fourfall_engine::Options>().err(),
            Mode::MARATHON.parse_board(&text).err(),
            Mode::MARATHON.parse_queue(&text).err(),
        ];
        for error in errors.into_iter().flatten() {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
        }
        for sheet in
            [text.clone(), format!("base = 'zen'\n{text}"), format!("base = 'zen'\nboard = {text}")]
        {
            if let Err(error) = sheet.parse::<Sheet>() {
                assert!(!error.to_string().contains(char::is_control), "{error:?}");
            }
        }
    });
}
