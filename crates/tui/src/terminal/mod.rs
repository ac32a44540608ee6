//! Taking the terminal over, and giving it back as it was however the game ends.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod kitty;
mod output;
mod pastes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{self, DisableFocusChange, EnableFocusChange};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use pastes::PasteDetector;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::message::Message;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

fn take() -> io::Result<()> {
    if IS_TAKEN.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableFocusChange)?;
    // An old Windows console has no bracketed paste, and sends a paste as keys.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    system::start_reports()
}

/// Errors are ignored so that every step is tried, even on a terminal that is closing.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = system::stop_reports();
        let _ = execute!(io::stdout(), event::DisableBracketedPaste);
        let plain = SetAttribute(Attribute::Reset);
        let _ = execute!(io::stdout(), DisableFocusChange, plain, LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
    }
}

fn give_back_on_panic(messages: SyncSender<Message>) {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |info| {
        // Keeps the game's thread from drawing over the message, or ending before it is out.
        let _drawing = io::stdout().lock();
        give_back();
        report(info);
        let _ = messages.try_send(Message::Wake);
    }));
}

/// Returns when the terminal or the game has gone.
fn forward_input(mut reader: system::Reader, messages: &SyncSender<Message>) {
    let mut pastes = PasteDetector::default();
    while let Ok(events) = reader.read(pastes.deadline()) {
        for message in pastes.filter(events, Instant::now()) {
            if messages.send(message).is_err() {
                return;
            }
        }
    }
    let _ = messages.send(Message::End);
}

pub(crate) struct Terminal {
    /// What the terminal shows.
    shown: Buffer,
    /// Whether it reports key releases.
    pub(crate) releases: bool,
}

impl Terminal {
    pub(crate) fn open(messages: &SyncSender<Message>) -> io::Result<Self> {
        give_back_on_panic(messages.clone());
        system::watch(messages)?;
        let mut terminal = Self { shown: Buffer::default(), releases: false };
        take()?;
        terminal.releases = system::reports_releases();
        let messages = messages.clone();
        thread::spawn(move || forward_input(system::Reader::default(), &messages));
        Ok(terminal)
    }

    /// Sends only what changed, and nothing at all if nothing did.
    pub(crate) fn draw<T>(&mut self, paint: impl FnOnce(&mut Buffer) -> T) -> io::Result<T> {
        let (columns, rows) = match system::size()? {
            // A serial line, or a container's terminal before its first resize.
            (0, _) | (_, 0) => (80, 24),
            size => size,
        };
        let mut next = Buffer::empty(Rect::new(0, 0, columns, rows));
        let painted = paint(&mut next);
        let mut frame = Vec::new();
        if next.area != self.shown.area {
            queue!(frame, Clear(ClearType::All))?;
            self.shown = Buffer::empty(next.area);
        }
        output::write(&mut frame, &self.shown.diff(&next))?;
        self.shown = next;

        let mut out = io::stdout().lock();
        // A panic on another thread has given the terminal back, and its message must stay.
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Err(io::Error::other("the game stopped on the error above"));
        }
        out.write_all(&frame)?;
        out.flush()?;
        Ok(painted)
    }

    /// Asks the terminal to put text on the clipboard, which not every one does.
    pub(crate) fn copy(&self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), crossterm::clipboard::CopyToClipboard::to_clipboard_from(text))
    }

    /// Makes the next frame a whole one.
    pub(crate) fn forget_screen(&mut self) {
        self.shown = Buffer::default();
    }

    /// Stops until the shell brings the game back, or ends it, which is a `Break`.
    pub(crate) fn suspend(&mut self, messages: &Receiver<Message>) -> io::Result<ControlFlow<()>> {
        /// `kill %1` sends SIGTERM together with SIGCONT. This is how long to wait for it.
        const GRACE: Duration = Duration::from_millis(200);
        if !system::can_stop() {
            return Ok(ControlFlow::Continue(()));
        }
        give_back();
        loop {
            system::stop()?;
            if !system::is_in_background() {
                break;
            }
            // Using the terminal from the background would stop the game again before it saw
            // SIGTERM.
            let mut waiting = std::iter::from_fn(|| messages.recv_timeout(GRACE).ok());
            if waiting.any(|message| matches!(message, Message::End)) {
                return Ok(ControlFlow::Break(()));
            }
        }
        self.forget_screen();
        take()?;
        Ok(ControlFlow::Continue(()))
    }

    /// Sets the terminal up again after something else may have had it.
    pub(crate) fn reclaim(&mut self) -> io::Result<()> {
        self.forget_screen();
        // crossterm does nothing while it believes that raw mode is on. Turning that off for no
        // reason would echo a key that is pressed just then.
        if !system::is_raw()? {
            terminal::disable_raw_mode()?;
            terminal::enable_raw_mode()?;
        }
        execute!(io::stdout(), SetAttribute(Attribute::Reset), Hide)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}
