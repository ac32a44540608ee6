//! The ways into the analysis of one of our own replays.

use fourfall_engine::{Playback, Replay, Seat};
use fourfall_words::tr;

use super::screen::AnalysisScreen;
use super::sides::Side;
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
    let round = replay.round();
    let own_seat = services.own_seat(replay);
    let winner = round.and_then(|round| round.verdict()?.winner);
    let mut sides = Vec::new();
    for seat in [seat, seat.other()] {
        let own_unix_ms = services.time_if_own(replay.start()).filter(|_| seat == own_seat);
        let playback = replay.alone(seat).and_then(|alone| Playback::new(alone).ok());
        if let Some(game) = playback.and_then(|it| AnalysedGame::of_replay(it, own_unix_ms)) {
            let name = round.map_or_else(String::new, |round| round.name(seat).into());
            sides.push(Side::new(name, winner.map(|winner| winner == seat), game, services));
        }
    }
    let title = Record::of(String::new(), replay).mode_name();
    AnalysisScreen::new(title, sides, piece).map_or(Transition::Stay, Transition::open)
}
