//! The ways into the analysis of one of our own replays.

use fourfall_engine::{Playback, Replay, Seat};
use fourfall_words::names::side_names;
use fourfall_words::tr;

use super::rounds::PlayedRound;
use super::screen::AnalysisScreen;
use super::sides::PlayedSide;
use crate::command::CommandType;
use crate::records::{AnalysedGame, Record};
use crate::screen::{KeyPress, Transition};
use crate::services::{Legend, Services};
use crate::view::Button;

/// A is the usual half turn, and N answers a classic's question.
const LETTER: char = 'i';

#[derive(Debug, PartialEq)]
pub(crate) struct Analyse;

impl CommandType for Analyse {}

pub(crate) fn analyse_button(legend: &Legend<'_>) -> Button {
    legend.letter_button(tr!(analysis_open), LETTER, Analyse)
}

pub(crate) fn asks_to_analyse(press: &KeyPress, legend: &Legend<'_>) -> bool {
    press.typed() == Some(LETTER) && legend.is_free(LETTER)
}

/// It opens on this seat's side, at this piece. Nothing happens if the coach does not cover the game.
pub(crate) fn of_replay(
    replay: &Replay,
    seat: Seat,
    piece: Option<u32>,
    services: &mut Services,
) -> Transition {
    let rounds = Vec::from_iter(round_of(replay, seat, 1, services));
    AnalysisScreen::new(rounds, 0, piece, services).map_or(Transition::Stay, Transition::open)
}

/// Another player's side of a round of many, which says nothing of this player's habits.
pub(crate) fn of_other_side(replay: &Replay, name: String, services: &mut Services) -> Transition {
    let game = Playback::new(replay.clone()).ok().and_then(|it| AnalysedGame::of_replay(it, false));
    let Some(game) = game else { return Transition::Stay };
    let title = Record::of(String::new(), replay).mode_name();
    let round =
        PlayedRound { title, number: 1, sides: vec![PlayedSide { name, has_won: None, game }] };
    AnalysisScreen::new(vec![round], 0, None, services).map_or(Transition::Stay, Transition::open)
}

/// These are a match's latest rounds, out of `played`, each with the player's seat. It opens at the last.
pub(crate) fn of_match(
    replays: &[(Replay, Seat)],
    played: usize,
    services: &mut Services,
) -> Transition {
    let numbers = 1 + played.saturating_sub(replays.len())..;
    let round =
        |((replay, seat), number): (&(Replay, Seat), _)| round_of(replay, *seat, number, services);
    let rounds: Vec<_> = replays.iter().zip(numbers).filter_map(round).collect();
    let last = rounds.len().saturating_sub(1);
    AnalysisScreen::new(rounds, last, None, services).map_or(Transition::Stay, Transition::open)
}

fn round_of(
    replay: &Replay,
    seat: Seat,
    number: usize,
    services: &Services,
) -> Option<PlayedRound> {
    let round = replay.round();
    let winner = round.and_then(|round| round.verdict()?.winner);
    let side = |seat: Seat| {
        let is_own = seat == services.own_seat(replay) && services.is_own_game(replay.start());
        let names = round.map_or([""; 2], |it| side_names([it.name(seat), it.name(seat.other())]));
        Some(PlayedSide {
            name: names[0].into(),
            has_won: winner.map(|winner| winner == seat),
            game: AnalysedGame::of_replay(Playback::new(replay.alone(seat)?).ok()?, is_own)?,
        })
    };
    let mut sides = vec![side(seat)?];
    if round.is_some() {
        sides.push(side(seat.other())?);
    }
    Some(PlayedRound { title: Record::of(String::new(), replay).mode_name(), number, sides })
}
