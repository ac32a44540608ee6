//! The lesson, which teaches the controls one at a time.

use fourfall_coach::{Exercise, Lesson};
use fourfall_words::coach::lesson_step;
use fourfall_words::tr;

use super::parts::OpenJourney;
use super::study::{Outcome, StudyScreen, Task, TaskAnswer};
use crate::command::Command;
use crate::entry::Activity;
use crate::input::Control;
use crate::screen::{Screen, Transition};
use crate::services::{Legend, Services};
use crate::settings::Achievement;
use crate::view::{Button, Message, StudyView};

pub(super) fn new(services: &mut Services) -> impl Screen + use<> {
    services.achieve(Achievement::LessonTried);
    StudyScreen::new(Lesson::new(services.settings.handling), services)
}

/// It is offered until it has been tried, or a finished game has cleared a line.
pub(super) fn is_offered(services: &Services) -> bool {
    let has_cleared_a_line = services.records.history(None).any(|game| game.outcome.lines > 0);
    !services.choices.has(Achievement::LessonTried) && !has_cleared_a_line
}

impl Task for Lesson {
    const ACTIVITY: Activity = Activity::Lesson;

    fn exercise(&self) -> &dyn Exercise {
        self
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        self
    }

    fn describe(&self, view: &mut StudyView<'_>, legend: &Legend<'_>) {
        let Some((index, step)) = self.step() else {
            view.play.title = tr!(lesson_done_title).into();
            view.text = tr!(lesson_done_text).into();
            return;
        };
        view.play.title = tr!(lesson_title, step = index + 1, steps = Self::STEPS.len());
        view.text = lesson_step(step).into();
        view.keys = step.actions.iter().filter_map(|&action| legend.how_to(action)).collect();
        view.feedback = match self.was_right() {
            Some(true) => Some(Message::good(tr!(lesson_right))),
            Some(false) => Some(Message::bad(tr!(lesson_wrong))),
            None => None,
        };
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        match self.step() {
            Some(_) => vec![legend.button(tr!(lesson_skip), Control::Quit)],
            None => vec![
                Button::new(tr!(journey_start), OpenJourney),
                Button::new(tr!(lesson_choose_a_game), Control::Quit),
            ],
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer {
        match command.get() {
            // A gamepad's undo button has no other use here.
            Some(Control::Restart | Control::Undo) => Transition::replace(new(services)).into(),
            _ if command.get() == Some(&OpenJourney) => {
                Transition::CloseAnd(command.clone()).into()
            }
            _ => Transition::Pass.into(),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.step().is_none().then_some(Outcome::Passed)
    }
}
