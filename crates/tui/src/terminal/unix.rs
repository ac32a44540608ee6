//! Signals, hang-ups and the kitty keyboard protocol.

use std::io::{self, Write};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::execute;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Signal, kill_current_process_group};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use super::News;

pub(super) fn watch(news: &Sender<News>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    let (for_signals, for_hang_up) = (news.clone(), news.clone());
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = for_signals.send(match signal {
                SIGTSTP => News::Suspend,
                SIGCONT => News::Continued,
                _ => News::End,
            });
        }
    });
    // SIGHUP does not always come, and crossterm reads a closed terminal for ever.
    thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = for_hang_up.send(News::End);
        }
    });
    Ok(())
}

pub(super) fn ask_for_releases() -> io::Result<()> {
    let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
        | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
    execute!(io::stdout(), PushKeyboardEnhancementFlags(flags))
}

pub(super) fn stop_releases() -> io::Result<()> {
    execute!(io::stdout(), PopKeyboardEnhancementFlags)
}

/// crossterm waits two seconds for a terminal that never answers, so this first sends the same
/// question and sees whether anything comes back at once.
pub(super) fn reports_releases() -> bool {
    const PATIENCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 40_000_000 };
    let (input, mut output) = (io::stdin(), io::stdout());
    output.write_all(b"\x1b[?u\x1b[c").and_then(|()| output.flush()).is_ok()
        && poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&PATIENCE)) == Ok(1)
        && crossterm::terminal::supports_keyboard_enhancement().unwrap_or(false)
}

/// Does what the terminal would do with Ctrl+Z if it were not in raw mode.
pub(crate) fn ask_to_suspend() {
    let _ = kill_current_process_group(Signal::TSTP);
}

/// Returns when the process is continued.
pub(super) fn stop() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}
