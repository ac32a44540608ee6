//! Any text is either refused in one line, or is pages that practice can show and copy out again.

#![no_main]

use fourfall_coach::{Fumen, KickTable, Practice};
use fourfall_engine::Handling;
use fourfall_words::coach::fumen_error;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // Also try it after a valid marker, so that mutations reach the decoder of pages.
    for text in [text, &format!("v115@{text}")] {
        match Fumen::decode(text) {
            Ok(fumen) => show_and_copy(fumen),
            Err(error) => assert!(!fumen_error(&error).contains(char::is_control)),
        }
    }
});

fn show_and_copy(fumen: Fumen) {
    assert!(fumen.pages().iter().all(|page| !page.comment().contains(char::is_control)));
    let last = fumen.pages().len() - 1;
    let mut practice = Practice::new(Handling::default(), KickTable::Srs, 0);
    practice.load(fumen);
    for page in [last / 2, last] {
        practice.show_page(page);
        let position = practice.position();
        let copy = position.fumen().expect("it came from a fumen");
        let copy = Fumen::decode(&copy).expect("it was just written");
        assert_eq!(copy.pages()[0].board().to_string(), position.board().to_string());
    }
}
