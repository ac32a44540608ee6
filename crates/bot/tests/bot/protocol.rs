//! Both ends of the bot protocol, with each other and with bad partners.

use fourfall_bot::{Bot, ExternalBot, Fault, Placement, Rotation, Stopped};
use fourfall_engine::{Game, Input, Mode, Piece, Setup, Spin};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{FRAME_MS, config, league, versus};

const SUGGEST: &str = r#"{"type":"suggest"}"#;

/// Plays a program, which answers each line, for that long. Three rows arrive every four seconds.
fn host(
    mut setup: Setup,
    ms: u64,
    mut program: impl FnMut(&str) -> Option<String>,
) -> Result<Game, Fault> {
    setup.handling = ExternalBot::handling();
    let mut game = Game::new(&setup).unwrap();
    let mut external = ExternalBot::default();
    external.receive(&Bot::greeting());
    for frame_ms in (0..ms).step_by(FRAME_MS) {
        for line in external.take_lines() {
            if let Some(answer) = program(&line) {
                external.receive(&answer);
            }
        }
        while let Some((ms, input)) = external.next(&game, frame_ms)? {
            game.input(ms, input);
        }
        game.input(frame_ms, Input::Garbage(if frame_ms % 4_000 == 0 { 3 } else { 0 }));
    }
    Ok(game)
}

