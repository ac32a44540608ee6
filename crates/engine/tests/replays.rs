//! The replay format, and what it refuses.

use fourfall_engine::{
    Action, Ending, Error, Input, Mode, Origin, Playback, Recording, Replay, Script, Setup, Start,
};

fn record(setup: Setup, script: &str) -> Recording {
    let mut recording = Recording::new(Start::new(setup, 0)).unwrap();
    for (ms, input) in script.parse::<Script>().unwrap().timed(0) {
        recording.advance(ms);
        input.into_iter().for_each(|input| _ = recording.input(ms, input));
    }
    recording
}

fn small() -> Vec<u8> {
    record(Setup::new(Mode::ZEN), "+left 200ms -left drop").replay().to_bytes()
}

fn with_fresh_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len() - 4);
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

fn refusal(bytes: &[u8]) -> String {
    Replay::from_bytes(bytes).and_then(Playback::new).unwrap_err().to_string()
}

#[test]
fn the_bytes_are_as_the_format_says() {
    let expected = [
        &b"FOURFALL\x01\x00"[..],
        b"\x01\x03zen\0\0\0\0\0\0\0\0\0", // Revision, mode, and no option.
        b"\0\0\0\0\0",                    // No board or queue; ranked; seed 0; no date.
        b"\x01\x96\x01\x1e\x00\x64\x14\x01\x01", // One player: 150, 30, 0, 100, 20, on, on.
        b"\x00\xc8\x01\x4c\0\0\x01\0\0",  // Not over, 200 ms, 38 points, one piece, no grade.
        b"\x04\x00\x88\x32\x13",          // Press left; 200 × 32 + release left; tap drop.
        b"....",
    ];
    assert_eq!(small(), with_fresh_checksum(expected.concat()));
}

#[test]
fn a_sprint_with_real_key_times_takes_under_3_kb() {
    let mut setup = Setup::new(Mode::SPRINT);
    setup.queue = Mode::SPRINT.parse_queue(&"O".repeat(100)).unwrap();
    let key = |name: &str, times| format!("90ms +{name} 60ms -{name} ").repeat(times);
    let piece = |(side, taps)| key("cw", 2) + &key(side, taps) + &key("drop", 1);
    let five = [("left", 4), ("left", 2), ("right", 4), ("right", 2), ("left", 0)].map(piece);
    let recording = record(setup, &five.concat().repeat(20));
    assert_eq!(
        (recording.game().ending(), recording.game().stats().presses),
        (Some(Ending::Finished), 540)
    );
    assert!(recording.replay().to_bytes().len() < 3_000);
}

#[test]
fn every_truncation_and_every_changed_byte_is_refused() {
    let bytes = small();
    for index in 0..bytes.len() {
        let cause = if index == 0 { "empty" } else { "cut short" };
        assert!(refusal(&bytes[..index]).contains(cause), "{index}");
        let mut altered = bytes.clone();
        altered[index] ^= 0x10;
        assert!(Replay::from_bytes(&altered).is_err(), "{index}");
    }
}

#[test]
fn foreign_oversized_and_forged_files_are_refused_by_cause() {
    assert!(refusal(b"\x89PNG\r\n\x1a\n and so on").contains("other kind of file"));
    assert!(refusal(&[small(), vec![0; Replay::MOST_BYTES]].concat()).contains("8 MiB"));
    let mut forged = small();
    let score = forged.iter().position(|&byte| byte == 0x4c).unwrap();
    let score = score + 2 + forged[score + 2..].iter().position(|&byte| byte == 0x4c).unwrap();
    forged[score] = 0x4e;
    assert!(refusal(&with_fresh_checksum(forged)).contains("do not give the result"));
}

#[test]
fn a_replay_with_too_many_inputs_is_refused() {
    let mut recording = record(Setup::new(Mode::ZEN), "");
    (0..3_989_000).for_each(|_| _ = recording.input(0, Input::ReleaseAll));
    assert!(!recording.is_nearly_full());
    (0..11_001).for_each(|_| _ = recording.input(0, Input::ReleaseAll));
    assert!(recording.is_nearly_full());
    assert!(refusal(&recording.replay().to_bytes()).contains("4,000,000 inputs"));
}

#[test]
fn a_newer_format_revision_or_mode_is_refused_by_name() {
    for (index, value, name) in
        [(8, 4, "format 4"), (10, 9, "rules revision 9"), (12, b'h', "the mode 'hen'")]
    {
        let mut newer = small();
        newer[index] = value;
        assert_eq!(Replay::from_bytes(&with_fresh_checksum(newer)), Err(Error::Newer(name.into())));
    }
}

#[test]
fn a_board_or_queue_makes_a_set_up_game() {
    let mut setup = Setup::new(Mode::MARATHON);
    assert_eq!(Start::new(setup.clone(), 0).origin, Origin::Ranked);
    setup.queue = Mode::MARATHON.parse_queue("I").unwrap();
    assert_eq!(Start::new(setup, 0).origin, Origin::SetUp);
}

