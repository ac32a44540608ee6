//! Input, signals, job control, hang-ups and the kitty keyboard protocol.

use std::io;
use std::sync::mpsc::SyncSender;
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
use rustix::termios::{LocalModes, tcgetattr, tcgetpgrp, tcgetwinsize};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::decoder::Decoder;
use crate::message::{Input, Message};

/// More than a terminal's queue holds, so that a read does not cut a sequence in two.
const READ_BYTES: usize = 1 << 14;

pub(super) fn watch(messages: &SyncSender<Message>) -> io::Result<()> {
    let mut signals = Signals::new([SIGTERM, SIGHUP, SIGINT, SIGQUIT, SIGTSTP, SIGCONT, SIGWINCH])?;
    let messages = messages.clone();
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = messages.send(match signal {
                SIGTSTP => Message::Suspend,
                SIGCONT => Message::Continued,
                SIGWINCH => Message::Resized,
                _ => Message::End,
            });
        }
    });
    Ok(())
}

#[derive(Default)]
pub(super) struct Reader {
    decoder: Decoder,
}

impl Reader {
    /// The events that come together, or none if the deadline comes first. An error means that the
    /// terminal has closed, for which SIGHUP does not always come.
    pub(super) fn read(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Input>> {
        let now = Instant::now();
        if self.decoder.deadline().is_some_and(|deadline| deadline <= now) {
            return Ok(Vec::from_iter(self.decoder.give_up()));
        }
        let earliest = deadline.into_iter().chain(self.decoder.deadline()).min();
        let timeout = earliest.map(|deadline| deadline.saturating_duration_since(now));
        let mut bytes = [0; READ_BYTES];
        match read_input(&mut bytes, timeout) {
            Ok(0) => Err(io::ErrorKind::UnexpectedEof.into()),
            Ok(count) => Ok(self.decoder.decode(&bytes[..count], Instant::now())),
            Err(Errno::TIMEDOUT | Errno::INTR | Errno::AGAIN) => Ok(Vec::new()),
            Err(error) => Err(error.into()),
        }
    }
}

/// Unbuffered, so that what is not asked for is left for the next read.
fn read_input(bytes: &mut [u8], timeout: Option<Duration>) -> Result<usize, Errno> {
    let input = io::stdin();
    let timeout = timeout.and_then(|timeout| timeout.try_into().ok());
    match poll(&mut [PollFd::new(&input, PollFlags::IN)], timeout.as_ref())? {
        0 => Err(Errno::TIMEDOUT),
        _ => rustix::io::read(&input, bytes),
    }
}

pub(super) fn size() -> io::Result<(u16, u16)> {
    let size = tcgetwinsize(io::stdout())?;
    Ok((size.ws_col, size.ws_row))
}

/// Asks for clicks, key releases and what each key types. crossterm's mouse capture would also
/// report every movement.
pub(super) fn start_reports() -> io::Result<()> {
    /// crossterm has no name for it.
    const REPORT_ASSOCIATED_TEXT: u8 = 0b1_0000;
    let flags = KeyboardEnhancementFlags::DISAMBIGUATE_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_EVENT_TYPES
        | KeyboardEnhancementFlags::REPORT_ALL_KEYS_AS_ESCAPE_CODES
        | KeyboardEnhancementFlags::REPORT_ALTERNATE_KEYS
        | KeyboardEnhancementFlags::from_bits_retain(REPORT_ASSOCIATED_TEXT);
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

fn next_byte(limit: Duration) -> Option<u8> {
    let mut byte = [0];
    (read_input(&mut byte, Some(limit)) == Ok(1)).then_some(byte[0])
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

/// A shell's line editor also reads key by key, but it leaves the signal keys on.
pub(super) fn is_raw() -> io::Result<bool> {
    let modes = tcgetattr(io::stdin())?.local_modes;
    Ok(!modes.intersects(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG))
}

pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp())
}
