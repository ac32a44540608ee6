//! The results of a stage of the journey, played alone or against a rival.

use fourfall_engine::{Game, Replay, Seat};
use fourfall_journey::{StarGoal, StarProgress};
use fourfall_words::figures::{number, whole_seconds};
use fourfall_words::journey::{stage_hint, star_goal};
use fourfall_words::tr;

use super::ending::{Ended, PlayAgain};
use super::summary;
use crate::clock::Ms;
use crate::command::{Command, CommandType};
use crate::input::{Control, KeyMap, Nav};
use crate::play::Presentation;
use crate::screen::{Description, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::analysis::{self, Analyse, analyse_button, asks_to_analyse};
use crate::screens::parts::playing::key_on_buttons;
use crate::screens::parts::{Focus, OpenJourney, game_help};
use crate::services::{Services, StageResult};
use crate::style::Colouring;
use crate::terms::Explain;
use crate::view::{Button, CalmView, Readout, ResultsView, ScreenView, StarRow, StarState};

#[derive(Debug, PartialEq)]
struct ToMap;

impl CommandType for ToMap {}

pub(crate) struct StageResultsScreen {
    result: StageResult,
    /// At its end.
    game: Game,
    replay: Replay,
    presentation: Presentation,
    ended: Ended,
    focus: Focus,
}

fn tip_for(goal: StarGoal) -> &'static str {
    match goal {
        StarGoal::AtOnce { .. } | StarGoal::NoSingles => tr!(tip_at_once),
        StarGoal::WithinPieces(_) => tr!(tip_few_pieces),
        StarGoal::WithinSeconds(_) => tr!(tip_look_ahead),
        StarGoal::AllClears(_) => tr!(tip_all_clear),
        StarGoal::Combo(_) => tr!(tip_combo),
        StarGoal::Chain(_) => tr!(tip_chain),
        StarGoal::Spins(_) => tr!(tip_spins),
        StarGoal::Score(_) | StarGoal::Attack(_) => tr!(tip_quads),
        StarGoal::Garbage(_) => tr!(tip_gap),
        _ => tr!(tip_flat),
    }
}

/// How near the game came to a star that it did not earn.
fn shortfall(goal: StarGoal, game: &Game) -> Option<String> {
    match (goal, goal.progress(game)) {
        (StarGoal::WithinPieces(_), StarProgress::Lost) => {
            Some(tr!(star_took_pieces, count = game.stats().pieces))
        }
        (StarGoal::WithinSeconds(_), StarProgress::Lost) => {
            Some(tr!(star_took_time, time = whole_seconds(game.time())))
        }
        (StarGoal::WithinPieces(_), _) => None,
        (_, StarProgress::Count { done, of }) => {
            Some(tr!(figure_of_goal, done = number(done), total = number(of)))
        }
        (_, StarProgress::Met) => Some(tr!(star_needs_win).into()),
        _ => None,
    }
}

impl StageResultsScreen {
    pub(crate) fn new(
        result: StageResult,
        game: Game,
        replay: Replay,
        ended_at: Ms,
        play_again: PlayAgain,
    ) -> Self {
        Self {
            result,
            presentation: Presentation::of_recorded(replay.start(), &game),
            game,
            replay,
            ended: Ended { at: ended_at, is_triumph: result.is_won(), play_again },
            focus: Focus::default(),
        }
    }

    fn stars(&self) -> CalmView {
        let StageResult { stage, earned, had_before } = self.result;
        let is_had = |index: usize| earned[index] || had_before[index];
        let row = |index: usize| StarRow {
            goal: star_goal(stage, index),
            state: if is_had(index) { StarState::Won } else { StarState::Open },
            note: match (earned[index], had_before[index]) {
                (true, false) => Some(tr!(star_new).into()),
                (true, true) => None,
                (false, true) => Some(tr!(star_won_before).into()),
                (false, false) => shortfall(stage.goals[index], &self.game),
            },
        };
        let tip = if self.result.is_won() {
            (0..3).find(|&index| !is_had(index)).map(|index| tip_for(stage.goals[index]))
        } else {
            Some(stage_hint(stage))
        };
        CalmView { stars: (0..3).map(row).collect(), praise: Vec::new(), tip }
    }

