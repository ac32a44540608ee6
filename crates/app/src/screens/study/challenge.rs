//! What the rated puzzles and the all clears share: tries at a challenge, a hint, and its solution.

use fourfall_coach::{Attempt, AttemptState, Challenge, Exercise, Move, PuzzleGoal};
use fourfall_words::coach::{puzzle_failure, puzzle_goal};
use fourfall_words::tr;

use super::dealt::Dealt;
use super::hint::Hint;
use super::task::Outcome;
use crate::clock::{DOUBLE_CLICK, Ms};
use crate::input::Control;
use crate::services::{Legend, Services};
use crate::view::{Button, Message, Readout, StudyView};

pub(crate) struct ChallengeBoard {
    challenge: Option<Challenge>,
    pub(crate) attempt: Dealt<Attempt>,
    /// When the hint was asked for. It outlines the first piece of the solution.
    hint_since: Option<Ms>,
}

impl ChallengeBoard {
    pub(crate) fn waiting() -> Self {
        Self { challenge: None, attempt: Dealt::none(), hint_since: None }
    }

    /// With none, it waits for the next.
    pub(crate) fn set(&mut self, challenge: Option<Challenge>, services: &Services) {
        (self.challenge, self.hint_since) = (challenge, None);
        self.try_again(services);
    }

    pub(crate) fn try_again(&mut self, services: &Services) {
        match &self.challenge {
            Some(challenge) => {
                self.attempt.start(Attempt::new(challenge, services.settings.handling));
            }
            None => self.attempt.clear(),
        }
    }

    /// The solution takes a press of its own, so that the hint is tried first.
    pub(crate) fn give_more_help(&mut self, services: &Services) {
        let Some(challenge) = &self.challenge else { return };
        match self.hint_since {
            None => {
                self.hint_since = Some(services.now);
                self.try_again(services);
            }
            Some(since) if services.now < since + DOUBLE_CLICK => {}
            Some(_) => self.attempt.start(Attempt::watch(challenge)),
        }
    }

    pub(crate) fn is_waiting(&self) -> bool {
        self.challenge.is_none()
    }

    pub(crate) fn has_placed(&self) -> bool {
        self.attempt.get().is_some_and(|attempt| !attempt.placed().is_empty())
    }

    pub(crate) fn is_solved_by_the_player(&self) -> bool {
        self.attempt
            .get()
            .is_some_and(|it| it.standing() == AttemptState::Solved && !it.is_watching())
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match self.attempt.get()?.standing() {
            AttemptState::Going => None,
            AttemptState::Solved => Some(Outcome::Passed),
            AttemptState::Failed(_) => Some(Outcome::Failed),
        }
    }

    /// Fills in the text and the feedback.
    pub(crate) fn describe(&self, view: &mut StudyView<'_>) {
        let (Some(challenge), Some(attempt)) = (&self.challenge, self.attempt.get()) else {
            view.text = tr!(study_dealing).into();
            return;
        };
        view.text = puzzle_goal(challenge.goal);
        view.play.left = Vec::from_iter(progress(challenge, attempt));
        view.feedback = match attempt.standing() {
            _ if attempt.is_watching() => Some(Message::good(tr!(challenge_watching))),
            AttemptState::Solved => Some(Message::good(tr!(puzzle_solved))),
            AttemptState::Failed(why) => Some(Message::bad(puzzle_failure(&why))),
            AttemptState::Going => None,
        };
        if self.hint_since.is_some() && !attempt.is_watching() && !self.has_placed() {
            view.feedback = Some(Message::good(tr!(challenge_hint)));
            Hint::of(Move::in_game(challenge.line[0], attempt.game())).show(view);
        }
    }

    /// `next` leads once it is solved.
    pub(crate) fn buttons(&self, next: Button, legend: &Legend<'_>) -> Vec<Button> {
        let is_watching = self.attempt.get().is_some_and(Attempt::is_watching);
        let again = if is_watching { tr!(puzzle_your_turn) } else { tr!(puzzle_try_again) };
        let help = if self.hint_since.is_some() { tr!(puzzle_solution) } else { tr!(control_hint) };
        let (again, quit) = (
            legend.button(again, Control::Restart),
            legend.button(tr!(control_quit), Control::Quit),
        );
        if self.is_solved_by_the_player() {
            vec![next, again, quit]
        } else {
            vec![again, legend.button(help, Control::Hint), next, quit]
        }
    }
}

/// How far the attempt has come, for a goal that counts something.
fn progress(challenge: &Challenge, attempt: &Attempt) -> Option<Readout> {
    let game = attempt.game();
    let (label, done, total) = match challenge.goal {
        PuzzleGoal::Dig(rows) => (tr!(figure_garbage), game.stats().garbage_lines.min(rows), rows),
        PuzzleGoal::Combo(pieces) => (tr!(figure_combo), game.streak().combo, pieces),
        PuzzleGoal::PerfectClear => {
            (tr!(figure_pieces), game.stats().pieces, challenge.line.len() as u32)
        }
        PuzzleGoal::Height(_) => {
            return Some(Readout::new(
                tr!(challenge_height),
                game.board().stack_height().to_string(),
            ));
        }
        _ => return None,
    };
    Some(Readout::new(label, tr!(challenge_progress, done = done, total = total)))
}
