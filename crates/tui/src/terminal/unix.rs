//! Signals, job control, hang-ups and the kitty keyboard protocol.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use crossterm::event::{
    KeyboardEnhancementFlags, PopKeyboardEnhancementFlags, PushKeyboardEnhancementFlags,
};
use crossterm::execute;
use crossterm::style::Print;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::Errno;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::{tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use crate::message::Message;

pub(super) fn watch(messages: &Sender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT])?;
    let for_signals = messages.clone();
    let for_hang_up = messages.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = for_signals.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                _ => Message::End,
            });
        }
    });
    // SIGHUP does not always come, and crossterm reads a closed terminal for ever.
    thread::spawn(move || {
        let input = io::stdin();
        let mut watched = [PollFd::new(&input, PollFlags::HUP)];
        while poll(&mut watched, None) == Err(Errno::INTR) {}
        if watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR) {
            let _ = for_hang_up.send(Message::End);
        }
    });
    Ok(())
}

pub(super) fn size() -> io::Result<(u16, u16)> {
    let size = tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}

/// Asks for clicks and key releases. crossterm's mouse capture would also report every movement.
pub(super) fn start_reports() -> io::Result<()> {
    let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
        | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES;
    execute!(io::stdout(), Print("\x1b[?1000h\x1b[?1006h"), PushKeyboardEnhancementFlags(flags))
}

pub(super) fn stop_reports() -> io::Result<()> {
    execute!(io::stdout(), PopKeyboardEnhancementFlags, Print("\x1b[?1006l\x1b[?1000l"))
}

/// Asks which keyboard flags took effect, and then a question that nearly every terminal answers.
/// crossterm would wait two seconds for a mute one, and takes any flag to mean releases.
pub(super) fn reports_releases() -> bool {
    const TIMEOUT: Duration = Duration::from_millis(40);
    /// Longer, because the rest of an answer that was given up on would be read as keys.
    const TIMEOUT_ONCE_BEGUN: Duration = Duration::from_millis(500);
    if execute!(io::stdout(), Print("\x1b[?u\x1b[c")).is_err() {
        return false;
    }
    let asked = Instant::now();
    let mut received = String::new();
    while answer(&received, 'c').is_none() {
        let timeout = if received.contains('\x1b') { TIMEOUT_ONCE_BEGUN } else { TIMEOUT };
        let Some(byte) = timeout.checked_sub(asked.elapsed()).and_then(next_byte) else { break };
        received.push(byte.into());
    }
    let flags = answer(&received, 'u').and_then(|flags| flags.parse().ok()).unwrap_or(0);
    KeyboardEnhancementFlags::from_bits_truncate(flags)
        .contains(KeyboardEnhancementFlags::REPORT_EVENT_TYPES)
}

/// The parameters of the answer that ends in `last`.
fn answer(received: &str, last: char) -> Option<&str> {
    received.split("\x1b[?").skip(1).find_map(|rest| {
        let (parameters, _) = rest.split_once(last)?;
        parameters.bytes().all(|byte| byte.is_ascii_digit() || byte == b';').then_some(parameters)
    })
}

/// Unbuffered, so that the keys behind an answer are left for crossterm.
fn next_byte(limit: Duration) -> Option<u8> {
    let input = io::stdin();
    let mut byte = [0];
    let ready = poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&limit.try_into().ok()?));
    (ready == Ok(1) && rustix::io::read(&input, &mut byte) == Ok(1)).then_some(byte[0])
}

/// A shell with job control gives each job a group of its own. With none, as under `ssh -t` or
/// `xterm -e`, nobody could continue the game.
pub(super) fn can_stop() -> bool {
    getsid(None) != Ok(getpgrp())
}

/// Returns when the process is continued. A shell only prompts once the whole job has stopped.
pub(super) fn stop() -> io::Result<()> {
    Ok(kill_current_process_group(Signal::STOP)?)
}

pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp())
}
