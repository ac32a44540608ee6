//! Any bytes are either refused, or are a game that can be played, sought through and saved again.

#![no_main]

use fourfall_engine::{Playback, Recording, Replay};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    // Correct the checksum, or nearly every mutation would be refused before it is parsed.
    let mut bytes = data[..data.len().saturating_sub(4)].to_vec();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    if let Ok(mut playback) = Replay::from_bytes(&bytes).and_then(Playback::new) {
        playback.seek(playback.end_ms() / 2);
        let mut recording = playback.take_over(0);
        let journalled =
            Recording::from_journal(&recording.start_journal()).expect("it was just written");
        assert_eq!(journalled.game(), recording.game());
        let saved = Replay::from_bytes(&playback.replay().to_bytes());
        assert_eq!(saved.as_ref(), Ok(playback.replay()));
    }
    let _ = Recording::from_journal(data);
    let _ = Recording::salvage_journal(data);
});
