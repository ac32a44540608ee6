//! The bot's games, as the moments before each of its placements.

use anyhow::{Context, Result};
use fourfall_bot::{Placement, Position, Search, Style, TurnGame};
use fourfall_engine::{Mode, Setup};

pub(crate) struct Moment {
    /// As the engine's boards display, with their colours.
    pub(crate) rows: String,
    pub(crate) position: Position,
    pub(crate) placement: Placement,
}

/// Each side's moments. The seed also chooses the kind of game.
pub(crate) fn play(seed: u64) -> Result<Vec<Vec<Moment>>> {
    let setup = |mode, seed| {
        let mut setup = Setup::new(mode);
        setup.seed = seed;
        setup
    };
    let learned = |_, position: &Position| (Style::learned(position), 3_000);
    match seed % 10 {
        // Short games have the low boards on which all clears are found.
        0 => {
            let opening = |index| TurnGame::solo(&setup(Mode::VERSUS, seed << 8 | index));
            let stacks = |_, _: &Position| (Style::Quads, 300);
            (0..40).map(|index| Ok(record(opening(index)?, 9, stacks)?.remove(0))).collect()
        }
        1..=3 => record(TurnGame::solo(&setup(Mode::DIG, seed))?, 40, |_, it| {
            (Style::dig(it, None), 6_000)
        }),
        4 | 5 => record(TurnGame::versus(&setup(Mode::VERSUS, seed))?, 100, learned),
        // The side that only digs is often near the top.
        _ => record(
            TurnGame::versus(&setup(Mode::VERSUS, seed))?,
            100,
            |side, position| match side {
                0 => learned(side, position),
                _ if position.stack.board.height() < 15 => (Style::Quads, 100),
                _ => (Style::dig(position, None), 6_000),
            },
        ),
    }
}

/// `player` gives a side's style and nodes.
fn record(
    mut turn_game: TurnGame,
    pieces: usize,
    player: impl Fn(usize, &Position) -> (Style, u32),
) -> Result<Vec<Vec<Moment>>> {
    let mut sides: Vec<Vec<Moment>> = turn_game.games().iter().map(|_| Vec::new()).collect();
    while !turn_game.is_over() && sides[0].len() < pieces {
        let mut placements = Vec::new();
        for (side, game) in turn_game.games().into_iter().enumerate() {
            let mut position = Position::of(game).context("no piece is in play")?;
            position.moves.half_turns = false;
            let (style, nodes) = player(side, &position);
            let mut search = Search::new(&position, style);
            search.run(nodes);
            let Some(placement) = search.choices().first().map(|best| best.placement) else {
                return Ok(sides);
            };
            placements.push(placement);
            sides[side].push(Moment { rows: game.board().to_string(), position, placement });
        }
        turn_game.play(&placements);
    }
    Ok(sides)
}
