//! The Windows console, which always reports releases and has no job control.

use std::io;
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event, MouseEventKind};
use crossterm::execute;
pub(super) use crossterm::terminal::{is_raw_mode_enabled as is_raw, size};

use crate::message::{Input, Message};

pub(super) fn watch(_: &SyncSender<Message>) -> io::Result<()> {
    Ok(())
}

#[derive(Default)]
pub(super) struct Reader {}

impl Reader {
    /// The events that come together, or none if the deadline comes first.
    pub(super) fn read(&mut self, deadline: Option<Instant>) -> io::Result<Vec<Input>> {
        const MAX_EVENTS: usize = 1 << 12;
        let mut events = Vec::new();
        if let Some(deadline) = deadline
            && !event::poll(deadline.saturating_duration_since(Instant::now()))?
        {
            return Ok(events);
        }
        loop {
            let event = event::read()?;
            if !matches!(event, Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved) {
                events.push(event.into());
            }
            if events.len() == MAX_EVENTS || !event::poll(Duration::ZERO)? {
                return Ok(events);
            }
        }
    }
}

pub(super) fn start_reports() -> io::Result<()> {
    execute!(io::stdout(), EnableMouseCapture)
}

pub(super) fn stop_reports() -> io::Result<()> {
    execute!(io::stdout(), DisableMouseCapture)
}

pub(super) fn reports_releases() -> bool {
    true
}

pub(super) fn can_stop() -> bool {
    false
}

pub(super) fn stop() -> io::Result<()> {
    Ok(())
}

pub(super) fn is_in_background() -> bool {
    false
}
