//! `fourfall pc`.

use anyhow::Result;
use fourfall_bot::{
    Chance, Hold, Pattern, PatternError, Placement, Problem, ProblemError, Solver, TooManyQueues,
};
use fourfall_coach::Fumen;
use fourfall_engine::{Board, Error, Mode, Piece};
use fourfall_words::tr;
use serde::Serialize;

use crate::cli::Pc;
use crate::progress::Progress;

/// Between two reports of progress: some milliseconds.
const NODES_PER_STEP: u32 = 200_000;

#[derive(Serialize)]
struct Counts {
    solvable: usize,
    of: usize,
}

pub(crate) fn run(args: &Pc) -> Result<String> {
    let board = read_board(&args.board)?;
    let pattern: Pattern = args.queue.parse().map_err(bad_pattern)?;
    let hold = if args.no_hold { Hold::Never } else { Hold::Ready };
    let mut problem = match args.height {
        Some(height) => problem_of_height(&board, height)?,
        None => likeliest_problem(&board, &pattern, hold)?,
    };
    problem.hold = hold;
    let height = problem.height();
    let share = |solvable: usize, of: usize| {
        let percent = format!("{:.2}", 100.0 * solvable as f64 / of as f64);
        let (solvable, of) = (solvable.to_string(), of.to_string());
        if args.height.is_some() {
            tr!(command_solvable, percent = percent, solvable = solvable, of = of)
        } else {
            tr!(
                command_solvable_at,
                percent = percent,
                solvable = solvable,
                of = of,
                height = height
            )
        }
    };
    if pattern.length() < problem.pieces() {
        let (has, takes) = (pattern.length(), problem.pieces());
        return Err(Error::Queue(format!(
            "it has {has} pieces, and --height {height} takes {takes}"
        ))
        .into());
    }
    if !args.json
        && let Some(queue) = pattern.single_queue()
    {
        let mut sections = solutions(&problem, &board, &queue, args.solutions as usize);
        sections.insert(0, share(usize::from(!sections.is_empty()), 1));
        return Ok(sections.join("\n\n"));
    }
    let mut chance = Chance::new(&problem, &pattern).map_err(|TooManyQueues(most)| {
        Error::Queue(format!(
            "it has over {most} queues, which would take too long; fix some of its pieces"
        ))
    })?;
    let mut progress = Progress::start();
    loop {
        chance.run(NODES_PER_STEP);
        match chance.result() {
            Some((solvable, of)) if args.json => {
                return Ok(serde_json::to_string(&Counts { solvable, of })?);
            }
            Some((solvable, of)) => return Ok(share(solvable, of)),
            None => progress.set(chance.progress() as f64 / 1e6),
        }
    }
}

/// A fumen's first page, or rows. Other tools write an empty cell as `_`, and a row to a line.
fn read_board(text: &str) -> Result<Board> {
    if text.contains(['@', '%']) {
        let mut board = crate::fumen::decode(text)?.pages()[0].board();
        board.remove_full_rows();
        return Ok(board);
    }
    let rows: Vec<_> = text
        .split(|it: char| it == '/' || it.is_whitespace())
        .filter(|row| !row.is_empty())
        .collect();
    Ok(Mode::MARATHON.parse_board(&rows.join("/").replace('_', "."))?)
}

/// The most rows that the queues can fill or, for one queue, the fewest that it clears.
fn likeliest_problem(board: &Board, pattern: &Pattern, hold: Hold) -> Result<Problem, Error> {
    let mut all: Vec<_> = Problem::at_every_height(board.into()).collect();
    let lowest = *all.first().ok_or(Error::Board("at no height do whole pieces fill it".into()))?;
    all.retain(|problem| problem.pieces() <= pattern.length());
    let highest = all.pop().unwrap_or(lowest);
    let Some(queue) = pattern.single_queue() else { return Ok(highest) };
    let is_solvable = |problem: &Problem| {
        let mut problem = *problem;
        problem.hold = hold;
        let mut solver = Solver::new(&problem, &queue);
        solver.run(u32::MAX);
        solver.solution().is_some()
    };
    Ok(all.into_iter().find(is_solvable).unwrap_or(highest))
}

fn problem_of_height(board: &Board, height: u32) -> Result<Problem, Error> {
    Problem::new(board.into(), height).map_err(|error| {
        Error::Board(match error {
            ProblemError::Height => {
                format!("--height is {height}; use 1 to {}", Problem::MOST_ROWS)
            }
            ProblemError::StackTooHigh(rows) => {
                format!("it has {rows} rows, which is more than --height {height}")
            }
            ProblemError::Cells(cells) => {
                format!(
                    "--height {height} leaves {cells} empty cells, which whole pieces cannot fill"
                )
            }
            ProblemError::TooManyPieces(pieces) => {
                format!(
                    "{height} rows take {pieces} pieces, which would take too long; the most is {}",
                    Problem::MOST_PIECES
                )
            }
        })
    })
}

fn bad_pattern(error: PatternError) -> Error {
    Error::Queue(match error {
        PatternError::Empty => "it names no piece".into(),
        PatternError::TooLong => "it is past the limit of 64 KiB".into(),
        PatternError::Unexpected(letter) => {
            format!("it has {letter:?}; use IOTSZJL, *, [...], pN and !")
        }
        PatternError::UnclosedBracket => "a [ is never closed".into(),
        PatternError::Repeated(piece) => format!("{piece} is twice between one pair of brackets"),
        PatternError::Count { most } => format!("p needs a number from 1 to {most} after it"),
        PatternError::UnequalLengths => "its alternatives have different lengths".into(),
    })
}

/// Each different way to fill the rows, up to `most` of them.
fn solutions(problem: &Problem, board: &Board, queue: &[Piece], most: usize) -> Vec<String> {
    let (mut solver, mut progress) = (Solver::new(problem, queue), Progress::start());
    let mut sections = Vec::new();
    while sections.len() <= most {
        solver.run(NODES_PER_STEP);
        progress.set(solver.progress() as f64 / 1e6);
        if let Some(line) = solver.solution() {
            sections.push(solution_text(sections.len() + 1, board, line));
            solver.look_for_another();
        } else if solver.is_done() {
            break;
        }
    }
    if sections.len() > most {
        sections[most] = tr!(command_more_solutions).into();
    }
    sections
}

fn solution_text(number: usize, board: &Board, line: &[Placement]) -> String {
    let mut lines =
        vec![tr!(command_solution, number = number, fumen = Fumen::encode_line(board, line))];
    lines.extend(picture(board, line).into_iter().map(|row| format!("  {row}")));
    for placement in line {
        let mut cells = placement.cells();
        cells.sort_unstable();
        let cells = cells.map(|(x, y)| format!("({x},{y})")).join(" ");
        lines.push(format!("  {} {cells}", placement.piece));
    }
    lines.join("\n")
}

/// The rows from the top, as they would be if none of them cleared.
fn picture(board: &Board, line: &[Placement]) -> Vec<String> {
    let height = (board.blocks().count() + 4 * line.len()) / Fumen::WIDTH;
    let mut rows = vec![['.'; Fumen::WIDTH]; height];
    for (x, y, _) in board.blocks() {
        rows[y as usize][x as usize] = 'X';
    }
    for placement in line {
        let uncleared: Vec<_> = (0..height).filter(|&y| rows[y].contains(&'.')).collect();
        for (x, y) in placement.cells() {
            rows[uncleared[y as usize]][x as usize] = placement.piece.letter();
        }
    }
    rows.into_iter().rev().map(String::from_iter).collect()
}