#[test]
fn a_long_game_is_sought_through_its_snapshots() {
    let script = "left*3 drop 300ms right*3 cw drop 300ms drop 300ms ";
    let mut playback =
        Playback::new(record(Setup::new(Mode::ZEN), &script.repeat(1_000)).replay()).unwrap();
    assert_eq!(playback.marks().len(), playback.replay().outcome().pieces as usize);
    for rounds in [900, 10, 500, 499] {
        playback.seek(900 * rounds as u64 - 1);
        let shorter = script.repeat(rounds).trim_end_matches("300ms ").to_owned() + "299ms";
        assert_eq!(playback.game(), record(Setup::new(Mode::ZEN), &shorter).game());
    }
}

#[test]
fn a_journal_may_end_in_zeros_but_not_be_altered_in_the_middle() {
    let mut recording = record(Setup::new(Mode::ZEN), "drop 900ms");
    let journal = [recording.start_journal(), recording.continue_journal()].concat();
    let padded = [&journal[..], &[0; 4_096]].concat();
    assert_eq!(Recording::from_journal(&padded).unwrap().game(), recording.game());
    let mut altered = journal.clone();
    altered[journal.len() - 11] ^= 1;
    assert!(Recording::from_journal(&altered).unwrap_err().to_string().contains("checksum"));
}

/// Three entries after the start, with the journal's length and the game after each.
fn small_journal() -> (Vec<u8>, Vec<(usize, Replay)>) {
    let mut recording = record(Setup::new(Mode::ZEN), "drop");
    let mut journal = recording.start_journal();
    let mut states = vec![(journal.len(), recording.replay())];
    // The last input is stored as a zero byte, which looks like what a crash leaves.
    for actions in [[Action::Clockwise, Action::HardDrop], [Action::Hold, Action::Left]] {
        let ms = 1_000 * states.len() as u64;
        actions.into_iter().for_each(|action| _ = recording.input(ms, Input::Press(action)));
        journal.extend(recording.continue_journal());
        states.push((journal.len(), recording.replay()));
    }
    (journal, states)
}

#[test]
fn every_flipped_bit_of_a_journal_is_noticed_and_mended() {
    let (journal, states) = small_journal();
    for bit in 0..8 * journal.len() {
        let mut flipped = journal.clone();
        flipped[bit / 8] ^= 1 << (bit % 8);
        let salvaged = Recording::salvage_journal(&flipped).map(|game| game.replay());
        match Recording::from_journal(&flipped) {
            Err(Error::Newer(_)) => assert!(matches!((bit / 8, salvaged), (8 | 9, None))),
            Err(_) => assert_eq!(salvaged.as_ref(), Some(&states[2].1), "bit {bit}"),
            Ok(_) => panic!("bit {bit} went unnoticed"),
        }
    }
}

#[test]
fn a_journal_with_worse_damage_is_salvaged_up_to_it() {
    let (journal, states) = small_journal();
    let (second_entry, before) = &states[0];
    // A whole heading, and then two bytes of a payload.
    for wrong in [0..8, 8..10] {
        let mut damaged = journal.clone();
        damaged[*second_entry..][wrong].fill(0x77);
        assert!(Recording::from_journal(&damaged).is_err());
        assert_eq!(Recording::salvage_journal(&damaged).unwrap().replay(), *before);
    }
}

#[test]
fn an_entry_that_a_crash_left_unwritten_from_any_byte_on_is_no_damage() {
    let (journal, states) = small_journal();
    // With only its last byte unwritten, an entry may be one bit from whole.
    for written in states[0].0..states[1].0 - 1 {
        let torn = [&journal[..written], &[0; 64]].concat();
        assert_eq!(Recording::from_journal(&torn).unwrap().replay(), states[0].1, "{written}");
    }
}

#[test]
fn a_game_continues_its_earlier_states_and_no_other_game() {
    let zen = |script| record(Setup::new(Mode::ZEN), script).replay();
    let earlier = zen("drop 100ms");
    assert!(earlier.continues(&earlier) && zen("drop 200ms").continues(&earlier));
    assert!(zen("drop 50ms cw").continues(&earlier));
    assert!(!zen("drop 50ms").continues(&earlier) && !zen("cw drop 200ms").continues(&earlier));
    assert!(!record(Setup::new(Mode::SPRINT), "drop 200ms").replay().continues(&earlier));
}

#[test]
fn a_piece_is_sought_between_the_inputs_of_one_instant() {
    let scripts = ["", "left drop", "left drop right*2 drop", "left drop right*2 drop cw drop"];
    let mut playback = Playback::new(record(Setup::new(Mode::ZEN), scripts[3]).replay()).unwrap();
    for locks in [2, 0, 3, 1] {
        playback.seek_piece(locks as u32 + 1);
        let expected = record(Setup::new(Mode::ZEN), scripts[locks]);
        let (game, expected) = (playback.game(), expected.game());
        assert_eq!((game.board(), game.falling()), (expected.board(), expected.falling()));
    }
}
