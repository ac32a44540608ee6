//! Whether a mistake's advice does better, when a bot plays on from both over the same unseen pieces.

use fourfall_bot::{Bag, Level, Placement, Position, ROW, Style};
use fourfall_coach::{Effort, Move};
use fourfall_transcript::Turn;
use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::SeedableRng;

use crate::games::best;
use crate::measures::{judge, share, shuffled};

const FUTURES: u64 = 32;
const PIECES: usize = 14;
/// In rows of attack.
const TOP_OUT_COST: i32 = 30;
/// Real players' median attack for a piece is nearest to this level's.
const PERSON: Level = Level::ALL[4];

pub(crate) fn advice(sides: &[Vec<Turn>], count: usize, nodes: u32) {
    let (mut tried, mut better) = (0, [0, 0]);
    for (side, index) in shuffled(sides) {
        let judgement = judge(side, index, Effort::USUAL);
        let Some(finding) = judgement.finding.filter(|_| judgement.verdict.is_mistake()) else {
            continue;
        };
        let start = Position::of_snapshot(&side[index].before).expect("a piece is in play");
        let strong = |position: &Position, _: &mut SplitMix64| {
            best(position, Style::learned(position), nodes)
        };
        let person = |position: &Position, random: &mut SplitMix64| PERSON.choose(position, random);
        let choosers: [&Chooser<'_>; 2] = [&strong, &person];
        for (better, choose) in better.iter_mut().zip(choosers) {
            let total =
                |first| (0..FUTURES).map(|seed| play_on(&start, first, seed, choose)).sum::<i32>();
            *better += usize::from(total(finding.better) > total(finding.played));
        }
        tried += 1;
        if tried == count {
            break;
        }
    }
    println!(
        "the advice does better: for the strong bot {}, for level 5 {}",
        share(better[0], tried),
        share(better[1], tried)
    );
}

type Chooser<'a> = dyn Fn(&Position, &mut SplitMix64) -> Option<Placement> + 'a;

/// The attack that is made, and what the last stack is worth.
fn play_on(start: &Position, first: Move, seed: u64, choose: &Chooser<'_>) -> i32 {
    let (mut pieces, mut noise) =
        (SplitMix64::seed_from_u64(seed), SplitMix64::seed_from_u64(!seed));
    let mut position = start.clone();
    let mut bag = start.bag.unwrap_or(Bag::FULL);
    let mut next = first.placement();
    let mut attack = 0;
    for _ in 0..PIECES {
        let lock =
            next.filter(|&it| !position.top_out.locks_out(it)).and_then(|it| position.play(it));
        let Some(lock) = lock else { return (attack - TOP_OUT_COST) * ROW };
        attack += i32::from(lock.attack);
        while position.queue.len() < start.queue.len() {
            position.reveal(bag.draw(&mut pieces));
        }
        next = choose(&position, &mut noise);
    }
    attack * ROW + Style::learned(&position).worth_at_rest(&position).max(-TOP_OUT_COST * ROW)
}
