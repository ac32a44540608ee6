//! The computer plays real games through timed inputs.

use fourfall_bot::{Computer, Form, Level, Partner, Placement};
use fourfall_engine::{Action, Attack, Ending, Game, Input, Mode, Piece, Setup, Spin};

use crate::{FRAME_MS, league, sheet, versus};

fn level(id: &str) -> Level {
    Level::ALL.into_iter().find(|level| level.id() == id).unwrap()
}

/// Plays to the end or to that many pieces, with two rows of attack every `attack_ms`.
fn play(mut setup: Setup, level: Level, pieces: u32, attack_ms: u64) -> (Game, Vec<(u64, Input)>) {
    setup.handling = level.handling();
    let mut game = Game::new(&setup).unwrap();
    let mut inputs = Vec::new();
    let mut computer = Computer::new(level, 1);
    for frame_ms in (FRAME_MS as u64..).step_by(FRAME_MS) {
        while let Some((ms, input)) = computer.next(&game, frame_ms) {
            assert!((game.time().as_millis() as u64..=frame_ms).contains(&ms));
            game.input(ms, input);
            inputs.push((ms, input));
        }
        game.advance(frame_ms);
        if frame_ms % attack_ms == 0 {
            game.input(frame_ms, Input::Garbage(2));
        }
        if game.ending().is_some() || game.stats().pieces >= pieces {
            break;
        }
    }
    (game, inputs)
}

const NEVER: u64 = u64::MAX;

#[test]
fn it_plays_the_modes_with_standard_pieces_and_leaves_the_rest_alone() {
    let mut played = Vec::new();
    for &mode in Mode::ALL {
        let (game, inputs) = play(Setup::new(mode), level("Skilled"), 60, NEVER);
        if Computer::can_play(game.rules()) {
            assert!(matches!(game.ending(), None | Some(Ending::Finished)), "{mode}");
            assert!(game.stats().lines >= 10, "{mode}");
            played.push(mode.name());
        } else {
            assert_eq!(inputs, [], "{mode}");
        }
    }
    assert_eq!(
        played,
        ["marathon", "sprint", "ultra", "challenge", "dig", "master", "zen", "minimal"]
    );
}

#[test]
fn each_level_is_faster_than_the_one_below() {
    let times = Level::ALL.map(|level| play(versus("", ""), level, 12, NEVER).0.time());
    assert!(times.is_sorted_by(|weaker, stronger| weaker > stronger), "{times:?}");
    assert!(Level::ALL.iter().all(|&level| Level::new(level.number()) == Some(level)));
    assert_eq!([0, 9].map(Level::new), [None; 2]);
}

#[test]
fn the_weak_levels_press_keys_as_a_person_does_and_never_spin() {
    let games = Level::ALL[..4].iter().flat_map(|&it| [(it, versus("", "")), (it, league("", ""))]);
    for (level, setup) in games {
        let (game, inputs) = play(setup, level, 50, NEVER);
        let presses: Vec<_> = inputs.iter().filter(|it| matches!(it.1, Input::Press(_))).collect();
        for pair in presses.windows(2) {
            let least = if pair[0].1 == Input::Press(Action::HardDrop) { 300 } else { 80 };
            assert!(pair[1].0 - pair[0].0 >= least, "{}: {pair:?}", level.id());
        }
        assert_eq!((game.stats().spins, game.ending()), (0, None));
        assert!(game.stats().lines >= 10, "{} throws its pieces", level.id());
    }
}

#[test]
fn a_trickle_of_attack_beats_the_first_level_and_not_an_expert() {
    let every_twenty_seconds = |id| play(versus("", ""), level(id), 250, 20_000).0.ending();
    assert!(every_twenty_seconds("Novice").is_some());
    assert_eq!(every_twenty_seconds("Expert"), None);
}

#[test]
fn an_expert_lives_with_heavy_attack_and_with_any_gravity() {
    assert_eq!(play(versus("", ""), level("Expert"), 100, 2_000).0.ending(), None);
    for start in [12, 15, 18, 20] {
        let mut setup = Setup::new(Mode::MARATHON);
        setup.options.level = Some(start);
        assert_eq!(play(setup, level("Expert"), 70, NEVER).0.ending(), None, "level {start}");
    }
}

/// Each lock of these inputs, and whether a half turn was the last key before its drop.
fn locks(mut setup: Setup, level: Level, inputs: &[(u64, Input)]) -> Vec<(Placement, bool)> {
    setup.handling = level.handling();
    let mut game = Game::new(&setup).unwrap();
    let mut last_press = None;
    let mut locks = Vec::new();
    for &(ms, input) in inputs {
        let events = game.input(ms, input);
        let locked = (0..events.len()).find_map(|index| Placement::locked(&events[index..]));
        locks.extend(locked.map(|it| (it, last_press == Some(Action::HalfTurn))));
        if let Input::Press(action) = input {
            last_press = Some(action);
        }
    }
    locks
}

