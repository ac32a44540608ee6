//! The figures of one side of an imported round, with the coach's review of it.

use std::time::Duration;

use fourfall_engine::{Mode, Spin};
use fourfall_import::Round;
use fourfall_transcript::{Snapshot, Turn};
use fourfall_words::figures::{number, whole_seconds};
use fourfall_words::tr;

use super::round::WatchedSide;
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::play::readouts::{attack, attack_per_minute, pieces_per_second};
use crate::play::still_scene;
use crate::screen::{Description, Event, Help, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::{Focus, screen_help};
use crate::screens::results::ReviewPanel;
use crate::services::Services;
use crate::view::{Button, KeyHint, Plot, Readout, ResultsView, ScreenView, Series};

pub(super) struct ImportedReview {
    heading: String,
    has_won: bool,
    figures: Vec<Readout>,
    clears: Vec<(&'static str, u32)>,
    /// Each side's attack so far, at each of its locks.
    attacks: [Vec<(i64, i64)>; 2],
    end: Snapshot,
    panel: ReviewPanel,
    focus: Focus,
}

impl ImportedReview {
    /// Of the first side. `round_number` counts from 1.
    pub(super) fn new(
        round_number: usize,
        round: &Round,
        sides: &[WatchedSide; 2],
        services: &mut Services,
    ) -> Self {
        let WatchedSide { index, name, start, checked, .. } = &sides[0];
        let mut at_end = start.clone();
        at_end.play_to(u64::MAX, |_, _| {});
        let (end, totals) = (at_end.snapshot(), checked.figures);
        let time = Duration::from_millis(end.ms);
        let attack_so_far = |turn: Turn| {
            (turn.ms as i64, i64::from(turn.before.totals.attack) + i64::from(turn.clear.attack))
        };
        Self {
            heading: tr!(imports_review_heading, round = round_number, name = name),
            has_won: round.sides[*index].won,
            figures: vec![
                Readout::new(tr!(figure_time), whole_seconds(time)),
                Readout::new(tr!(figure_pieces), number(totals.pieces)),
                pieces_per_second(totals.pieces, time),
                attack_per_minute(totals.attack, time),
                Readout::new(tr!(figure_sent), number(totals.sent)),
                Readout::new(tr!(figure_received), number(totals.received)),
            ],
            clears: clears(start.clone().transcript()),
            attacks: sides
                .each_ref()
                .map(|side| side.start.clone().transcript().map(attack_so_far).collect()),
            panel: ReviewPanel::of_imported(round, *index, start.clone(), services),
            end,
            focus: Focus::default(),
        }
    }

    fn buttons(&self, services: &Services) -> Vec<Button> {
        vec![self.panel.retry_button(&services.legend()), Button::back()]
    }

    fn plot(&self) -> Plot {
        let labels = [tr!(imports_plot_this_side), tr!(imports_plot_opponent)];
        let series = [0, 1].map(|side| {
            Series::new(labels[side], &self.attacks[side]).starting_at_zero().stepped()
        });
        let time = |ms: i64| whole_seconds(Duration::from_millis(ms.unsigned_abs()));
        Plot::new(tr!(imports_plot_attack), &series, time, number)
    }
}

fn clears(turns: impl Iterator<Item = Turn>) -> Vec<(&'static str, u32)> {
    let clears: Vec<_> = turns.map(|turn| turn.clear).collect();
    let of_lines = |lines| clears.iter().filter(|clear| clear.lines == lines).count() as u32;
    vec![
        (tr!(clears_singles), of_lines(1)),
        (tr!(clears_doubles), of_lines(2)),
        (tr!(clears_triples), of_lines(3)),
        (tr!(clears_quads), of_lines(4)),
        (tr!(clears_spins), clears.iter().filter(|clear| clear.spin != Spin::None).count() as u32),
        (tr!(clears_all_clears), clears.iter().filter(|clear| clear.emptied).count() as u32),
    ]
}

impl Screen for ImportedReview {
    fn describe(&self, services: &Services) -> Description<'_> {
        let (settings, rows) = (&services.settings, self.end.totals.attack);
        let remark_scene = self.panel.scene(Mode::LEAGUE, settings);
        Description::Screen(ScreenView::Results(ResultsView {
            heading: self.heading.clone(),
            headline: Readout { value: tr!(headline_attack, rows = rows), ..attack(rows) },
            comparison: if self.has_won { tr!(imports_won) } else { tr!(imports_lost) }.into(),
            plot: self.plot(),
            outro: None,
            figures: self.panel.with_opener(self.figures.clone()),
            clears: self.clears.clone(),
            review: Some(self.panel.view()),
            no_review: None,
            hints: Vec::from_iter(
                remark_scene.is_some().then(|| KeyHint::new("↑ ↓", tr!(hint_remark))),
            ),
            scene: remark_scene.unwrap_or_else(|| still_scene(&self.end, Mode::LEAGUE, settings)),
            buttons: self.focus.mark(self.buttons(services)),
            entrance: 1.0,
        }))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        self.panel.key(press, &services.legend()).or_else(|| match press.nav()? {
            Nav::Back => Some(Close.command()),
            nav => self.focus.navigate(&self.buttons(services), nav),
        })
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        self.panel.run(command, services)
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let keys = vec![KeyHint::new("↑ ↓", tr!(help_key_remark))];
        Some(screen_help(
            tr!(review_title),
            tr!(review_help),
            self.buttons(services),
            keys,
            services,
        ))
    }

    fn tick(&mut self, _: &mut Services) -> Transition {
        self.panel.tick();
        Transition::Stay
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        if matches!(event, Event::ReplayOpening) { Transition::Close } else { Transition::Stay }
    }
}
