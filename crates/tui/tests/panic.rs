//! A panic gives the terminal back, and its message stays on the screen.
#![cfg(unix)]

#[allow(dead_code)]
#[path = "../../../tests/terminal/pty/mod.rs"]
mod pty;

use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use fourfall_app::{App, Host, Launch, Ms};
use pty::{Terminal, TerminalKind};

/// Set in the copy of this program that plays, to the thread that is to panic.
const THREAD: &str = "PANICKING_THREAD";

/// Panics when a dialog opens, where nothing else wakes the game.
struct Faulty {
    panics_on_new_thread: bool,
}

impl Host for Faulty {
    fn now(&mut self) -> Ms {
        0
    }

    fn serve(&mut self, app: &mut App) {
        if app.view().dialog.is_some() {
            assert!(self.panics_on_new_thread, "the host broke");
            thread::spawn(|| {
                thread::sleep(Duration::from_millis(100));
                panic!("the host broke");
            });
        }
    }

    fn on_reply(&mut self, _: Box<dyn Fn() + Send>) {}
}

#[test]
fn a_panic_on_any_thread_ends_the_game_and_leaves_the_terminal_as_it_was() {
    if let Ok(thread) = env::var(THREAD) {
        let mut host = Faulty { panics_on_new_thread: thread != "game" };
        return fourfall_tui::run(&mut App::new(&Launch::default(), 0), &mut host).unwrap();
    }
    for thread in ["game", "other"] {
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg("--nocapture").env_clear().env("TERM", "xterm-256color").env(THREAD, thread);
        let mut terminal = Terminal::start(command, TerminalKind::Kitty, (100, 40));
        terminal.see("Sprint");
        terminal.assert_taken_over();
        terminal.send("h");
        assert!(!terminal.end().success());
        terminal.assert_restored();
        terminal.see("the host broke");
    }
}
