//! Two wells as they are drawn, for a match, a room or the replay of a round.

use fourfall_engine::{Cause, Ending, Ranking, Seat, Verdict};
use fourfall_words::figures::whole_seconds;
use fourfall_words::{sanitized, tr};

use super::presentation::Presentation;
use super::readouts::readout;
use crate::style::Figure;
use crate::view::{DuelView, Message, PlayView, Readout, Side};

/// Of the rules, in a heading that must keep room for the clock.
const LONGEST_NAME: usize = 16;

/// How to speak of a round's winner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Winner {
    /// The only person at this machine.
    You,
    Named,
}

impl<'a> DuelView<'a> {
    /// `plays` are both sides as one-player games would show them.
    pub(crate) fn new(
        names: [&str; 2],
        presentation: &Presentation,
        plays: [PlayView<'a>; 2],
    ) -> Self {
        let [first, second] = plays;
        let game_of =
            |play: &PlayView<'a>| play.scene.game.live().expect("a presentation shows a game");
        let game = game_of(&first);
        let rules = game.rules();
        let has_surge = rules.ranking() == Ranking::Wins && rules.attack().has_surge();
        let main_figure = match rules.ranking() {
            Ranking::Wins => Figure::Attack,
            Ranking::Time if game.rows_left().is_some() => Figure::RowsLeft,
            Ranking::Time => rules.targets().next().map_or(Figure::Lines, Figure::Target),
            Ranking::Survival => Figure::Lines,
            _ => presentation.panel(game).main_figure(),
        };
        let time = whole_seconds(first.scene.game.time().max(second.scene.game.time()));
        let side = |name: &str, play: PlayView<'a>| {
            let read =
                |figure| Readout { bar: None, note: None, ..readout(figure, game_of(&play)) };
            let mut figures = Vec::from_iter(has_surge.then(|| read(Figure::Surge)));
            figures.extend([read(main_figure), read(Figure::PiecesPerSecond)]);
            // In a race the other side plays on, so there is no verdict yet.
            let banner = match game_of(&play).ending() {
                None | Some(Ending::Finished | Ending::Abandoned) => None,
                Some(Ending::Missed) => Some(Message::bad(tr!(banner_beaten))),
                Some(_) => Some(Message::bad(tr!(banner_topped_out))),
            };
            Side { name: name.into(), figures, play, wins: 0, banner }
        };
        Self {
            sides: [side(names[0], first), side(names[1], second)],
            heading: tr!(
                duel_heading,
                mode = sanitized(&presentation.rules.name(), LONGEST_NAME),
                time = time
            ),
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
            side.banner = Some(match (verdict.winner, verdict.cause) {
                (None, _) => Message::bad(tr!(banner_draw)),
                (Some(winner), _) if winner == seat => Message::good(tr!(banner_winner)),
                (_, Cause::TopOut) => Message::bad(tr!(banner_topped_out)),
                (_, Cause::Resignation) => Message::bad(tr!(banner_gave_up)),
                (_, Cause::Forfeit) => Message::bad(tr!(banner_forfeit)),
                _ => Message::bad(tr!(banner_beaten)),
            });
            side.play.callout = None;
            side.play.scene.effects.clear();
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
