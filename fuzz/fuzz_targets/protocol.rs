//! No lines make either end of the bot protocol panic, and all text in a fault is safe to print.

#![no_main]

use fourfall_bot::{Bot, ExternalBot, Fault};
use fourfall_engine::{Game, Mode, Setup};

fn check(fault: Fault) {
    if let Fault::Malformed(text) | Fault::Refused(text) = fault {
        assert!(!text.contains(char::is_control));
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut bot = Bot::default();
    let mut external = ExternalBot::default();
    let mut game = Game::new(&Setup::new(Mode::VERSUS)).expect("it is the default");
    external.receive(&Bot::greeting());
    external.receive(r#"{"type":"ready"}"#);
    for (line, ms) in String::from_utf8_lossy(data).lines().zip((0..).step_by(250)) {
        if let Err(fault) = bot.receive(line) {
            check(fault);
        }
        bot.think(200);
        external.receive(line);
        while let Ok(Some((ms, input))) = external.next(&game, ms).map_err(check) {
            game.input(ms, input);
        }
        game.advance(ms);
    }
});
