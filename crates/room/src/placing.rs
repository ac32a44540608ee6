//! Who is ahead in a round that is no duel, and whether that can still change.

use fourfall_engine::{Ending, Outcome, Ranking};
use fourfall_protocol::round::Round;
use fourfall_protocol::wire::Exit;

/// What the referee knows of a side, beside its game.
#[derive(Clone, Copy)]
pub(crate) struct Contender {
    pub(crate) exit: Option<Exit>,
    /// How long it has lasted, on the round's clock.
    pub(crate) lasted_ms: u32,
    pub(crate) is_away: bool,
}

/// Lower is better: first a class, such as having finished, and then two figures.
type Key = (u8, i64, i64);

fn key(round: &Round, side: usize, contender: Contender) -> Key {
    let game = round.sides[side].game();
    let ranking = game.rules().ranking();
    let lasted = -i64::from(contender.lasted_ms);
    let (figure, tie_break) = Outcome::of(game).standing(ranking);
    // In a race, a handicap makes a result count for more.
    let share = 100 - i64::from(round.players[side].handicap);
    match (ranking, contender.exit) {
        (Ranking::Wins, None) => {
            (0, -i64::from(game.stats().attack), game.board().stack_height() as i64)
        }
        (Ranking::Wins, Some(_)) => (1, lasted, 0),
        (_, Some(Exit::Resigned | Exit::Forfeited(_))) => (3, lasted, 0),
        (Ranking::Time, Some(Exit::Finished)) => (0, figure * share, 0),
        (Ranking::Time, None) => (1, -i64::from(game.stats().lines), 0),
        (Ranking::Time, Some(_)) => (2, lasted, 0),
        _ => (0, figure.saturating_mul(100) / share, tie_break),
    }
}

pub(crate) fn exit_of(ending: Ending, attacker: Option<u8>) -> Exit {
    if ending == Ending::Finished { Exit::Finished } else { Exit::ToppedOut { by: attacker } }
}

/// Whether playing on could no longer change who has won.
pub(crate) fn is_settled(round: &Round, contenders: &[Contender]) -> bool {
    let (live, out): (Vec<usize>, Vec<usize>) =
        (0..contenders.len()).partition(|&side| contenders[side].exit.is_none());
    let Some(&first) = live.first() else { return true };
    if live.iter().any(|&side| round.are_opponents(first, side)) {
        return false;
    }
    let key_of = |side: usize| key(round, side, contenders[side]);
    match round.rules.rules().ranking() {
        // Steps may be on their way that show an earlier top-out. One who is away is not waited for.
        Ranking::Wins => live.iter().all(|&side| {
            let Contender { lasted_ms, is_away, .. } = contenders[side];
            is_away || out.iter().all(|&other| contenders[other].lasted_ms < lasted_ms)
        }),
        Ranking::Time => live.iter().all(|&side| {
            let finishing_now = Contender { exit: Some(Exit::Finished), ..contenders[side] };
            let has_finished = |other: &&usize| contenders[**other].exit == Some(Exit::Finished);
            let mut finishers = out.iter().filter(has_finished);
            finishers.all(|&other| key_of(other) < key(round, side, finishing_now))
        }),
        _ => live.iter().any(|&side| out.iter().all(|&other| key_of(side) < key_of(other))),
    }
}

/// By side, its place and whether it has won. A team wins with its best player, and it is a draw
/// if opponents share the first place.
pub(crate) fn places(round: &Round, contenders: &[Contender]) -> Vec<(u8, bool)> {
    let sides = 0..contenders.len();
    let keys: Vec<Key> = sides.clone().map(|side| key(round, side, contenders[side])).collect();
    let place = |side: usize| 1 + keys.iter().filter(|&&other| other < keys[side]).count() as u8;
    let has_won = |side| {
        sides.clone().filter(|&best| place(best) == 1).all(|best| !round.are_opponents(side, best))
    };
    sides.clone().map(|side| (place(side), has_won(side))).collect()
}
