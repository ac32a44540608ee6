//! Pages are written by the `fumen` crate, which is a second opinion on what they mean.

use fourfall_coach::{Damage, Exercise, Fumen, FumenError, KickTable, Practice};
use fourfall_engine::{Handling, Piece};
use fourfall_words::coach::fumen_error;
use fumen::{CellColor, PieceType, RotationState};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const ROWS: &str = "IIT.....ZZ/XXXXSS.OOX/LLL.XXXJJJ";

fn piece(kind: PieceType, x: u32, y: u32) -> Option<fumen::Piece> {
    Some(fumen::Piece { kind, rotation: RotationState::North, x, y })
}

fn letter_of(cell: CellColor) -> char {
    match cell {
        CellColor::Empty => '.',
        CellColor::I => 'I',
        CellColor::L => 'L',
        CellColor::O => 'O',
        CellColor::Z => 'Z',
        CellColor::T => 'T',
        CellColor::J => 'J',
        CellColor::S => 'S',
        CellColor::Grey => 'X',
    }
}

/// The field as the engine's boards display.
fn rows_of(page: &fumen::Page) -> String {
    let from_top = page.field.iter().rev().map(|row| String::from_iter(row.map(letter_of)));
    let rows: Vec<_> = from_top.skip_while(|row| row == "..........").collect();
    rows.join("/")
}

#[test]
fn a_fumen_is_the_same_however_it_is_pasted() {
    let clean = Fumen::encode_rows(ROWS).unwrap();
    let expected = Fumen::decode(&clean);
    let data = clean.strip_prefix("v115@").unwrap();
    let (start, end) = data.split_at(9);
    assert_eq!(expected.as_ref().unwrap().pages()[0].board().to_string(), ROWS);
    for pasted in [
        format!("m115@{data}"),
        format!("D115@{start}?{end}"),
        format!("\u{feff}  v115@{start}\r\n {end}\u{a0}\n"),
        format!("https://example.org/fumen/?d115@{start}?{end}&lang=en"),
        format!("https://example.org/#?d=v115%40{start}%3F{end}#top"),
        format!("see [this](https://example.org/?{clean}) board"),
        format!("me@example.org: `{clean}`"),
        format!("{clean}."),
        format!("{clean} make a TSD"),
        format!("Try {clean}, and then tell me: is it 100% safe?"),
        format!("ask d123@example.org about v115@{start}\n{end}\nThanks"),
        format!("{clean} a"),
        format!("{clean}を見て"),
        format!("{clean} or v115@vhAAgH"),
        format!("{clean} https://example.org/a/long/way/to/some/other/page"),
    ] {
        assert_eq!(Fumen::decode(&pasted), expected, "{pasted}");
    }
}

#[test]
fn a_bad_string_is_refused_by_its_cause() {
    for (text, error) in [
        ("", FumenError::Missing),
        ("https://example.org/short", FumenError::Missing),
        ("v105@7eAA4G", FumenError::Version("105".into())),
        ("v115@vhAAgH vhAA", FumenError::CutShort(2)),
        ("v115@", FumenError::CutShort(1)),
        ("v115@vhBAgHAA", FumenError::CutShort(2)),
        ("v115@vhBAgH", FumenError::CutShort(2)),
        ("v115@vh\u{1b}AAgH", FumenError::Character('\u{1b}')),
        ("v115@AAvhAgH", FumenError::Damaged(1, Damage::UnknownColour)),
        ("v115@AevhAgH", FumenError::Damaged(1, Damage::TooManyCells)),
        ("v115@vhABAA", FumenError::Damaged(1, Damage::PieceOutsideField)),
        (&format!("v115@{}", "vhAAgH".repeat(10_001)), FumenError::TooLong),
        (&" ".repeat(1_000_001), FumenError::TooLong),
    ] {
        assert!(!fumen_error(&error).contains(char::is_control));
        assert_eq!(Fumen::decode(text), Err(error));
    }
}

#[test]
fn a_line_may_be_wrapped_between_two_pages() {
    let decoded = Fumen::decode("v115@vhAAgH\nbhA8SeAAA\nvhAAAA and so on").unwrap();
    assert_eq!(decoded.pages().len(), 3);
}

#[test]
fn version_110_has_a_field_of_21_rows() {
    let digits = |number: u32, count: u32| -> String {
        let alphabet = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        (0..count)
            .map(|place| char::from(alphabet[(number >> (6 * place)) as usize % 64]))
            .collect()
    };
    let run = |change: u32, length: u32| digits((change + 8) * 220 + length - 1, 2);
    let field = run(0, 200) + &run(8, 3) + &run(0, 17);
    // A T (5) that points up (2), with its centre in the sixth column of the lowest row.
    let action = digits(5 + 8 * 2 + 32 * 205, 3);
    let decoded = Fumen::decode(&format!("v110@{field}{action}7eAAAA and more")).unwrap();
    let boards: Vec<_> = decoded.pages().iter().map(|page| page.board().to_string()).collect();
    assert_eq!(boards, ["XXX.......", ".....T..../XXX.TTT..."]);
    assert_eq!(Fumen::decode("v110@7eAA4G"), Fumen::decode("v115@vhAAgH"));
}

