//! No lines make either end of the bot protocol panic, and every complaint is safe to print.

#![no_main]

use fourfall_bot::{Bot, Fault, Opponent};
use fourfall_engine::{Game, Mode, Setup};

fn check(fault: Fault) {
    assert!(!fault.to_string().contains(char::is_control));
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut bot, mut opponent) = (Bot::default(), Opponent::default());
    let mut game = Game::new(&Setup::new(Mode::VERSUS)).expect("it is the default");
    opponent.receive(&Bot::greeting());
    opponent.receive(r#"{"type":"ready"}"#);
    for (line, ms) in String::from_utf8_lossy(data).lines().zip((0..).step_by(250)) {
        let _ = bot.receive(line).map_err(check);
        bot.think(200);
        opponent.receive(line);
        while let Ok(Some((ms, input))) = opponent.next(&game, ms).map_err(check) {
            game.input(ms, input);
        }
        game.advance(ms);
    }
});
