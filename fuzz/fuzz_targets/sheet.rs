//! Any text is either refused in one line, or is a sheet that can be written, played and replayed.

#![no_main]

use fourfall_engine::{Playback, Recording, Replay, Script, Setup, Sheet, Start};
use fourfall_words::sheet::error;

const KEYS: &str = "cw left drop hold +right 300ms flip drop ccw +down 5000ms drop*8 20000ms";

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Sheet>() {
        Ok(sheet) => write_and_play(&sheet),
        Err(why) => assert!(!error(&why).contains(char::is_control)),
    }
});

fn write_and_play(sheet: &Sheet) {
    assert!(!sheet.name().contains(char::is_control));
    assert_eq!(sheet.changes().parse().as_ref(), Ok(sheet));
    assert_eq!(sheet.to_string().parse().as_ref(), Ok(sheet));

    let start = Start::new(Setup::of_sheet(sheet), 0);
    let mut recording = Recording::new(start).expect("a checked sheet can be played");
    let script: Script = KEYS.parse().expect("the script is well formed");
    for (ms, input) in script.timed(0) {
        match input {
            Some(input) => recording.input(ms, input),
            None => recording.advance(ms),
        };
    }
    let replay = Replay::from_bytes(&recording.replay().to_bytes()).expect("it was just written");
    Playback::new(replay).expect("it was just played");
}
