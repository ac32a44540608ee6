//! `fourfall bot`.

use std::io;

use anyhow::{Result, bail};
use fourfall_bot::{Bot, Stopped};
use fourfall_engine::Mode;
use fourfall_platform::read_lines;
use fourfall_words as words;

use crate::cli::BotMode;

/// The search between two looks at the input, which is a fraction of a millisecond's worth.
const NODES_BETWEEN_READS: u32 = 500;

pub(crate) fn run(mode: BotMode) -> Result<()> {
    let mut bot = match mode {
        // Without half turns, which few other games have.
        BotMode::Versus => Bot::default(),
        BotMode::League => {
            Bot::new(Mode::LEAGUE.rules()).expect("its pieces are the standard ones")
        }
    };
    let lines = read_lines(io::stdin(), || {});
    crate::console::print(&Bot::greeting())?;
    while !bot.has_quit() {
        let received = match lines.try_recv() {
            Ok(received) => received,
            Err(_) => {
                // Think while no line is waiting, and block once there is nothing left to search.
                if bot.think(NODES_BETWEEN_READS) {
                    continue;
                }
                lines.recv()?
            }
        };
        let line = match received {
            Ok(line) => line,
            Err(Stopped::Closed) => break,
            Err(why) => bail!("the frontend {}", words::bot::fault(&why.into())),
        };
        match bot.receive(&line) {
            Ok(Some(answer)) => crate::console::print(&answer)?,
            Ok(None) => {}
            Err(fault) => {
                crate::console::warn(&format!("the frontend {}", words::bot::fault(&fault)));
            }
        }
    }
    Ok(())
}
