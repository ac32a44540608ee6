//! The measures that need only the review itself.

use std::time::Duration;

use cpu_time::ThreadTime;
use fourfall_bot::{Level, Placement, Position};
use fourfall_coach::{Analysis, Effort, Finding, Judgement, Review, Verdict};
use fourfall_transcript::Turn;
use fourfall_words::analysis::loss_text;
use fourfall_words::coach::finding_text;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

use crate::games::{holes_after, of_level, spoiled_placements, turn_of};

const OPENING_PIECES: usize = 21;
const OPENING_ATTACK: u32 = 4;

pub(crate) fn review(turns: &[Turn]) -> Review {
    Review::of_transcript(Vec::from(turns).into_iter())
}

/// The judgement of a side's turn, with what was played after it.
pub(crate) fn judge(side: &[Turn], index: usize, effort: Effort) -> Judgement {
    let from_there = &side[index..side.len().min(index + OPENING_PIECES)];
    review(from_there).with_effort(effort).next().expect("the turn is covered")
}

/// Every turn of every side, in a fixed random order.
pub(crate) fn shuffled(sides: &[Vec<Turn>]) -> Vec<(&[Turn], usize)> {
    let mut random = SplitMix64::seed_from_u64(0);
    let mut all: Vec<_> = sides
        .iter()
        .flat_map(|side| (0..side.len()).map(move |index| (&side[..], index)))
        .collect();
    all.sort_by_cached_key(|_| random.next_u64());
    all
}

pub(crate) fn share(count: usize, of: usize) -> String {
    format!("{count} of {of} ({:.1}%)", 100.0 * count as f64 / of as f64)
}

/// An opening ends with the piece that brings its attack to four rows.
pub(crate) fn openings(sides: &[Vec<Turn>]) {
    let (mut paid, mut faulted) = (0, 0);
    for side in sides {
        let before_garbage = side
            .iter()
            .take(OPENING_PIECES)
            .take_while(|turn| turn.before.garbage_rows().next().is_none());
        let mut attacks = before_garbage.map(|turn| turn.before.totals.attack + turn.clear.attack);
        let Some(last) = attacks.position(|attack| attack >= OPENING_ATTACK) else { continue };
        paid += 1;
        faulted += usize::from(review(side).take(last + 1).any(|it| it.verdict.is_mistake()));
    }
    println!("openings that paid, with a mistake or a blunder: {}", share(faulted, paid));
}

/// A turn that covered nothing and was judged good is swapped for a hole, and the game ends there.
pub(crate) fn planted_holes(sides: &[Vec<Turn>], count: usize) {
    let mut random = SplitMix64::seed_from_u64(1);
    let (mut tried, mut found) = (0, [0, 0]);
    for (side, index) in shuffled(sides) {
        let turn = &side[index];
        let position = Position::of_snapshot(&turn.before).expect("a piece is in play");
        let played = Placement::covering(turn.piece, &turn.cells).expect("it is a tetromino");
        let spoiled = spoiled_placements(&position);
        let verdict_of = |turn: Turn| review(&[turn]).next().expect("the turn is covered").verdict;
        if spoiled.is_empty()
            || holes_after(&position, played) > position.stack.board.holes()
            || verdict_of(turn.clone()) > Verdict::Good
        {
            continue;
        }
        let any = spoiled[random.next_u64() as usize % spoiled.len()];
        let mildest =
            spoiled.into_iter().min_by_key(|&it| (holes_after(&position, it), it.lowest()));
        for (found, placement) in found.iter_mut().zip([any, mildest.unwrap_or(any)]) {
            *found += usize::from(
                verdict_of(turn_of(turn.before.clone(), placement, turn.ms)).is_mistake(),
            );
        }
        tried += 1;
        if tried == count {
            break;
        }
    }
    println!(
        "planted holes called mistakes: any {}, the mildest {}",
        share(found[0], tried),
        share(found[1], tried)
    );
}

