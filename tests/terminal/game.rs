//! Starts the real binary, cut off from the player's files, display and sound.

use std::ops::{Deref, DerefMut};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use crate::pty::{Kind, Terminal};

pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const DOWN: &str = "\x1b[B";

/// One program runs at a time, so that none upsets another's timing or inherits its terminal.
static TURN: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy)]
pub(crate) struct Setup<'a> {
    pub(crate) args: &'a str,
    pub(crate) kind: Kind,
    pub(crate) size: (u16, u16),
    pub(crate) variables: &'a [(&'a str, &'a str)],
    /// Lines for `settings.toml`.
    pub(crate) settings: &'a str,
    /// A shell script that starts the game as `"$@"`.
    pub(crate) script: Option<&'a str>,
}

/// With no colours, a cell's character says what it holds.
pub(crate) const HOME: Setup<'_> = Setup {
    args: "",
    kind: Kind::Plain,
    size: (80, 24),
    variables: &[("NO_COLOR", "1")],
    settings: "",
    script: None,
};

/// Nothing moves here but by a key.
pub(crate) const ZEN: Setup<'_> = Setup { args: "play zen --seed 1", ..HOME };

pub(crate) struct Game {
    terminal: Terminal,
    _home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Setup<'_> {
    fn command(&self) -> (Command, TempDir, MutexGuard<'static, ()>) {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let home = TempDir::new().unwrap();
        let settings = format!("game.countdown = 0\n{}", self.settings);
        std::fs::write(home.path().join("settings.toml"), settings).unwrap();

        let binary = env!("CARGO_BIN_EXE_fourfall");
        let mut command = Command::new(if self.script.is_some() { "/bin/sh" } else { binary });
        if let Some(script) = self.script {
            command.args(["-c", script, "sh", binary]);
        }
        command.args(self.args.split_whitespace()).env_clear().env("TERM", "xterm-256color");
        command.envs(["FOURFALL_HOME", "HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path())));
        command.envs(self.variables.iter().copied());
        // Elsewhere sound needs no server, and a window no display variable.
        if !cfg!(target_os = "linux") {
            command.env("SSH_TTY", "test");
        }
        (command, home, turn)
    }

    pub(crate) fn start(&self) -> Game {
        let (command, _home, _turn) = self.command();
        Game { terminal: Terminal::start(command, self.kind, self.size), _home, _turn }
    }

    pub(crate) fn run_without_a_terminal(&self) -> std::process::Output {
        let (mut command, _home, _turn) = self.command();
        command.output().unwrap()
    }
}

impl Deref for Game {
    type Target = Terminal;

    fn deref(&self) -> &Terminal {
        &self.terminal
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Terminal {
        &mut self.terminal
    }
}
