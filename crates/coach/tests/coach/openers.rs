use fourfall_bot::{Placement, inputs_to_watch};
use fourfall_coach::{
    BookOpener, Exercise, Finish, Fumen, Miss, Opener, OpenerDeal, OpenerError, Share, Trainer,
    recognise,
};
use fourfall_engine::{Clear, EventKind, Game, Handling, Input, Mode, Piece, Spin};
use fourfall_transcript::{Transcriber, Turn};

use crate::support::Driver;

fn trainer(opener: &Opener, first_bag: &str, seed: u64) -> (Trainer, OpenerDeal) {
    let deal = OpenerDeal::new(opener, &Mode::MARATHON.parse_queue(first_bag).unwrap(), seed);
    (Trainer::new(opener.clone(), &deal, Handling::default()), deal)
}

fn book(id: &str) -> &'static Opener {
    BookOpener::named(id).unwrap().opener()
}

/// Plays these placements by keys, and returns the clears.
fn build(trainer: &mut Trainer, line: &[Placement]) -> Vec<Clear> {
    let mut clears = Vec::new();
    for (ms, input) in inputs_to_watch(trainer.game(), line).unwrap() {
        for event in trainer.input(ms, input) {
            if let EventKind::Cleared(clear) = event.kind {
                clears.push(clear);
            }
        }
    }
    clears
}

fn transcript(mut game: Game, inputs: Vec<(u64, Input)>) -> Vec<Turn> {
    let mut transcriber = Transcriber::new(&game);
    let mut turns = Vec::new();
    for (ms, input) in inputs {
        for input in [None, Some(input)] {
            let events =
                input.map_or(game.advance(ms).to_vec(), |input| game.input(ms, input).to_vec());
            turns.extend(transcriber.see(&game, &events));
        }
    }
    turns
}

#[test]
fn each_opener_is_built_through_the_engine_from_real_bags_and_makes_its_clears() {
    assert!(BookOpener::ALL.len() >= 14);
    for entry in BookOpener::ALL {
        for seed in 0..12 {
            let (mut trainer, deal) = trainer(entry.opener(), "", seed);
            let is_a_bag =
                |bag: &[Piece]| fourfall_bot::TETROMINOES.iter().all(|piece| bag.contains(piece));
            assert!(deal.queue.chunks(7).all(is_a_bag), "{}", entry.id);
            assert!(deal.buildable.iter().any(|id| id == entry.id), "{}", entry.id);

            let clears = build(&mut trainer, &deal.line);
            assert!(trainer.is_built() && trainer.misses() == 0, "{} {seed}", entry.id);
            let spins: Vec<_> = clears
                .iter()
                .filter(|it| it.spin == Spin::Full && it.lines > 0)
                .map(|it| it.lines)
                .collect();
            assert!(spins.starts_with(entry.spins), "{} {seed}: {spins:?}", entry.id);
            assert_eq!(
                clears.iter().any(|it| it.emptied),
                entry.finish == Finish::AllClear,
                "{}",
                entry.id
            );
        }
    }
}