pub(crate) fn steadiness(sides: &[Vec<Turn>], count: usize) {
    let is_blunder = |&(side, index): &(&[Turn], usize)| {
        judge(side, index, Effort::USUAL).verdict == Verdict::Blunder
    };
    let blunders: Vec<_> = shuffled(sides).into_iter().filter(is_blunder).take(count).collect();
    let steady = blunders
        .iter()
        .filter(|&&(side, index)| judge(side, index, Effort(10)).verdict.is_mistake());
    println!(
        "blunders that are mistakes at ten times the search: {}",
        share(steady.count(), blunders.len())
    );
}

pub(crate) fn accuracy(games: u64) {
    let pooled = |level, misdrops| {
        let turns = |seed| of_level(level, seed, 70, misdrops);
        (0..games).flat_map(|seed| review(&turns(seed))).collect::<Analysis>().accuracy()
    };
    println!("accuracy by level: {:?}", Level::ALL.map(|level| pooled(level, 0)));
    let rates = [3, 10, 20];
    println!(
        "level 6 with {rates:?} misdrops in 100: {:?}",
        rates.map(|rate| pooled(Level::ALL[5], rate))
    );
}

/// The sides are joined end to end, to make a game of each length.
pub(crate) fn speed(sides: &[Vec<Turn>]) {
    for pieces in [150, 1_500] {
        let turns: Vec<_> =
            sides.iter().flatten().take(150).cycle().take(pieces).cloned().collect();
        let started = ThreadTime::now();
        let times: Vec<Duration> = review(&turns).map(|_| started.elapsed()).collect();
        println!(
            "{} pieces: the first ten in {:.2?}, and all in {:.2?}",
            times.len(),
            times[9],
            started.elapsed()
        );
    }
}

/// One remark from each of some sides.
pub(crate) fn remarks(sides: &[Vec<Turn>], count: usize) {
    let mut random = SplitMix64::seed_from_u64(2);
    for side in sides.iter().step_by((sides.len() / count).max(1)).take(count) {
        let analysis: Analysis = review(side).collect();
        let mistakes = analysis.count(|it| it.verdict.is_mistake());
        println!(
            "accuracy {}, with {mistakes} mistakes in {} pieces",
            analysis.accuracy(),
            side.len()
        );
        let findings = analysis.findings();
        let chosen = findings.iter().min_by_key(|_| random.next_u64());
        if let Some(judgement) = chosen.and_then(|finding| analysis.at(finding.piece)) {
            show(side, judgement);
        }
    }
}

/// `p` is where the piece was played, `b` is the better place, and `*` is both.
fn show(side: &[Turn], judgement: &Judgement) {
    let Some(finding @ Finding { played, better, .. }) = judgement.finding.as_deref() else {
        return;
    };
    let before = &side[judgement.piece as usize - 1].before;
    println!("piece {}, {}: {}", finding.piece, loss_text(judgement.loss()), finding_text(finding));
    let queue: String =
        before.queue().unwrap_or_default().iter().map(|piece| piece.letter()).collect();
    let held = before.held.map_or('-', |tile| tile.piece.letter());
    println!(
        "played {}, hold {held}, queue {queue}, {} rows coming, {:?}",
        played.piece, before.pending, before.streak
    );
    let marked = played.cells.iter().chain(better.cells.iter()).map(|&(_, y)| y);
    let top = marked.chain(before.board.blocks().map(|(_, y, _)| y)).max().unwrap_or(0);
    for y in (0..=top).rev() {
        let sign = |x| match (
            played.cells.contains(&(x, y)),
            better.cells.contains(&(x, y)),
            before.board.get(x, y),
        ) {
            (true, true, _) => '*',
            (true, false, _) => 'p',
            (false, true, _) => 'b',
            (_, _, Some(block)) if block.tile().is_none() => 'X',
            (_, _, Some(_)) => '#',
            (_, _, None) => '.',
        };
        println!("  {}", (0..10).map(sign).collect::<String>());
    }
}
