use std::collections::BTreeSet;

use fourfall_engine::{EventKind, Game, Mode};

use crate::{Table, mode};

/// The first pieces, as they spawn in a game in which nothing is steered.
fn dealt(table: &Table, count: usize) -> String {
    let mut game = Game::new(&table.0).unwrap();
    let mut letters = game.falling().unwrap().tile.piece.to_string();
    for event in game.advance(3_600_000) {
        if let EventKind::Spawned(tile) = event.kind {
            letters.push(tile.piece.letter());
        }
    }
    letters[..count].to_string()
}

fn share(of: Mode, options: &str, test: impl Fn(&[u8]) -> bool) -> f64 {
    let table = mode(of, "").options(options);
    let hits = (0..2000).filter(|&seed| test(dealt(&table.clone().seed(seed), 5).as_bytes()));
    hits.count() as f64 / 2000.0
}

fn distinct(letters: &[u8]) -> usize {
    letters.iter().collect::<BTreeSet<_>>().len()
}

#[test]
fn each_bag_holds_every_piece_once_and_starts_after_the_queue() {
    let play = mode(Mode::ZEN, "OOO").seed(9).play("drop*72");
    let spawned = play.events.iter().filter_map(|event| match event.kind {
        EventKind::Spawned(tile) => Some(tile.piece as u8),
        _ => None,
    });
    let bags: Vec<_> = spawned.skip(2).collect();
    assert_eq!(bags.len(), 70);
    assert!(bags.chunks(7).all(|bag| distinct(bag) == 7));
}

#[test]
fn repeats_come_as_often_as_each_randomizer_says() {
    let repeats = |of, options| share(of, options, |pieces| pieces[1] == pieces[2]);
    assert_eq!(repeats(Mode::MARATHON, ""), 0.0);
    assert!((repeats(Mode::MARATHON, "pieces=uniform") - 1.0 / 7.0).abs() < 0.025);
    assert!((repeats(Mode::RETRO, "") - 2.0 / 8.0 / 7.0).abs() < 0.012);
    // The history holds the first piece and Z: three tries fail, and the fourth hits the first.
    let expected = (2.0_f64 / 7.0).powi(3) / 7.0;
    assert!((share(Mode::GRADE, "", |pieces| pieces[0] == pieces[1]) - expected).abs() < 0.004);
}

#[test]
fn mono_and_grade_start_with_a_flat_piece() {
    for of in [Mode::MONO, Mode::GRADE] {
        assert_eq!(share(of, "", |pieces| b"IJLT".contains(&pieces[0])), 1.0);
    }
    assert_eq!(share(Mode::MONO, "", |pieces| distinct(&pieces[1..]) == 4), 1.0);
    assert!((share(Mode::MONO, "", |pieces| pieces[0] == pieces[1]) - 1.0 / 7.0).abs() < 0.025);
}

/// Stored games depend on these for good. They were worked out apart from the engine, from the
/// definitions of SplitMix64 and xoshiro256++ and the draws in `ARCHITECTURE.md`.
#[test]
fn seeds_keep_their_pieces() {
    for (of, pinned) in [
        (Mode::MARATHON, ["TSOIJZ", "JZISOL", "TLJOSI"]),
        (Mode::PENTOMINO, ["JFLIHO", "RQOYSN", "LVUZPF"]),
        (Mode::ARCADE, ["TTTISI", "JJIJOZ", "TLLOZT"]),
        (Mode::MONO, ["JTSIZO", "TJIZOS", "JLJOST"]),
        (Mode::RETRO, ["TSTISI", "LJIJOZ", "TLTJSS"]),
        (Mode::GRADE, ["JTISLJ", "TJIOZL", "JLOTSZ"]),
    ] {
        let firsts = [0, 1, u64::MAX].map(|seed| dealt(&mode(of, "").seed(seed), 6));
        assert_eq!(firsts, pinned, "{of}");
    }
}

#[test]
fn grade_keeps_its_fourth_draw() {
    let four_apart = |pieces: &[u8]| distinct(&pieces[..4]) == 4;
    let repeats = share(Mode::GRADE, "", |pieces| four_apart(pieces) && distinct(pieces) == 4);
    let chance = repeats / share(Mode::GRADE, "", four_apart);
    assert!((chance - (4.0_f64 / 7.0).powi(4)).abs() < 0.02, "{chance}");
}
