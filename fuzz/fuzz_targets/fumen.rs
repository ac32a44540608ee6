//! Any text is either refused in one line, or is pages that practice can show and copy out again.

#![no_main]

use fourfall_coach::{Fumen, Practice};
use fourfall_engine::Handling;

libfuzzer_sys::fuzz_target!(|text: &str| {
    // With a marker before it, a mutation reaches what lies behind that.
    for text in [text, &format!("v115@{text}")] {
        match Fumen::decode(text) {
            Ok(fumen) => show(fumen),
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});

fn show(fumen: Fumen) {
    assert!(fumen.pages().iter().all(|page| !page.comment().contains(char::is_control)));
    let (mut practice, last) =
        (Practice::new(Handling::default(), false, 0), fumen.pages().len() - 1);
    practice.load(fumen);
    for page in [last / 2, last] {
        practice.show_page(page);
        let position = practice.position();
        let copy = position.fumen().expect("it came from a fumen");
        let copy = Fumen::decode(&copy).expect("it was just written");
        assert_eq!(copy.pages()[0].board().to_string(), position.board().to_string());
    }
}
