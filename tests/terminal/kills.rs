//! `kill -9` at random moments loses no finished game and no setting.

use std::fs;
use std::path::Path;
use std::process::Command;

use rustix::process::{Signal, kill_process};
use serde_json::Value;

use crate::game::{HOME, Setup};
use crate::ms;
use crate::pty::TerminalKind;

/// How many games are on record. Nothing may be damaged.
fn kept_games(home: &Path) -> usize {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fourfall"));
    let output = command.args(["records", "--json"]).env("FOURFALL_HOME", home).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    serde_json::from_slice::<Vec<Value>>(&output.stdout).unwrap().len()
}

#[test]
#[ignore = "cargo xtask e2e runs it"]
fn a_hundred_kills_lose_nothing() {
    let home = tempfile::tempdir().unwrap();
    let settings = home.path().join("settings.toml");
    let own_text = "# mine\n[game]\ncountdown = 0 # quick\ndetail = 'full'\nstripes = ";
    fs::write(&settings, format!("{own_text}false\n")).unwrap();
    let variables = [("FOURFALL_HOME", home.path().to_str().unwrap()), ("NO_COLOR", "1")];
    let setup =
        Setup { args: "play sprint", kind: TerminalKind::Kitty, variables: &variables, ..HOME };
    let tap = |code: char| format!("\x1b[{0}u\x1b[{0};1:3u", u32::from(code));

    let mut random = fastrand::Rng::with_seed(6);
    let mut kept = 0;
    for round in 0..100 {
        let mut game = setup.start();
        game.see("NEXT");
        // Eleven or twelve drops end a game, so the kill comes before, at and after its end.
        for _ in 0..random.u32(6..18) {
            game.send(&(tap('v') + &tap(' ')));
            game.pass(ms(random.u64(0..6)));
        }
        game.pass(ms(random.u64(0..25)));
        // The riskiest moment for a kill is when the results first show.
        if round % 4 == 0 {
            game.send(&tap(' ').repeat(20));
            game.see("game over");
        }
        let has_ended = game.find("game over").is_some();
        kill_process(game.foreground(), Signal::KILL).unwrap();
        game.end();

        let now_kept = kept_games(home.path());
        let least = if has_ended { kept + 1 } else { kept };
        assert!((least..=kept + 1).contains(&now_kept), "round {round}");
        kept = now_kept;
        let text = fs::read_to_string(&settings).unwrap();
        assert!(
            matches!(text.strip_prefix(own_text), Some("true\n" | "false\n")),
            "round {round}: {text}"
        );
    }
    assert!((25..100).contains(&kept), "{kept} games of the 100 reached their end");
}

#[test]
fn a_killed_game_is_offered_and_continues_paused() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "game.countdown = 0\ngame.zen_detail = 'full'")
        .unwrap();
    let variables = [("FOURFALL_HOME", home.path().to_str().unwrap()), ("NO_COLOR", "1")];
    let mut game = Setup { args: "play zen", variables: &variables, ..HOME }.start();
    game.piece();
    game.send(" ");
    game.see_locked(1);
    game.see("0:02.");
    kill_process(game.foreground(), Signal::KILL).unwrap();
    game.end();
    drop(game);

    let mut game = Setup { variables: &variables, ..HOME }.start();
    game.click("Continue Zen");
    game.click("Resume");
    game.see_locked(1);
}
