//! What is shown when a game is over.

use fourfall_engine::{Ending, Goal, Ranking};

use super::Legend;
use crate::command::Do;
use crate::input::Control;
use crate::play::{Figure, Session, Solo};
use crate::settings::Settings;
use crate::style::Outro;
use crate::text::exact_time;
use crate::{Button, Hint, Key, Plot, Readout, Scene};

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
    /// The final board.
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

impl Session {
    pub(crate) fn result_buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        if let Some(duel) = self.duel() {
            return duel.buttons(legend);
        }
        let (again, menu) = match self.show.look.outro {
            Outro::AskForY => return vec![Button::new("Yes", Do::Leave).keyed(Some("Y".into()))],
            Outro::PauseKeys if legend.keys.control(Key::Space) == Some(Control::Pause) => {
                (legend.key(Control::Pause), legend.key(Control::Quit))
            }
            _ => (legend.key(Control::Restart), Some("Esc".into())),
        };
        vec![
            Button::new("Play again", Do::Again).keyed(again),
            legend.watch_button(),
            Button::new("Menu", Do::Home).keyed(menu),
        ]
    }

    pub(crate) fn results(
        &self,
        solo: &Solo,
        settings: &Settings,
        legend: &Legend<'_>,
        focus: usize,
        entrance: f32,
    ) -> Results<'_> {
        let game = self.game();
        let finished = game.ending() == Some(Ending::Finished);
        let ended = match game.rules().goal() {
            Goal::Time(_) if finished => "time is up",
            _ if finished => "finished",
            _ => "game over",
        };
        let lead = match self.mode().ranking() {
            Ranking::Time if !finished => Figure::RowsLeft,
            _ => self.show.figures(self.game()).1[0],
        };
        let read = |figure: Figure| match figure {
            Figure::Time => Readout { value: exact_time(game.time()), ..figure.read(game) },
            _ => Readout { bar: None, ..figure.read(game) },
        };
        let (headline, record) = (read(lead), solo.record());
        let unit = match lead {
            Figure::Lines | Figure::ScoreAsLines | Figure::RowsLeft => headline.label,
            _ => "",
        };
        let headline = Readout {
            value: format!("{} {}", headline.value, unit.to_lowercase()).trim_end().into(),
            ..headline
        };
        let figures = self.result_figures().into_iter().map(read);
        Results {
            heading: format!("{} · {ended}", self.show.title(game)),
            figures: figures.filter(|figure| figure.label != headline.label).take(8).collect(),
            headline,
            verdict: record.verdict(solo.rival.as_ref().map(|(best, _)| best)),
            plot: Plot::of_game(
                self.mode().ranking(),
                &solo.marks,
                solo.rival.as_ref().map(|(_, marks)| &marks[..]).filter(|marks| !marks.is_empty()),
            ),
            remark: match self.show.look.outro {
                Outro::Face => {
                    Some(FACES[(solo.recording.start().setup.seed % FACES.len() as u64) as usize])
                }
                Outro::AskForY => Some("Start new game?"),
                Outro::None | Outro::PauseKeys => None,
            },
            clears: self.clears(),
            scene: self.show.scene(game, settings),
            buttons: Button::focus(self.result_buttons(legend), focus),
            hints: legend.hint(&[Control::Help], "help").into_iter().collect(),
            entrance,
        }
    }

    fn result_figures(&self) -> Vec<Figure> {
        let (rules, (left, right)) = (self.game().rules(), self.show.figures(self.game()));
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
        let (rules, stats) = (self.game().rules(), self.game().stats());
        let has_fives = rules.spawn_cells(rules.pieces()[0]).is_some_and(|cells| cells.len() > 4);
        let kinds = ["Singles", "Doubles", "Triples", "Quads", "Quints"].into_iter().zip(1..);
        let mut clears: Vec<_> = kinds.map(|(name, lines)| (name, stats.clears(lines))).collect();
        clears.pop_if(|&mut (_, count)| count == 0 && !has_fives);
        clears.extend(rules.has_spins().then_some(("T-spins", stats.spins)));
        clears.push(("All clears", stats.emptied));
        clears
    }
}
