//! Plays a sheet to its end, alone or against the computer.

use fourfall_bot::{Computer, Partner};
use fourfall_engine::{
    Ending, Game, Handling, Input, Match, Player, Recording, Replay, Seat, Setup, Sheet, Start,
};

const FRAME_MS: usize = 16;
/// A game that lasts longer is left unfinished.
const LONGEST_MS: u64 = 11 * 60_000;

pub(crate) struct Played {
    pub(crate) replay: Replay,
    /// The first player's.
    pub(crate) game: Game,
    pub(crate) has_won: bool,
}

pub(crate) fn setup(sheet: &Sheet, seed: u64) -> Setup {
    let mut setup = Setup::of_sheet(sheet);
    setup.seed = seed;
    setup
}

/// Keys for [`play`] that are known beforehand.
pub(crate) fn scripted(
    inputs: Vec<(u64, Input)>,
) -> impl FnMut(&Game, u64) -> Option<(u64, Input)> {
    let mut inputs = inputs.into_iter().peekable();
    move |_, until_ms| inputs.next_if(|&(ms, _)| ms <= until_ms)
}

/// `keys` gives the player's next input that is due by a time. The seed is the opponent's too.
pub(crate) fn play(
    sheet: &Sheet,
    opponent: Option<Partner>,
    seed: u64,
    handling: Handling,
    mut keys: impl FnMut(&Game, u64) -> Option<(u64, Input)>,
) -> Played {
    let mut setup = setup(sheet, seed);
    setup.handling = handling;
    if let Some(opponent) = opponent {
        return play_round(&setup, opponent, keys);
    }
    let mut recording = Recording::new(Start::new(setup, 0)).unwrap();
    for frame_ms in (0..LONGEST_MS).step_by(FRAME_MS) {
        while let Some((ms, input)) = keys(recording.game(), frame_ms) {
            recording.input(ms, input);
        }
        recording.advance(frame_ms);
        if recording.game().ending().is_some() {
            break;
        }
    }
    let game = recording.game().clone();
    Played { replay: recording.replay(), has_won: game.ending() == Some(Ending::Finished), game }
}

fn play_round(
    setup: &Setup,
    opponent: Partner,
    mut keys: impl FnMut(&Game, u64) -> Option<(u64, Input)>,
) -> Played {
    let players =
        [Player::new("Player", setup.handling), Player::new("Rival", opponent.handling())];
    let mut round = Match::new(setup, players, 0).unwrap();
    let mut computer = Computer::new(opponent, setup.seed);
    for frame_ms in (0..LONGEST_MS).step_by(FRAME_MS) {
        // A match has one clock, so the earlier of the two sides' inputs goes first.
        let mut due = [None, None];
        while round.verdict().is_none() {
            due[0] = due[0].or_else(|| keys(round.game(Seat::First), frame_ms));
            due[1] = due[1].or_else(|| computer.next(round.game(Seat::Second), frame_ms));
            let waiting = (0..2).filter_map(|side| Some((side, due[side]?)));
            let Some((side, (ms, input))) = waiting.min_by_key(|&(_, (ms, _))| ms) else { break };
            due[side] = None;
            round.input(Seat::BOTH[side], ms, input);
        }
        round.advance(frame_ms);
        if round.verdict().is_some() {
            break;
        }
    }
    let has_won = round.verdict().is_some_and(|verdict| verdict.winner == Some(Seat::First));
    Played { replay: round.replay(), game: round.game(Seat::First).clone(), has_won }
}
