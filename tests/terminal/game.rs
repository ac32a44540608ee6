//! Starts the real binary, cut off from the player's files, display and sound.

use std::ops::{Deref, DerefMut};
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempDir;

use crate::pty::{Terminal, TerminalKind};

pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const RIGHT: &str = "\x1b[C";
pub(crate) const DOWN: &str = "\x1b[B";

/// One program runs at a time, so that none upsets another's timing or inherits its terminal.
static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy)]
pub(crate) struct Setup<'a> {
    pub(crate) args: &'a str,
    pub(crate) kind: TerminalKind,
    /// Columns and rows.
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
    kind: TerminalKind::Plain,
    size: (80, 24),
    variables: &[("NO_COLOR", "1")],
    settings: "",
    script: None,
};

/// Zen has no gravity, so nothing moves but by a key.
pub(crate) const ZEN: Setup<'_> = Setup { args: "play zen --seed 1", ..HOME };

pub(crate) struct Game {
    terminal: Terminal,
    _home: TempDir,
    _lock: MutexGuard<'static, ()>,
}

impl Setup<'_> {
    fn command(&self) -> (Command, TempDir, MutexGuard<'static, ()>) {
        let lock = ONE_AT_A_TIME.lock().unwrap_or_else(PoisonError::into_inner);
        let home = TempDir::new().unwrap();
        let settings = format!("game.countdown = 0\ngame.zen_detail = 'full'\n{}", self.settings);
        std::fs::write(home.path().join("settings.toml"), settings).unwrap();

        let binary = env!("CARGO_BIN_EXE_fourfall");
        let mut command = Command::new(if self.script.is_some() { "/bin/sh" } else { binary });
        if let Some(script) = self.script {
            command.args(["-c", script, "sh", binary]);
        }
        command.args(self.args.split_whitespace()).env_clear().env("TERM", "xterm-256color");
        command.envs(["FOURFALL_HOME", "HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home.path())));
        command.envs(self.variables.iter().copied());
        // Off Linux, clearing the environment stops neither sound nor a window, but looking like
        // SSH does.
        if !cfg!(target_os = "linux") {
            command.env("SSH_TTY", "test");
        }
        (command, home, lock)
    }

    pub(crate) fn start(&self) -> Game {
        let (command, _home, _lock) = self.command();
        Game { terminal: Terminal::start(command, self.kind, self.size), _home, _lock }
    }

    pub(crate) fn run_without_a_terminal(&self) -> std::process::Output {
        let (mut command, _home, _lock) = self.command();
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