#[test]
fn the_shares_of_bags_are_those_of_the_opener_database() {
    let mut wrong = Vec::new();
    for (id, one_side, either_side) in [
        ("dt-cannon", 4_102, 4_704),
        ("mko", 2_184, 2_184),
        ("albatross", 2_324, 3_612),
        ("hachispin", 2_184, 3_416),
        ("single-double", 3_360, 3_780),
        ("grace", 1_160, 1_160),
        ("gamushiro", 3_360, 5_040),
        ("mountain", 3_360, 5_040),
        ("honey-cup", 1_680, 2_688),
        ("stray-cannon", 3_780, 4_536),
        ("pancake", 3_976, 4_480),
        ("mr-t-spin", 2_184, 2_884),
        ("pelican", 1_624, 2_940),
        ("ajanba", 1_392, 2_084),
        ("mechanical", 1_596, 2_128),
        ("tki", 3_318, 3_560),
        ("perfect-clear", 4_872, 5_004),
    ] {
        let share = Share::of(book(id));
        if share != (Share { one_side, either_side }) {
            wrong.push(format!("{id}: {share:?}, not {one_side} and {either_side}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_wrong_piece_is_taken_back_at_once_with_the_reason() {
    let mut driver = Driver::new(trainer(book("tki"), "IOLSZJT", 0).0);
    assert_eq!(driver.play("left*3 drop").last_miss(), Some(Miss::Elsewhere(Piece::I)));
    assert_eq!(
        (driver.board(), driver.exercise.game().falling().unwrap().tile.piece),
        (String::new(), Piece::I)
    );
    assert_eq!(driver.exercise.targets().len(), 7);

    assert_eq!(driver.play("drop").last_miss(), None);
    assert_eq!((driver.board().as_str(), driver.exercise.misses()), ("...IIII...", 1));
    assert_eq!(driver.exercise.targets().len(), 6);
}

#[test]
fn the_outline_asks_for_hold_only_when_it_is_needed() {
    let next = |bag| trainer(book("tki"), bag, 0).0.next_move().unwrap();
    assert_eq!((next("OIZJSLT").piece, next("OIZJSLT").via_hold), (Piece::O, false));
    assert_eq!((next("TIZJSLO").piece, next("TIZJSLO").via_hold), (Piece::I, true));
}

#[test]
fn either_side_is_right_until_one_is_chosen() {
    for (keys, row) in [("right*4", "...IIII.OO"), ("left*4", "OO.IIII...")] {
        let mut driver = Driver::new(trainer(book("tki"), "IOLSZJT", 0).0);
        assert_eq!(driver.play(&format!("drop 200ms {keys} drop")).misses(), 0);
        assert!(driver.board().ends_with(row));
    }
}

#[test]
fn a_fumen_of_placements_or_of_a_picture_is_an_opener() {
    let empty = Mode::MARATHON.parse_board("").unwrap();
    let line = trainer(book("albatross"), "", 3).1.line;
    let picture = Fumen::encode_rows("L..ZZ.S.../LTTTZZSSOO/LLTIIIISOO").unwrap();
    for (text, spins) in [(Fumen::encode_line(&empty, &line), vec![2, 3]), (picture, vec![2])] {
        let opener = Opener::of_fumen(&Fumen::decode(&text).unwrap()).unwrap();
        let (mut trainer, deal) = trainer(&opener, "", 0);
        let clears = build(&mut trainer, &deal.line);
        assert_eq!(
            Vec::from_iter(clears.iter().filter(|it| it.spin == Spin::Full).map(|it| it.lines)),
            spins
        );
        assert!(trainer.is_built());
    }
}

#[test]
fn an_opener_that_no_bag_builds_is_dealt_its_own_pieces() {
    let text = Fumen::encode_rows("OOOOOOOO../OOOOOOOO..").unwrap();
    let opener = Opener::of_fumen(&Fumen::decode(&text).unwrap()).unwrap();
    assert_eq!(trainer(&opener, "", 0).1.queue, [Piece::O; 4]);
}

#[test]
fn a_fumen_that_is_no_opener_says_why() {
    for (rows, why) in [
        ("XXXX......", OpenerError::NoPieces),
        ("TTT.......", OpenerError::NoPieces),
        ("IIII....../..........", OpenerError::CannotBeBuilt),
    ] {
        let fumen = Fumen::decode(&Fumen::encode_rows(rows).unwrap()).unwrap();
        assert_eq!(Opener::of_fumen(&fumen), Err(why), "{rows}");
    }
}

#[test]
fn each_opener_is_recognised_in_a_transcript_and_plain_stacking_is_not() {
    for entry in BookOpener::ALL {
        for seed in 0..4 {
            let (trainer, deal) = trainer(entry.opener(), "", seed);
            let inputs = inputs_to_watch(trainer.game(), &deal.line).unwrap();
            let found = recognise(transcript(trainer.game().clone(), inputs).into_iter());
            assert_eq!(found.map(|it| it.id), Some(entry.id));
        }
    }
    let drops = "drop 300ms ".repeat(8).parse::<fourfall_engine::Script>().unwrap();
    let inputs = drops.timed(0).filter_map(|(ms, input)| Some((ms, input?))).collect();
    assert_eq!(
        recognise(transcript(trainer(book("tki"), "", 0).0.game().clone(), inputs).into_iter()),
        None
    );
}
