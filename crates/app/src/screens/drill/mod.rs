//! The finesse drill: every place of every piece, in the fewest presses.

use fourfall_coach::{Counting, Drill, Exercise};
use fourfall_words::coach::drill_advice;
use fourfall_words::tr;

use super::study::{StudyScreen, Task, TaskAnswer};
use crate::command::Command;
use crate::entry::Activity;
use crate::input::Control;
use crate::screen::{Screen, Transition};
use crate::services::{Legend, Services};
use crate::view::{Button, Message, Readout, StudyView};

pub(super) fn new(services: &mut Services) -> impl Screen + use<> {
    StudyScreen::new(Drill::new(services.settings.handling, services.next_seed()), services)
}

impl Task for Drill {
    const ACTIVITY: Activity = Activity::Drill;

    fn exercise(&self) -> &dyn Exercise {
        self
    }

    fn exercise_mut(&mut self) -> &mut dyn Exercise {
        self
    }

    fn describe(&self, view: &mut StudyView<'_>, _: &Legend<'_>) {
        view.play.title = tr!(card_drill).into();
        view.text = match self.counting {
            Counting::EveryPress => tr!(drill_text, places = self.targets()),
            Counting::RunToWallAsOne => tr!(drill_text_without_holding).into(),
            Counting::Nothing => tr!(drill_text_by_mouse).into(),
        };
        view.play.left = vec![
            Readout::new(tr!(drill_clean), self.clean().to_string()),
            Readout::new(tr!(drill_tries), self.tries().to_string()),
            Readout::new(tr!(drill_streak), self.streak().to_string()),
        ];
        view.feedback = self.advice().map(|advice| Message::bad(drill_advice(advice)));
    }

    fn follow_controls(&mut self, services: &Services) {
        self.counting = if services.can_judge_finesse() {
            Counting::EveryPress
        } else if services.input.by_mouse {
            Counting::Nothing
        } else {
            Counting::RunToWallAsOne
        };
    }

    fn buttons(&self, legend: &Legend<'_>) -> Vec<Button> {
        vec![
            legend.button(tr!(control_restart), Control::Restart),
            legend.button(tr!(control_quit), Control::Quit),
        ]
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> TaskAnswer {
        match command.get() {
            // A gamepad's undo button has no other use here.
            Some(Control::Restart | Control::Undo) => Transition::replace(new(services)).into(),
            _ => Transition::Pass.into(),
        }
    }
}
