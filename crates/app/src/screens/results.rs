//! What is shown when a game is over.

use fourfall_engine::{Ending, Game, Goal, Mark, Ranking};

use super::{Coach, Legend, ReviewView};
use crate::command::Do;
use crate::input::Control;
use crate::play::{Figure, Show};
use crate::settings::Settings;
use crate::style::Outro;
use crate::text::exact_time;
use crate::{Button, Hint, Key, Plot, Readout, Record, Scene};

pub struct Results<'a> {
    /// The mode, and how the game ended.
    pub heading: String,
    /// What the mode is played for.
    pub headline: Readout,
    /// How it stands against the previous best.
    pub verdict: String,
    pub plot: Plot,
    /// A text face, or a question.
    pub remark: Option<&'static str>,
    pub figures: Vec<Readout>,
    /// How many clears there were of each kind.
    pub clears: Vec<(&'static str, u32)>,
    /// If the coach covers the game.
    pub review: Option<ReviewView>,
    /// The final board, or that of the review's chosen remark.
    pub scene: Scene<'a>,
    pub buttons: Vec<Button>,
    pub hints: Vec<Hint>,
    /// From 0 when the game ends to 1 when the results begin to take keys.
    pub entrance: f32,
}

const FACES: [&str; 10] = [
    "(^_^)", "\\(^o^)/", "(o_o)", "(>_<)", "(T_T)", "(-_-)zzz", "(*^.^*)", "(=^.^=)", "d(^_^)b",
    "(@_@)",
];

/// A game that is over, whether it was just played or is a replay's.
pub(crate) struct Ended<'a> {
    pub(crate) show: &'a Show,
    pub(crate) game: &'a Game,
    pub(crate) record: Record,
    pub(crate) marks: &'a [Mark],
    /// The best game before it.
    pub(crate) rival: Option<&'a (Record, Vec<Mark>)>,
    pub(crate) finesse: Option<u32>,
    pub(crate) coach: Option<&'a Coach>,
    /// Its seed, if it was just played.
    pub(crate) played: Option<u64>,
    /// Whose it is, if it is one side of a round.
    pub(crate) player: Option<&'a str>,
}

impl<'a> Ended<'a> {
    pub(crate) fn outro(&self) -> Outro {
        self.played.map_or(Outro::None, |_| self.show.look.outro)
    }

