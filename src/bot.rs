//! `fourfall bot`.

use std::io;

use anyhow::{Result, bail};
use fourfall_bot::Bot;
use fourfall_platform::{Stopped, read_lines};

/// The search between two looks at the input, which is a fraction of a millisecond's worth.
const NODES_A_LOOK: u32 = 500;

pub(crate) fn run() -> Result<()> {
    let (mut bot, lines) = (Bot::default(), read_lines(io::stdin(), || {}));
    crate::print(&Bot::greeting())?;
    while !bot.has_quit() {
        let line = match lines.try_recv() {
            Ok(line) => line,
            Err(_) if bot.think(NODES_A_LOOK) => continue,
            Err(_) => lines.recv()?,
        };
        match line.map(|line| bot.receive(&line)) {
            Ok(Ok(Some(answer))) => crate::print(&answer)?,
            Ok(Ok(None)) => {}
            Ok(Err(fault)) => crate::warn(&format!("the frontend {fault}")),
            Err(Stopped::Closed) => break,
            Err(why) => bail!("the frontend {why}"),
        }
    }
    Ok(())
}