#[test]
fn in_the_league_the_strong_levels_spin_every_kind_of_piece_and_by_half_turns_too() {
    let mut spins = Vec::new();
    for &level in &Level::ALL[4..7] {
        let (game, inputs) = play(league("", ""), level, 200, NEVER);
        assert_eq!(game.ending(), None, "{}", level.id());
        let locks = locks(league("", ""), level, &inputs);
        spins.extend(locks.into_iter().filter(|(placement, _)| placement.spin != Spin::None));
    }
    for piece in [Piece::T, Piece::S, Piece::Z, Piece::J, Piece::L] {
        assert!(spins.iter().any(|(placement, _)| placement.piece == piece), "{piece}");
    }
    assert!(spins.iter().any(|&(_, by_half_turn)| by_half_turn));
}

#[test]
fn it_places_pieces_under_any_sheet_that_it_takes() {
    let changes = [
        "attack = 'chaining'",
        "attack = 'standard'",
        "versus = false\nattack = 'none'",
        "spins = 'none'",
        "pieces = 'IJL'",
        "randomizer = 'uniform'",
        "hold = false\nhalf_turn = false\npreviews = 0",
        "spawn_fall = false\nentry_delay = '100ms'\nclear_delay = '300ms'",
        "garbage_every = '20s'\nbackfire = 20",
        "line_attack = [99]\nsurge_from = 1\nsurge_rows = 99",
        "blocks = 'invisible'\nclutch = false\ntop_out = 'lock-out'",
    ];
    for change in changes {
        let setup = sheet(&format!("base = 'league'\n{change}"));
        for id in ["Casual", "Expert"] {
            let (game, _) = play(setup.clone(), level(id), 40, 20_000);
            assert!(game.stats().lines > 0, "{id} with {change}");
        }
    }
}

#[test]
fn pieces_past_the_previews_change_nothing() {
    let first_piece = |hidden: &str| {
        play(versus("XXX..XXXX.", &format!("SZOJLT{hidden}")), level("Master"), 1, NEVER).1
    };
    assert_eq!(first_piece("IIII"), first_piece("ZSZS"));
}

#[test]
fn the_ids_that_players_have_stored_stay_the_same() {
    let ids = ["Novice", "Casual", "Steady", "Keen", "Skilled", "Expert", "Master", "Machine"];
    assert_eq!(Level::ALL.map(Level::id), ids);
}

#[test]
fn any_level_keeps_the_speed_that_it_is_given_over_twenty_pieces() {
    for (id, speed) in
        [("Novice", 200), ("Skilled", 160), ("Skilled", 50), ("Machine", 100), ("Expert", 400)]
    {
        let partner = Partner { level: level(id), speed };
        let mut setup = versus("", "");
        setup.handling = partner.handling();
        let (mut game, mut computer) = (Game::new(&setup).unwrap(), Computer::new(partner, 1));
        let end_ms = 20 * 100_000 / u64::from(speed);
        for frame_ms in (0..end_ms).step_by(FRAME_MS) {
            while let Some((ms, input)) = computer.next(&game, frame_ms) {
                game.input(ms, input);
            }
            game.advance(frame_ms);
        }
        assert!(
            (19..=20).contains(&game.stats().pieces),
            "{id} at {speed}: {}",
            game.stats().pieces
        );
    }
}

#[test]
fn a_matched_partner_has_the_players_speed_and_attack_and_each_step_changes_it() {
    // The median of real players: 1.3 pieces a second, and 42 attack a minute.
    let form = Form { pieces: 780, attack: 420, ms: 600_000 };
    let matched = |steps| Partner::matching(form, steps, &Attack::STANDARD);
    assert!((125..=135).contains(&matched(0).speed));
    let attacks =
        Vec::from_iter((-8..=8).map(|steps| matched(steps).attack_per_minute(&Attack::STANDARD)));
    assert!((40..=44).contains(&attacks[8]) && attacks.is_sorted(), "{attacks:?}");
    assert!(attacks[0] < 20 && attacks[16] > 90, "{attacks:?}");
    for steps in [i32::MIN, i32::MAX] {
        assert!(
            Partner::SPEEDS
                .contains(&Partner::matching(Form::default(), steps, &Attack::STANDARD).speed)
        );
    }
}