    pub(crate) fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        // It is there from the start, so that no button moves when the review comes in.
        let retry = self.coach.map(|coach| {
            let label = if coach.finding().is_some() { "Retry from here" } else { "Practise it" };
            Button::new(label, Do::Retry)
                .keyed(legend.keys.control(Key::Char('t')).is_none().then(|| "T".into()))
        });
        let (again, menu) = match self.outro() {
            _ if self.played.is_none() => {
                return retry
                    .into_iter()
                    .chain([Button::new("Back", Do::Close).keyed(Some("Esc".into()))])
                    .collect();
            }
            Outro::AskForY => return vec![Button::new("Yes", Do::Leave).keyed(Some("Y".into()))],
            Outro::PauseKeys if legend.keys.control(Key::Space) == Some(Control::Pause) => {
                (legend.key(Control::Pause), legend.key(Control::Quit))
            }
            _ => (legend.key(Control::Restart), Some("Esc".into())),
        };
        let first = [Button::new("Play again", Do::Again).keyed(again), legend.watch_button()];
        first.into_iter().chain(retry).chain([Button::new("Menu", Do::Home).keyed(menu)]).collect()
    }

    pub(crate) fn results(
        &self,

        settings: &Settings,
        legend: &Legend<'_>,
        focus: usize,
        entrance: f32,
    ) -> Results<'a> {
        let game = self.game;
        let finished = game.ending() == Some(Ending::Finished);
        let ended = match game.rules().goal() {
            _ if let Some(player) = self.player => player,
            Goal::Time(_) if finished => "time is up",
            _ if finished => "finished",
            _ => "game over",
        };
        let lead = match self.show.mode.ranking() {
            Ranking::Time if !finished => Figure::RowsLeft,
            _ => self.show.figures(self.game).1[0],
        };
        let read = |figure: Figure| match figure {
            Figure::Time => Readout { value: exact_time(game.time()), ..figure.read(game) },
            _ => Readout { bar: None, ..figure.read(game) },
        };
        let headline = read(lead);
        let unit = match lead {
            Figure::Lines | Figure::ScoreAsLines | Figure::RowsLeft | Figure::Attack => {
                headline.label
            }
            _ => "",
        };
        let headline = Readout {
            value: format!("{} {}", headline.value, unit.to_lowercase()).trim_end().into(),
            ..headline
        };
        let mut figures: Vec<_> = self.result_figures().into_iter().map(read).collect();
        figures.retain(|figure| figure.label != headline.label);
        figures.truncate(8 - usize::from(self.finesse.is_some()));
        figures.extend(self.finesse.map(|percent| Readout {
            label: "Finesse",
            value: format!("{percent}%"),
            note: None,
            bar: None,
        }));
        let remarked = self.coach.and_then(|coach| coach.scene(self.show.mode, settings));
        let choose = remarked.as_ref().map(|_| Hint::new("↑ ↓", "remark"));
        Results {
            heading: format!("{} · {ended}", self.show.title(game)),
            figures,
            review: self.coach.map(Coach::view),
            headline,
            verdict: match self.played {
                Some(_) => self.record.verdict(self.rival.map(|(best, _)| best)),
                None => "replay".into(),
            },
            plot: Plot::of_game(
                self.show.mode.ranking(),
                self.marks,
                self.rival.map(|(_, marks)| &marks[..]).filter(|marks| !marks.is_empty()),
            ),
            remark: match self.outro() {
                Outro::Face => {
                    Some(FACES[(self.played.unwrap_or(0) % FACES.len() as u64) as usize])
                }
                Outro::AskForY => Some("Start new game?"),
                Outro::None | Outro::PauseKeys => None,
            },
            clears: self.clears(),
            scene: remarked.unwrap_or_else(|| self.show.scene(game, settings)),
            buttons: Button::focus(self.buttons(legend), focus),
            hints: choose.into_iter().chain(legend.hint(&[Control::Help], "help")).collect(),
            entrance,
        }
    }

    fn result_figures(&self) -> Vec<Figure> {
        let (rules, (left, right)) = (self.game.rules(), self.show.figures(self.game));
        let shown = |figure| left.contains(&figure) || right.contains(&figure);
        [
            (Figure::Score, !shown(Figure::ScoreAsLines)),
            (Figure::Lines, true),
            (Figure::Level, shown(Figure::Level)),
            (Figure::Time, true),
            (Figure::QuadRate, shown(Figure::QuadRate)),
            (Figure::WorstDrought, shown(Figure::Drought)),
            (Figure::BestChain, shown(Figure::BestChain)),
            (Figure::Pieces, true),
            (Figure::Pace, true),
            (Figure::KeysAPiece, true),
            (Figure::Attack, rules.has_spins()),
            (Figure::QuadRate, !shown(Figure::QuadRate)),
        ]
        .into_iter()
        .filter_map(|(figure, is_wanted)| is_wanted.then_some(figure))
        .collect()
    }

    fn clears(&self) -> Vec<(&'static str, u32)> {
        let (rules, stats) = (self.game.rules(), self.game.stats());
        let has_fives = rules.spawn_cells(rules.pieces()[0]).is_some_and(|cells| cells.len() > 4);
        let kinds = ["Singles", "Doubles", "Triples", "Quads", "Quints"].into_iter().zip(1..);
        let mut clears: Vec<_> = kinds.map(|(name, lines)| (name, stats.clears(lines))).collect();
        clears.pop_if(|&mut (_, count)| count == 0 && !has_fives);
        clears.extend(rules.has_spins().then_some(("T-spins", stats.spins)));
        clears.push(("All clears", stats.emptied));
        clears
    }
}
