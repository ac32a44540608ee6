//! Any bytes are either refused in one line, or are a match that can be played, kept and read again.

#![no_main]

use fourfall_import::ImportedMatch;
use fourfall_words::import::{error, refusal};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    match ImportedMatch::from_ttrm(bytes) {
        Ok(imported) => play_and_keep(&imported),
        Err(why) => assert!(!error(&why).contains(char::is_control)),
    }
});

fn play_and_keep(imported: &ImportedMatch) {
    assert_eq!(ImportedMatch::from_bytes(&imported.to_bytes()).as_ref(), Ok(imported));
    imported.summary();
    for round in &imported.rounds {
        match round.simulations() {
            Ok([first, _]) => {
                let [checked, _] = round.check().expect("it has simulations");
                assert_eq!(first.transcript().count(), checked.figures.pieces as usize);
                round.sides[0].handling().expect("its options were accepted");
            }
            Err(why) => assert!(!refusal(1, &why).contains(char::is_control)),
        }
    }
}