#[test]
fn words_may_follow_a_quiz() {
    for (comment, queue, words) in [
        ("#Q=[](T)III make a TSD", "TIII", "make a TSD"),
        ("#Q=[](T)III;make a TSD", "TIII", "make a TSD"),
        ("#Q=[](T)III T spin; twice", "TIII", "T spin; twice"),
        ("#Q=[](T)III is lost", "TIII", "is lost"),
        ("#Q=[](T)IIIで消す", "TIII", "で消す"),
        ("#Q=[] (t) i i i", "TIII", ""),
        ("#Q=[](T) spin it", "T", "spin it"),
    ] {
        let mut fumen = fumen::Fumen::default();
        fumen.add_page().comment = Some(comment.into());
        let decoded = Fumen::decode(&fumen.encode()).unwrap();
        assert_eq!(decoded.pages()[0].comment(), words);
        let mut practice = Practice::new(Handling::default(), KickTable::Srs, 0);
        practice.load(decoded);
        let dealt: String = practice.position().queue().iter().map(|it| it.letter()).collect();
        assert!(dealt.starts_with(queue), "{comment} dealt {dealt}");
    }
}

#[test]
fn a_comment_is_plain_text_and_lasts_until_the_next() {
    let mut fumen = fumen::Fumen::default();
    fumen.add_page().comment = Some("100% é\nテト😀\u{1b}[2J\u{202e}".into());
    fumen.add_page();
    let decoded = Fumen::decode(&fumen.encode()).unwrap();
    let comments: Vec<_> = decoded.pages().iter().map(|page| page.comment()).collect();
    assert_eq!(comments, ["100% é テト😀[2J"; 2]);
}

#[test]
fn a_page_that_does_not_lock_neither_rises_nor_mirrors() {
    // One garbage cell at the bottom left, the flags for rise, mirror and no lock, and one more page.
    let decoded = Fumen::decode("v115@bhA8SeAojvhAAAA").unwrap();
    assert_eq!(decoded.pages()[1].board().to_string(), "X.........");
}

#[test]
fn practice_steps_through_pages_with_their_pieces_and_their_quiz() {
    for (quiz, held) in [(None, None), (Some("#Q=[](T)OIL"), Some(Piece::T))] {
        let mut fumen = fumen::Fumen::default();
        let first = fumen.add_page();
        first.piece = piece(PieceType::O, 0, 0);
        first.comment = quiz.map(String::from);
        fumen.add_page().piece = piece(PieceType::I, 3, 0);
        fumen.add_page().piece = piece(PieceType::L, 7, 0);

        let mut practice = Practice::new(Handling::default(), KickTable::Srs, 0);
        practice.load(Fumen::decode(&fumen.encode()).unwrap());
        practice.show_page(1);
        practice.show_page(3);
        let position = practice.position();
        assert_eq!(practice.page().map(|(index, count, _)| (index, count)), Some((1, 3)));
        assert_eq!(position.board().to_string(), "OO......../OO........");
        assert_eq!((position.held(), &position.queue()[..2]), (held, &[Piece::I, Piece::L][..]));
        assert_eq!(practice.outline().unwrap().cells, [(2, 0), (3, 0), (4, 0), (5, 0)].into());
    }
}

fn pieces() -> impl Strategy<Value = fumen::Piece> {
    use PieceType::{I, J, L, O, S, T, Z};
    use RotationState::{East, North, South, West};
    (select(vec![I, L, O, Z, T, J, S]), select(vec![North, East, South, West]), 2..8_u32, 2..21_u32)
        .prop_map(|(kind, rotation, x, y)| fumen::Piece { kind, rotation, x, y })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(115),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn encoded_rows_decode_to_the_same_rows(rows in "[IOTSZJLX][.IOTSZJLX]{9}(/[.IOTSZJLX]{10}){0,22}") {
        let fumen = Fumen::decode(&Fumen::encode_rows(&rows).unwrap()).unwrap();
        prop_assert_eq!(fumen.pages().len(), 1);
        prop_assert_eq!(fumen.pages()[0].board().to_string(), rows);
    }

    #[test]
    fn pages_lock_clear_rise_and_mirror(
        pages in prop::collection::vec((pieces(), any::<[bool; 3]>(), 0..23_usize), 1..80),
    ) {
        let mut theirs = fumen::Fumen::default();
        for (piece, [rise, mirror, fills], y) in pages {
            let page = theirs.add_page();
            page.piece = Some(piece);
            page.rise = rise;
            page.mirror = mirror;
            if fills {
                page.field[y][y % 2..].fill(CellColor::Grey);
                page.garbage_row[y % 10] = CellColor::Z;
            }
        }
        let ours = Fumen::decode(&theirs.encode()).unwrap();
        let ours: Vec<_> = ours.pages().iter().map(|page| page.board().to_string()).collect();
        prop_assert_eq!(ours, theirs.pages.iter().map(rows_of).collect::<Vec<_>>());
    }
}
