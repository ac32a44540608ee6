//! Runs a program in a pseudo-terminal. Its output is read only while a method here is waiting.

mod emulator;

use std::io::{Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use emulator::Emulator;
pub(crate) use emulator::{Modes, TerminalKind};
use pty_process::blocking::Pty;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process_group};
use rustix::termios::{LocalModes, Termios, tcgetattr, tcgetpgrp};

/// Only a failure waits this long.
const TIMEOUT: Duration = Duration::from_secs(10);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

pub(crate) struct Terminal {
    /// None once it has hung up.
    master: Option<Pty>,
    /// Kept open, so that its settings outlive the program.
    pub(crate) device: OwnedFd,
    child: Child,
    emulator: Emulator,
    original_termios: Termios,
    original_modes: Modes,
    /// All that the program has written.
    pub(crate) output: Vec<u8>,
}

impl Terminal {
    /// Starts `command` as the leader of a session on a new terminal.
    pub(crate) fn start(command: Command, kind: TerminalKind, size: (u16, u16)) -> Self {
        let (master, pts) = pty_process::blocking::open().unwrap();
        // A copy, since `spawn_borrowed` does not exist on macOS.
        let device = pts.as_fd().try_clone_to_owned().unwrap();
        let (columns, rows) = size;
        master.resize(pty_process::Size::new(rows, columns)).unwrap();
        let emulator = Emulator::new(kind, size);
        let original_termios = tcgetattr(&device).unwrap();
        let original_modes = emulator.modes();
        let child = pty_process::blocking::Command::from(command).spawn(pts).unwrap();
        Self {
            master: Some(master),
            device,
            child,
            emulator,
            original_termios,
            original_modes,
            output: Vec::new(),
        }
    }

    fn master(&self) -> &Pty {
        self.master.as_ref().expect("the terminal has hung up")
    }

    pub(crate) fn send(&mut self, input: &str) {
        self.master().write_all(input.as_bytes()).unwrap();
    }

    #[track_caller]
    pub(crate) fn click(&mut self, words: &str) {
        let (x, y) = self.see(words);
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", x + 1, y + 1));
    }

    pub(crate) fn resize(&mut self, size: (u16, u16)) {
        self.emulator.resize(size);
        self.report_size(size);
    }

    /// Changes the size that the program is told, and not the screen.
    pub(crate) fn report_size(&mut self, (columns, rows): (u16, u16)) {
        self.master().resize(pty_process::Size::new(rows, columns)).unwrap();
    }

    /// Shows text as if another program had written it.
    pub(crate) fn inject_output(&mut self, text: &str) {
        self.emulator.show(text.as_bytes());
    }

    pub(crate) fn hang_up(&mut self) {
        self.master = None;
    }

    /// The process group that has the keyboard.
    pub(crate) fn foreground(&self) -> Pid {
        tcgetpgrp(self.master()).unwrap()
    }

    /// Takes some output, and returns whether any came within `limit`.
    pub(crate) fn read(&mut self, limit: Duration) -> bool {
        let Some(mut master) = self.master.as_ref() else {
            std::thread::sleep(limit);
            return false;
        };
        let limit = Timespec::try_from(limit).unwrap();
        if poll(&mut [PollFd::new(master, PollFlags::IN)], Some(&limit)) != Ok(1) {
            return false;
        }
        let mut bytes = [0; 1 << 14];
        let count = master.read(&mut bytes).unwrap_or(0);
        self.output.extend(&bytes[..count]);
        master.write_all(self.emulator.show(&bytes[..count]).as_bytes()).unwrap();
        count > 0
    }

    pub(crate) fn pass(&mut self, time: Duration) {
        let end = Instant::now() + time;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            self.read(left);
        }
    }

    /// Waits until `look` finds something, and returns that.
    #[track_caller]
    pub(crate) fn wait<T>(
        &mut self,
        what: &str,
        mut look: impl FnMut(&mut Self) -> Option<T>,
    ) -> T {
        let end = Instant::now() + TIMEOUT;
        loop {
            while Instant::now() < end && self.read(Duration::ZERO) {}
            if let Some(found) = look(self) {
                return found;
            }
            assert!(Instant::now() < end, "waited in vain for {what}:\n{}", self.text());
            self.read(POLL_INTERVAL);
        }
    }

    /// Waits for words on the screen, and returns their column and row.
    #[track_caller]
    pub(crate) fn see(&mut self, words: &str) -> (usize, usize) {
        self.wait(&format!("{words:?}"), |terminal| terminal.find(words))
    }

    #[track_caller]
    pub(crate) fn see_no(&mut self, words: &str) {
        let what = format!("{words:?} to go");
        self.wait(&what, |terminal| terminal.find(words).is_none().then_some(()));
    }

    #[track_caller]
    pub(crate) fn end(&mut self) -> ExitStatus {
        let status = self.wait("the end", |terminal| terminal.child.try_wait().unwrap());
        while self.read(POLL_INTERVAL) {}
        status
    }

    pub(crate) fn rows(&self) -> Vec<String> {
        self.emulator.rows()
    }

    pub(crate) fn text(&self) -> String {
        self.rows().join("\n")
    }

    pub(crate) fn find(&self, words: &str) -> Option<(usize, usize)> {
        let column = |row: &str| Some(row[..row.find(words)?].chars().count());
        self.rows().iter().enumerate().find_map(|(y, row)| Some((column(row)?, y)))
    }

    pub(crate) fn modes(&self) -> Modes {
        self.emulator.modes()
    }

    pub(crate) fn is_raw(&self) -> bool {
        !tcgetattr(&self.device).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    #[track_caller]
    pub(crate) fn assert_taken_over(&self) {
        let modes = self.modes();
        assert!(self.is_raw() && modes.alternate_screen && modes.hidden_cursor, "{modes:?}");
        assert!(modes.reports_focus && modes.mouse != self.original_modes.mouse, "{modes:?}");
    }

    #[track_caller]
    pub(crate) fn assert_restored(&self) {
        let termios = &self.original_termios;
        assert_eq!(self.modes(), self.original_modes);
        assert_eq!(format!("{:?}", tcgetattr(self.master()).unwrap()), format!("{termios:?}"));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
