//! Times the worked perfect-clear cases, and the search for an all clear in view.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use fourfall_bot::{AllClearInView, Bag, Board, Chance, Hold, Position, Problem, Search, Style};
use fourfall_engine::Mode;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::SeedableRng;
use serde::Deserialize;

/// Of those that have an all clear, and as many that have none.
const POSITIONS: usize = 500;
const PIECES_IN_VIEW: usize = 8;

#[derive(Deserialize)]
struct Case {
    name: String,
    board: String,
    height: u32,
    queue: String,
    hold: bool,
}

fn main() -> Result<()> {
    for line in include_str!("../../../tests/cases/perfect-clears.jsonl").lines() {
        time_case(&serde_json::from_str(line)?)?;
    }
    time_in_view()
}

fn time_case(case: &Case) -> Result<()> {
    let began = Instant::now();
    let board = Board::from(&Mode::MARATHON.parse_board(&case.board)?);
    let mut problem = Problem::new(board, case.height).map_err(|why| anyhow!("{why:?}"))?;
    problem.hold = if case.hold { Hold::Ready } else { Hold::Never };
    let pattern = case.queue.parse().map_err(|why| anyhow!("{why:?}"))?;
    let mut chance = Chance::new(&problem, &pattern).map_err(|why| anyhow!("{why:?}"))?;
    chance.run(u32::MAX);
    let (solvable, of) = chance.result().context("it is not done")?;
    println!("{:>9.2?}  {solvable:>4} of {of:<5}  {}", began.elapsed(), case.name);
    Ok(())
}

/// The boards come from a tidy player's games. Those that no height could clear are left out.
fn time_in_view() -> Result<()> {
    let mut times: [Vec<Duration>; 2] = Default::default();
    for seed in 0.. {
        let (random, mut bag) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Bag::FULL);
        let mut position = Position::default();
        for _ in 0..3 + seed % 20 {
            position.queue.resize_with(PIECES_IN_VIEW + 2, || bag.draw(random));
            let choices = Search::new(&position, Style::Tidy).choices();
            position.play(choices.first().context("it topped out")?.placement);
        }
        position.queue.truncate(PIECES_IN_VIEW - usize::from(position.held.is_some()));
        let has_six_to_eight = |it: Problem| (6..=PIECES_IN_VIEW).contains(&it.pieces());
        if !Problem::at_every_height(position.stack.board).any(has_six_to_eight) {
            continue;
        }
        let began = Instant::now();
        let mut search = AllClearInView::new(&position);
        search.run(u32::MAX);
        let of_its_kind = &mut times[usize::from(search.solution().is_some())];
        if of_its_kind.len() < POSITIONS {
            of_its_kind.push(began.elapsed());
        } else if times.iter().all(|it| it.len() == POSITIONS) {
            break;
        }
    }
    let mut all = times.concat();
    all.sort_unstable();
    let [median, rare] = [50, 99].map(|percent| all[all.len() * percent / 100]);
    println!(
        "in view: median {median:.2?}, 99th percentile {rare:.2?}, slowest {:.2?}",
        all[all.len() - 1]
    );
    Ok(())
}
