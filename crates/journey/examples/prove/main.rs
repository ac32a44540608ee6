//! Makes the replays in `proofs` that are missing or out of date, or measures the stages.
//!
//! `cargo run -p fourfall-journey --example prove -- [--measure] [ID]...`

mod measure;
#[path = "../../tests/players/mod.rs"]
mod players;

use std::fs;
use std::process::ExitCode;

use fourfall_bot::{Computer, Level, Partner};
use fourfall_engine::{Game, Handling};
use fourfall_journey::{DailyGame, Stage, StarGoal};

use players::placing::Technique;
use players::playing::{Played, play, scripted, setup};
use players::{beam, proofs};

/// Each is tried on a seed of its own.
const BEAM_WIDTHS: [usize; 8] = [3, 3, 10, 10, 30, 30, 100, 200];
const COMPUTER_SEEDS: u64 = 20;
/// Only the computer plays rounds, and it does not aim at a star.
const ROUND_SEEDS: u64 = 150;

fn main() -> ExitCode {
    let mut ids: Vec<_> = std::env::args().skip(1).collect();
    let measures = ids.extract_if(.., |word| word == "--measure").count() > 0;
    let is_chosen = |id: &str| ids.is_empty() || ids.iter().any(|chosen| chosen == id);
    let stages = Stage::all().iter().filter(|stage| is_chosen(stage.id));
    if measures {
        stages.for_each(measure::print_stage);
        let games = DailyGame::all().iter();
        games.filter(|game| is_chosen(game.id)).for_each(measure::print_daily);
        return ExitCode::SUCCESS;
    }
    if stages.filter(|stage| !prove(stage)).count() == 0 {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// The hardest star comes first, since its replay often earns the others.
fn prove(stage: &Stage) -> bool {
    let mut proven = [false; 3];
    for star in (0..3).rev() {
        let path = proofs::path(stage, star);
        let stored = proofs::stars_of_file(stage, star).filter(|stars| stars[star]);
        if path.exists() && (proven[star] || stored.is_none()) {
            fs::remove_file(&path).unwrap();
        }
        if proven[star] {
            continue;
        }
        let Some(stars) = stored.or_else(|| make_proof(stage, star)) else {
            println!("{}: no way was found to star {}", stage.id, star + 1);
            continue;
        };
        proven = [0, 1, 2].map(|index| proven[index] || stars[index]);
    }
    proven == [true; 3]
}

fn make_proof(stage: &Stage, star: usize) -> Option<[bool; 3]> {
    let earns = |played: &Played| proofs::stars_at_human_pace(stage, played)[star];
    let played = if stage.opponent.is_some() {
        (0..ROUND_SEEDS).map(|seed| by_computer(stage, seed)).find(earns)
    } else {
        let seeds = if Computer::can_play(stage.sheet().rules()) { COMPUTER_SEEDS } else { 0 };
        let searched = |seed| by_search(stage, star, seed);
        let narrow = (0..2).filter_map(searched);
        let wide = (2..BEAM_WIDTHS.len()).filter_map(searched);
        narrow.chain((0..seeds).map(|seed| by_computer(stage, seed))).chain(wide).find(earns)
    }?;
    fs::write(proofs::path(stage, star), played.replay.to_bytes()).unwrap();
    let (pieces, seconds) = (played.game.stats().pieces, played.game.time().as_secs());
    let seed = played.replay.start().setup.seed;
    println!("{}: star {} in {pieces} pieces and {seconds} s, on seed {seed}", stage.id, star + 1);
    Some(proofs::stars_at_human_pace(stage, &played))
}

/// The seed also chooses the level, since each has its own style.
fn by_computer(stage: &Stage, seed: u64) -> Played {
    let level = Level::ALL[[5, 3, 5, 4, 1][seed as usize % 5]];
    let partner = Partner { level, speed: (97_000 / proofs::least_piece_ms(stage)) as u32 };
    let mut computer = Computer::new(partner, seed);
    let keys = |game: &Game, until_ms| computer.next(game, until_ms);
    play(&stage.sheet(), stage.opponent, seed, partner.handling(), keys)
}

fn by_search(stage: &Stage, star: usize, seed: usize) -> Option<Played> {
    let sheet = stage.sheet();
    let game = Game::new(&setup(&sheet, seed as u64)).unwrap();
    let goals = [stage.goals[0], stage.goals[star]];
    let tucks = game.board().stack_height() > 0
        || goals.iter().any(|goal| matches!(goal, StarGoal::Spins(_)));
    let piece_ms = proofs::least_piece_ms(stage) * 103 / 100;
    let technique = Technique { piece_ms, holds: true, tucks };
    let is_proof = |game: &Game| stage.stars(game, false)[star];
    let inputs = beam::search(game, &goals, technique, BEAM_WIDTHS[seed], is_proof)?;
    Some(play(&sheet, None, seed as u64, Handling::default(), scripted(inputs)))
}
