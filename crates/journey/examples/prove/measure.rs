//! How long each game takes a simulated player who has come that far, and how often they win.

use fourfall_journey::{DailyGame, Stage, StarGoal};

use crate::players::daily::play_daily;
use crate::players::playing::Played;
use crate::players::simulated::Simulated;

const SEEDS: u64 = 40;
const STAR_SEEDS: u64 = 10;
/// The time for a piece in each chapter from the third. Before that the player is the sloppy one.
const PIECE_MS: [u64; 6] = [2_400, 2_200, 1_900, 1_700, 1_500, 1_200];

pub(crate) fn print_stage(stage: &Stage) {
    let player = match (stage.index() / Stage::PER_CHAPTER).checked_sub(2) {
        Some(later) => {
            Simulated::practised(PIECE_MS[later], matches!(stage.goals[0], StarGoal::Spins(_)))
        }
        None => Simulated::SLOPPY,
    };
    let games: Vec<_> = (0..SEEDS).map(|seed| player.try_star(stage, 0, seed).1).collect();
    let earned =
        |star: usize| (0..STAR_SEEDS).filter(|&seed| player.try_star(stage, star, seed).0).count();
    let (second, third) = (earned(1), earned(2));
    println!("{}; other stars {second} and {third} of {STAR_SEEDS}", summary(stage.id, &games));
}

pub(crate) fn print_daily(game: &DailyGame) {
    let played = |seed| play_daily(game, seed);
    println!("{}", summary(game.id, &(0..SEEDS).map(played).collect::<Vec<_>>()));
}

fn summary(id: &str, games: &[Played]) -> String {
    let wins = games.iter().filter(|played| played.has_won);
    let mut wins: Vec<_> =
        wins.map(|it| (it.game.time().as_secs(), it.game.stats().pieces)).collect();
    wins.sort_unstable();
    let (seconds, pieces) = wins.get(wins.len() / 2).copied().unwrap_or_default();
    format!("{id:14} won {:2} of {SEEDS}, median {seconds:3} s, {pieces:3} pieces", wins.len())
}