/// The first piece is an O, and the program always gives this answer to `suggest`.
fn answering(answer: Option<&str>, ms: u64) -> Result<Game, Fault> {
    host(versus("", "OI"), ms, |line| match line {
        SUGGEST => answer.map(String::from),
        _ => line.contains("rules").then(|| r#"{"type":"ready"}"#.into()),
    })
}

fn at(piece: &str, orientation: &str, x: i32, y: i32) -> Value {
    json!({"location": {"type": piece, "orientation": orientation, "x": x, "y": y}, "spin": "none"})
}

fn suggestion(moves: &[Value]) -> String {
    json!({"type": "suggestion", "moves": moves, "move_info": {"nodes": 1}}).to_string()
}

#[test]
fn our_bot_plays_through_our_frontend_at_two_pieces_a_second() {
    let mut bot = Bot::default();
    let mut starts = 0;
    let game = host(versus("", ""), 40_000, |line| {
        starts += u32::from(line.contains(r#""type":"start""#));
        bot.think(300);
        bot.receive(line).unwrap()
    });
    let game = game.unwrap();
    assert_eq!(game.ending(), None);
    assert!((76..=80).contains(&game.stats().pieces), "{}", game.stats().pieces);
    assert!(game.stats().spins > 0);
    assert!((2..=11).contains(&starts), "only garbage needs a fresh start, not {starts}");
}

#[test]
fn a_league_round_is_played_by_a_bot_that_knows_its_rules_and_by_one_that_does_not() {
    for mut bot in [Bot::new(Mode::LEAGUE.rules()).unwrap(), Bot::default()] {
        let game = host(league("", ""), 40_000, |line| {
            bot.think(300);
            bot.receive(line).unwrap()
        });
        let game = game.unwrap();
        assert_eq!(game.ending(), None);
        assert!(game.stats().pieces >= 76 && game.stats().spins > 0, "{:?}", game.stats());
    }
}

#[test]
fn only_a_game_with_a_surge_tells_the_length_of_back_to_back() {
    for (setup, told) in [(versus("", ""), Value::Null), (league("", ""), json!(0))] {
        let mut bot = Bot::default();
        let mut start = Value::Null;
        let program = |line: &str| {
            if line.contains(r#""type":"start""#) {
                start = line.parse().unwrap();
            }
            bot.receive(line).unwrap()
        };
        host(setup, 100, program).unwrap();
        assert_eq!((&start["back_to_back"], &start["difficult_clears"]), (&json!(false), &told));
    }
}

#[test]
fn a_move_that_gravity_prevents_is_no_fault() {
    let mut bot = Bot::default();
    let mut setup = Setup::new(Mode::MARATHON);
    setup.options.level = Some(20);
    let game = host(setup, 20_000, |line| bot.receive(line).unwrap()).unwrap();
    assert!(game.stats().pieces > 10);
}

#[test]
fn the_first_legal_move_is_played_whichever_way_it_is_written() {
    let moves = [at("O", "north", 4, 7), at("T", "north", 4, 0), at("O", "south", 1, 1)];
    let game = answering(Some(&suggestion(&moves)), 600).unwrap();
    assert!(game.board().to_string().starts_with("OO......../OO........"), "{}", game.board());
}

#[test]
fn a_program_that_hangs_or_misbehaves_forfeits_with_the_reason() {
    let in_the_air = suggestion(&[at("O", "north", 4, 7)]);
    let outside = suggestion(&[at("I", "east", 127, -128)]);
    let illegal = |piece, rotation, x, y| {
        Fault::Illegal(Placement { piece, rotation, x, y, spin: Spin::None })
    };
    for (answer, fault) in [
        (None, Fault::TimedOut(5_000)),
        (Some(&suggestion(&[])[..]), Fault::NoMove),
        (Some(&in_the_air), illegal(Piece::O, Rotation::North, 4, 7)),
        (Some(&outside), illegal(Piece::I, Rotation::East, 127, -128)),
        (Some("hello"), Fault::Malformed("expected value at line 1 column 1".into())),
        (Some(r#"{"type":"error","reason":"\u001b[2Jno\n"}"#), Fault::Refused("?[2Jno?".into())),
    ] {
        assert_eq!(answering(answer, 6_000).unwrap_err(), fault);
    }
    assert_eq!(host(versus("", ""), 6_000, |_| None).unwrap_err(), Fault::TimedOut(5_000));

    let mut external = ExternalBot::default();
    let crashed = Stopped::Ended("signal: 11".into());
    external.hang_up(crashed.clone());
    let fault = external.next(&Game::new(&versus("", "")).unwrap(), 0).unwrap_err();
    assert_eq!(fault, Fault::Stopped(crashed));
}

#[test]
fn the_bot_counts_rows_from_the_floor_and_places_a_piece_by_its_centre() {
    let mut board = vec![[None; 10]; 40];
    for row in &mut board[..4] {
        row[1..].fill(Some("G"));
    }
    let start = json!({
        "type": "start", "hold": null, "queue": ["I"], "combo": 0, "back_to_back": false, "board": board,
    });
    let mut bot = Bot::default();
    assert_eq!(bot.receive(r#"{"type":"rules"}"#), Ok(Some(r#"{"type":"ready"}"#.into())));
    assert_eq!(bot.receive(&start.to_string()), Ok(None));
    let wrong_piece = json!({"type": "play", "move": at("T", "north", 4, 4)});
    assert!(matches!(bot.receive(&wrong_piece.to_string()), Err(Fault::Illegal(_))));
    let answer: Value = serde_json::from_str(&bot.receive(SUGGEST).unwrap().unwrap()).unwrap();
    assert_eq!(answer["moves"][0], at("I", "east", 0, 2));
}

#[test]
fn the_bot_plays_a_held_piece_when_the_queue_is_empty() {
    for (queue, pieces) in [(json!([]), 1), (json!(["O"]), 2)] {
        let mut bot = Bot::default();
        let start = json!({
            "type": "start", "hold": "T", "queue": queue, "combo": 0, "back_to_back": false, "board": [],
        });
        bot.receive(&start.to_string()).unwrap();
        let mut played = Vec::new();
        for _ in 0..=pieces {
            let answer: Value = bot.receive(SUGGEST).unwrap().unwrap().parse().unwrap();
            if let Some(best) = answer["moves"].get(0) {
                bot.receive(&json!({"type": "play", "move": best}).to_string()).unwrap();
                played.push(best["location"]["type"].clone());
            }
        }
        assert!(played.len() == pieces && played.contains(&json!("T")), "{played:?}");
    }
}

/// Messages of the right shape with any values, some with a character cut out.
fn lines() -> impl Strategy<Value = String> {
    let piece = || prop::sample::select(&["I", "O", "T", "S", "Z", "J", "L", "T", "I", "P"][..]);
    let pieces = move || prop::collection::vec(piece(), 0..5);
    let orientation = prop::sample::select(&["north", "east", "south", "west"][..]);
    let number = || prop_oneof![9 => -1..11, 1 => -200..200];
    let row = prop::array::uniform10(prop::option::weighted(0.7, Just("G")));
    let board =
        prop_oneof![prop::collection::vec(row.clone(), 0..3), prop::collection::vec(row, 0..42)];
    let start = (prop::option::of(piece()), pieces(), pieces(), any::<u32>(), board);
    let message = prop_oneof![
        2 => start.prop_map(|(hold, queue, bag, combo, board)| json!({
            "type": "start", "hold": hold, "queue": queue, "combo": combo, "back_to_back": true,
            "difficult_clears": combo,
            "board": board, "randomizer": {"type": "seven_bag", "bag_state": bag},
        })),
        4 => (piece(), orientation, number(), number()).prop_map(|(piece, orientation, x, y)| {
            let to = at(piece, orientation, x, y);
            json!({"type": "play", "move": to})
        }),
        2 => piece().prop_map(|piece| json!({"type": "new_piece", "piece": piece})),
        1 => prop::sample::select(&["stop", "rules", "what"][..]).prop_map(|it| json!({"type": it})),
    ];
    (message, 0..2_000usize).prop_map(|(message, cut)| {
        message.to_string().char_indices().filter(|it| it.0 != cut).map(|it| it.1).collect()
    })
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn the_bot_still_answers_after_any_input(lines in prop::collection::vec(lines(), 1..12), in_league: bool) {
        let mut bot = if in_league { Bot::new(Mode::LEAGUE.rules()).unwrap() } else { Bot::default() };
        for line in lines {
            if let Err(Fault::Malformed(text) | Fault::Refused(text)) = bot.receive(&line) {
                prop_assert!(!text.contains(char::is_control));
            }
            prop_assert!(bot.receive(SUGGEST).unwrap().unwrap().contains("moves"));
        }
    }
}
