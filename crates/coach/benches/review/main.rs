//! How well the review works. Its arguments are the first seed and the number of games. With no
//! games, it measures speed instead.

mod games;

use std::ops::Range;
use std::time::Duration;

use cpu_time::ThreadTime;
use fourfall_bot::{Position, Style};
use fourfall_coach::{Report, Review};
use fourfall_engine::{Mode, Playback};
use games::{Spoil, bot_game, careless_game};

const NODES_PER_STEP: u32 = 2_000;
const PIECES_PER_GAME: u32 = 100;

/// The report, and the CPU time of each step.
fn review(playback: Playback) -> (Report, Vec<Duration>) {
    let mut review = Review::new(playback).expect("the mode is covered");
    let mut steps = Vec::new();
    loop {
        let started = ThreadTime::now();
        let report = review.step(NODES_PER_STEP);
        steps.push(started.elapsed());
        if let Some(report) = report {
            return (report, steps);
        }
    }
}

/// In how many games the spoiled piece is among the top three findings.
fn spoiled_pieces_found(mode: Mode, style: &Style, seeds: Range<u64>, spoil: Spoil) -> u32 {
    let mut found = 0;
    for seed in seeds {
        let game = bot_game(mode, style, seed, PIECES_PER_GAME, Some(spoil));
        let (report, _) = review(game.playback);
        if report.findings.iter().take(3).any(|finding| Some(finding.piece) == game.spoiled_piece) {
            found += 1;
        }
    }
    found
}

fn accuracy(mode: Mode, name: &str, style: &Style, seeds: Range<u64>) {
    let games = seeds.end - seeds.start;
    let mut remarks = 0;
    let mut pieces = 0;
    for seed in seeds.clone() {
        let (report, _) = review(bot_game(mode, style, seed, PIECES_PER_GAME, None).playback);
        remarks += report.summary.mistakes;
        pieces += report.summary.pieces;
    }
    let at_random = spoiled_pieces_found(mode, style, seeds.clone(), Spoil::AtRandom);
    let mildly = spoiled_pieces_found(mode, style, seeds, Spoil::Mildly);
    println!(
        "{mode:<8} {name:<7} spoiled piece in the top three: {at_random} at random, {mildly} mild, \
         of {games}; unspoiled: {remarks} remarks in {pieces} pieces"
    );
}

fn speed(name: &str, playback: &Playback) {
    let (_, mut steps) = review(playback.clone());
    steps.sort();
    println!(
        "{name:<8} {:>5} pieces in {:.1?}; a step of {NODES_PER_STEP} nodes: median {:.2?}, 99th \
         percentile {:.2?}",
        playback.marks().len(),
        steps.iter().sum::<Duration>(),
        steps[steps.len() / 2],
        steps[steps.len() * 99 / 100],
    );
}

fn main() {
    let mut numbers = std::env::args().filter_map(|arg| arg.parse().ok());
    let first_seed = numbers.next().unwrap_or(1_000);
    let games = numbers.next().unwrap_or(100);
    if games == 0 {
        for pieces in [100, 1_000] {
            speed("clean", &bot_game(Mode::ZEN, &Style::Tidy, first_seed, pieces, None).playback);
            speed("careless", &careless_game(pieces as usize));
        }
        return;
    }
    for (mode, name, style) in [
        (Mode::SPRINT, "tidy", Style::Tidy),
        (Mode::MARATHON, "tidy", Style::Tidy),
        (Mode::MARATHON, "quads", Style::Quads),
        (Mode::MARATHON, "learned", Style::learned(&Position::default())),
        (Mode::DIG, "tidy", Style::Tidy),
    ] {
        accuracy(mode, name, &style, first_seed..first_seed + games);
    }
}
