//! Writing to standard output and standard error.

use std::io::{self, ErrorKind, Write};

use anyhow::{Context, Result};

/// Prints a line. A closed pipe is no error, since the reader has all that it wanted.
pub(crate) fn print(text: &str) -> Result<()> {
    match writeln!(io::stdout(), "{text}") {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

pub(crate) fn warn(message: &str) {
    // If standard error is closed too, there is nowhere left to report that.
    let _ = writeln!(io::stderr(), "fourfall: {message}");
}