    /// After a win the way on comes first, and otherwise another try.
    fn buttons(&self, services: &Services) -> Vec<Button> {
        let legend = services.legend();
        let mut buttons = if self.result.is_won() {
            vec![
                Button::new(tr!(stage_continue), ToMap).key(tr!(key_enter)),
                legend.button(tr!(results_play_again), Control::Restart),
            ]
        } else {
            vec![
                legend.button(tr!(puzzle_try_again), Control::Restart),
                Button::new(tr!(stage_to_map), ToMap).key(tr!(key_escape)),
            ]
        };
        if self.is_covered_by_coach() {
            buttons.push(analyse_button(&legend));
        }
        buttons
    }

    fn is_covered_by_coach(&self) -> bool {
        fourfall_coach::covers(&self.replay.start().setup)
    }
}

impl Screen for StageResultsScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let (game, presentation, settings) = (&self.game, &self.presentation, &services.settings);
        let (is_won, count) = (self.result.is_won(), self.result.star_count());
        let detail = match self.result.stage.opponent {
            Some(_) if is_won => tr!(ending_rival_beaten),
            Some(_) => tr!(ending_rival_won),
            None => summary::ending(game),
        };
        Description::Screen(ScreenView::Results(ResultsView {
            heading: tr!(results_heading, title = presentation.title(game), detail = detail),
            headline: Readout {
                value: if is_won { tr!(stage_won) } else { tr!(stage_missed) }.into(),
                ..summary::headline(game, presentation)
            },
            comparison: match count {
                1.. if !is_won => tr!(stage_best_stars, count = count),
                _ => tr!(stage_stars, count = count),
            },
            calm: Some(self.stars()),
            scenery: presentation.scenery(game, settings),
            confetti: self.ended.confetti(presentation, services),
            explain: Explain(None).command(),
            plot: summary::plot(game.rules().ranking(), &[], &[]),
            outro: None,
            figures: Vec::new(),
            clears: Vec::new(),
            review: None,
            no_review: None,
            scene: presentation.scene(game, settings),
            buttons: self.focus.mark(self.buttons(services)),
            hints: Vec::from_iter(services.legend().shortcut(Control::Help, tr!(hint_help))),
            entrance: self.ended.entrance(services.now),
        }))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        let legend = services.legend();
        if asks_to_analyse(press, &legend) && self.is_covered_by_coach() {
            return Some(Analyse.command());
        }
        if press.nav() == Some(Nav::Back) {
            return Some(ToMap.command());
        }
        key_on_buttons(press, &self.buttons(services), &mut self.focus, &legend)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if command.get() == Some(&ToMap) {
            self.back(services)
        } else if command.get() == Some(&Control::Restart) {
            (self.ended.play_again)(self.replay.start(), Colouring::Usual, services)
        } else if command.get() == Some(&Analyse) {
            analysis::of_replay(&self.replay, Seat::First, None, services)
        } else {
            Transition::Pass
        }
    }

    /// The game and its stars were kept as it ended.
    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        Some(game_help(&self.presentation.rules, &self.keys(services), self.game.rules(), services))
    }

    fn keys(&self, services: &Services) -> KeyMap {
        services.game_keys(self.presentation.mode_of_keys(), self.game.rules(), &[])
    }

    fn needs(&self, services: &Services) -> Needs {
        self.ended.needs(&self.presentation, services)
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.presentation)
    }

    /// A stage that was continued lies over the home screen, which then opens the map.
    fn back(&mut self, _: &mut Services) -> Transition {
        Transition::CloseAnd(OpenJourney.command())
    }
}
