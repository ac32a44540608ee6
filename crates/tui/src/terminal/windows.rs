//! The Windows console, which always reports releases and has no job control.

use std::io;
use std::sync::mpsc::Sender;

use super::News;

pub(super) fn watch(_: &Sender<News>) -> io::Result<()> {
    Ok(())
}

pub(super) fn ask_for_releases() -> io::Result<()> {
    Ok(())
}

pub(super) fn stop_releases() -> io::Result<()> {
    Ok(())
}

pub(super) fn reports_releases() -> bool {
    true
}

pub(crate) fn ask_to_suspend() {}

pub(super) fn stop() -> io::Result<()> {
    Ok(())
}
