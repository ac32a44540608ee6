//! One puzzle, being tried or having its solution shown.

use fourfall_coach::{Attempt, AttemptState, Exercise, Puzzle};
use fourfall_words::coach::{puzzle_failure, puzzle_goal, puzzle_hint, puzzle_title};
use fourfall_words::tr;

use super::study::{Outcome, StudyScreen, Task, TaskAnswer};
use crate::clock::{DOUBLE_CLICK, Ms};
use crate::command::{Command, CommandType};
use crate::entry::Activity;
use crate::input::Control;
use crate::screen::{Screen, Transition};
use crate::services::{Legend, Services};
use crate::settings::Achievement;
use crate::view::{Button, Message, Readout, StudyView};

/// Opens the puzzle with this index in the book. The list of puzzles carries it out, so that its
/// focus follows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PlayPuzzle(pub(super) usize);

impl CommandType for PlayPuzzle {}

struct PuzzleTask {
    index: usize,
    puzzle: &'static Puzzle,
    attempt: Attempt,
    /// When the hint was asked for.
    hint_since: Option<Ms>,
}

pub(super) fn new(
    index: usize,
    puzzle: &'static Puzzle,
    services: &mut Services,
) -> impl Screen + use<> {
    let attempt = Attempt::new(puzzle, services.settings.handling);
    StudyScreen::new(PuzzleTask { index, puzzle, attempt, hint_since: None }, services)
}

impl PuzzleTask {
    fn is_solved_by_the_player(&self) -> bool {
        self.attempt.standing() == AttemptState::Solved && !self.attempt.is_watching()
    }

    fn shows_hint(&self) -> bool {
        self.hint_since.is_some()
    }

    /// The solution takes a press of its own, so that the hint is tried first.
    fn give_more_help(&mut self, services: &mut Services) -> Transition {
        let hint_since = *self.hint_since.get_or_insert(services.now);
        if services.now < hint_since + DOUBLE_CLICK {
            return Transition::Stay;
        }
        self.start_over(Attempt::watch(self.puzzle), services)
    }

    /// The same puzzle from its start. A hint that was asked for stays.
    fn start_over(&self, attempt: Attempt, services: &mut Services) -> Transition {
        Transition::replace(StudyScreen::new(Self { attempt, ..*self }, services))
    }
}

impl Task for PuzzleTask {
    const ACTIVITY: Activity = Activity::Puzzles;
    const TOOLS: &[Control] = &[Control::Hint];

    fn exercise(&self) -> &dyn Exercise {
        &self.attempt
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        &mut self.attempt
    }

    fn describe(&self, view: &mut StudyView<'_>, _: &Legend<'_>) {
        let puzzle = self.puzzle;
        let hint = puzzle_hint(puzzle);
        view.play.title = puzzle_title(puzzle).into();
        view.text = puzzle_goal(puzzle.goal);
        view.play.left = vec![Readout::new(tr!(puzzle_number), (self.index + 1).to_string())];
        view.feedback = match self.attempt.standing() {
            _ if self.attempt.is_watching() => {
                Some(Message::good(tr!(puzzle_watching, hint = hint)))
            }
            AttemptState::Solved => Some(Message::good(tr!(puzzle_solved))),
            AttemptState::Failed(why) if self.shows_hint() => Some(Message::bad(tr!(
                puzzle_failed_with_hint,
                failure = puzzle_failure(&why),
                hint = hint
            ))),
            AttemptState::Failed(why) => Some(Message::bad(puzzle_failure(&why))),
            AttemptState::Going if self.shows_hint() => Some(Message::good(hint)),
            AttemptState::Going => None,
        };
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        let is_solved = self.is_solved_by_the_player();
        let mut buttons = Vec::new();
        if is_solved && self.index + 1 < Puzzle::all().count() {
            buttons.push(Button::new(tr!(puzzle_next), PlayPuzzle(self.index + 1)));
        }
        let again =
            if self.attempt.is_watching() { tr!(puzzle_your_turn) } else { tr!(puzzle_try_again) };
        buttons.push(legend.button(again, Control::Restart));
        if !is_solved {
            let help = if self.shows_hint() { tr!(puzzle_solution) } else { tr!(control_hint) };
            buttons.push(legend.button(help, Control::Hint));
        }
        buttons.push(legend.button(tr!(card_puzzles), Control::Quit));
        buttons
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer {
        let puzzle = self.puzzle;
        let transition = match command.get() {
            // A gamepad's undo button has no other use here.
            Some(Control::Restart | Control::Undo) => {
                self.start_over(Attempt::new(puzzle, services.settings.handling), services)
            }
            Some(Control::Hint) => self.give_more_help(services),
            _ if command.get::<PlayPuzzle>().is_some() => Transition::CloseAnd(command.clone()),
            _ => Transition::Pass,
        };
        transition.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.attempt.standing() {
            AttemptState::Going => None,
            AttemptState::Solved => Some(Outcome::Passed),
            AttemptState::Failed(_) => Some(Outcome::Failed),
        }
    }

    fn ended(&mut self, services: &mut Services) {
        if self.is_solved_by_the_player() {
            services.achieve(Achievement::Solved(self.puzzle.id));
        }
    }
}
