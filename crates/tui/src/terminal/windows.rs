//! The Windows console, which always reports releases and has no job control.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
pub(super) use crossterm::terminal::size;

use crate::message::Message;

pub(super) fn watch(_: &Sender<Message>) -> io::Result<()> {
    Ok(())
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
