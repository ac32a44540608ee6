//! Taking the terminal over, and giving it back as it was by every way out.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod system;

use std::io::{self, BufWriter, Stdout, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    self, DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture, Event,
    MouseEventKind,
};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
pub(crate) use system::ask_to_suspend;

/// Whatever can wake the game.
pub(crate) enum News {
    Input(Event),
    Reply,
    /// A signal to end, or the terminal has gone.
    End,
    Suspend,
    Continued,
}

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

fn take() -> io::Result<()> {
    if IS_TAKEN.swap(true, Ordering::SeqCst) {
        return Ok(());
    }
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture, EnableFocusChange)?;
    system::ask_for_releases()
}

/// Each step is tried whatever became of the others: the terminal may be half gone.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = system::stop_releases();
        let plain = SetAttribute(Attribute::Reset);
        let _ = execute!(
            io::stdout(),
            DisableFocusChange,
            DisableMouseCapture,
            plain,
            LeaveAlternateScreen,
            Show
        );
        let _ = terminal::disable_raw_mode();
    }
}

pub(crate) struct Terminal {
    backend: CrosstermBackend<BufWriter<Stdout>>,
    /// What the terminal shows.
    shown: Buffer,
    /// Whether it reports key releases.
    pub(crate) releases: bool,
}

impl Terminal {
    pub(crate) fn open(news: &Sender<News>) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
        }));
        system::watch(news)?;
        // The colour setting decides, and its default follows NO_COLOR.
        crossterm::style::force_color_output(true);
        let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let mut terminal = Self { backend, shown: Buffer::default(), releases: false };
        take()?;
        terminal.releases = system::reports_releases();

        let news = news.clone();
        thread::spawn(move || {
            while let Ok(event) = event::read() {
                if !matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved) {
                    let _ = news.send(News::Input(event));
                }
            }
            let _ = news.send(News::End);
        });
        Ok(terminal)
    }

    /// Sends only what changed, and nothing at all if nothing did.
    pub(crate) fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        // A panic on another thread has given the terminal back, and its message must stay.
        if !IS_TAKEN.load(Ordering::SeqCst) {
            return Err(io::Error::other("the game stopped on the error above"));
        }
        let (columns, rows) = terminal::size()?;
        let mut next = Buffer::empty(Rect::new(0, 0, columns, rows));
        paint(&mut next);
        if next.area != self.shown.area {
            queue!(self.backend, Clear(ClearType::All))?;
            self.shown = Buffer::empty(next.area);
        }
        let changes = self.shown.diff(&next);
        if !changes.is_empty() {
            self.backend.draw(changes.into_iter())?;
        }
        self.shown = next;
        Write::flush(&mut self.backend)
    }

    pub(crate) fn suspend(&mut self) -> io::Result<()> {
        give_back();
        system::stop()?;
        self.reclaim()
    }

    /// Sets the terminal up again after something else has had it.
    pub(crate) fn reclaim(&mut self) -> io::Result<()> {
        self.shown = Buffer::default();
        take()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        give_back();
    }
}
