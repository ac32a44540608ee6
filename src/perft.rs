//! `fourfall perft`.

use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use fourfall_bot::{Board, perft, perft_boards};
use fourfall_engine::{Error, Mode, Piece};
use indicatif::HumanDuration;

use crate::cli::Perft;
use crate::console::warn;
use crate::progress::{LONG_RUN, Progress};

/// About what one core counts.
const NODES_PER_SECOND: f64 = 300e6;
const SECONDS_PER_YEAR: f64 = 365.0 * 24.0 * 60.0 * 60.0;
/// A count that would take longer than a year is refused.
const MOST_NODES: f64 = NODES_PER_SECOND * SECONDS_PER_YEAR;
const SAMPLES: u32 = 200;
/// This many pieces are counted between two reports of progress, in a few milliseconds.
const PIECES_PER_STEP: usize = 4;

pub(crate) fn run(args: &Perft) -> Result<u64> {
    let queue = Mode::MARATHON.parse_queue(&args.queue)?;
    let board = Board::from(&Mode::MARATHON.parse_board(args.board.as_deref().unwrap_or(""))?);
    let mut nodes = 0.0;
    for (depth, at_depth) in estimate_counts(&board, &queue).into_iter().enumerate() {
        nodes += at_depth;
        if nodes > MOST_NODES {
            let pieces = queue.len();
            let why = format!("its {pieces} pieces would take years to count; use at most {depth}");
            return Err(Error::Queue(why).into());
        }
    }
    let time = Duration::from_secs_f64(nodes / NODES_PER_SECOND);
    if time > LONG_RUN {
        warn(&format!(
            "this is about {nodes:.0e} placements, and may take {}",
            HumanDuration(time)
        ));
    }
    Ok(count(&board, &queue, 0.0..1.0, &mut Progress::start()))
}

/// About how many ways there are to place the first piece, the first two, and so on. Each sample
/// plays at random, and multiplies the numbers of choices that it had (Knuth's method).
fn estimate_counts(board: &Board, queue: &[Piece]) -> Vec<f64> {
    let mut random = fastrand::Rng::with_seed(0);
    let mut counts = vec![0.0; queue.len()];
    for _ in 0..SAMPLES {
        let mut board = *board;
        let mut ways = 1.0 / f64::from(SAMPLES);
        for (count, &piece) in counts.iter_mut().zip(queue) {
            let boards = perft_boards(&board, piece);
            ways *= boards.len() as f64;
            *count += ways;
            match random.choice(boards) {
                Some(next) if ways <= MOST_NODES => board = next,
                _ => break,
            }
        }
    }
    counts
}

/// `share` is the part of the whole work that this count is taken to be.
fn count(board: &Board, queue: &[Piece], share: Range<f64>, progress: &mut Progress) -> u64 {
    if queue.len() <= PIECES_PER_STEP {
        progress.set(share.start);
        return perft(board, queue);
    }
    let boards = perft_boards(board, queue[0]);
    let each = (share.end - share.start) / boards.len() as f64;
    let mut total = 0;
    for (index, next) in boards.iter().enumerate() {
        let start = share.start + each * index as f64;
        total += count(next, &queue[1..], start..start + each, progress);
    }
    total
}
