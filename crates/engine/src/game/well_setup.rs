//! A well at the start of a game.

use super::well::{Events, Phase, Wait, Well};
use crate::dealer::{AfterQueue, Dealer};
use crate::garbage::Garbage;
use crate::scoring::Bonuses;
use crate::shapes::Shape;
use crate::{Board, Ending, Error, Rules, Setup, Stats, Streak, Tile};

impl Well {
    /// A well that waits for its first piece.
    pub(super) fn new(setup: &Setup) -> Result<Self, Error> {
        let rules = setup.rules()?;
        let definition = setup.definition();
        let board = start_board(&rules, setup)?;
        let has_own_queue = !setup.queue.is_empty() || setup.queue_ends;
        let (queue, after_queue) = match (has_own_queue, setup.queue_ends) {
            (true, true) => (&setup.queue, AfterQueue::End),
            (true, false) => (&setup.queue, AfterQueue::Random),
            (false, _) => (&definition.queue, definition.after_queue),
        };
        let held = setup.held.or(definition.held);
        let shapes: Vec<_> = rules.pieces().iter().map(|&piece| rules.shape(piece)).collect();
        let mut given = queue.iter().chain(&held);
        if let Some(piece) =
            given.find(|&&piece| !matches!(shapes.get(piece as usize), Some(Some(_))))
        {
            return Err(Error::Queue(format!("{} has no {piece} piece", setup.mode)));
        }

        // Garbage in the player's own start board takes the place of the goal's.
        let on_the_board = setup.board.as_ref().map_or(0, Board::garbage_rows);
        let garbage_goal = match rules.goals.garbage {
            1.. if on_the_board > 0 => on_the_board.div_ceil(rules.piece_scale() as u32),
            rows => rows,
        };
        let misses_goal = !has_own_queue && rules.goals.has_goal();
        let mut stats = Stats::default();
        stats.level = rules.levels.start;
        Ok(Self {
            shapes: shapes.into_iter().map(|shape| shape.unwrap_or(Shape::NONE)).collect(),
            now: 0,
            phase: Phase::Delay { wait: Wait::Entry, from: 0, until: 0 },
            board,
            dealer: Dealer::new(rules.randomizer, &rules.piece_set, setup.seed, queue, after_queue),
            out_of_pieces: if misses_goal { Ending::Missed } else { Ending::Finished },
            has_own_sheet: setup.sheet().is_some(),
            has_targets: rules.goals.has_goal_or_limit(),
            held: held.map(Tile::from),
            hold_used: false,
            garbage: Garbage::new(rules.garbage, setup.seed, rules.width / rules.piece_scale()),
            garbage_goal,
            timed_rows_owed: 0,
            sent: 0,
            stats,
            streak: Streak::default(),
            bonuses: Bonuses::default(),
            chain: 0,
            last_lock_cleared: false,
            aged_at: 0,
            loose: [0; _],
            on_pace: true,
            events: Events::default(),
            rules,
        })
    }
}

fn start_board(rules: &Rules, setup: &Setup) -> Result<Board, Error> {
    let Some(board) = setup.board.as_ref().or(setup.definition().board.as_deref()) else {
        return Ok(rules.empty_board());
    };
    if board.size() != (rules.width, rules.height()) {
        return Err(Error::Board(format!("it was made for another field than {}'s", setup.mode)));
    }
    if let Some(y) = board.full_rows().iter().next() {
        let row = y + 1;
        return Err(Error::Board(format!("row {row} from the floor is full; leave a gap in it")));
    }
    Ok(board.clone())
}
