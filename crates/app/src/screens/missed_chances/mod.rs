//! The big clears that the player passed up in their own games, as puzzles.

use fourfall_coach::{Challenge, Exercise};
use fourfall_words::tr;

use super::study::{ChallengeBoard, Next, Outcome, StudyScreen, Task, TaskAnswer};
use crate::command::Command;
use crate::entry::Activity;
use crate::input::Control;
use crate::screen::Transition;
use crate::services::{Legend, Services};
use crate::view::{Button, Readout, StudyView};

struct MissedChances {
    board: ChallengeBoard,
    /// It is never empty.
    chances: Vec<Challenge>,
    index: usize,
    /// Only a first try with no help takes a chance off the list.
    is_first_try: bool,
}

pub(super) fn open(services: &mut Services) -> Transition {
    let chances = services.choices.training.missed.to_play(services.day());
    let Some(first) = chances.first() else {
        services.notify(tr!(missed_none_text));
        return Transition::Stay;
    };
    let mut board = ChallengeBoard::waiting();
    board.set(Some(first.clone()), services);
    let task = MissedChances { board, chances, index: 0, is_first_try: true };
    Transition::open(StudyScreen::new(task, services))
}

impl MissedChances {
    fn end_first_try(&mut self, is_solved: bool, services: &mut Services) {
        if !std::mem::take(&mut self.is_first_try) {
            return;
        }
        let (chance, tomorrow) = (&self.chances[self.index], services.day() + 1);
        if is_solved {
            services.choices.training.missed.remove(chance);
        } else {
            services.choices.training.missed.add(chance.clone(), tomorrow);
        }
        services.store_choices();
    }
}

impl Task for MissedChances {
    const ACTIVITY: Activity = Activity::RatedPuzzles;
    const TOOLS: &[Control] = &[Control::Hint];

    fn exercise(&self) -> &dyn Exercise {
        &self.board.attempt
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        &mut self.board.attempt
    }

    fn describe(&self, view: &mut StudyView<'_>, _: &Legend<'_>) {
        view.play.title = tr!(missed_title).into();
        self.board.describe(view);
        view.text = tr!(missed_text, goal = &view.text);
        let place = tr!(retry_place, number = self.index + 1, of = self.chances.len());
        view.play.left.push(Readout::new(tr!(puzzle_number), place));
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        let is_last = self.index + 1 == self.chances.len();
        let label = if is_last { tr!(missed_done) } else { tr!(puzzle_next) };
        self.board.buttons(Next::button(label, legend), legend)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer {
        match command.get() {
            Some(Control::Hint) => {
                self.end_first_try(false, services);
                self.board.give_more_help(services);
            }
            Some(Control::Restart | Control::Undo) => {
                if self.board.has_placed() {
                    self.end_first_try(false, services);
                }
                self.board.try_again(services);
            }
            _ if command.get() == Some(&Next) => {
                let Some(next) = self.chances.get(self.index + 1) else {
                    return Transition::Close.into();
                };
                self.board.set(Some(next.clone()), services);
                (self.index, self.is_first_try) = (self.index + 1, true);
            }
            _ => return Transition::Pass.into(),
        }
        TaskAnswer::BoardReplaced
    }

    fn outcome(&self) -> Option<Outcome> {
        self.board.outcome()
    }

    fn ended(&mut self, services: &mut Services) {
        self.end_first_try(self.board.is_solved_by_the_player(), services);
    }
}
