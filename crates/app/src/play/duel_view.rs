//! Two wells as they are drawn, for a match, a room or the replay of a round.

use std::time::Duration;

use fourfall_engine::{Cause, Ending, Game, Ranking, Seat, Verdict};
use fourfall_words::figures::whole_seconds;
use fourfall_words::{sanitized, tr};

use super::celebration::duration_of;
use super::presentation::Presentation;
use super::readouts::readout;
use crate::clock::Ms;
use crate::style::{Celebration, Figure};
use crate::view::{Cheer, DuelView, Message, PlayView, Readout, Side};

/// Of the rules, in a heading that must keep room for the clock.
const LONGEST_NAME: usize = 16;

/// Whether frames are still needed for a knock-out that began this long ago.
pub(crate) fn is_knocking_out(ms: Ms) -> bool {
    Duration::from_millis(ms) <= duration_of(Cheer::KnockOut)
}

/// How to speak of a round's winner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Winner {
    /// The only person at this machine.
    You,
    Named,
}

/// What a side is playing for.
pub(super) fn main_figure(game: &Game, presentation: &Presentation) -> Figure {
    let rules = game.rules();
    match rules.ranking() {
        Ranking::Wins => rules.targets().next().map_or(Figure::Attack, Figure::Target),
        Ranking::Time if game.rows_left().is_some() => Figure::RowsLeft,
        Ranking::Time => rules.targets().next().map_or(Figure::Lines, Figure::Target),
        Ranking::Survival => Figure::Lines,
        _ => presentation.panel(game).main_figure(),
    }
}

/// Such as `Versus · 1:07`.
pub(super) fn heading(presentation: &Presentation, time: Duration) -> String {
    let mode = sanitized(&presentation.rules.name(), LONGEST_NAME);
    tr!(duel_heading, mode = mode, time = whole_seconds(time))
}

impl<'a> Side<'a> {
    /// `play` is the side as a one-player game would show it.
    pub(super) fn new(name: &str, presentation: &Presentation, play: PlayView<'a>) -> Self {
        let game = play.scene.game.live().expect("a presentation shows a game");
        let rules = game.rules();
        let has_surge = rules.ranking() == Ranking::Wins && rules.attack().has_surge();
        let read = |figure| Readout { bar: None, note: None, ..readout(figure, game) };
        let mut figures = Vec::from_iter(has_surge.then(|| read(Figure::Surge)));
        figures.push(read(main_figure(game, presentation)));
        if !play.is_calm {
            figures.push(read(Figure::PiecesPerSecond));
        }
        // In a race the other side plays on, so there is no verdict yet.
        let banner = match game.ending() {
            None | Some(Ending::Finished | Ending::Abandoned) => None,
            Some(Ending::Missed) => Some(Message::bad(tr!(banner_beaten))),
            Some(_) => Some(Message::bad(tr!(banner_topped_out))),
        };
        Self { name: name.into(), figures, play, wins: 0, banner }
    }

    /// Stills the well, and puts this across it.
    pub(crate) fn show_result(&mut self, banner: Message) {
        self.banner = Some(banner);
        self.play.callout = None;
        self.play.scene.drop_effects();
    }

    /// Blows up its stack, this long after it has lost.
    pub(crate) fn show_knock_out(&mut self, ms: Ms) {
        let age = Duration::from_millis(ms).div_duration_f32(duration_of(Cheer::KnockOut));
        let scene = &mut self.play.scene;
        if scene.style.motion && scene.style.celebration != Celebration::Off && age < 1.0 {
            scene.cheers.push((Cheer::KnockOut, age));
        }
    }
}

impl<'a> DuelView<'a> {
    /// `plays` are both sides as one-player games would show them.
    pub(crate) fn new(
        names: [&str; 2],
        presentation: &Presentation,
        [first, second]: [PlayView<'a>; 2],
    ) -> Self {
        let time = first.scene.game.time().max(second.scene.game.time());
        Self {
            sides: [
                Side::new(names[0], presentation, first),
                Side::new(names[1], presentation, second),
            ],
            heading: heading(presentation, time),
            first_to: 0,
            is_even: true,
            message: None,
            buttons: Vec::new(),
        }
    }

    pub(crate) fn set_score(&mut self, wins: [u32; 2], first_to: u32) {
        self.first_to = first_to;
        for (side, wins) in self.sides.iter_mut().zip(wins) {
            side.wins = wins;
        }
    }

    /// Puts a banner across each well. `first` is the verdict's seat for the side shown first.
    pub(crate) fn show_verdict(&mut self, verdict: Verdict, first: Seat) {
        for (side, seat) in self.sides.iter_mut().zip([first, first.other()]) {
            side.show_result(match (verdict.winner, verdict.cause) {
                (None, _) => Message::bad(tr!(banner_draw)),
                (Some(winner), _) if winner == seat => Message::good(tr!(banner_winner)),
                (_, Cause::TopOut) => Message::bad(tr!(banner_topped_out)),
                (_, Cause::Resignation) => Message::bad(tr!(banner_gave_up)),
                (_, Cause::Forfeit) => Message::bad(tr!(banner_forfeit)),
                _ => Message::bad(tr!(banner_beaten)),
            });
        }
    }

    /// Blows up the stack of each side that has lost, this long after the verdict.
    pub(crate) fn show_knock_out(&mut self, winner: Option<Seat>, ms: Ms) {
        if let Some(winner) = winner {
            self.sides[winner.other() as usize].show_knock_out(ms);
        }
    }

    /// Such as `Ada wins the match 2–1`. The verdict's seats must be those of the sides.
    pub(crate) fn outcome(&self, verdict: Verdict, winner: Winner) -> String {
        let Some(seat) = verdict.winner else { return tr!(round_drawn).into() };
        let Side { name, wins, .. } = &self.sides[seat as usize];
        let (wins, losses) = (*wins, self.sides[seat.other() as usize].wins);
        let is_match_over = wins >= self.first_to;
        match winner {
            Winner::You if is_match_over => tr!(match_won_by_you, wins = wins, losses = losses),
            Winner::You => tr!(round_won_by_you).into(),
            Winner::Named if is_match_over => {
                tr!(match_won, winner = name, wins = wins, losses = losses)
            }
            Winner::Named => tr!(round_won, winner = name),
        }
    }
}
