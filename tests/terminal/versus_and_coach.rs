//! Versus and the coach's boards, in 80 × 24.

use crate::game::{Game, HOME, Setup};

fn against_a_program(command: &str) -> Game {
    let mut game = HOME.start();
    game.click("Versus");
    game.click("Program");
    game.see("1 Command");
    game.send("\r");
    game.see("Play against a program");
    game.send(&format!("\x1b[200~{command}\x1b[201~\r"));
    game
}

#[test]
fn two_players_fit_and_each_has_their_own_keys() {
    let mut game = HOME.start();
    game.click("Versus");
    game.click("Friend");
    game.send("\r");
    game.see("Player 1");
    game.see("Player 2");
    game.wait("the end of the round", |game| {
        game.send("ws");
        game.pass(crate::ms(30));
        game.find("Player 2 wins the round")
    });
}

#[test]
fn our_own_bot_plays_as_a_program_and_sends_rows() {
    let mut game = against_a_program(&format!("'{}' bot", env!("CARGO_BIN_EXE_fourfall")));
    game.see(" fourfall ");
    // The garbage meter starts at the foot of the first well's left wall.
    let (column, row) = (9, 21);
    game.wait("garbage on the meter", |game| {
        game.rows()[row].chars().nth(column).filter(|&c| c != '▐')
    });
    game.see_no("Forfeit");
}

#[test]
fn a_program_that_is_missing_crashes_or_talks_nonsense_forfeits_with_the_reason() {
    for (command, reason) in [
        ("/no/such/bot", "could not be started"),
        ("/bin/sh -c 'exit 3'", "exit status: 3"),
        ("/bin/sh -c 'printf \"\\033[2Jhello\\n\"; read line'", "Forfeit"),
    ] {
        let mut game = against_a_program(command);
        game.see(reason);
        game.see("Next round");
    }
}

#[test]
fn a_program_is_sent_quit_when_it_forfeits_and_when_the_game_ends() {
    for (first_words, ending) in [("nonsense", ""), ("", "\x03")] {
        let log = tempfile::NamedTempFile::new().unwrap();
        let script = format!("echo {first_words}; exec /bin/cat 3>&1 >{}", log.path().display());
        let mut game = against_a_program(&format!("/bin/sh -c '{script}'"));
        game.see_no("Play against a program");
        game.send(ending);
        game.wait("quit", |_| {
            (std::fs::read_to_string(&log).unwrap() == "{\"type\":\"quit\"}\n").then_some(())
        });
    }
}

#[test]
fn practice_opens_a_fumen_and_copies_one_out() {
    let mut game = Setup { args: "practice --fumen v115@bhC8DeC8JeAgH", ..HOME }.start();
    game.see("▐▓▓▓▓▓▓");
    game.see("▓▓▓▓▓▓▌");
    game.send("\t");
    game.click("Copy as a fumen");
    game.see("v115@bhC8DeC8Je");
}
