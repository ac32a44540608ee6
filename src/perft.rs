//! `fourfall perft`.

use anyhow::Result;
use fourfall_bot::Board;
use fourfall_engine::Mode;

use crate::cli::Perft;

pub(crate) fn run(args: &Perft) -> Result<u64> {
    let queue = Mode::MARATHON.parse_queue(&args.queue)?;
    let board = Board::from(&Mode::MARATHON.parse_board(args.board.as_deref().unwrap_or(""))?);
    Ok(fourfall_bot::perft(&board, &queue))
}
