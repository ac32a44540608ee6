//! How well the review works. Its arguments are the first seed and the number of games. With no
//! games, it measures speed instead.

mod games;

use std::ops::Range;
use std::time::Duration;

use cpu_time::ThreadTime;
use fourfall_bot::Style;
use fourfall_coach::{Report, Review};
use fourfall_engine::{Mode, Playback};
use games::{Spoil, careless, game};

const NODES_A_STEP: u32 = 2_000;

/// The report, and the CPU time of each step.
fn review(playback: Playback) -> (Report, Vec<Duration>) {
    let (mut review, mut steps) = (Review::new(playback).expect("the mode is covered"), Vec::new());
    loop {
        let started = ThreadTime::now();
        let report = review.step(NODES_A_STEP);
        steps.push(started.elapsed());
        if let Some(report) = report {
            return (report, steps);
        }
    }
}

fn accuracy(mode: Mode, name: &str, style: &Style, seeds: Range<u64>) {
    let games = seeds.end - seeds.start;
    let (mut remarks, mut pieces) = (0, 0);
    for seed in seeds.clone() {
        let summary = review(game(mode, style, seed, 100, None).0).0.summary;
        (remarks, pieces) = (remarks + summary.mistakes, pieces + summary.pieces);
    }
    let [at_random, mildly] = [Spoil::AtRandom, Spoil::Mildly].map(|spoil| {
        let is_named = |&seed: &u64| {
            let (playback, spoiled) = game(mode, style, seed, 100, Some(spoil));
            review(playback).0.findings.iter().take(3).any(|it| Some(it.piece) == spoiled)
        };
        seeds.clone().filter(is_named).count()
    });
    println!(
        "{mode:<8} {name:<7} spoiled piece in the top three: {at_random} at random, {mildly} mild, \
         of {games}; unspoiled: {remarks} remarks in {pieces} pieces"
    );
}

fn speed(name: &str, playback: &Playback) {
    let (_, mut steps) = review(playback.clone());
    steps.sort();
    println!(
        "{name:<8} {:>5} pieces in {:.1?}; a step of {NODES_A_STEP} nodes: median {:.2?}, 99th \
         percentile {:.2?}",
        playback.marks().len(),
        steps.iter().sum::<Duration>(),
        steps[steps.len() / 2],
        steps[steps.len() * 99 / 100],
    );
}

fn main() {
    let mut numbers = std::env::args().filter_map(|arg| arg.parse().ok());
    let (first_seed, games) = (numbers.next().unwrap_or(1_000), numbers.next().unwrap_or(100));
    if games == 0 {
        for pieces in [100, 1_000] {
            speed("clean", &game(Mode::ZEN, &Style::Tidy, first_seed, pieces, None).0);
            speed("careless", &careless(pieces as usize));
        }
        return;
    }
    for (mode, name, style) in [
        (Mode::SPRINT, "tidy", Style::Tidy),
        (Mode::MARATHON, "tidy", Style::Tidy),
        (Mode::MARATHON, "quads", Style::Quads),
        (Mode::MARATHON, "learned", Style::learned()),
        (Mode::DIG, "tidy", Style::Tidy),
    ] {
        accuracy(mode, name, &style, first_seed..first_seed + games);
    }
}
