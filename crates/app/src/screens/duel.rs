//! Two wells side by side.

use fourfall_engine::{Cause, Ranking, Seat, Verdict};

use super::Legend;
use crate::command::Do;
use crate::input::Control;
use crate::play::{Duel, Figure, Mind, Opponent, Show, Viewer};
use crate::text::{capitalised, tamed, whole_seconds};
use crate::{Button, PlayView, Readout};

pub struct DuelView<'a> {
    /// The first one has the keys, the thumbs, the pause and the transport.
    pub sides: [Side<'a>; 2],
    /// Such as `Versus · 1:07`.
    pub heading: String,
    /// 0 where no score is kept.
    pub first_to: u32,
    /// Whether the second well matters as much as the first, to whoever is looking.
    pub is_even: bool,
    /// Between rounds, these two stand in place of the keys.
    pub message: Option<String>,
    pub buttons: Vec<Button>,
}

pub struct Side<'a> {
    pub name: String,
    pub play: PlayView<'a>,
    pub figures: Vec<Readout>,
    pub wins: u32,
    /// A word across the well, and whether it is a glad one.
    pub banner: Option<(String, bool)>,
}

impl<'a> DuelView<'a> {
    pub(crate) fn new(names: [&str; 2], show: &Show, plays: [PlayView<'a>; 2]) -> Self {
        let game = plays[0].scene.game;
        let figures = match show.mode.ranking() {
            Ranking::Wins => [Figure::Attack, Figure::Pace],
            Ranking::Time => [Figure::RowsLeft, Figure::Pace],
            _ => [show.figures(game).1[0], Figure::Pace],
        };
        let time = plays[1].scene.game.time().max(game.time());
        let mut names = names.into_iter();
        let sides = plays.map(|play| Side {
            name: names.next().unwrap_or_default().into(),
            figures: figures
                .iter()
                .map(|figure| Readout { bar: None, note: None, ..figure.read(play.scene.game) })
                .collect(),
            play,
            wins: 0,
            banner: None,
        });
        let heading = format!("{} · {}", capitalised(show.mode.name()), whole_seconds(time));
        Self { sides, heading, first_to: 0, is_even: true, message: None, buttons: Vec::new() }
    }

    pub(crate) fn score(&mut self, wins: [u32; 2], first_to: u32) {
        (self.sides[0].wins, self.sides[1].wins, self.first_to) = (wins[0], wins[1], first_to);
    }

    /// `first` is the seat of the side that is shown first.
    pub(crate) fn judge(&mut self, verdict: Verdict, first: Seat) {
        for (side, seat) in self.sides.iter_mut().zip([first, first.other()]) {
            let has_won = verdict.winner == Some(seat);
            let word = match verdict.cause {
                _ if verdict.winner.is_none() => "Draw",
                _ if has_won => "Winner",
                Cause::TopOut => "Topped out",
                Cause::Resignation => "Gave up",
                Cause::Forfeit => "Forfeit",
                _ => "Beaten",
            };
            side.banner = Some((word.into(), has_won));
            side.play.callout = None;
            side.play.scene.effects.clear();
        }
    }

    /// Such as `Ada wins the match 2–1`.
    pub(crate) fn outcome(&self, verdict: Verdict) -> String {
        let Some(seat) = verdict.winner else {
            return "A draw, so the round is played again".into();
        };
        let (winner, loser) = (&self.sides[seat as usize], &self.sides[seat.other() as usize]);
        let verb = if winner.name == Duel::YOU { "win" } else { "wins" };
        match winner.wins >= self.first_to {
            true => format!("{} {verb} the match {}–{}", winner.name, winner.wins, loser.wins),
            false => format!("{} {verb} the round", winner.name),
        }
    }
}

impl Duel {
    pub(crate) const YOU: &str = "You";

    pub(crate) fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        let again = if self.series.winner().is_some() { "Rematch" } else { "Next round" };
        vec![
            Button::new(again, Do::Again).keyed(legend.key(Control::Restart)),
            legend.watch_button(),
            Button::new("Menu", Do::Home).keyed(Some("Esc".into())),
        ]
    }

    /// `plays` are both sides as one-player games would show them.
    pub(crate) fn view<'a>(&self, plays: [PlayView<'a>; 2], buttons: Vec<Button>) -> DuelView<'a> {
        let mut view =
            DuelView::new(Seat::BOTH.map(|seat| self.round.name(seat)), &self.second, plays);
        if let Some(Mind::Program(guest)) = &self.mind
            && let Some(name) = guest.name()
        {
            view.sides[1].name = tamed(name, 20);
        }
        view.score(self.series.wins, self.series.first_to);
        view.is_even = self.series.opponent == Opponent::Friend;
        if let Some(verdict) = self.round.verdict() {
            view.judge(verdict, Seat::First);
            view.message = Some(self.trouble.clone().unwrap_or_else(|| view.outcome(verdict)));
            view.buttons = buttons;
        }
        view
    }
}

impl Viewer {
    pub(crate) fn round_view<'a>(&self, plays: [PlayView<'a>; 2]) -> Option<DuelView<'a>> {
        let round = self.playback.replay().round()?;
        let names = [self.seat, self.seat.other()].map(|seat| round.name(seat));
        let mut view = DuelView::new(names, &self.show, plays);
        let at_the_end = round.verdict().filter(|verdict| self.playback.ms() >= verdict.ms);
        at_the_end.into_iter().for_each(|verdict| view.judge(verdict, self.seat));
        Some(view)
    }
}
